import { isDeepStrictEqual } from 'node:util';
import type { Entry, Fact, RunSetup, ToolAnswerFact, ToolEndFact, ToolStartFact } from '../journal/facts.js';
import { textOf } from '../journal/messages.js';
import type { Json, JsonObject } from '../json.js';
import { addUsage, NO_USAGE, type Usage } from '../models/usage.js';
import type { Pending, RunOutcome } from './result.js';

/** What the driver knows about the latest run, whatever program it drives. */
export interface RunState {
  runId: string;
  agent: string;
  setup: RunSetup;
  question: string;
  params?: JsonObject;
  /** Absent while it is running, and after a crash. */
  result?: RunOutcome;
  /** Paused by a shutdown. */
  parked: boolean;

  usage: Usage;
  rounds: number;
  toolCalls: number;
  toolErrors: number;
  /** Recoveries since a tool last ran to its end. */
  recoveries: number;
  startedAt: number;
  activeMs: number;
  last: { at: number; type: Fact['type'] };

  /** The open calls that have a history. */
  calls: Record<string, CallState>;
  /** Calls that ended with an unknown outcome, and that the model must not repeat unasked. */
  cutOff: CallState[];
}

export interface CallState {
  started?: { toolName: string; input: JsonObject; modelInput?: JsonObject; idempotencyKey: string };
  /** Started, with no result or question since. Found so on load, its outcome is unknown. */
  running?: boolean;
  waiting?: { pending: Pending; schemaHash: string; askName?: string };
  decision?:
    | { type: 'approved'; input: JsonObject; schemaHash?: string }
    | { type: 'refused'; reason?: string }
    | { type: 'answered'; value: Json };
  /** Answers to `ctx.ask` and results of `ctx.once`, by name. */
  replies?: Record<string, Json>;
  steps?: Record<string, { value?: Json }>;
}

export function foldRun(state: RunState | undefined, { fact, runId, at }: Entry): RunState | undefined {
  const last = { at, type: fact.type };
  if (fact.type === 'run.start' && fact.message) {
    const { agent, message, internal: setup } = fact;
    const totals = { usage: NO_USAGE, rounds: 0, toolCalls: 0, toolErrors: 0, recoveries: 0, activeMs: 0 };
    const opening = { runId, agent, setup, question: textOf(message), params: message.params, startedAt: at };
    return { ...opening, ...totals, parked: false, last, calls: {}, cutOff: [] };
  }
  if (!state) return undefined;
  const worked = fact.type === 'run.start' || state.result ? 0 : Math.max(0, at - state.last.at);
  return { ...state, ...changeBy(fact, state), activeMs: state.activeMs + worked, last };
}

/** Whether a run can still go on: it is running, crashed or paused. */
export function isOpen(state: RunState | undefined): state is RunState {
  return state !== undefined && (state.result === undefined || state.result.status === 'paused');
}

export function pendingOf({ calls }: RunState): Pending[] {
  return Object.values(calls).flatMap(({ waiting }) => waiting?.pending ?? []);
}

export function findCutOff({ cutOff }: RunState, toolName: string, input: JsonObject): CallState | undefined {
  return cutOff.find(
    ({ started }) =>
      started?.toolName === toolName &&
      (isDeepStrictEqual(started.input, input) || isDeepStrictEqual(started.modelInput, input)),
  );
}

function changeBy(fact: Fact, state: RunState): Partial<RunState> {
  switch (fact.type) {
    case 'run.start':
      return { result: undefined, parked: false, recoveries: recoveriesAfter(fact.resumed, state) };
    case 'run.end':
      return { result: fact.result, parked: fact.internal?.parked ?? false };
    case 'retry':
    case 'round.abort':
      return { usage: addUsage(state.usage, fact.usage) };
    case 'round.end':
      return { usage: addUsage(state.usage, fact.usage), rounds: state.rounds + 1 };
    case 'tool.start':
      return startCall(fact, state);
    case 'tool.wait':
      return updateCall(state, fact.callId, { running: false, waiting: { pending: fact.pending, ...fact.internal } });
    case 'tool.answer':
      return updateCall(state, fact.callId, { waiting: undefined, ...answerCall(fact, state.calls[fact.callId]) });
    case 'tool.step':
      return updateCall(state, fact.callId, {
        steps: { ...state.calls[fact.callId]?.steps, [fact.name]: fact.internal },
      });
    case 'tool.end':
      return endCall(fact, state);
    default:
      return {};
  }
}

function recoveriesAfter(resumed: string | undefined, { recoveries }: RunState): number {
  if (resumed === 'crashed') return recoveries + 1;
  return resumed === 'failed' ? 0 : recoveries;
}

function updateCall({ calls }: RunState, callId: string, change: CallState): Pick<RunState, 'calls'> {
  return { calls: { ...calls, [callId]: { ...calls[callId], ...change } } };
}

function startCall({ callId, toolName, input, internal }: ToolStartFact, state: RunState): Partial<RunState> {
  const call = state.calls[callId];
  const repeated = state.cutOff.find(({ started }) => started?.idempotencyKey === internal.idempotencyKey);
  // A repeat takes over the steps that the cut-off call had committed.
  const steps = call?.steps ?? repeated?.steps;
  return {
    ...updateCall(state, callId, { started: { toolName, input, ...internal }, running: true, steps }),
    toolCalls: state.toolCalls + (call?.started ? 0 : 1),
  };
}

function answerCall({ answer, internal }: ToolAnswerFact, call: CallState | undefined): CallState {
  if ('value' in answer) {
    const askName = call?.waiting?.askName;
    if (askName === undefined) return { decision: { type: 'answered', value: answer.value } };
    return { replies: { ...call?.replies, [askName]: answer.value } };
  }
  if (!answer.approve) return { decision: { type: 'refused', reason: answer.reason } };
  // An approval is bound to the arguments that were shown, or to those that the person wrote.
  const input = answer.input ?? call?.waiting?.pending.input ?? {};
  return { decision: { type: 'approved', input, schemaHash: internal.schemaHash } };
}

function endCall({ callId, status }: ToolEndFact, state: RunState): Partial<RunState> {
  const { [callId]: call, ...calls } = state.calls;
  const ranToItsEnd = call?.running === true && (status === 'ok' || status === 'error');
  const key = call?.started?.idempotencyKey;
  // Only a repeat that succeeded or was cut off again supersedes what is known about the first try.
  const settles = status === 'ok' || status === 'unknown';
  const others = settles ? state.cutOff.filter(({ started }) => started?.idempotencyKey !== key) : state.cutOff;
  return {
    calls,
    cutOff: status === 'unknown' && call ? [...others, call] : others,
    toolErrors: state.toolErrors + (status === 'error' || status === 'unknown' ? 1 : 0),
    recoveries: ranToItsEnd ? 0 : state.recoveries,
  };
}
