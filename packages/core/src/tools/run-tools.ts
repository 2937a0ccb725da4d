import { isDeepStrictEqual } from 'node:util';
import { concatMap, defer, from, lastValueFrom, mergeMap, type Observable, takeUntil } from 'rxjs';
import type { Draft } from '../journal/batch.js';
import type { ToolStartFact } from '../journal/facts.js';
import { newShortId } from '../journal/ids.js';
import type { ToolCall } from '../journal/messages.js';
import type { Pending } from '../run/result.js';
import type { Run } from '../run/run.js';
import { findCutOff } from '../run/state.js';
import { Execution, type Outcome } from './execution.js';
import { checkCall, type Verdict } from './gate.js';
import { closeCall, ENDINGS, type Ending, toolEnd } from './results.js';
import type { ReadyTool } from './toolbox.js';

type Permit = Verdict & { type: 'run' };

/** The one tool path. Takes each call as far as it can go, and commits what happens to it as it happens. */
export async function runTools(run: Run, calls: readonly ToolCall[]): Promise<void> {
  const all = from(calls).pipe(mergeMap((call) => runCall(run, call), run.host.toolConcurrency));
  await lastValueFrom(all, { defaultValue: undefined });
}

function runCall(run: Run, call: ToolCall): Observable<void> {
  return defer(() => checkCall(run, call)).pipe(
    takeUntil(run.halts.raised),
    concatMap((verdict) => {
      if (verdict.type === 'run') return execute(run, call, verdict);
      if (verdict.type === 'wait') return run.commit(waitDraft(run, call, verdict.tool, verdict.need));
      return run.commit(endDraft(run, call, verdict.ending));
    }),
  );
}

function execute(run: Run, call: ToolCall, permit: Permit): Observable<void> {
  const before = run.state.calls[call.id];
  const start = startFact(run, call, permit);
  const startedAt = Date.now();

  return from(run.commit({ fact: start })).pipe(
    concatMap(() => {
      if (run.halts.current) return run.commit({ fact: closeCall(call, before, 'the run was halted first.') });
      const execution = new Execution(run, call, permit.tool, start.internal.idempotencyKey);
      return execution.start(permit.value).pipe(concatMap((outcome) => record(run, call, permit, outcome, startedAt)));
    }),
  );
}

function startFact(run: Run, call: ToolCall, { input }: Permit): ToolStartFact {
  const { id: callId, toolName } = call;
  const earlier = run.state.calls[callId]?.started ?? findCutOff(run.state, toolName, input)?.started;
  const idempotencyKey = earlier?.idempotencyKey ?? `${run.runId}-${callId}`;
  const wasEdited = input !== call.input && !isDeepStrictEqual(input, call.input);
  const internal = wasEdited ? { idempotencyKey, modelInput: call.input } : { idempotencyKey };
  return { type: 'tool.start', callId, toolName, input, internal };
}

async function record(run: Run, call: ToolCall, { tool }: Permit, outcome: Outcome, startedAt: number): Promise<void> {
  if (outcome.type === 'abandoned') return;
  const trace = { kind: 'tool', name: call.toolName, startedAt, data: { callId: call.id } } as const;
  if (outcome.type === 'end') return run.commit({ ...endDraft(run, call, outcome.ending), trace });

  const { name, question } = outcome;
  return run.commit({ ...waitDraft(run, call, tool, { kind: 'input', input: { name, question } }, name), trace });
}

function endDraft(run: Run, call: ToolCall, ending: Ending): Draft {
  return { fact: toolEnd(call, run.state.calls[call.id], ending) };
}

function waitDraft(
  run: Run,
  call: ToolCall,
  { schemaHash }: ReadyTool,
  need: Pick<Pending, 'kind' | 'input' | 'repeatsUnknown'>,
  askName?: string,
): Draft {
  const { sessions, pauseTtlMs } = run.host;
  if (!sessions) return endDraft(run, call, ENDINGS.cannotPause());
  const { id: callId, toolName } = call;
  const expiresAt = pauseTtlMs === undefined ? undefined : Date.now() + pauseTtlMs;
  const pending = { id: newShortId(), callId, toolName, agentPath: [], ...need, expiresAt };
  return { fact: { type: 'tool.wait', callId, pending, internal: { schemaHash, askName } } };
}
