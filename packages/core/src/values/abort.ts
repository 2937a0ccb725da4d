import { defer, delay, firstValueFrom, Observable, type ObservableInput, of, share, takeUntil } from 'rxjs';
import { cached } from './maps.js';

const aborts = new WeakMap<AbortSignal, Observable<void>>();

/** Work as an Observable of its one result. Unsubscribing before that aborts the work's signal. */
export function abortable<Value>(work: (signal: AbortSignal) => Promise<Value>): Observable<Value> {
  return new Observable((subscriber) => {
    const controller = new AbortController();
    let isDone = false;
    subscriber.add(() => isDone || controller.abort());
    work(controller.signal).then(
      (value) => {
        isDone = true;
        subscriber.next(value);
        subscriber.complete();
      },
      (error) => subscriber.error(error),
    );
  });
}

/**
 * The one way to race work against a halt. Resolves to the work's first value or, once the signal has aborted, to
 * undefined. With `graceMs` the work has that much longer. Without it, work is not begun after an abort.
 */
export function unlessAborted<Value>(
  work: () => ObservableInput<Value>,
  signal: AbortSignal,
  graceMs?: number,
): Promise<Value | undefined> {
  const aborted = whenAborted(signal);
  const givenUp = graceMs === undefined ? aborted : aborted.pipe(delay(graceMs));
  return firstValueFrom(defer(work).pipe(takeUntil(givenUp)), { defaultValue: undefined });
}

/** Emits when the signal aborts, or at once if it has. Subscribers share one listener, since Node warns past ten. */
export function whenAborted(signal: AbortSignal): Observable<void> {
  if (signal.aborted) return of(undefined);
  return cached(aborts, signal, () => listenTo(signal).pipe(share()));
}

function listenTo(signal: AbortSignal): Observable<void> {
  return new Observable((subscriber) => {
    const notify = () => subscriber.next();
    if (signal.aborted) notify();
    signal.addEventListener('abort', notify);
    return () => signal.removeEventListener('abort', notify);
  });
}
