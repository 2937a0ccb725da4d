import { checkCounts, checkKeys, type KeysOf } from '../values/checks.js';
import { isGeneratedId } from '../values/ids.js';
import { cached, Listeners } from '../values/maps.js';
import type { Checkpoint } from './facts.js';
import { DEFAULT_LEASE_MS, isLeased, nextThread } from './leases.js';
import { rowsAfter, selectFacts } from './rows.js';
import type {
  Batch,
  Change,
  FactQuery,
  FactRow,
  InboxItem,
  Job,
  JobSchedule,
  JobUsage,
  ListQuery,
  Pause,
  Position,
  Positioned,
  RunSummary,
  Store,
  Thread,
  ThreadListener,
  TraceRow,
  Wait,
} from './store.js';

export interface MemoryStoreOptions {
  /**
   * How many finished conversations with a generated id are kept; the least recently used go first. Conversations
   * that you named, and running or paused ones, are always kept. Default 1,000.
   */
  maxGenerated?: number;
  /** Default 10,000. */
  leaseMs?: number;
}

const MEMORY_STORE_OPTIONS: KeysOf<MemoryStoreOptions> = { maxGenerated: true, leaseMs: true };

interface Conversation {
  thread: Thread;
  facts: FactRow[];
  traces: TraceRow[];
  promptHashes: Set<string>;
  runs: Map<string, Positioned<RunSummary>>;
  inbox: InboxItem[];
  waits: Map<string, Wait>;
  jobUsage?: Map<string, JobUsage>;
  pause?: Positioned<Pause>;
  checkpoint?: Checkpoint;
}

/** The store of an agent that was given none. Share one between agents to let them share conversations. */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkKeys('memoryStore', options, MEMORY_STORE_OPTIONS);
  const { maxGenerated = 1000, leaseMs = DEFAULT_LEASE_MS } = options;
  checkCounts({ maxGenerated, leaseMs });
  return new MemoryStore(leaseMs, maxGenerated);
}

class MemoryStore implements Store {
  readonly #conversations = new Map<string, Conversation>();
  readonly #prompts = new Map<string, { data: string; users: number }>();
  /** Finished conversations with a generated id, least recently used first. */
  readonly #droppable = new Set<string>();
  readonly #listeners = new Listeners<Thread | undefined>();
  /** Oldest first. */
  readonly #jobs = new Map<number, Job & { dueAt: number }>();
  #position = 0;

  constructor(
    readonly leaseMs: number,
    private readonly maxGenerated: number,
  ) {}

