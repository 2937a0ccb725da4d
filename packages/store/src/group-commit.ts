import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Change, nextThread, storeFailure, type Thread } from '#core';
import { backoffMs, type Database, type Locked, lockedError, type Timing } from './database.js';
import { threadFrom } from './rows.js';
import { type Accepted, statementsFor } from './statements.js';

/** Keeps a transaction short, and well within PostgreSQL's shared table of locks. */
const CHANGES_PER_TRANSACTION = 128;

interface Queued {
  change: Change;
  /** When it first found its conversation locked. */
  blockedSince?: number;
  resolve(thread: Thread): void;
  reject(error: unknown): void;
}

/** Puts the changes of concurrent runs into shared transactions, so that they share the wait for the disk. */
export class GroupCommit {
  #queue: Queued[] = [];
  #draining: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly timing: Timing,
  ) {}

  commit(change: Change): Promise<Thread> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ change, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async drained(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      const group = this.#takeGroup();
      const blocked = await this.#write(group);
      if (blocked.length > 0) await this.#requeue(blocked, blocked.length === group.length);
    } while (this.#queue.length > 0);
    this.#draining = undefined;
  }

  /** At most one change a conversation, so that each is judged against a row that is really stored. */
  #takeGroup(): Queued[] {
    const group = new Map<string, Queued>();
    this.#queue = this.#queue.filter((queued) => {
      const { conversationId } = queued.change;
      if (group.size === CHANGES_PER_TRANSACTION || group.has(conversationId)) return true;
      group.set(conversationId, queued);
      return false;
    });
    return [...group.values()];
  }

  /** Settles each change whose conversation could be locked, and returns the others. */
  async #write(group: Queued[]): Promise<Queued[]> {
    let blocked = group;
    let accepted: (Accepted & { queued: Queued })[] = [];
    const plan = (locked: Locked) => {
      const isLocked = ({ change }: Queued) => locked.conversationIds.has(change.conversationId);
      blocked = group.filter((queued) => !isLocked(queued));
      accepted = this.#judge(group.filter(isLocked), locked);
      return statementsFor(this.database, accepted);
    };
    try {
      await this.database.transact(
        group.map(({ change }) => change.conversationId),
        plan,
      );
    } catch (error) {
      for (const { reject } of group) reject(storeFailure(error));
      return [];
    }
    for (const { queued, thread } of accepted) queued.resolve(thread);
    return blocked;
  }

  #judge(group: Queued[], { threads, now }: Locked): (Accepted & { queued: Queued })[] {
    const stored = new Map(threads.map((row) => [row.conversation_id, threadFrom(row, now)]));
    return group.flatMap((queued) => {
      const { change } = queued;
      try {
        return {
          queued,
          change,
          thread: nextThread(stored.get(change.conversationId), change, now, this.timing.leaseMs),
        };
      } catch (refusal) {
        queued.reject(refusal);
        return [];
      }
    });
  }

  async #requeue(blocked: Queued[], madeNoProgress: boolean): Promise<void> {
    const { lockTimeoutMs } = this.timing;
    const now = performance.now();
    let shortestWait = lockTimeoutMs;
    const stillWaiting = blocked.filter((queued) => {
      queued.blockedSince ??= now;
      const waited = now - queued.blockedSince;
      shortestWait = Math.min(shortestWait, waited);
      if (waited > lockTimeoutMs) queued.reject(storeFailure(lockedError(lockTimeoutMs)));
      return waited <= lockTimeoutMs;
    });
    this.#queue.unshift(...stillWaiting);
    if (madeNoProgress) await sleep(backoffMs(shortestWait));
  }
}
