import { Observable, Subscription } from 'rxjs';
import { cached } from './maps.js';

const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

/** Work as an Observable of its one result. Unsubscribing before that aborts the controller. */
export function abortable<Value>(controller: AbortController, work: () => Promise<Value>): Observable<Value> {
  return new Observable((subscriber) => {
    let isDone = false;
    subscriber.add(() => isDone || controller.abort());
    const finish = (value: Value) => {
      isDone = true;
      subscriber.next(value);
      subscriber.complete();
    };
    work().then(finish, (error) => subscriber.error(error));
  });
}

/**
 * The one way to race work against a halt. Resolves to the work's first value or, once the signal has aborted, to
 * undefined. With `graceMs` the work has that much longer. Without it, work is not begun after an abort.
 */
export function unlessAborted<Value>(
  work: () => Promise<Value> | Observable<Value>,
  signal: AbortSignal,
  graceMs?: number,
): Promise<Value | undefined> {
  if (signal.aborted && graceMs === undefined) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const race = new Subscription(() => resolve(undefined));
    const end = () => race.unsubscribe();
    const giveUpLater = () => {
      const grace = setTimeout(end, graceMs);
      race.add(() => clearTimeout(grace));
    };
    const endingWith =
      <Outcome>(settle: (outcome: Outcome) => void) =>
      (outcome: Outcome) => {
        settle(outcome);
        end();
      };
    const [next, error] = [endingWith<Value>(resolve), endingWith(reject)];

    const started = work();
    race.add(onAbort(signal, graceMs === undefined ? end : giveUpLater));
    if (started instanceof Observable) race.add(started.subscribe({ next, error, complete: end }));
    else started.then(next, error);
  });
}

/** Calls the listener when the signal aborts, or at once if it has. Listeners share one, since Node warns past ten. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  if (signal.aborted) listener();
  const listeners = cached(listenersOf, signal, () => new Set());
  if (listeners.add(listener).size === 1) signal.addEventListener('abort', callListeners);
  return () => {
    if (listeners.delete(listener) && listeners.size === 0) signal.removeEventListener('abort', callListeners);
  };
}

function callListeners({ target }: Event): void {
  for (const listener of [...(listenersOf.get(target as AbortSignal) ?? [])]) listener();
}
