import { exhaustMap, first, merge, Observable, timer } from 'rxjs';
import type { Store, Thread } from '../journal/store.js';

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

/** Emits once nobody holds the conversation's lease or, if one is given, once that run is over. */
export function whenFree(store: Store, conversationId: string, runId?: string): Observable<Thread | undefined> {
  const looks = timer(LOOK_AGAIN_MS, LOOK_AGAIN_MS).pipe(exhaustMap(() => store.thread(conversationId)));
  return merge(threadChanges(store, conversationId), looks).pipe(
    first((thread) => !thread?.leased || (runId !== undefined && thread.runId !== runId)),
  );
}
