import { AgentError, asAgentError, messageOf } from '../values/errors.js';
import { afterHandling } from '../values/pacing.js';
import { type BatchRules, type NewEntry, prepareBatch } from './batch.js';
import type { Entry } from './facts.js';
import { type Folding, foldEntry } from './fold.js';
import type { ConversationState } from './state.js';
import type { Batch, Change, FactRow, RunSummary, Store, Thread } from './store.js';

/** A journal as one agent sees it during a run: its own facts, and those of its subagents. */
export abstract class Journal<State> {
  /** The way down to this agent. Empty for the one that was called. */
  abstract readonly path: readonly string[];
  /** The writer of the whole conversation. */
  abstract readonly writer: JournalWriter<unknown>;
  /** False once the run has ended or paused. */
  abstract readonly isWritable: boolean;
  readonly #subagents = new Map<string, Journal<unknown>>();

  /** `conversationState` only ever holds what is committed. */
  constructor(public conversationState: ConversationState<State>) {}

  /** Resolves once the entries are durable. */
  abstract commit(...entries: NewEntry[]): Promise<void>;
  /** Commits the run's last facts. That is refused while a command is unread, so check `isWritable` afterwards. */
  abstract release(entries: NewEntry[], commandsRead: number): Promise<void>;

  /** The part of this journal in which a subagent writes, until it is released. */
  forSubagent<Other>(segment: string, program: Folding<Other>, state: ConversationState<Other>): Journal<Other> {
    const journal = new SubagentJournal(this, segment, program, state, () => this.#subagents.delete(segment));
    this.#subagents.set(segment, journal);
    return journal;
  }

  /** Passes a committed entry down to the subagent whose it is, with its path made relative. */
  protected receive(entry: Entry): void {
    const [segment, ...path] = entry.path ?? [];
    if (segment) this.#subagents.get(segment)?.receive({ ...entry, path });
  }
}

/** What a writer needs of a store. */
export type WriteTarget = Pick<Store, 'commit' | 'facts' | 'listRuns'>;

/** Writes one conversation's journal under one lease. Once a write has failed, every later one fails the same way. */
export class JournalWriter<State> extends Journal<State> {
  readonly path = [];
  readonly writer: JournalWriter<unknown> = this;
  /** As of the latest write. */
  thread!: Thread;
  failure: AgentError | undefined;
  /** Called for each fact once it is committed, and once if a write fails. */
  listener: { committed(row: FactRow): void; failed(error: AgentError): void } | undefined;

  readonly #rules: BatchRules<State>;
  #isReleasing = false;
  #lastWrite: Promise<unknown> = Promise.resolve();
  /** The write that has not begun yet, which later entries can still join. */
  #nextWrite: { entries: NewEntry[]; written: Promise<void> } | undefined;

  constructor(
    readonly target: WriteTarget,
    rules: Omit<BatchRules<State>, 'storedPrompts'>,
    state: ConversationState<State>,
  ) {
    super(state);
    this.#rules = { ...rules, storedPrompts: new Set() };
  }

  get isWritable(): boolean {
    return this.thread.leaseExpiresAt !== undefined && !this.#isReleasing;
  }

  /** Takes the lease and commits the entries in one transaction, unless the conversation has changed since it was `seen`. */
  async claim(entries: NewEntry[], claim: { agent: string; seen: Thread | undefined; takeOver?: boolean }) {
    const lost = claim.seen?.runId && !this.conversationState.run ? await lostRun(this.target, claim.seen) : [];
    return this.#write(entries, (batch) => {
      batch.runs.unshift(...lost);
      return { type: 'claim', ...this.#rules.owner, ...claim, batch };
    });
  }

