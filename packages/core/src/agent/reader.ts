import { ACCESS_KEYS, type Access, findThread } from '../journal/access.js';
import { type HistoryMessage, readHistory } from '../journal/history.js';
import { type ListOptions, listPage, type Page, type PageOptions } from '../journal/pages.js';
import type { JobUsage, Pause, RunFilter, RunSummary, Store, Thread, ThreadStatus } from '../journal/store.js';
import { listTraces, type Trace, type TraceOptions } from '../programs/react/traces.js';
import {
  readOffload,
  readWorkingView,
  type WorkingView,
  type WorkingViewOptions,
} from '../programs/react/working-view.js';
import { type WatchOptions, watchConversation } from '../runtime/watch.js';
import { checkId, checkKeys, type KeysOf, keysOf } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { cached } from '../values/maps.js';
import type { Message } from '../values/messages.js';
import { addUsage } from '../values/usage.js';
import { checkKeysFor } from './call-options.js';
import { EventStream } from './event-stream.js';

export interface ConversationSummary
  extends Pick<Thread, 'conversationId' | 'userId' | 'agent' | 'runId' | 'head' | 'createdAt' | 'updatedAt'> {
  /** `crashed` is a run that no process holds, after a crash or a shutdown, which `resume` or `recover` will continue. */
  status: ThreadStatus | 'crashed';
}

const MAX_SEARCH_LENGTH = 200;
const PAGE_KEYS: KeysOf<PageOptions> = { ...ACCESS_KEYS, limit: true, cursor: true };
const LIST_KEYS: KeysOf<ListOptions> = { ...PAGE_KEYS, agent: true, owner: true };
const TRACE_KEYS: KeysOf<TraceOptions> = { ...PAGE_KEYS, runId: true, after: true, content: true };
const RUN_KEYS: KeysOf<ListOptions & RunFilter & { conversationId?: string }> = {
  ...LIST_KEYS,
  ...keysOf('conversationId', 'runId', 'status', 'search'),
};

/** Reads a store's conversations, whichever agent held them. Every agent has these methods too. */
export class ConversationReader {
  constructor(protected readonly store: Store) {}

  /** Undefined if it has not begun. */
  async getConversation(conversationId: string, options: Access = {}): Promise<ConversationSummary | undefined> {
    checkKeysFor('getConversation', conversationId, options, ACCESS_KEYS);
    const thread = await findThread(this.store, conversationId, options);
    return thread && summarise(thread);
  }

  /** Every message, oldest first. */
  async history(conversationId: string, options: Access = {}): Promise<HistoryMessage[]> {
    checkKeysFor('history', conversationId, options, ACCESS_KEYS);
    return readHistory(this.store, conversationId, options);
  }

  /** The messages as compaction has left them for the model. */
  async workingView(conversationId: string, options: WorkingViewOptions = {}): Promise<WorkingView> {
    checkKeysFor('workingView', conversationId, options, { ...ACCESS_KEYS, seq: true });
    return readWorkingView(this.store, conversationId, options);
  }

  /** The messages that compaction took out under an id, such as `ctx_1`. */
  async getOffload(conversationId: string, options: Access & { id: string }): Promise<Message[] | undefined> {
    checkKeysFor('getOffload', conversationId, options, { ...ACCESS_KEYS, id: true });
    return readOffload(this.store, conversationId, options);
  }

  /** Follows a conversation from any `seq`. Unsubscribing leaves the run alone. */
  watch(conversationId: string, options: WatchOptions = {}): EventStream {
    return new EventStream((subscriber) => {
      checkKeysFor('watch', conversationId, options, { ...ACCESS_KEYS, after: true, follow: true });
      return watchConversation(this.store, conversationId, options).subscribe(subscriber);
    });
  }

  /** The model attempts, tool calls and compactions of a conversation and its subagents, oldest first. */
  async listTraces(conversationId: string, options: TraceOptions = {}): Promise<Page<Trace>> {
    checkKeysFor('listTraces', conversationId, options, TRACE_KEYS);
    return listTraces(this.store, conversationId, options);
  }

