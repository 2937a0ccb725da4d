import { exhaustMap, first, firstValueFrom, merge, Observable, timer } from 'rxjs';
import type { Store, Thread } from '../journal/store.js';
import { MAX_TIMER_MS } from '../values/checks.js';
import { localFor } from './run/process-state.js';

/** A lease that runs out changes no row, so no notice comes for it. */
const LOOK_AGAIN_MS = 250;

/** A conversation's thread now and at each change, by any process. */
export function threadChanges(store: Store, conversationId: string): Observable<Thread | undefined> {
  return new Observable((subscriber) => {
    const look = () =>
      store.thread(conversationId).then(
        (thread) => subscriber.next(thread),
        (error) => subscriber.error(error),
      );
    // A notice can be stale, so one that says the conversation is gone is checked.
    const unsubscribe = store.subscribe(conversationId, (thread) => (thread ? subscriber.next(thread) : void look()));
    void look();
    return unsubscribe;
  });
}

/** Emits once nobody holds the conversation's lease or its thread meets the condition. */
export function whenFree(
  store: Store,
  conversationId: string,
  or = (_thread: Thread) => false,
): Observable<Thread | undefined> {
  const looks = timer(LOOK_AGAIN_MS, LOOK_AGAIN_MS).pipe(exhaustMap(() => store.thread(conversationId)));
  return merge(threadChanges(store, conversationId), looks).pipe(first((thread) => !thread?.leased || or(thread)));
}

/** Waits for a run that this process has just called to begin, so that what follows the call finds it. */
export async function justCalled(store: Store, conversationId: string): Promise<void> {
  const opening = localFor(store).opening.get(conversationId);
  if (opening) await firstValueFrom(merge(opening, timer(Math.min(store.leaseMs, MAX_TIMER_MS))));
}
