import type { Json, JsonObject } from '../values/json.js';
import type { ToolCall } from '../values/messages.js';
import type { Usage } from '../values/usage.js';
import type { Fact, RunSetup, ToolWaitFact } from './facts.js';
import type { Pending, RunOutcome } from './results.js';

/** One agent's part of a journal, folded up to the fact `head`. */
export interface ConversationState<State> {
  head: number;
  /** The latest run. */
  run: RunState | undefined;
  /** What the agent's program has made of the facts. */
  program: State;
  /** Each plugin's state, by its name. */
  plugins: Record<string, JsonObject>;
  /** For each subagent that remembers, by its segment of the path, the fact that holds its latest checkpoint. */
  checkpoints: Record<string, number>;
  /** The plugins that have kept data of their own for the conversation, in any run. */
  pluginsWithData?: string[];
}

/** What is known about a run, whatever its program. */
export interface RunState {
  runId: string;
  agent: string;
  setup: RunSetup;
  question: string;
  params?: JsonObject;
  /** Absent while it is running, and after a crash. */
  result?: RunOutcome;
  /** Whether a shutdown paused it. */
  parked: boolean;
  /** Whether it was handed off, and no process has taken it up yet. */
  isQueued?: boolean;
  /** For a subagent, the call that it is working on. */
  parentCallId?: string;
  hasDelegated?: boolean;
  hasWaited?: boolean;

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
  unknownCalls: UnknownCall[];
  /** For a subagent, the calls that have succeeded. If it never answers, nobody above it knows of them. */
  succeeded?: CallState[];
  /** The subagents of open calls, by their segment of the path. */
  children: Record<string, RunState>;
}

/** Input that is put to a person for approval. */
export interface Proposal {
  input: JsonObject;
  /** What to give the schema to get `input`, where that is not `input` itself, as for a schema that converts. */
  source?: JsonObject;
}

/** A call whose outcome is unknown. It is remembered across runs, until a repeat succeeds or a person refuses one. */
export interface UnknownCall extends CallState {
  /** Set once a person has had their say about it, so that it is not carried into the next run. */
  isSettled?: true;
}

/** An open wait, as the fact at `seq` left it. */
export type Waiting = { pending: Pending; seq: number } & ToolWaitFact['internal'];

/** How far one tool call has got. */
export interface CallState {
  callId: string;
  /** Rises in the order in which the open calls got their history. */
  order: number;
  started?: { toolName: string; input: JsonObject; modelInput?: JsonObject; idempotencyKey: string };
  /** Started, with no result or question since. Found so on load, its outcome is unknown. */
  running?: boolean;
  waiting?: Waiting;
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
  return Object.values(calls)
    .flatMap((bucket) => bucket.map(([, call]) => call))
    .sort((a, b) => a.order - b.order);
}

export function childOf({ children }: RunState, callId: string): RunState | undefined {
  return Object.values(children).find(({ parentCallId }) => parentCallId === callId);
}

/** Whether a call can go no further without a person. */
export function isWaiting(run: RunState, callId: string): boolean {
  const child = childOf(run, callId);
  if (child?.result?.status !== 'paused') return callIn(run, callId)?.waiting !== undefined;
  // A subagent can go on as soon as anything that it paused for has been answered.
  return child.result.reason === 'HITL_TOOL_REQUEST' && pendingOf(child).length === child.result.pending.length;
}

/** What a run needs from people, itself or through its subagents, in the order of `calls` if there are any. */
export function pendingOf(run: RunState, calls: readonly ToolCall[] = []): Pending[] {
  const callIds = calls.length > 0 ? calls.map(({ id }) => id) : callsIn(run).map(({ callId }) => callId);
  return callIds.flatMap((callId) => {
    const child = childOf(run, callId);
    return callIn(run, callId)?.waiting?.pending ?? (child ? pendingOf(child) : []);
  });
}

/** The open waits of a run and its subagents, each with the way down to its agent. */
export function waitsIn(run: RunState | undefined, path: string[] = []): (Waiting & { path: string[] })[] {
  if (!run) return [];
  const own = callsIn(run).flatMap(({ waiting }) => (waiting ? { ...waiting, path } : []));
  return [...own, ...Object.entries(run.children).flatMap(([segment, child]) => waitsIn(child, [...path, segment]))];
}

export function earliest(times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

/** Whether a run can still go on: it is running, crashed or paused. */
export function isOpen(state: RunState | undefined): state is RunState {
  return state !== undefined && (state.result === undefined || state.result.status === 'paused');
}

/**
 * An immutable table by call id, as plain JSON. A change copies one bucket and not the whole table, which for a round of a
 * thousand calls would make the work grow with the square of their number.
 */
export type ById<Value> = { readonly [bucket: number]: readonly (readonly [id: string, value: Value])[] };

export function getById<Value>(table: ById<Value>, id: string): Value | undefined {
  return table[bucketOf(id)]?.find((entry) => entry[0] === id)?.[1];
}

/** With no value, it removes the id. */
export function setById<Value>(table: ById<Value>, id: string, value?: Value): ById<Value> {
  const bucket = bucketOf(id);
  const entries = table[bucket]?.filter((entry) => entry[0] !== id) ?? [];
  if (value !== undefined) entries.push([id, value]);
  return { ...table, [bucket]: entries };
}

/** Ids are random, so their last character spreads them evenly. */
function bucketOf(id: string): number {
  return id.charCodeAt(id.length - 1) % 16;
}