  /** Most recently active first. The status `active` stands for both `running` and `crashed`. */
  async listConversations(
    options: ListOptions & { status?: ConversationSummary['status'] | 'active' } = {},
  ): Promise<Page<ConversationSummary>> {
    checkKeys('listConversations', options, { ...LIST_KEYS, status: true });
    const { status } = options;
    const leased = status === 'running' || status === 'crashed' ? status === 'running' : undefined;
    const filter = { status: status === 'crashed' || status === 'active' ? 'running' : status, leased } as const;
    const page = await listPage(options, (query) => this.store.listThreads({ ...query, ...filter }));
    return { ...page, items: page.items.map(summarise) };
  }

  /** Newest first. A run's `usage` includes what plugins' jobs have spent for it since it ended. */
  async listRuns(options: ListOptions & RunFilter & { conversationId?: string } = {}): Promise<Page<RunSummary>> {
    checkKeys('listRuns', options, RUN_KEYS);
    const { conversationId, runId, status } = options;
    const search = options.search?.trim() || undefined;
    if (runId !== undefined) checkId('runId', runId);
    if (search && (search.length > MAX_SEARCH_LENGTH || search.includes('\0')))
      throw invalidOptions(`search can have at most ${MAX_SEARCH_LENGTH} characters, and no NUL.`);
    if (conversationId !== undefined) await findThread(this.store, conversationId, options);
    const filter = { conversationId, runId, status, search };
    const page = await listPage(options, (query) => this.store.listRuns({ ...query, ...filter }));
    return { ...page, items: await withJobUsage(this.store, page.items) };
  }

  /** Newest first, without expired ones unless they are asked for. */
  async listPauses(options: ListOptions & { includeExpired?: boolean } = {}): Promise<Page<Pause>> {
    checkKeys('listPauses', options, { ...LIST_KEYS, includeExpired: true });
    const unexpiredAt = options.includeExpired ? undefined : Date.now();
    const page = await listPage(options, (query) => this.store.listPauses({ ...query, unexpiredAt }));
    return { ...page, items: await withWaits(this.store, page.items) };
  }

  async getPause(conversationId: string, options: Access = {}): Promise<Pause | undefined> {
    checkKeysFor('getPause', conversationId, options, ACCESS_KEYS);
    const { store } = this;
    const thread = await findThread(store, conversationId, options);
    const rows = thread ? await store.listPauses({ conversationId, owner: thread.userId ?? null, limit: 1 }) : [];
    const pauses = rows.map(({ item }) => item);
    return (await withWaits(store, pauses))[0];
  }
}

/** What jobs spend has rows of its own, since a run's row is written anew from its journal whenever it is resumed. */
async function withJobUsage(store: Store, runs: RunSummary[]): Promise<RunSummary[]> {
  if (runs.length === 0) return runs;
  const conversationIds = runs.map(({ conversationId }) => conversationId);
  const byRun = new Map<string, JobUsage[]>();
  for (const spent of await store.jobUsage({ conversationIds, runIds: runs.map(({ runId }) => runId) })) {
    cached(byRun, spent.runId, () => []).push(spent);
  }
  return runs.map((run) => {
    const jobUsage = byRun.get(run.runId);
    if (!jobUsage) return run;
    return { ...run, jobUsage, usage: jobUsage.reduce((total, { usage }) => addUsage(total, usage), run.usage) };
  });
}

/** The pause of a run that is still going has its pending items in rows of their own, which an answer removes at once. */
async function withWaits(store: Store, pauses: Pause[]): Promise<Pause[]> {
  const isLive = ({ reason, pending }: Pause) => reason === 'HITL_TOOL_REQUEST' && pending.length === 0;
  const conversationIds = pauses.filter(isLive).map(({ conversationId }) => conversationId);
  const waits = conversationIds.length > 0 ? await store.waits({ conversationIds }) : [];
  const pendingIn = ({ conversationId }: Pause) =>
    waits.flatMap((wait) => (wait.conversationId === conversationId && wait.pending) || []);
  return pauses
    .map((pause) => (isLive(pause) ? { ...pause, pending: pendingIn(pause) } : pause))
    .filter((pause) => !isLive(pause));
}

function summarise(thread: Thread): ConversationSummary {
  const { conversationId, userId, agent, runId, head, createdAt, updatedAt } = thread;
  const status = thread.status === 'running' && !thread.leased ? 'crashed' : thread.status;
  return { conversationId, userId, agent, status, runId, head, createdAt, updatedAt };
}