  async commit(change: Change): Promise<Thread> {
    const { conversationId } = change;
    const existing = this.#conversations.get(conversationId);
    const thread = nextThread(existing?.thread, change, Date.now(), this.leaseMs);
    if (change.type === 'delete') {
      this.#remove(conversationId);
      return thread;
    }

    const conversation = existing ?? this.#create(thread);
    if (change.type === 'spend') {
      conversation.jobUsage ??= new Map();
      cached(conversation.jobUsage, change.spent.id, () => change.spent);
      return thread;
    }

    conversation.thread = thread;
    if (change.type === 'send') conversation.inbox.push({ number: thread.commands, command: change.command });
    else this.#write(conversation, change.batch);
    for (const id of (change.type === 'send' ? change.consumes?.waitIds : change.batch.waits?.closed) ?? []) {
      conversation.waits.delete(id);
    }

    if (change.type === 'claim') this.#droppable.delete(conversationId);
    if (thread.status === 'idle' && !thread.leased && isGeneratedId(conversationId)) {
      this.#markDroppable(conversationId);
    }
    // The writer hears of its own commit before anyone else acts on it.
    void Promise.resolve().then(() => this.#listeners.notify(conversationId, thread));
    return thread;
  }

  async thread(conversationId: string) {
    const conversation = this.#conversations.get(conversationId);
    return conversation && currentThread(conversation);
  }

  async facts(conversationId: string, query: FactQuery) {
    return selectFacts(this.#conversations.get(conversationId)?.facts ?? [], query);
  }

  async checkpoint(conversationId: string) {
    return this.#conversations.get(conversationId)?.checkpoint;
  }

  async inbox(conversationId: string) {
    return structuredClone(this.#conversations.get(conversationId)?.inbox ?? []);
  }

  async traces(conversationId: string, { after, runId, limit }: Parameters<Store['traces']>[1]) {
    const rows = this.#conversations.get(conversationId)?.traces ?? [];
    return rowsAfter(rows, after, rows.length)
      .filter((row) => !runId || row.runId === runId)
      .slice(0, limit);
  }

  async prompt(hash: string) {
    return this.#prompts.get(hash)?.data;
  }

  async waits({ conversationIds = [...this.#conversations.keys()], agent, isDue }: Parameters<Store['waits']>[0]) {
    const all = conversationIds.flatMap((id) => [...(this.#conversations.get(id)?.waits.values() ?? [])]);
    const wanted = all.filter(
      (wait) => (!agent || wait.agent === agent) && (!isDue || (wait.wakeAt ?? Infinity) <= Date.now()),
    );
    return JSON.parse(JSON.stringify(wanted.sort((a, b) => a.seq - b.seq)));
  }

  async jobs({ agent, plugins, limit }: Parameters<Store['jobs']>[0]) {
    const firsts = new Map<string, Job>();
    const now = Date.now();
    for (const { dueAt, ...job } of this.#jobs.values()) {
      const line = JSON.stringify([job.plugin, job.key]);
      if (job.agent !== agent || !plugins.includes(job.plugin) || firsts.has(line)) continue;
      firsts.set(line, { ...job, dueInMs: dueAt - now });
    }
    return [...firsts.values()].sort((a, b) => a.dueInMs - b.dueInMs).slice(0, limit);
  }

  async changeJob({ id, version }: Pick<Job, 'id' | 'version'>, schedule: JobSchedule | null) {
    const job = this.#jobs.get(id);
    if (job?.version !== version) return false;
    if (schedule)
      this.#jobs.set(id, { ...job, ...schedule, version: version + 1, dueAt: Date.now() + schedule.dueInMs });
    else this.#jobs.delete(id);
    return true;
  }

  async jobUsage({ conversationIds, runIds }: Parameters<Store['jobUsage']>[0]) {
    const wanted = new Set(runIds);
    const all = [...new Set(conversationIds)].flatMap((id) => [
      ...(this.#conversations.get(id)?.jobUsage?.values() ?? []),
    ]);
    return structuredClone(all.filter(({ runId }) => wanted.has(runId)).sort((a, b) => a.startedAt - b.startedAt));
  }

  async listThreads({ status, leased, ...query }: Parameters<Store['listThreads']>[0]) {
    return this.#list(query, (conversation) => {
      const item = currentThread(conversation);
      if ((status && item.status !== status) || (leased !== undefined && item.leased !== leased)) return [];
      return [{ position: item.token, conversationId: item.conversationId, item }];
    });
  }

  async listRuns({ runId, status, search = '', ...query }: Parameters<Store['listRuns']>[0]) {
    const isWanted = (run: RunSummary) =>
      (!runId || run.runId.startsWith(runId)) &&
      (!status || run.status === status) &&
      [run.runId, run.conversationId, run.agent, run.userId, run.question, run.answer].some((text) =>
        text?.toLowerCase().includes(search.toLowerCase()),
      );
    return this.#list(query, ({ runs }) => [...runs.values()].filter(({ item }) => isWanted(item)));
  }

  async listPauses({ unexpiredAt = 0, ...query }: Parameters<Store['listPauses']>[0]) {
    return this.#list(query, ({ pause }) => {
      return pause && (pause.item.expiresAt ?? Number.POSITIVE_INFINITY) > unexpiredAt ? [pause] : [];
    });
  }

  subscribe(conversationId: string, listener: ThreadListener) {
    return this.#listeners.add(conversationId, listener);
  }

  async close() {}

  #create(thread: Thread): Conversation {
    const rows = { facts: [], traces: [], inbox: [], runs: new Map(), waits: new Map() };
    const conversation = { thread, ...rows, promptHashes: new Set<string>() };
    this.#conversations.set(thread.conversationId, conversation);
    return conversation;
  }

  #write(conversation: Conversation, batch: Batch): void {
    const { conversationId } = conversation.thread;
    for (const row of batch.facts) conversation.facts.push(row);
    for (const row of batch.traces) conversation.traces.push(row);
    for (const { hash, data } of batch.prompts) {
      if (conversation.promptHashes.has(hash)) continue;
      conversation.promptHashes.add(hash);
      this.#prompts.set(hash, { data, users: (this.#prompts.get(hash)?.users ?? 0) + 1 });
    }
    for (const item of batch.runs) {
      const position = conversation.runs.get(item.runId)?.position ?? ++this.#position;
      conversation.runs.set(item.runId, { position, conversationId, item });
    }
    for (const job of batch.jobs ?? []) {
      const id = ++this.#position;
      this.#jobs.set(id, { ...job, id, version: 0, attempts: 0, isRunning: false, dueInMs: 0, dueAt: Date.now() });
    }
    for (const wait of batch.waits?.opened ?? []) conversation.waits.set(wait.id, wait);
    if (batch.pause === null) conversation.pause = undefined;
    if (batch.pause) conversation.pause = { position: batch.pause.pausedAt, conversationId, item: batch.pause };
    if (batch.checkpoint) conversation.checkpoint = batch.checkpoint;
    if (batch.delivered.length > 0) {
      conversation.inbox = conversation.inbox.filter(({ number }) => !batch.delivered.includes(number));
    }
  }

  #markDroppable(conversationId: string): void {
    this.#droppable.add(conversationId);
    const [oldest] = this.#droppable;
    if (oldest && this.#droppable.size > this.maxGenerated) this.#remove(oldest);
  }

  #remove(conversationId: string): void {
    for (const hash of this.#conversations.get(conversationId)?.promptHashes ?? []) {
      const prompt = this.#prompts.get(hash);
      if (prompt && --prompt.users === 0) this.#prompts.delete(hash);
    }
    for (const job of this.#jobs.values()) if (job.conversationId === conversationId) this.#jobs.delete(job.id);
    this.#conversations.delete(conversationId);
    this.#droppable.delete(conversationId);
    this.#listeners.notify(conversationId, undefined);
  }

  #list<Item extends { userId?: string; agent: string }>(
    { owner, agent, conversationId, before, limit }: ListQuery,
    itemsOf: (conversation: Conversation) => Positioned<Item>[],
  ): Positioned<Item>[] {
    const candidates = conversationId ? [this.#conversations.get(conversationId)] : [...this.#conversations.values()];
    const found = candidates
      .flatMap((conversation) => (conversation ? itemsOf(conversation) : []))
      .filter(({ item }) => owner === undefined || (item.userId ?? null) === owner)
      .filter(({ item }) => agent === undefined || item.agent === agent)
      .filter((row) => !before || newestFirst(before, row) < 0);
    return structuredClone(found.sort(newestFirst).slice(0, limit));
  }
}

function currentThread({ thread }: Conversation): Thread {
  return { ...thread, leased: isLeased(thread, Date.now()) };
}

function newestFirst(left: Position, right: Position): number {
  if (left.position !== right.position) return right.position - left.position;
  return Number(left.conversationId < right.conversationId) - Number(left.conversationId > right.conversationId);
}
