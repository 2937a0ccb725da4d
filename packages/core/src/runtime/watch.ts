import { concatMap, from, takeWhile } from 'rxjs';
import { EventStream } from '../agent/event-stream.js';
import { ACCESS_KEYS, checkKeysFor } from '../agent/option-keys.js';
import { type Access, checkOwner, conversationNotFound, findKnownThread } from '../journal/access.js';
import { eventOf, type LiveEvent } from '../journal/events.js';
import { readRows } from '../journal/rows.js';
import type { Store, Thread } from '../journal/store.js';
import { checkCounts } from '../values/checks.js';
import type { KeysOf } from '../values/known-keys.js';
import { justCalled, threadChanges } from './changes.js';
import { localFor } from './run/process-state.js';

export interface WatchOptions extends Access {
  /** The last `seq` that you already have. Default 0, for the whole conversation. */
  after?: number;
  /** Stay for later runs too. By default the stream completes when it has caught up and no run is in progress. */
  follow?: boolean;
}

const KEYS: KeysOf<WatchOptions> = { ...ACCESS_KEYS, after: true, follow: true };

/** Deltas kept while the facts before them are still being read. Past this they are dropped; `round.end` has them all. */
const MAX_HELD_DELTAS = 4096;

/** Committed events come from the store, so they have no gap and no duplicate. Deltas come from runs in this process. */
export function watchConversation(store: Store, conversationId: string, options: WatchOptions): EventStream {
  const local = localFor(store);
  return new EventStream((subscriber) => {
    let cursor = options.after ?? 0;
    let held: { event: LiveEvent; after: number }[] = [];
    let isAllowed = false;
    let latestHead = 0;
    checkKeysFor('watch', conversationId, options, KEYS);
    checkCounts({ after: cursor }, 0);

    const releaseDeltas = () => {
      const due = held.filter(({ after }) => after === cursor);
      held = held.filter(({ after }) => after > cursor);
      for (const { event } of due) subscriber.next(event);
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
      if (thread.head > cursor) {
        await readRows(
          store,
          conversationId,
          { after: cursor, through: thread.head },
          (row) => {
            cursor = row.seq;
            subscriber.next(eventOf(conversationId, row));
            releaseDeltas();
          },
          () => !subscriber.closed,
        );
      }
      return options.follow === true || thread.status === 'running';
    };

    subscriber.add(
      local.deltas.add(conversationId, (delta) => {
        if (isAllowed && delta.after === cursor) subscriber.next(delta.event);
        else if (held.length < MAX_HELD_DELTAS) held.push(delta);
      }),
    );
    const begin = async () => {
      await justCalled(store, conversationId);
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