  /** Entries that arrive during a write share the next one. With none, this renews the lease. */
  commit(...entries: NewEntry[]): Promise<void> {
    if (this.#nextWrite) {
      this.#nextWrite.entries.push(...entries);
      return this.#nextWrite.written;
    }
    const written = this.#enqueue(() => {
      this.#nextWrite = undefined;
      return this.#append(entries);
    });
    this.#nextWrite = { entries, written };
    return written;
  }

  async release(entries: NewEntry[], commandsRead: number): Promise<void> {
    this.#isReleasing = true;
    try {
      await this.#enqueue(() => this.#append(entries, { commandsRead }));
    } catch (error) {
      this.#isReleasing = false;
      if (!AgentError.is(error, 'INBOX_UNREAD')) throw error;
      // A renewal brings `thread` up to date, which tells the inbox to read.
      await this.commit();
    }
  }

  /** Resolves when no write is under way, and rejects if one has failed. */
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

  async #append(entries: NewEntry[], release?: { commandsRead: number }): Promise<void> {
    if (this.failure) throw this.failure;
    if (entries.length === 0 && this.thread.leaseExpiresAt === undefined) return;
    const { conversationId, token } = this.thread;
    let rows: FactRow[];
    try {
      rows = await this.#write(entries, (batch) => ({ type: 'append', conversationId, token, release, batch }));
    } catch (error) {
      if (!AgentError.is(error, 'INBOX_UNREAD')) this.fail(asAgentError(error));
      throw error;
    }
    for (const row of rows) this.listener?.committed(row);
    for (const { data } of rows) void afterHandling(data);
  }

  async #write(given: NewEntry[], changeOf: (batch: Batch) => Change): Promise<FactRow[]> {
    const { batch, state, entries } = prepareBatch(this.#rules, this.conversationState, given);
    try {
      this.thread = await this.target.commit(changeOf(batch));
    } catch (error) {
      throw storeFailure(error);
    }
    this.conversationState = state;
    for (const entry of entries) this.receive(entry);
    return batch.facts;
  }
}

/** A subagent's part of its parent's journal. It has no lease of its own. */
class SubagentJournal<State> extends Journal<State> {
  readonly path: readonly string[];
  readonly writer: JournalWriter<unknown>;
  #isReleased = false;

  constructor(
    private readonly parent: Journal<unknown>,
    private readonly segment: string,
    private readonly program: Folding<State>,
    state: ConversationState<State>,
    private readonly detach: () => void,
  ) {
    super(state);
    this.path = [...parent.path, segment];
    this.writer = parent.writer;
  }

  get isWritable(): boolean {
    return !this.#isReleased && this.parent.isWritable;
  }

  commit(...entries: NewEntry[]): Promise<void> {
    // All of it belongs to the parent's current run, whatever run the subagent's own state last saw.
    const moved = entries.map((entry) => ({ ...entry, runId: undefined, path: [this.segment, ...(entry.path ?? [])] }));
    return this.parent.commit(...moved);
  }

  async release(entries: NewEntry[]): Promise<void> {
    this.#isReleased = true;
    await this.commit(...entries).finally(this.detach);
  }

  protected override receive(entry: Entry): void {
    this.conversationState = foldEntry(this.program, this.conversationState, entry);
    super.receive(entry);
  }
}

/** A run whose facts were never stored cannot be recovered, and its row must not say `running` for ever. */
async function lostRun(store: WriteTarget, { conversationId, updatedAt }: Thread): Promise<RunSummary[]> {
  const rows = await store.listRuns({ conversationId, status: 'running', limit: 1 });
  const error = { code: 'LEASE_LOST', message: 'The process ended during this run.' } as const;
  return rows.map(({ item }) => ({ ...item, status: 'failed', error, endedAt: updatedAt }));
}

/** Wraps whatever a database or its driver threw. */
export function storeFailure(cause: unknown): AgentError {
  if (AgentError.is(cause)) return cause;
  const message = `The store failed: ${messageOf(cause)}\nAll that was committed is safe. Try again, or resume the run, once it is back.`;
  return new AgentError('STORE_FAILED', message, { cause });
}
