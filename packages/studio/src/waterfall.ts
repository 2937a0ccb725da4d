import type { Trace } from 'agentx-ts';
import { formatCount } from './format.js';

/** One line of a waterfall, in the studio or a terminal. */
export interface Bar {
  trace: Trace;
  depth: number;
  label: string;
  detail: string;
  hasFailed: boolean;
  /** As shares of the whole width. */
  start: number;
  length: number;
}

/** A longer time in which nothing ran, such as a pause, is drawn at this length. */
const LONGEST_GAP_MS = 500;

/** A run's steps in the order in which they began, with a subagent's beneath the call that it worked on. */
export function waterfallOf(traces: readonly Trace[]): Bar[] {
  const inOrder = traces.toSorted((a, b) => a.startedAt - b.startedAt || a.seq - b.seq);
  const { offsets, total } = timeline(inOrder);
  // A call that paused and went on has several steps, or none yet.
  const calls = new Map(inOrder.flatMap((trace) => (trace.kind === 'tool' ? [[trace.callId, trace] as const] : [])));
  const beneath = new Map<Trace | undefined, Trace[]>();
  for (const trace of inOrder) {
    const parent = calls.get(trace.taskCallId ?? '');
    const siblings = beneath.get(parent) ?? [];
    siblings.push(trace);
    beneath.set(parent, siblings);
  }

  const barsUnder = (parent: Trace | undefined): Bar[] =>
    (beneath.get(parent) ?? []).flatMap((trace) => [
      {
        trace,
        depth: trace.agentPath.length,
        ...wordsFor(trace),
        start: (offsets.get(trace) ?? 0) / total,
        length: trace.durationMs / total,
      },
      ...barsUnder(trace),
    ]);
  return barsUnder(undefined);
}

function timeline(inOrder: readonly Trace[]) {
  const offsets = new Map<Trace, number>();
  let skipped = inOrder[0]?.startedAt ?? 0;
  let end = skipped;
  for (const trace of inOrder) {
    skipped += Math.max(0, trace.startedAt - end - LONGEST_GAP_MS);
    end = Math.max(end, trace.startedAt + trace.durationMs);
    offsets.set(trace, trace.startedAt - skipped);
  }
  return { offsets, total: Math.max(end - skipped, 1) };
}

function wordsFor(trace: Trace): Pick<Bar, 'label' | 'detail' | 'hasFailed'> {
  if (trace.kind === 'tool') {
    const { name, status = 'waited' } = trace;
    return {
      label: name,
      detail: status === 'ok' ? '' : status,
      hasFailed: status === 'error' || status === 'unknown',
    };
  }
  if (trace.kind === 'compaction') {
    const detail = `${formatCount(trace.tokensBefore)} → ${formatCount(trace.tokensAfter)} tokens`;
    return { label: `Compaction (${trace.layers.join(', ')})`, detail, hasFailed: false };
  }
  const { purpose, round, attempt, usage, error } = trace;
  const label = `${purpose ? `Model, for ${purpose}` : `Round ${round}`}${attempt > 1 ? `, retry ${attempt - 1}` : ''}`;
  const cached = usage.cachedInputTokens > 0 ? ` (${formatCount(usage.cachedInputTokens)} cached)` : '';
  const tokens = `${usage.estimated ? '~' : ''}${formatCount(usage.inputTokens)} in${cached}, ${formatCount(usage.outputTokens)} out`;
  return { label, detail: error?.code ?? tokens, hasFailed: error !== undefined };
}
