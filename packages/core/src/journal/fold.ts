import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '../values/json.js';
import { type Message, type ToolCall, textOf } from '../values/messages.js';
import { addUsage, NO_USAGE } from '../values/usage.js';
import type { Entry, Fact, RunStartFact, ToolAnswerFact, ToolEndFact, ToolStartFact } from './facts.js';
import {
  type CallState,
  type ConversationState,
  callIn,
  callsIn,
  childOf,
  type RunState,
  setById,
  type UnknownCall,
} from './state.js';

/** How a program's state comes from facts. All of it is pure. */
export interface Folding<State> {
  readonly name: string;
  /** A checkpoint of another program or version is not used, so raise this whenever the shape of a state changes. */
  readonly version: number;
  readonly initial: State;
  /** Whether the state drops most of a run when it ends, so that a checkpoint then saves later loads from reading it. */
  readonly forgetsRuns?: boolean;
  fold(state: State, entry: Entry): State;
  /** The calls that have no result yet. */
  openCalls(state: State): readonly ToolCall[];
  /** The working view. */
  messages(state: State): Message[];
  /** For a state that is not plain JSON, or is large: its form in a checkpoint, with stored messages replaced by the `seqs` of their facts. */
  snapshot?(state: State): { data: unknown; seqs: number[] };
  restore?(data: unknown, entries: Entry[]): State;
}

export function emptyState<State>(folding: Folding<State>, head = 0): ConversationState<State> {
  return { head, run: undefined, program: folding.initial, plugins: {}, checkpoints: {} };
}

export function foldEntry<State>(
  folding: Folding<State>,
  state: ConversationState<State>,
  entry: Entry,
): ConversationState<State> {
  const { seq, path = [], fact } = entry;
  const hasCheckpoint = path.length === 1 && fact.type === 'compaction' && fact.internal.before;
  return {
    head: seq,
    run: foldRun(state.run, entry),
    // A subagent's facts count toward this run, but its messages and state are its own.
    program: path.length > 0 ? state.program : folding.fold(state.program, entry),
    plugins: foldPlugins(state.plugins, entry),
    pluginsWithData: foldPluginsWithData(state.pluginsWithData, entry),
    checkpoints: hasCheckpoint ? { ...state.checkpoints, [String(path[0])]: seq } : state.checkpoints,
  };
}

function foldPluginsWithData(pluginsWithData: string[] | undefined, { fact }: Entry): string[] | undefined {
  const added = fact.type === 'run.start' && fact.message ? fact.internal.pluginsWithData : undefined;
  return added ? [...new Set([...(pluginsWithData ?? []), ...added])] : pluginsWithData;
}

function foldPlugins(plugins: Record<string, JsonObject>, { fact, path }: Entry): Record<string, JsonObject> {
  if ((fact.type !== 'tool.end' && fact.type !== 'note') || !fact.internal) return plugins;
  const { plugin, patch, isShared } = fact.internal.state;
  if (path?.length && !isShared) return plugins;
  return { ...plugins, [plugin]: { ...plugins[plugin], ...patch } };
}

const NOTHING_YET = {
  usage: NO_USAGE,
  rounds: 0,
  toolCalls: 0,
  toolErrors: 0,
  toolRefusals: 0,
  recoveries: 0,
  activeMs: 0,
  parked: false,
  calls: {},
  children: {},
};

export function foldRun(state: RunState | undefined, entry: Entry): RunState | undefined {
  const { fact, runId, at } = entry;
  const [segment, ...path] = entry.path ?? [];
  const last = { seq: entry.seq, at, type: fact.type };
  if (fact.type === 'run.start' && fact.message && !segment) {
    const { agent, message, parentCallId, queued: isQueued, internal: setup } = fact;
    const unknownCalls = state?.unknownCalls.filter(({ isSettled }) => !isSettled) ?? [];
    const start = { runId, agent, setup, parentCallId, isQueued, startedAt: at, firstSeq: entry.seq, last };
    return { ...NOTHING_YET, ...start, question: textOf(message), params: message.params, unknownCalls };
  }
  if (!state) return undefined;
  const worked = fact.type === 'run.start' || state.result ? 0 : Math.max(0, at - state.last.at);
  const hasWaited = state.hasWaited || fact.type === 'tool.wait';
  const change = segment ? changeBelow(segment, { ...entry, path }, state) : changeBy(entry, state);
  return { ...state, ...change, activeMs: state.activeMs + worked, last, hasWaited };
}

