import type { Draft } from '../journal/batch.js';
import { pendingOf } from '../journal/calls.js';
import type { PauseReason, RunOutcome } from '../journal/results.js';
import type { RunState } from '../journal/run-state.js';
import type { InboxItem } from '../journal/store.js';
import { errorInfo } from '../values/errors.js';
import type { ToolCall } from '../values/messages.js';
import type { Halt } from './run/halts.js';
import type { FinalAnswer } from './run/program.js';
import { closeCall } from './tools/endings.js';

// The facts with which a run ends or pauses. Each leaves the journal valid, whoever writes it.

/** Where a run stands. */
export interface Standing {
  conversationId: string;
  run: RunState;
  openCalls: readonly ToolCall[];
  inbox: InboxItem[];
}

export function completing(standing: Standing, answer: FinalAnswer): Draft[] {
  return [runEnd(standing, { status: 'completed', ...resultBase(standing), ...answer }, standing.inbox)];
}

/** Open calls stay open, and steering stays in the inbox until they have their results. */
export function pausing(standing: Standing, reason: PauseReason, options: { ttlMs?: number; park?: boolean }): Draft[] {
  const pending = pendingOf(
    standing.run,
    standing.openCalls.map(({ id }) => id),
  );
  const ownDeadline = options.park || options.ttlMs === undefined ? [] : [Date.now() + options.ttlMs];
  const deadlines = [...ownDeadline, ...pending.flatMap(({ expiresAt }) => expiresAt ?? [])];
  const expiresAt = deadlines.length > 0 ? Math.min(...deadlines) : undefined;
  const result: RunOutcome = { status: 'paused', ...resultBase(standing), reason, pending, expiresAt };
  const interrupts = standing.inbox.filter(({ command }) => command.type === 'interrupt');
  // A run that someone asked to interrupt stays paused, even if a shutdown got to it first.
  return [runEnd(standing, result, interrupts, options.park && interrupts.length === 0)];
}

/** Ends a run early. Every open call gets a result, and no steering message is lost. */
export function closing(standing: Standing, halt: Halt & { type: 'stop' | 'fail' }, why: string): Draft[] {
  const { run, openCalls, inbox } = standing;
  const result: RunOutcome =
    halt.type === 'stop'
      ? { status: 'cancelled', ...resultBase(standing) }
      : { status: 'failed', ...resultBase(standing), error: errorInfo(halt.error) };
  return [
    ...openCalls.map((call) => ({ fact: closeCall(call, run, why) })),
    ...steering(inbox),
    runEnd(standing, result, inbox),
  ];
}

export function steering(inbox: InboxItem[]): Draft[] {
  return inbox.flatMap(({ number, command }) =>
    command.type === 'steer' ? [{ fact: command, delivers: [number] }] : [],
  );
}

function resultBase({ conversationId, run }: Standing) {
  return { conversationId, runId: run.runId, usage: run.usage };
}

function runEnd({ run }: Standing, result: RunOutcome, delivered: InboxItem[], parked?: boolean): Draft {
  const fact = { type: 'run.end', result, ...(parked && { parked }) } as const;
  return { fact, runId: run.runId, delivers: delivered.map(({ number }) => number) };
}
