import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Change, nextThread, storeFailure, type Thread } from '#core';
import { backoffMs, ConnectionLost, type Database, type Locked, lockedError, type Timing } from './database.js';
import { threadFrom } from './rows.js';
import { type Accepted, statementsFor } from './statements.js';

/** Keeps a transaction short, and well within PostgreSQL's shared table of locks. */
const CHANGES_PER_TRANSACTION = 128;
const WRITTEN_BY_HOLDER = ['token', 'head', 'updatedAt', 'leaseExpiresAt'] as const;

interface Queued {
  change: Change;
  /** When it first found its conversation locked. */
  blockedSince?: number;
  /** The thread that it made in a transaction whose outcome never came, and why not. */
  doubt?: { thread: Thread; error: ConnectionLost };
  isSettled: boolean;
  resolve(thread: Thread): void;
  reject(error: unknown): void;
}

type Planned = Accepted & { queued: Queued };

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
      const settling =
        <Outcome>(settle: (outcome: Outcome) => void) =>
        (outcome: Outcome) => {
          queued.isSettled = true;
          settle(outcome);
        };
      const queued: Queued = { change, isSettled: false, resolve: settling(resolve), reject: settling(reject) };
      this.#queue.push(queued);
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
      await this.#write(group, performance.now() + this.timing.lockTimeoutMs);
      const left = unsettled(group);
      if (left.length > 0) await this.#requeue(left, left.length === group.length);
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

  /** Settles each change, unless its conversation could not be locked or its outcome is in doubt. */
  async #write(group: Queued[], deadline: number): Promise<void> {
    let planned: Planned[] = [];
    const plan = (locked: Locked) => {
      planned = this.#judge(unsettled(group), locked);
      return statementsFor(this.database, planned);
    };
    try {
      await this.database.transact(
        group.map(({ change }) => change.conversationId),
        plan,
      );
      for (const { queued, thread } of planned) queued.resolve(thread);
    } catch (error) {
      if (error instanceof ConnectionLost && error.mayHaveCommitted) putInDoubt(planned, error);
      else if (planned.length > 1 && performance.now() < deadline) await this.#writeHalves(planned, deadline);
      else for (const { reject } of suspectsIn(group, planned)) reject(storeFailure(error));
    }
  }

  /** Narrows a failure down to the changes that cause it, and commits the others. */
  async #writeHalves(planned: Planned[], deadline: number): Promise<void> {
    const group = planned.map(({ queued }) => queued);
    const middle = group.length >> 1;
    await this.#write(group.slice(0, middle), deadline);
    await this.#write(group.slice(middle), deadline);
  }

  #judge(group: Queued[], { conversationIds, threads, now }: Locked): Planned[] {
    const byId = new Map(threads.map((row) => [row.conversation_id, threadFrom(row, now)]));
    return group.flatMap((queued) => {
      const { change, doubt } = queued;
      if (!conversationIds.has(change.conversationId)) return [];
      const stored = byId.get(change.conversationId);
      try {
        if (!doubt || !wasCommitted(change, doubt, stored)) {
          return { queued, change, thread: nextThread(stored, change, now, this.timing.leaseMs) };
        }
        queued.resolve(doubt.thread);
      } catch (refusal) {
        queued.reject(refusal);
      }
      return [];
    });
  }

  async #requeue(blocked: Queued[], madeNoProgress: boolean): Promise<void> {
    const { lockTimeoutMs } = this.timing;
    const now = performance.now();
    let shortestWait = lockTimeoutMs;
    for (const queued of blocked) {
      queued.blockedSince ??= now;
      const waited = now - queued.blockedSince;
      shortestWait = Math.min(shortestWait, waited);
      if (waited > lockTimeoutMs) queued.reject(storeFailure(queued.doubt?.error ?? lockedError(lockTimeoutMs)));
    }
    this.#queue.unshift(...unsettled(blocked));
    if (madeNoProgress) await sleep(backoffMs(shortestWait));
  }
}

function unsettled(group: Queued[]): Queued[] {
  return group.filter(({ isSettled }) => !isSettled);
}

/** The changes that a failed transaction was writing, or all of them if it did not get that far. */
function suspectsIn(group: Queued[], planned: Planned[]): Queued[] {
  return planned.length > 0 ? planned.map(({ queued }) => queued) : group;
}

function putInDoubt(planned: Planned[], error: ConnectionLost): void {
  for (const { queued, thread } of planned) queued.doubt = { thread, error };
}

/** With the conversation locked, the transaction in doubt is over, and the stored thread shows how it ended. */
function wasCommitted(change: Change, { thread, error }: Required<Queued>['doubt'], stored?: Thread): boolean {
  if (change.type === 'delete') return stored?.createdAt !== thread.createdAt;
  // It leaves no mark on the thread, and is safe to write again.
  if (change.type === 'spend') return false;
  if (change.type !== 'send') {
    return WRITTEN_BY_HOLDER.every((field) => stored?.[field] === thread[field]);
  }
  // The command that has come since may be ours or another's.
  if (stored && stored.commands >= thread.commands) throw storeFailure(error);
  return false;
}
