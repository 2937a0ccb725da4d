import type { ById } from '../values/by-id.js';
import type { JsonObject } from '../values/json.js';
import { textOf } from '../values/messages.js';
import { addUsage, NO_USAGE, type Usage } from '../values/usage.js';
import { type CallState, callIn, changeOfCalls } from './calls.js';
import type { Entry, Fact, RunSetup, RunStartFact } from './facts.js';
import type { RunOutcome } from './results.js';
import { afterRepeat, type UnknownCall, unsettled } from './unknown-outcomes.js';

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
  /** Handed off, and not taken up yet. */
  isQueued?: boolean;
  /** For a subagent, the call that it is working on. */
  parentCallId?: string;
  /** Whether a person has answered something beneath it since it paused. */
  isAnswered?: boolean;
  hasDelegated?: boolean;

  usage: Usage;
  rounds: number;
  toolCalls: number;
  toolErrors: number;
  toolRefusals: number;
  /** Recoveries since a whole round, with its tools, last went by without one. */
  recoveries: number;
  isFreshlyRecovered?: boolean;
  startedAt: number;
  firstSeq: number;
  activeMs: number;
  last: { seq: number; at: number; type: Fact['type'] };

  /** The open calls that have a history. */
  calls: ById<CallState>;
  /** Calls of this run and earlier ones that ended with an unknown outcome, and that must not be repeated unasked. */
  cutOff: UnknownCall[];
  /** For a subagent, the calls that have succeeded. If it never answers, nobody above it knows of them. */
  succeeded?: CallState[];
  /** The subagents of open calls, by their segment of the path. */
  children: Record<string, RunState>;
}

export function foldRun(state: RunState | undefined, entry: Entry): RunState | undefined {
  const { fact, runId, at } = entry;
  const [segment, ...path] = entry.path ?? [];
  const last = { seq: entry.seq, at, type: fact.type };
  if (fact.type === 'run.start' && fact.message && !segment) {
    const { agent, message, parentCallId, internal: setup } = fact;
    const totals = {
      usage: NO_USAGE,
      rounds: 0,
      toolCalls: 0,
      toolErrors: 0,
      toolRefusals: 0,
      recoveries: 0,
      activeMs: 0,
    };
    const opening = {
      runId,
      agent,
      setup,
      question: textOf(message),
      params: message.params,
      startedAt: at,
      firstSeq: entry.seq,
    };
    return {
      ...opening,
      ...totals,
      parentCallId,
      parked: false,
      isQueued: fact.queued,
      last,
      calls: {},
      cutOff: unsettled(state?.cutOff),
      children: {},
    };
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

function changeBy(fact: Fact, state: RunState): Partial<RunState> {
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
    default:
      return changeOfCalls(fact, state);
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
    cutOff: 'callId' in fact ? afterRepeat(state.cutOff, fact, callBelow(before, entry, fact.callId)) : state.cutOff,
    usage: 'usage' in fact ? addUsage(state.usage, fact.usage) : state.usage,
    toolCalls: state.toolCalls + gained('toolCalls'),
    toolErrors: state.toolErrors + gained('toolErrors'),
    toolRefusals: state.toolRefusals + gained('toolRefusals'),
    ...(fact.type === 'round.end' && afterRound(state)),
    isAnswered: state.isAnswered || fact.type === 'tool.answer',
  };
}

function callBelow(child: RunState | undefined, { path = [] }: Entry, callId: string): CallState | undefined {
  const caller = path.reduce((run: RunState | undefined, segment) => run?.children[segment], child);
  return caller && callIn(caller, callId);
}

function resume(
  { resumed, queued: isQueued, internal }: RunStartFact,
  { setup, recoveries }: RunState,
): Partial<RunState> {
  const again = { result: undefined, parked: false, isQueued, isAnswered: false, setup: { ...setup, ...internal } };
  // The answers that came with the hand-off have not been acted on yet.
  if (resumed === 'queued') return { isQueued, setup: again.setup };
  if (resumed === 'crashed') return { ...again, recoveries: recoveries + 1, isFreshlyRecovered: true };
  return { ...again, recoveries: resumed === 'failed' ? 0 : recoveries };
}

function afterRound({ recoveries, isFreshlyRecovered }: RunState): Partial<RunState> {
  return { recoveries: isFreshlyRecovered ? recoveries : 0, isFreshlyRecovered: false };
}
