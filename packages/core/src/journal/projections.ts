import type { ErrorInfo } from '../values/errors.js';
import type { Fact } from './facts.js';
import type { PausedResult } from './results.js';
import { isOpen, type RunState } from './run-state.js';
import type { Batch, Pause, RunSummary } from './store.js';

// Rows that restate the journal so that it can be listed. They are written in the same transaction as their facts.

export interface Owner {
  conversationId: string;
  userId: string | undefined;
}

export function threadStatusOf(run: RunState | undefined): Pick<Batch, 'status' | 'runId'> {
  if (!isOpen(run)) return { status: 'idle', runId: undefined };
  return { status: run.result && !run.parked ? 'paused' : 'running', runId: run.runId };
}

export function summaryOf(owner: Owner, run: RunState, withText: boolean): RunSummary {
  const { runId, agent, result, rounds, toolCalls, toolErrors, usage, startedAt } = run;
  return {
    ...owner,
    runId,
    agent,
    status: result?.status ?? 'running',
    question: withText ? columnText(run.question) : undefined,
    answer: withText && result?.status === 'completed' ? columnText(result.text) : undefined,
    error: result?.status === 'failed' ? withoutQuotes(result.error, withText) : undefined,
    rounds,
    toolCalls,
    toolErrors,
    usage,
    startedAt,
    endedAt: result && result.status !== 'paused' ? run.last.at : undefined,
  };
}

export function pauseOf(
  owner: Owner,
  { runId, agent, rounds, last }: RunState,
  { reason, pending, expiresAt }: PausedResult,
  place: { seq: number; hasOpenCalls: boolean; previous: Fact['type'] | undefined },
): Pause {
  const outsideTools = place.previous === 'round.abort' ? 'streaming' : 'before_model';
  const safePoint = place.hasOpenCalls ? 'tools' : outsideTools;
  return {
    ...owner,
    runId,
    agent,
    reason,
    safePoint,
    round: rounds,
    pending,
    seq: place.seq,
    pausedAt: last.at,
    expiresAt,
  };
}

/** An error can quote the conversation. */
function withoutQuotes(error: ErrorInfo, withText: boolean): ErrorInfo {
  return withText ? error : { code: error.code, message: '' };
}

/** A plain text column cannot hold these. The journal has the exact text. */
export function columnText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}
