import { isDeepStrictEqual } from 'node:util';
import type {
  Entry,
  Fact,
  RunSetup,
  RunStartFact,
  ToolAnswerFact,
  ToolEndFact,
  ToolStartFact,
} from '../journal/facts.js';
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
  /** For a subagent, the call that it is working on. */
  parentCallId?: string;
  /** Whether a person has answered something beneath it since it paused. */
  isAnswered?: boolean;
  hasDelegated?: boolean;

  usage: Usage;
  rounds: number;
  toolCalls: number;
  toolErrors: number;
  /** Recoveries since a whole round, with its tools, last went by without one. */
  recoveries: number;
  isFreshlyRecovered?: boolean;
  startedAt: number;
  activeMs: number;
  last: { at: number; type: Fact['type'] };

  /** The open calls that have a history. */
  calls: Record<string, CallState>;
  /** Calls that ended with an unknown outcome, and that the model must not repeat unasked. */
  cutOff: CallState[];
  /** The subagents of open calls, by their segment of the path. */
  children: Record<string, RunState>;
}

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

export function foldRun(state: RunState | undefined, entry: Entry): RunState | undefined {
  const { fact, runId, at } = entry;
  const [segment, ...path] = entry.path ?? [];
  const last = { at, type: fact.type };
  if (fact.type === 'run.start' && fact.message && !segment) {
    const { agent, message, parentCallId, internal: setup } = fact;
    const totals = { usage: NO_USAGE, rounds: 0, toolCalls: 0, toolErrors: 0, recoveries: 0, activeMs: 0 };
    const opening = { runId, agent, setup, question: textOf(message), params: message.params, startedAt: at };
    return { ...opening, ...totals, parentCallId, parked: false, last, calls: {}, cutOff: [], children: {} };
  }
  if (!state) return undefined;
  const worked = fact.type === 'run.start' || state.result ? 0 : Math.max(0, at - state.last.at);
  const change = segment ? changeBelow(segment, { ...entry, path }, state) : changeBy(fact, state);
  return { ...state, ...change, activeMs: state.activeMs + worked, last };
}

/** Whether a run can still go on: it is running, crashed or paused. */
export function isOpen(state: RunState | undefined): state is RunState {
  return state !== undefined && (state.result === undefined || state.result.status === 'paused');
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

function changeBy(fact: Fact, state: RunState): Partial<RunState> {
  switch (fact.type) {
    case 'run.start':
      return resume(fact, state);
    case 'run.end':
      return { result: fact.result, parked: fact.internal?.parked ?? false };
    case 'retry':
    case 'round.abort':
    case 'model.usage':
      return { usage: addUsage(state.usage, fact.usage) };
    case 'round.end':
      return { usage: addUsage(state.usage, fact.usage), rounds: state.rounds + 1, ...afterRound(state) };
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

/** A subagent's usage and calls count toward every run above it. */
function changeBelow(segment: string, entry: Entry, state: RunState): Partial<RunState> {
  const { fact } = entry;
  const before = Object.hasOwn(state.children, segment) ? state.children[segment] : undefined;
  const child = foldRun(before, entry);
  if (!child) return {};
  const gained = (count: 'toolCalls' | 'toolErrors') =>
    fact.type === 'run.start' ? 0 : child[count] - (before?.[count] ?? 0);
  return {
    children: { ...state.children, [segment]: child },
    hasDelegated: true,
    usage: 'usage' in fact ? addUsage(state.usage, fact.usage) : state.usage,
    toolCalls: state.toolCalls + gained('toolCalls'),
    toolErrors: state.toolErrors + gained('toolErrors'),
    ...(fact.type === 'round.end' && afterRound(state)),
    isAnswered: state.isAnswered || fact.type === 'tool.answer',
  };
}

function resume({ resumed, internal }: RunStartFact, { setup, recoveries }: RunState): Partial<RunState> {
  const again = { result: undefined, parked: false, isAnswered: false, setup: { ...setup, ...internal } };
  if (resumed === 'crashed') return { ...again, recoveries: recoveries + 1, isFreshlyRecovered: true };
  return { ...again, recoveries: resumed === 'failed' ? 0 : recoveries };
}

function afterRound({ recoveries, isFreshlyRecovered }: RunState): Partial<RunState> {
  return { recoveries: isFreshlyRecovered ? recoveries : 0, isFreshlyRecovered: false };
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
    // What a subagent left in doubt stays in doubt for the next one.
    cutOff: [...others, ...(isInDoubt && call?.started ? [call] : []), ...(child?.cutOff ?? [])],
    children: child
      ? Object.fromEntries(Object.entries(state.children).filter(([, each]) => each !== child))
      : state.children,
    toolErrors: state.toolErrors + (status === 'error' || status === 'unknown' ? 1 : 0),
  };
}
