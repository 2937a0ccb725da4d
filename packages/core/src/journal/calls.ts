import { isDeepStrictEqual } from 'node:util';
import type { Proposal } from '../runtime/tools/approval.js';
import { deleteById, getById, setById, valuesOf } from '../values/by-id.js';
import type { Json, JsonObject } from '../values/json.js';
import type { Fact, ToolAnswerFact, ToolEndFact, ToolStartFact, ToolWaitFact } from './facts.js';
import type { Pending } from './results.js';
import type { RunState } from './run-state.js';
import { afterRepeat, type UnknownCall, withoutKeyOf } from './unknown-outcomes.js';

/** How far one tool call has got. */
export interface CallState {
  callId: string;
  /** Rises in the order in which the open calls got their history. */
  order: number;
  started?: { toolName: string; input: JsonObject; modelInput?: JsonObject; idempotencyKey: string };
  /** Started, with no result or question since. Found so on load, its outcome is unknown. */
  running?: boolean;
  waiting?: { pending: Pending } & ToolWaitFact['internal'];
  decision?:
    | ({ type: 'approved'; shown: JsonObject; isNewInput: boolean; schemaHash?: string } & Proposal)
    | { type: 'refused'; reason?: string }
    | { type: 'answered'; value: Json };
  /** Whether a person has changed its input. */
  isEdited?: boolean;
  /** Answers to `ctx.ask` and results of `ctx.once`, by name. */
  replies?: Record<string, Json>;
  steps?: Record<string, { value?: Json }>;
}

export function callIn({ calls }: RunState, callId: string): CallState | undefined {
  return getById(calls, callId);
}

export function callsIn({ calls }: RunState): CallState[] {
  return valuesOf(calls).sort((a, b) => a.order - b.order);
}

function childOf({ children }: RunState, callId: string): RunState | undefined {
  return Object.values(children).find(({ parentCallId }) => parentCallId === callId);
}

/** Whether a call can go no further without a person. */
export function isWaiting(run: RunState, callId: string): boolean {
  const child = childOf(run, callId);
  const childWaits =
    child?.result?.status === 'paused' && child.result.reason === 'HITL_TOOL_REQUEST' && !child.isAnswered;
  return childWaits || callIn(run, callId)?.waiting !== undefined;
}

/** What those calls need from a person, themselves or through their subagents. */
export function pendingOf(run: RunState, callIds = callsIn(run).map(({ callId }) => callId)): Pending[] {
  return callIds.flatMap((callId) => {
    const child = childOf(run, callId);
    return callIn(run, callId)?.waiting?.pending ?? (child ? pendingOf(child) : []);
  });
}

export function changeOfCalls(fact: Fact, state: RunState): Partial<RunState> {
  switch (fact.type) {
    case 'tool.start':
      return startCall(fact, state);
    case 'tool.abort': {
      const { wasStarted, wasRunning: running } = fact.internal;
      const change = wasStarted ? { running } : { running, started: undefined };
      return { ...updateCall(state, fact.callId, change), toolCalls: state.toolCalls - (wasStarted ? 0 : 1) };
    }
    case 'tool.wait':
      return updateCall(state, fact.callId, { running: false, waiting: { pending: fact.pending, ...fact.internal } });
    case 'tool.answer':
      return {
        isAnswered: true,
        cutOff: afterRepeat(state.cutOff, fact, callIn(state, fact.callId)),
        ...updateCall(state, fact.callId, { waiting: undefined, ...answerCall(fact, callIn(state, fact.callId)) }),
      };
    case 'tool.step':
      return updateCall(state, fact.callId, {
        steps: { ...callIn(state, fact.callId)?.steps, [fact.name]: fact.internal },
      });
    case 'tool.end':
      return endCall(fact, state);
    default:
      return {};
  }
}

function updateCall(state: RunState, callId: string, change: Partial<CallState>): Pick<RunState, 'calls'> {
  const call = callIn(state, callId) ?? { callId, order: state.last.seq };
  return { calls: setById(state.calls, callId, { ...call, ...change }) };
}

function startCall({ callId, toolName, input, internal }: ToolStartFact, state: RunState): Partial<RunState> {
  const call = callIn(state, callId);
  const repeated = state.cutOff.find(({ started }) => started?.idempotencyKey === internal.idempotencyKey);
  // A repeat takes over the steps that the cut-off call had committed.
  const steps = call?.steps ?? repeated?.steps;
  return {
    ...updateCall(state, callId, { started: { toolName, input, ...internal }, running: true, steps }),
    toolCalls: state.toolCalls + (call?.started ? 0 : 1),
  };
}

function answerCall({ answer, internal }: ToolAnswerFact, call: CallState | undefined): Partial<CallState> {
  if ('value' in answer) {
    const askName = call?.waiting?.askName;
    if (askName === undefined) return { decision: { type: 'answered', value: answer.value } };
    return { replies: { ...call?.replies, [askName]: answer.value } };
  }
  if (!answer.approve) return { decision: { type: 'refused', reason: answer.reason } };
  // An approval is bound to the arguments that were shown, or to those that the person wrote.
  const shown = call?.waiting?.pending.input ?? {};
  const input = answer.input ?? shown;
  const isNewInput = !isDeepStrictEqual(input, shown);
  const source = isNewInput ? undefined : call?.waiting?.source;
  return {
    decision: { type: 'approved', input, source, shown, isNewInput, schemaHash: internal.schemaHash },
    isEdited: call?.isEdited || isNewInput,
  };
}

function endCall(fact: ToolEndFact, state: RunState): Partial<RunState> {
  const { callId, status } = fact;
  const call = callIn(state, callId);
  // Only a repeat that succeeded or was cut off again supersedes what is known about the first try.
  const others = status === 'unknown' ? withoutKeyOf(state.cutOff, call) : afterRepeat(state.cutOff, fact, call);
  const child = childOf(state, callId);
  return {
    calls: deleteById(state.calls, callId),
    succeeded:
      state.parentCallId && status === 'ok' && call?.started ? [...(state.succeeded ?? []), call] : state.succeeded,
    cutOff: [...others, ...leftInDoubt(call, status), ...(child ? leftInDoubtBy(child, status) : [])],
    children: child
      ? Object.fromEntries(Object.entries(state.children).filter(([, each]) => each !== child))
      : state.children,
    toolErrors: state.toolErrors + (status === 'error' || status === 'unknown' ? 1 : 0),
    toolRefusals: state.toolRefusals + (status === 'refused' ? 1 : 0),
  };
}

function leftInDoubt(call: CallState | undefined, status: ToolEndFact['status']): UnknownCall[] {
  if (!call?.started) return [];
  // A call that was declined half way has had the effects of its steps, and the person who declined knows of it.
  if (status === 'refused') return [{ ...call, isSettled: true }];
  return status === 'unknown' ? [call] : [];
}

/** What the next subagent must not repeat unasked. */
function leftInDoubtBy(child: RunState, status: ToolEndFact['status']): CallState[] {
  if (status === 'ok') return child.cutOff;
  const unfinished = callsIn(child).filter(({ started }) => started);
  return [...child.cutOff, ...(child.succeeded ?? []), ...unfinished];
}
