import { AgentError, asAgentError, messageOf } from '../values/errors.js';
import { afterHandling } from '../values/pacing.js';
import { type BatchRules, type Draft, prepareBatch } from './batch.js';
import type { Entry } from './facts.js';
import { Followers, type Ledger } from './journal.js';
import type { Folded } from './load.js';
import { type FactSource, selectFacts } from './rows.js';
import type { Batch, Change, FactRow, RunSummary, Store, Thread } from './store.js';

export interface Claim<State> {
  store: Store;
  rules: Omit<BatchRules<State>, 'storedPrompts'>;
  agent: string;
  /** The thread as it was read, and the journal folded up to its head. */
  seen: Thread | undefined;
  state: Folded<State>;
  takeOver?: boolean;
  /** Rows to bring up to date whose facts are not in the journal. */
  summaries?: RunSummary[];
}

/**
 * The writing end of one conversation's journal, under one lease. `state` only ever holds what is committed. Once a
 * write has failed, every later one fails the same way.
 */
export class Journal<State> implements Ledger<State> {
  readonly path = [];
  readonly origin = {};
  readonly source: FactSource;
  state: Folded<State>;
  /** As of the latest write. */
  thread!: Thread;
  failure: AgentError | undefined;
  /** Called for each fact once it is committed, and once if a write fails. */
  listener: { committed(row: FactRow): void; failed(error: AgentError): void } | undefined;

  readonly #store: Store;
  readonly #followers = new Followers();
  #isReleasing = false;
  /** The facts, when sessions are off and nothing else holds them. */
  readonly #unstored: FactRow[] = [];
  readonly #rules: BatchRules<State>;
  #lastWrite: Promise<unknown> = Promise.resolve();
  /** The write that has not begun yet, which later drafts can still join. */
  #forming: { drafts: Draft[]; written: Promise<void> } | undefined;

  private constructor({ store, rules, state }: Claim<State>) {
    this.#store = store;
    this.source = rules.sessions
      ? store
      : { facts: async (_conversationId, query) => selectFacts(this.#unstored, query) };
    this.#rules = { ...rules, storedPrompts: new Set() };
    this.state = state;
  }

  /** Takes the lease and commits the drafts in one transaction, unless the conversation has moved on since it was read. */
  static async claim<State>(
    claim: Claim<State>,
    drafts: Draft[],
  ): Promise<{ journal: Journal<State>; rows: FactRow[] }> {
    const journal = new Journal(claim);
    const { agent, seen, takeOver, summaries = [] } = claim;
    const rows = await journal.#write(drafts, (batch) => {
      batch.runs.unshift(...summaries);
      return { type: 'claim', ...claim.rules.owner, agent, seen, takeOver, batch };
    });
    return { journal, rows };
  }

  get head(): number {
    return this.state.head;
  }

  get isWritable(): boolean {
    return this.thread.leaseExpiresAt !== undefined && !this.#isReleasing;
  }

  follow(segment: string, follower: (entry: Entry) => void): () => void {
    return this.#followers.add(segment, follower);
  }

  /** Resolves once the drafts are durable. Drafts that arrive during a write share the next. With none, it renews. */
  commit(...drafts: Draft[]): Promise<void> {
    if (this.#forming) {
      this.#forming.drafts.push(...drafts);
      return this.#forming.written;
    }
    const written = this.#enqueue(() => {
      this.#forming = undefined;
      return this.#append(drafts);
    });
    this.#forming = { drafts, written };
    return written;
  }

  /** Commits the drafts and gives up the lease, unless a command has come that was not read. Check `isWritable`. */
  async release(drafts: Draft[], commandsRead: number): Promise<void> {
    this.#isReleasing = true;
    try {
      await this.#enqueue(() => this.#append(drafts, { commandsRead }));
    } catch (error) {
      this.#isReleasing = false;
      if (!AgentError.is(error, 'INBOX_UNREAD')) throw error;
      // A renewal brings `thread` up to date, which tells the inbox to read.
      await this.commit();
    }
  }

  /** Resolves when no write is under way. */
  async settled(): Promise<void> {
    await this.#lastWrite;
    if (this.failure) throw this.failure;
  }

  fail(error: AgentError): void {
    if (this.failure) return;
    this.failure = error;
    this.listener?.failed(error);
  }

  #enqueue(write: () => Promise<void>): Promise<void> {
    const written = this.#lastWrite.then(write);
    // The caller gets the rejection, and `failure` keeps it for everyone else.
    this.#lastWrite = written.catch(() => {});
    return written;
  }

  async #append(drafts: Draft[], release?: { commandsRead: number }): Promise<void> {
    if (this.failure) throw this.failure;
    if (drafts.length === 0 && this.thread.leaseExpiresAt === undefined) return;
    const { conversationId, token } = this.thread;
    let rows: FactRow[];
    try {
      rows = await this.#write(drafts, (batch) => ({ type: 'append', conversationId, token, release, batch }));
    } catch (error) {
      if (!AgentError.is(error, 'INBOX_UNREAD')) this.fail(asAgentError(error));
      throw error;
    }
    for (const row of rows) this.listener?.committed(row);
    for (const { data } of rows) void afterHandling(data);
  }

  async #write(drafts: Draft[], changeOf: (batch: Batch) => Change): Promise<FactRow[]> {
    const { batch, state, rows, entries } = prepareBatch(this.#rules, this.state, drafts);
    try {
      this.thread = await this.#store.commit(changeOf(batch));
    } catch (error) {
      throw storeFailure(error);
    }
    this.state = state;
    if (!this.#rules.sessions) this.#unstored.push(...rows);
    for (const entry of entries) this.#followers.pass(entry);
    return rows;
  }
}

/** Wraps whatever a database or its driver threw. */
export function storeFailure(cause: unknown): AgentError {
  if (AgentError.is(cause)) return cause;
  const message = `The store failed: ${messageOf(cause)}\nAll that was committed is safe. Try again, or resume the run, once it is back.`;
  return new AgentError('STORE_FAILED', message, { cause });
}
