import { isDeepStrictEqual } from 'node:util';
import { lastValueFrom, mergeMap, Subject } from 'rxjs';
import type { NewEntry } from '../../journal/batch.js';
import type { ToolStartFact, ToolWaitFact } from '../../journal/facts.js';
import { unlessAborted } from '../../values/abort.js';
import { AgentError } from '../../values/errors.js';
import { newShortId } from '../../values/ids.js';
import type { JsonObject } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import type { Run } from '../run/run.js';
import { checkCall, type Need } from './check-call.js';
import { Execution, type Outcome, type Permit } from './execution.js';
import { ENDINGS, toolEnd } from './tool-results.js';

/**
 * The one tool path. Takes each call as far as it can go, and commits what happens to it as it happens. When an answer
 * comes meanwhile, the calls that are `ready` then join those that are still running.
 */
export async function runTools(run: Run, first: readonly ToolCall[], ready: () => readonly ToolCall[]): Promise<void> {
  await run.refreshTools();
  // With one call, no earlier wait and no subagents, no answer can come, so nothing need listen for one.
  const isAlone = first.length === 1 && !run.runState.hasWaited && run.config.subagents.size === 0;
  if (isAlone) return runCall(run, first[0] as ToolCall);

  const starts = new Subject<ToolCall>();
  const underWay = new Set<string>();
  const start = (calls: readonly ToolCall[]) => {
    const added = calls.filter(({ id }) => !underWay.has(id) && !run.signal.aborted);
    for (const { id } of added) underWay.add(id);
    for (const call of added) starts.next(call);
    if (underWay.size === 0) starts.complete();
  };
  let answers = 0;
  const follow = async (call: ToolCall) => {
    const answersBefore = answers;
    await runCall(run, call);
    underWay.delete(call.id);
    // An answer came during this call, as it can while a subagent is pausing, so more calls may be ready.
    start(answers > answersBefore ? ready() : []);
  };

  const all = lastValueFrom(starts.pipe(mergeMap(follow, run.config.toolConcurrency)), { defaultValue: undefined });
  const listening = run.lineage.at(-1)?.inbox?.answerCommitted.subscribe(() => {
    answers++;
    start(ready());
  });
  // A write that fails halts the run, so it needs no handling here.
  const deliver = () => void run.inbox?.deliverAnswers().catch(() => {});
  listening?.add(run.inbox?.answerRead.subscribe(deliver));
  if (run.inbox?.items.length) deliver();
  start(first);
  await all.finally(() => listening?.unsubscribe());
}

async function runCall(run: Run, call: ToolCall): Promise<void> {
  const verdict = await unlessAborted(() => checkCall(run, call), run.signal);
  if (verdict?.type === 'run') return execute(run, call, verdict);
  // A name that the model has made up is text, which is not stored without sessions.
  const toolName = run.canPause || run.tools.has(call.toolName) ? call.toolName : '(unknown)';
  if (verdict?.type === 'end') return end(run, call, verdict, traceOf({ ...call, toolName }, Date.now()));
  if (!verdict) return;
  const { tool, need, source, repeatsKey } = verdict;
  return wait(run, call, need, { schemaHash: run.hidden.schemaHashOf(tool), source, repeatsKey });
}

async function execute(run: Run, call: ToolCall, permit: Permit): Promise<void> {
  const before = run.callState(call.id);
  if (run.signal.aborted || (!before?.started && !run.reserveToolCall())) return;
  const start = startFact(run, call, permit);
  const startedAt = Date.now();

  await run.commit({ fact: start });
  if (run.signal.aborted) {
    const internal = { wasStarted: before?.started !== undefined, wasRunning: before?.running === true };
    return run.commit({ fact: { type: 'tool.abort', callId: call.id, internal } });
  }
  const outcome = await new Execution(run, call, permit, start.internal.idempotencyKey).start();
  return record(run, call, permit, outcome, startedAt);
}

function startFact(run: Run, call: ToolCall, { input, repeatsKey }: Permit): ToolStartFact {
  const { id: callId, toolName } = call;
  const idempotencyKey = run.callState(callId)?.started?.idempotencyKey ?? repeatsKey ?? `${run.runId}-${callId}`;
  const wasChanged = input !== call.input && !isDeepStrictEqual(input, call.input);
  const internal = wasChanged ? { idempotencyKey, modelInput: call.input } : { idempotencyKey };
  return { type: 'tool.start', callId, toolName, input, internal };
}

async function record(run: Run, call: ToolCall, { tool }: Permit, outcome: Outcome, startedAt: number): Promise<void> {
  if (outcome.type === 'open') return;
  const trace = traceOf(call, startedAt, outcome.type === 'end' ? outcome.cause : undefined);
  if (outcome.type === 'end') return end(run, call, outcome, trace);

  const { name, question, answerSchema } = outcome;
  const internal = { schemaHash: run.hidden.schemaHashOf(tool), askName: name, answerSchema };
  return wait(run, call, { kind: 'input', input: { name, question } }, internal, trace);
}

function traceOf({ id: callId, toolName: name }: ToolCall, startedAt: number, cause?: string): NewEntry['trace'] {
  return { kind: 'tool', name, startedAt, data: { callId, cause } };
}

async function end(run: Run, call: ToolCall, outcome: Outcome & { type: 'end' }, trace: NewEntry['trace']) {
  const { ending, state, events = [] } = outcome;
  const callState = run.callState(call.id);
  const fact = toolEnd(call, callState, ending);
  const tool = run.tools.get(call.toolName);
  const commit = (patch?: JsonObject) => {
    if (patch && tool) fact.internal = run.hooks.stateChange(tool.plugin, patch);
    return run.commit({ fact, trace }, ...events.map((event) => ({ fact: event })));
  };
  await (state ? state.commitWith(commit) : commit());

  const input = callState?.started?.input ?? call.input;
  await run.hooks.after('afterToolExecution', () => ({ callId: call.id, toolName: call.toolName, input, ...ending }));
  if (ending.status !== 'error' && ending.status !== 'unknown') return;
  const error = () => new AgentError('TOOL_FAILED', `${call.toolName}: ${JSON.stringify(ending.output)}`);
  await run.hooks.reportError('tool', error);
}

function wait(run: Run, call: ToolCall, need: Need, internal: ToolWaitFact['internal'], trace?: NewEntry['trace']) {
  const { pauseTtlMs } = run.config;
  if (!run.canPause) return end(run, call, { type: 'end', ending: ENDINGS.cannotPause() }, trace);
  const { id: callId, toolName } = call;
  const expiresAt = pauseTtlMs === undefined ? undefined : Date.now() + pauseTtlMs;
  const pending = { id: newShortId(), callId, toolName, agentPath: run.agentPath, ...need, expiresAt };
  return run.commit({ fact: { type: 'tool.wait', callId, pending, internal }, trace });
}
