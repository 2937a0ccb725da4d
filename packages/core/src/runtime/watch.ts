import { concatMap, exhaustMap, first, firstValueFrom, from, merge, Observable, takeWhile, timer } from 'rxjs';
import { type Access, checkOwner, conversationNotFound, findKnownThread } from '../journal/access.js';
import { type AgentEvent, eventOf, type LiveEvent } from '../journal/events.js';
import { readRows } from '../journal/rows.js';
import type { FactRow, Store, Thread } from '../journal/store.js';
import { checkCounts, MAX_TIMER_MS } from '../values/checks.js';
import { processStateOf } from './run/process-state.js';

export interface WatchOptions extends Access {
  /** The last `seq` that you already have. Default 0, for the whole conversation. */
  after?: number;
  /** Stay for later runs too. By default the stream completes when it has caught up and no run is in progress. */
  follow?: boolean;
}

/** Deltas kept while the facts before them are still being read. Past this they are dropped; `round.end` has them all. */
const MAX_HELD_DELTAS = 4096;

/** Committed events come from the store, so they have no gap and no duplicate. Deltas come from runs in this process. */
export function watchConversation(store: Store, conversationId: string, options: WatchOptions): Observable<AgentEvent> {
  return new Observable((subscriber) => {
    let cursor = options.after ?? 0;
    let held: { event: LiveEvent; after: number }[] = [];
    let isAllowed = false;
    let latestHead = 0;
    checkCounts({ after: cursor }, 0);

    const releaseDeltas = () => {
      const due = held.filter(({ after }) => after === cursor);
      held = held.filter(({ after }) => after > cursor);
      for (const { event } of due) subscriber.next(event);
    };
    const announce = (row: FactRow) => {
      cursor = row.seq;
      subscriber.next(eventOf(conversationId, row));
      releaseDeltas();
    };
    const catchUp = async (thread: Thread | undefined): Promise<boolean> => {
      if (!thread && (isAllowed || !options.follow)) throw conversationNotFound(conversationId);
      if (!thread) return true;
      checkOwner(thread, options);
      isAllowed = true;
      // A stale notice must not end the stream.
      if (thread.head < latestHead) return true;
      latestHead = thread.head;
      releaseDeltas();
      const range = { after: cursor, through: thread.head };
      if (thread.head > cursor) await readRows(store, conversationId, range, announce, () => !subscriber.closed);
      return options.follow === true || thread.status === 'running';
    };

    subscriber.add(
      processStateOf(store).deltas.add(conversationId, (delta) => {
        if (isAllowed && delta.after === cursor) subscriber.next(delta.event);
        else if (held.length < MAX_HELD_DELTAS) held.push(delta);
      }),
    );
    const begin = async () => {
      await waitForOpening(store, conversationId);
      latestHead = (await findKnownThread(store, conversationId, options))?.head ?? 0;
    };
    return from(begin())
      .pipe(
        concatMap(() => threadChanges(store, conversationId)),
        concatMap(catchUp),
        takeWhile(Boolean),
      )
      .subscribe({ error: (error) => subscriber.error(error), complete: () => subscriber.complete() });
  });
}

/** A lease that runs out changes no row, so no notice comes for it. */
const LOOK_AGAIN_MS = 250;

/** A conversation's thread now and at each change, by any process. */
function threadChanges(store: Store, conversationId: string): Observable<Thread | undefined> {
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
export async function waitForOpening(store: Store, conversationId: string): Promise<void> {
  const opening = processStateOf(store).opening.get(conversationId);
  if (opening) await firstValueFrom(merge(opening, timer(Math.min(store.leaseMs, MAX_TIMER_MS))));
}
