import { isDeepStrictEqual } from 'node:util';
import type { Fact, ToolAnswerFact, ToolEndFact, ToolStartFact } from '../journal/facts.js';
import type { Json, JsonObject } from '../json.js';
import type { Pending } from './result.js';
import type { RunState } from './state.js';

/** How far one tool call has got. */
export interface CallState {
  started?: { toolName: string; input: JsonObject; modelInput?: JsonObject; idempotencyKey: string };
  /** Started, with no result or question since. Found so on load, its outcome is unknown. */
  running?: boolean;
  waiting?: { pending: Pending; schemaHash: string; askName?: string; answerSchema?: Json };
  decision?:
    | { type: 'approved'; input: JsonObject; isNewInput: boolean; schemaHash?: string }
    | { type: 'refused'; reason?: string }
    | { type: 'answered'; value: Json };
  /** Whether a person has changed its input. */
  isEdited?: boolean;
  /** Answers to `ctx.ask` and results of `ctx.once`, by name. */
  replies?: Record<string, Json>;
  steps?: Record<string, { value?: Json }>;
}

function childOf({ children }: RunState, callId: string): RunState | undefined {
  return Object.values(children).find(({ parentCallId }) => parentCallId === callId);
}

/** Whether a call can go no further without a person. */
export function isWaiting(run: RunState, callId: string): boolean {
  const child = childOf(run, callId);
  const childWaits =
    child?.result?.status === 'paused' && child.result.reason === 'HITL_TOOL_REQUEST' && !child.isAnswered;
  return childWaits || run.calls[callId]?.waiting !== undefined;
}

/** What those calls need from a person, themselves or through their subagents. */
export function pendingOf(run: RunState, callIds = Object.keys(run.calls)): Pending[] {
  return callIds.flatMap((callId) => {
    const child = childOf(run, callId);
    return run.calls[callId]?.waiting?.pending ?? (child ? pendingOf(child) : []);
  });
}

export function findCutOff({ cutOff }: RunState, toolName: string, input: JsonObject): CallState | undefined {
  return cutOff.find(
    ({ started }) =>
      started?.toolName === toolName &&
      (isDeepStrictEqual(started.input, input) || isDeepStrictEqual(started.modelInput, input)),
  );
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
        ...updateCall(state, fact.callId, { waiting: undefined, ...answerCall(fact, state.calls[fact.callId]) }),
      };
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
  const isNewInput = !isDeepStrictEqual(input, call?.waiting?.pending.input);
  return {
    decision: { type: 'approved', input, isNewInput, schemaHash: internal.schemaHash },
    isEdited: call?.isEdited || isNewInput,
  };
}

function endCall({ callId, status }: ToolEndFact, state: RunState): Partial<RunState> {
  const { [callId]: call, ...calls } = state.calls;
  // A call that was declined half way has had the effects of its steps.
  const isInDoubt = status === 'unknown' || status === 'refused';
  const key = call?.started?.idempotencyKey;
  // Only a repeat that succeeded or was cut off again supersedes what is known about the first try.
  const settles = status === 'ok' || status === 'unknown';
  const others = settles ? state.cutOff.filter(({ started }) => started?.idempotencyKey !== key) : state.cutOff;
  const child = childOf(state, callId);
  return {
    calls,
    succeeded:
      state.parentCallId && status === 'ok' && call?.started ? [...(state.succeeded ?? []), call] : state.succeeded,
    cutOff: [...others, ...(isInDoubt && call?.started ? [call] : []), ...(child ? leftInDoubtBy(child, status) : [])],
    children: child
      ? Object.fromEntries(Object.entries(state.children).filter(([, each]) => each !== child))
      : state.children,
    toolErrors: state.toolErrors + (status === 'error' || status === 'unknown' ? 1 : 0),
    toolRefusals: state.toolRefusals + (status === 'refused' ? 1 : 0),
  };
}

/** What the next subagent must not repeat unasked. */
function leftInDoubtBy(child: RunState, status: ToolEndFact['status']): CallState[] {
  if (status === 'ok') return child.cutOff;
  const unfinished = Object.values(child.calls).filter(({ started }) => started);
  return [...child.cutOff, ...(child.succeeded ?? []), ...unfinished];
}
