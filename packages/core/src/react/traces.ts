import { findKnownThread } from '../conversations/access.js';
import { type Page, type PageOptions, readPage } from '../conversations/pages.js';
import type { ErrorInfo } from '../errors.js';
import type { Entry } from '../journal/facts.js';
import { type Folded, foldEntry, unfolded } from '../journal/load.js';
import { type AssistantMessage, reasoningOf, type ToolStatus } from '../journal/messages.js';
import { fromRow, readRows } from '../journal/rows.js';
import type { Store, TraceRow } from '../journal/store.js';
import type { Json, JsonObject } from '../json.js';
import { checkId } from '../limits.js';
import type { FinishReason, ModelRequest } from '../models/model.js';
import type { Usage } from '../models/usage.js';
import { type ReactState, reactFolding } from './fold.js';
import { type Prefix, requestOf } from './request.js';

/** What a model attempt's trace row holds. The rest is rebuilt from the journal. */
export interface AttemptData {
  round: number;
  attempt: number;
  provider: string;
  firstChunkMs?: number;
  usage: Usage;
  error?: ErrorInfo;
  /** What a failed attempt had produced. */
  partial?: AssistantMessage;
}

type TraceBase = Pick<TraceRow, 'seq' | 'runId' | 'name' | 'startedAt' | 'durationMs'>;

/** The optional fields are absent when sessions are off. */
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
  | (TraceBase & { kind: 'tool'; callId: string; input?: JsonObject; status?: ToolStatus; output?: Json });

export interface TraceOptions extends PageOptions {
  runId?: string;
}

/** A conversation's model attempts and tool calls, oldest first. */
export async function listTraces(store: Store, conversationId: string, options: TraceOptions): Promise<Page<Trace>> {
  const { runId } = options;
  if (runId !== undefined) checkId('runId', runId);
  if (!(await findKnownThread(store, conversationId, options))) return { items: [] };

  const page = await readPage(options, async (from, limit) => {
    const rows = await store.traces(conversationId, { after: from?.position ?? 0, runId, limit });
    return rows.map((item) => ({ position: item.seq, conversationId, item }));
  });
  const moments = await momentsOf(store, conversationId, page.items);
  const prefixes = await prefixesOf(store, page.items);
  return { ...page, items: page.items.map((row) => traceOf(row, moments.get(row.seq), prefixes.get(row.promptHash))) };
}

/** A traced fact, and the state just before it. */
type Moment = { entry: Entry; before: Folded<ReactState> };

async function momentsOf(store: Store, conversationId: string, rows: TraceRow[]): Promise<Map<number, Moment>> {
  const wanted = new Set(rows.map(({ seq }) => seq));
  const moments = new Map<number, Moment>();
  let before = unfolded(reactFolding);
  await readRows(store, conversationId, { after: 0, through: rows.at(-1)?.seq ?? 0 }, (row) => {
    const entry = fromRow(row);
    if (wanted.has(entry.seq)) moments.set(entry.seq, { entry, before });
    before = foldEntry(reactFolding, before, entry);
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
  const base = { seq, runId, name, startedAt, durationMs };
  const fact = moment?.entry.fact;
  const run = moment?.before.run;

  if (row.kind === 'tool') {
    const { callId }: { callId: string } = JSON.parse(row.data);
    const result = fact?.type === 'tool.end' ? { status: fact.status, output: fact.output } : undefined;
    return { ...base, kind: 'tool', callId, input: run?.calls[callId]?.started?.input, ...result };
  }
  const { partial, ...data }: AttemptData = JSON.parse(row.data);
  const response = fact?.type === 'round.end' ? fact.message : partial;
  return {
    ...base,
    ...data,
    kind: 'model',
    request: moment && run && prefix && requestOf(moment.before.program, run.setup, prefix, data.provider),
    response,
    reasoning: response && reasoningOf(response),
    finishReason: fact?.type === 'round.end' ? fact.finishReason : undefined,
  };
}
