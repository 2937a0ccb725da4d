import { findKnownThread } from '../../journal/access.js';
import type { CompactionFact, Entry } from '../../journal/facts.js';
import { foldHistory } from '../../journal/history.js';
import { type Page, type PageOptions, readPage } from '../../journal/pages.js';
import { agentNameOf } from '../../journal/rows.js';
import { type ConversationState, callIn } from '../../journal/state.js';
import type { Store, Thread, TraceRow } from '../../journal/store.js';
import type { FinishReason, ModelRequest } from '../../models/model.js';
import { checkCounts, checkId } from '../../values/checks.js';
import type { Json, JsonObject } from '../../values/json.js';
import { type AssistantMessage, reasoningOf, type ToolStatus } from '../../values/messages.js';
import type { AttemptData } from '../model-requests.js';
import { type Edited, requestOf } from './request.js';
import { type ReactState, reactFolding } from './state/fold.js';
import type { Prefix } from './state/view.js';

type TraceBase = Pick<TraceRow, 'seq' | 'runId' | 'name' | 'startedAt' | 'durationMs'> & {
  agentPath: string[];
  /** What a failed tool or request threw, with its stack and causes. It is for admins. */
  cause?: string;
  /** In a subagent, the call that it is working on. */
  taskCallId?: string;
};

/** The optional fields are absent when sessions are off, and the large ones with `content: false`. */
export type Trace =
  | (TraceBase &
      Omit<AttemptData, 'partial'> & {
        kind: 'model';
        /** Exactly what the model's adapter was given. */
        request?: ModelRequest;
        response?: AssistantMessage;
        reasoning?: string;
        finishReason?: FinishReason;
      })
  | (TraceBase & { kind: 'tool'; callId: string; input?: JsonObject; status?: ToolStatus; output?: Json })
  | (TraceBase & { kind: 'compaction' } & Pick<CompactionFact, 'layers' | 'tokensBefore' | 'tokensAfter' | 'cost'>);

export interface TraceOptions extends PageOptions {
  runId?: string;
  /** Only those after this `seq`. */
  after?: number;
  /** Set to false to leave out requests, responses, inputs and outputs. Each request holds the whole working view. */
  content?: boolean;
}

/** A conversation's model attempts and tool calls, oldest first. */
export async function listTraces(store: Store, conversationId: string, options: TraceOptions): Promise<Page<Trace>> {
  const { runId, after = 0, content = true } = options;
  checkCounts({ after }, 0);
  if (runId !== undefined) checkId('runId', runId);
  const thread = await findKnownThread(store, conversationId, options);
  if (!thread) return { items: [] };

  const page = await readPage(options, async (from, limit) => {
    const rows = await store.traces(conversationId, { after: from?.position ?? after, runId, limit });
    return rows.map((item) => ({ position: item.seq, conversationId, item }));
  });
  const moments = await momentsOf(store, thread, page.items);
  const prefixes = await prefixesOf(store, content ? page.items : []);
  const items = page.items.map((row) => traceOf(row, moments.get(row.seq), prefixes.get(row.promptHash)));
  return { ...page, items: content ? items : items.map(withoutContent) };
}

function withoutContent(trace: Trace): Trace {
  if (trace.kind === 'tool') return { ...trace, input: undefined, output: undefined, cause: undefined };
  return trace.kind === 'model' ? { ...trace, response: undefined, reasoning: undefined, cause: undefined } : trace;
}

/** A traced fact, and the state just before it. */
type Moment = { entry: Entry; before: ConversationState<ReactState> };

async function momentsOf(store: Store, thread: Thread, rows: TraceRow[]): Promise<Map<number, Moment>> {
  const wanted = new Set(rows.map(({ seq }) => seq));
  const moments = new Map<number, Moment>();
  const range = { from: rows[0]?.seq ?? 1, through: rows.at(-1)?.seq ?? 0 };
  await foldHistory(store, thread, reactFolding, range, (entry, before) => {
    if (wanted.has(entry.seq)) moments.set(entry.seq, { entry, before });
  });
  return moments;
}

async function prefixesOf(store: Store, rows: TraceRow[]): Promise<Map<string | undefined, Prefix>> {
  const prefixes = new Map<string | undefined, Prefix>();
  for (const hash of new Set(rows.flatMap(({ promptHash }) => promptHash ?? []))) {
    const data = await store.prompt(hash);
    if (data) prefixes.set(hash, JSON.parse(data));
  }
  return prefixes;
}

function traceOf(row: TraceRow, moment: Moment | undefined, prefix: Prefix | undefined): Trace {
  const { seq, runId, name, startedAt, durationMs } = row;
  const fact = moment?.entry.fact;
  const run = moment?.before.run;
  const agentPath = moment?.entry.path?.map(agentNameOf) ?? [];
  const base = { seq, runId, name, startedAt, durationMs, agentPath, taskCallId: run?.parentCallId };

  if (row.kind === 'compaction') return { ...base, kind: 'compaction', ...JSON.parse(row.data) };
  if (row.kind === 'tool') {
    const { callId, cause }: { callId: string; cause?: string } = JSON.parse(row.data);
    const result = fact?.type === 'tool.end' ? { status: fact.status, output: fact.output } : undefined;
    const call = (run && callIn(run, callId)?.started) ?? moment?.before.program.calls.find(({ id }) => id === callId);
    return { ...base, kind: 'tool', callId, cause, input: call?.input, ...result };
  }
  const { partial, edited, ...data }: AttemptData & { edited?: Edited } = JSON.parse(row.data);
  const response = fact?.type === 'round.end' ? fact.message : partial;
  return {
    ...base,
    ...data,
    kind: 'model',
    request:
      moment &&
      run &&
      prefix &&
      requestOf(moment.before.program, run.setup, prefix, { provider: data.provider, edited }),
    response,
    reasoning: response && reasoningOf(response),
    finishReason: fact?.type === 'round.end' ? fact.finishReason : undefined,
  };
}
