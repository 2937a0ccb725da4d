import { Subscription } from 'rxjs';
import { leaseLost } from '../journal/leases.js';
import type { Store } from '../journal/store.js';
import { type Journal, storeFailure } from '../journal/writer.js';
import { MAX_TIMER_MS } from '../values/checks.js';
import type { Inbox } from './run/inbox.js';

const RENEWALS_PER_LEASE = 3;

/** What goes on beside a run's steps: renewing its lease, and listening for commands and for a takeover. */
export function keepLease<State>(store: Store, journal: Journal<State>, inbox: Inbox): Subscription {
  const fail = (error: unknown) => journal.fail(storeFailure(error));
  const { conversationId, token } = journal.thread;
  const upkeep = new Subscription(
    store.subscribe(conversationId, (thread) => {
      if (!thread) return;
      if (thread.token > token && journal.isWritable) fail(leaseLost(conversationId));
      else if (thread.commands > inbox.commandsRead) inbox.catchUp(thread).catch(fail);
    }),
  );
  const renewal = keepRenewing(store, () => journal.commit().catch(fail));
  upkeep.add(() => clearInterval(renewal));
  return upkeep;
}

export function keepRenewing({ leaseMs }: Store, renew: () => unknown): NodeJS.Timeout {
  return setInterval(renew, Math.min(leaseMs / RENEWALS_PER_LEASE, MAX_TIMER_MS));
}