function changeBy({ fact, seq }: Entry, state: RunState): Partial<RunState> {
  switch (fact.type) {
    case 'run.start':
      return resume(fact, state);
    case 'run.end':
      return { result: fact.result, parked: fact.parked ?? false };
    case 'retry':
    case 'round.abort':
    case 'model.usage':
      return { usage: addUsage(state.usage, fact.usage) };
    case 'round.end':
      return { usage: addUsage(state.usage, fact.usage), rounds: state.rounds + 1, ...afterRound(state) };
    case 'stage':
      return afterRound(state);
    case 'tool.start':
      return startCall(fact, state);
    case 'tool.abort': {
      const { wasStarted, wasRunning: running } = fact.internal;
      const change = wasStarted ? { running } : { running, started: undefined };
      return { ...updateCall(state, fact.callId, change), toolCalls: state.toolCalls - (wasStarted ? 0 : 1) };
    }
    case 'tool.wait':
      return updateCall(state, fact.callId, {
        running: false,
        waiting: { pending: fact.pending, seq, ...fact.internal },
      });
    case 'tool.answer':
      return {
        unknownCalls: afterRepeat(state.unknownCalls, fact, callIn(state, fact.callId)),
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

/** A subagent's usage and calls count toward every run above it. */
function changeBelow(segment: string, entry: Entry, state: RunState): Partial<RunState> {
  const { fact } = entry;
  const before = Object.hasOwn(state.children, segment) ? state.children[segment] : undefined;
  const child = foldRun(before, entry);
  if (!child) return {};
  const gained = (count: 'toolCalls' | 'toolErrors' | 'toolRefusals') =>
    fact.type === 'run.start' ? 0 : child[count] - (before?.[count] ?? 0);
  return {
    children: { ...state.children, [segment]: child },
    hasDelegated: true,
    unknownCalls:
      'callId' in fact
        ? afterRepeat(state.unknownCalls, fact, callBelow(before, entry, fact.callId))
        : state.unknownCalls,
    usage: 'usage' in fact ? addUsage(state.usage, fact.usage) : state.usage,
    toolCalls: state.toolCalls + gained('toolCalls'),
    toolErrors: state.toolErrors + gained('toolErrors'),
    toolRefusals: state.toolRefusals + gained('toolRefusals'),
    ...(fact.type === 'round.end' && afterRound(state)),
  };
}

function callBelow(child: RunState | undefined, { path = [] }: Entry, callId: string): CallState | undefined {
  const caller = path.reduce((run: RunState | undefined, segment) => run?.children[segment], child);
  return caller && callIn(caller, callId);
}

function resume(fact: RunStartFact, { setup, recoveries }: RunState): Partial<RunState> {
  const { resumed, queued: isQueued, internal } = fact;
  const again = { result: undefined, parked: false, isQueued, setup: { ...setup, ...internal } };
  if (resumed === 'crashed') return { ...again, recoveries: recoveries + 1, isFreshlyRecovered: true };
  return { ...again, recoveries: resumed === 'failed' ? 0 : recoveries };
}

function afterRound({ recoveries, isFreshlyRecovered }: RunState): Partial<RunState> {
  return { recoveries: isFreshlyRecovered ? recoveries : 0, isFreshlyRecovered: false };
}

function updateCall(state: RunState, callId: string, change: Partial<CallState>): Pick<RunState, 'calls'> {
  const call = callIn(state, callId) ?? { callId, order: state.last.seq };
  return { calls: setById(state.calls, callId, { ...call, ...change }) };
}

function startCall({ callId, toolName, input, internal }: ToolStartFact, state: RunState): Partial<RunState> {
  const call = callIn(state, callId);
  const repeated = state.unknownCalls.find(({ started }) => started?.idempotencyKey === internal.idempotencyKey);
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
  const others =
    status === 'unknown' ? withoutKeyOf(state.unknownCalls, call) : afterRepeat(state.unknownCalls, fact, call);
  const child = childOf(state, callId);
  // We cannot see which tools an external subagent ran before its task was broken off.
  const isUnseen = child?.setup.program === 'external' && status !== 'ok';
  return {
    calls: setById(state.calls, callId),
    succeeded:
      state.parentCallId && status === 'ok' && call?.started ? [...(state.succeeded ?? []), call] : state.succeeded,
    unknownCalls: [
      ...others,
      ...leftInDoubt(call, isUnseen ? 'unknown' : status),
      ...(child ? leftInDoubtBy(child, status) : []),
    ],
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
  if (status === 'ok') return child.unknownCalls;
  const unfinished = callsIn(child).filter(({ started }) => started);
  return [...child.unknownCalls, ...(child.succeeded ?? []), ...unfinished];
}

/** What a fact about `call`, which may be a subagent's, tells of the earlier calls that it repeats. */
function afterRepeat(calls: UnknownCall[], fact: Fact, call: CallState | undefined): UnknownCall[] {
  if (calls.length === 0) return calls;
  if (fact.type === 'tool.end' && fact.status === 'ok') return withoutKeyOf(calls, call);
  const isRefusal = fact.type === 'tool.answer' && 'approve' in fact.answer && !fact.answer.approve;
  const key = isRefusal ? call?.waiting?.repeatsKey : undefined;
  return key
    ? calls.map((each) => (each.started?.idempotencyKey === key ? { ...each, isSettled: true } : each))
    : calls;
}

function withoutKeyOf(calls: UnknownCall[], call: CallState | undefined): UnknownCall[] {
  return calls.filter(({ started }) => started?.idempotencyKey !== call?.started?.idempotencyKey);
}
