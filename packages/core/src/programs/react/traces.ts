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
import { cached } from '../../values/maps.js';
import { type AssistantMessage, reasoningOf, type ToolStatus } from '../../values/messages.js';
import type { AttemptData } from '../model-requests.js';
import { costOfLosing, lostTokensOf } from './cache-loss.js';
import { type CacheMiss, explainMiss, type SentRequest } from './cache-miss.js';
import { type Edited, requestOf } from './request.js';
import { type TracedState, tracedFolding } from './state/cache-history.js';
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
        cacheMiss?: CacheMiss;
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
  const source = sourceOf(store, conversationId, page.items);
  const items: Trace[] = [];
  for (const row of page.items) {
    const moment = moments.get(row.seq);
    const trace = traceOf(row, moment, content ? await source.prefixOf(row) : undefined);
    if (trace.kind === 'model' && moment)
      trace.cacheMiss = await cacheMissOf(trace, row, moment.before.program, source);
    items.push(trace);
  }
  return { ...page, items: content ? items : items.map(withoutContent) };
}

function withoutContent(trace: Trace): Trace {
  if (trace.kind === 'tool') return { ...trace, input: undefined, output: undefined, cause: undefined };
  return trace.kind === 'model' ? { ...trace, response: undefined, reasoning: undefined, cause: undefined } : trace;
}

/** A traced fact, and the state just before it. */
type Moment = { entry: Entry; before: ConversationState<TracedState> };

type StoredAttempt = AttemptData & { edited?: Edited };

async function momentsOf(store: Store, thread: Thread, rows: TraceRow[]): Promise<Map<number, Moment>> {
  const wanted = new Set(rows.map(({ seq }) => seq));
  const moments = new Map<number, Moment>();
  const range = { from: rows[0]?.seq ?? 1, through: rows.at(-1)?.seq ?? 0 };
  await foldHistory(store, thread, tracedFolding, range, (entry, before) => {
    if (wanted.has(entry.seq)) moments.set(entry.seq, { entry, before });
  });
  return moments;
}

/** What a page of traces refers to, read only when it is needed. */
interface TraceSource {
  prefixOf(row: TraceRow): Promise<Prefix | undefined>;
  rowAt(seq: number): Promise<TraceRow | undefined>;
}

function sourceOf(store: Store, conversationId: string, page: TraceRow[]): TraceSource {
  const prefixes = new Map<string, Promise<Prefix | undefined>>();
  const readPrefix = async (hash: string) => {
    const data = await store.prompt(hash);
    return data ? JSON.parse(data) : undefined;
  };
  return {
    prefixOf: async ({ promptHash: hash }) => (hash ? cached(prefixes, hash, () => readPrefix(hash)) : undefined),
    async rowAt(seq) {
      const isIt = (row: TraceRow) => row.seq === seq;
      return page.find(isIt) ?? (await store.traces(conversationId, { after: seq - 1, limit: 1 })).find(isIt);
    },
  };
}

/** The figures show whether there was a miss, so requests are only rebuilt to explain one. */
async function cacheMissOf(
  { usage, provider, purpose }: AttemptData,
  row: TraceRow,
  state: TracedState,
  source: TraceSource,
): Promise<CacheMiss | undefined> {
  const { lastCounted } = state;
  const lostTokens = purpose === undefined ? lostTokensOf(usage, provider, state) : 0;
  if (!lastCounted || lostTokens === 0) return undefined;
  const before = await sentRequestOf(await source.rowAt(lastCounted.seq), lastCounted, source);
  const now = await sentRequestOf(row, state, source);
  if (!before || !now) return undefined;
  return { ...explainMiss(before, now, state.rewrittenBy), lostTokens, cost: costOfLosing(lostTokens, usage) };
}

async function sentRequestOf(
  row: TraceRow | undefined,
  { react, setup }: Pick<TracedState, 'react' | 'setup'>,
  source: TraceSource,
): Promise<SentRequest | undefined> {
  const prefix = row && (await source.prefixOf(row));
  if (!row || !prefix || !setup) return undefined;
  const { provider, edited }: StoredAttempt = JSON.parse(row.data);
  const request = requestOf(react, setup, prefix, { provider, edited });
  const unedited = (edited ? requestOf(react, setup, prefix, { provider }) : request).messages;
  return { provider, modelId: row.name, startedAt: row.startedAt, request, unedited };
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
    const call =
      (run && callIn(run, callId)?.started) ?? moment?.before.program.react.calls.find(({ id }) => id === callId);
    return { ...base, kind: 'tool', callId, cause, input: call?.input, ...result };
  }
  const { partial, edited, ...data }: StoredAttempt = JSON.parse(row.data);
  const response = fact?.type === 'round.end' ? fact.message : partial;
  return {
    ...base,
    ...data,
    kind: 'model',
    // Format 1 stored no writes.
    usage: { ...data.usage, cacheWriteTokens: data.usage.cacheWriteTokens ?? 0 },
    request:
      moment &&
      run &&
      prefix &&
      requestOf(moment.before.program.react, run.setup, prefix, { provider: data.provider, edited }),
    response,
    reasoning: response && reasoningOf(response),
    finishReason: fact?.type === 'round.end' ? fact.finishReason : undefined,
  };
}
