import { AgentError, type ErrorInfo } from '../values/errors.js';
import { cached } from '../values/maps.js';
import type { BatchRules } from './batch.js';
import { emptyState, type Folding } from './fold.js';
import { loadJournal } from './load.js';
import { selectFacts } from './rows.js';
import type { ConversationState } from './state.js';
import type { Batch, FactRow, Store, Thread } from './store.js';
import { JournalWriter, type WriteTarget } from './writer.js';

const MAX_RECENT = 1000;

/** The fields of a trace's data that cannot quote the conversation. */
const TEXT_FREE_FIELDS =
  /^(round|attempt|provider|firstChunkMs|usage|purpose|callId|layers|tokensBefore|tokensAfter|cost)$/;

/**
 * The states in which this process's runs left their conversations, so that the next turn need not read and encode the
 * view again. They are held weakly, and so never cost memory that something else needs.
 */
type RecentStates = Map<string, { token: number; program: string; state: WeakRef<ConversationState<unknown>> }>;
const recentByStore = new WeakMap<Store, RecentStates>();

/** Opens an agent's journals in a store. This is the only code that knows what `sessions: false` means. */
export class Journals {
  readonly #recent: RecentStates;

  constructor(
    readonly store: Store,
    private readonly options: { sessions: boolean; trace: boolean },
  ) {
    this.#recent = cached(recentByStore, store, () => new Map());
  }

  /** Whether a run can be left and taken up again. */
  get canResume(): boolean {
    return this.options.sessions;
  }

  /** Throws SESSIONS_OFF if `what` cannot work, since no facts are stored. */
  needSessions(what: string): void {
    if (this.options.sessions) return;
    throw new AgentError('SESSIONS_OFF', `${what} needs stored sessions. Remove \`sessions: false\` from the agent.`);
  }

  async load<State>(program: Folding<State>, thread: Thread | undefined): Promise<ConversationState<State>> {
    // Without sessions, only a run that another agent left open is read, in order to close it.
    if (!thread || !(this.options.sessions || thread.runId)) return emptyState(program, thread?.head);
    const { conversationId, token, head } = thread;
    const recent = this.#recent.get(conversationId);
    const state = recent?.token === token && recent.program === program.name ? recent.state.deref() : undefined;
    if (state?.head === head) return state as ConversationState<State>;
    return loadJournal(this.store, program, conversationId, head);
  }

  writer<State>(owner: BatchRules<State>['owner'], program: Folding<State>, state: ConversationState<State>) {
    const { sessions, trace } = this.options;
    return new JournalWriter(sessions ? this.store : withoutSessions(this.store), { owner, program, trace }, state);
  }

  /** Keeps a finished writer's state for the next `load`, which uses it if nobody has held the lease since. */
  remember(program: string, { thread: { conversationId, token }, conversationState }: JournalWriter<unknown>): void {
    if (!this.options.sessions) return;
    this.#recent.delete(conversationId);
    this.#recent.set(conversationId, { token, program, state: new WeakRef(conversationState) });
    if (this.#recent.size > MAX_RECENT) this.#recent.delete(this.#recent.keys().next().value as string);
  }
}

/** Stores a run's figures and none of its words. Its facts stay in memory for as long as it lasts. */
function withoutSessions(store: Store): WriteTarget {
  const rows: FactRow[] = [];
  return {
    facts: async (_conversationId, query) => selectFacts(rows, query),
    listRuns: (query) => store.listRuns(query),
    async commit(change) {
      if (!('batch' in change)) return store.commit(change);
      const thread = await store.commit({ ...change, batch: withoutText(change.batch) });
      rows.push(...change.batch.facts);
      return thread;
    },
  };
}

function withoutText({ traces, runs, ...batch }: Batch): Batch {
  const codeOf = (error?: ErrorInfo) =>
    error && { code: error.code, message: error.code === 'LEASE_LOST' ? error.message : '' };
  const figuresOf = (data: { error?: ErrorInfo }) => ({
    ...Object.fromEntries(Object.entries(data).filter(([field]) => TEXT_FREE_FIELDS.test(field))),
    error: codeOf(data.error),
  });
  return {
    ...batch,
    facts: [],
    prompts: [],
    checkpoint: undefined,
    traces: traces.map((row) => ({
      ...row,
      promptHash: undefined,
      data: JSON.stringify(figuresOf(JSON.parse(row.data))),
    })),
    runs: runs.map((run) => ({ ...run, question: undefined, answer: undefined, error: codeOf(run.error) })),
  };
}
