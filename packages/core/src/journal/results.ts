import type { ErrorInfo } from '../values/errors.js';
import type { Json, JsonObject } from '../values/json.js';
import type { Source } from '../values/messages.js';
import type { Usage } from '../values/usage.js';

export interface RunIds {
  conversationId: string;
  runId: string;
}

/** A run that has been started or resumed. `seq` is that of its `run.start`, so watch from the one before. */
export interface Started extends RunIds {
  seq: number;
}

interface ResultBase extends RunIds {
  /** The totals of the whole run, across pauses, with failed attempts included. */
  usage: Usage;
}

/**
 * Why a run has its answer: the model finished (`stop`), the output limit or a content filter cut it off, or the round
 * limit was reached and the model answered with what it had.
 */
export type StopReason = 'stop' | 'length' | 'content_filter' | 'max_rounds';

export interface CompletedResult<Output = undefined> extends ResultBase {
  status: 'completed';
  /** The text and reasoning of the last round. */
  text: string;
  reasoning: string;
  /** The validated answer, when the call gave an `output` schema. */
  output: Output;
  stopReason: StopReason;
  /** What the provider's own tools found or the replies cite, over the whole run. Absent if there are none. */
  sources?: Source[];
}

export type PauseReason = 'HITL_TOOL_REQUEST' | 'USER_INTERRUPT';

export interface PausedResult<Item = Pending> extends ResultBase {
  status: 'paused';
  reason: PauseReason;
  pending: Item[];
  /** Epoch milliseconds after which the pause can no longer be resumed. */
  expiresAt?: number;
}

export interface CancelledResult extends ResultBase {
  status: 'cancelled';
}

export interface FailedResult extends ResultBase {
  status: 'failed';
  error: ErrorInfo;
}

/** What `call` and `resume` resolve to. A failure rejects. */
export type RunResult<Output = unknown, Item = Pending> =
  CompletedResult<Output> | PausedResult<Item> | CancelledResult;

/** The `result` of a `run.end` event. */
export type RunOutcome = RunResult<Json | undefined> | FailedResult;

/** Something that a paused run needs from a person. */
export interface Pending {
  /** The key under which to answer. It is accepted once. */
  id: string;
  kind: 'approval' | 'input';
  callId: string;
  toolName: string;
  /** The call's input or, for `ctx.ask`, `{ name, question }`. */
  input: JsonObject;
  /** Empty for the agent that was called. */
  agentPath: string[];
  /** Set when the model repeats a call that was cut off and may already have taken effect. */
  repeatsUnknown?: true;
  /** Why a wrapped or remote subagent has not taken the last answer to this. */
  problem?: string;
  expiresAt?: number;
}

export type Answer<Value = Json> =
  { approve: true; input?: { [name: string]: Value } } | { approve: false; reason?: string } | { value: Value };

export type FinalAnswer = Pick<
  CompletedResult<Json | undefined>,
  'text' | 'reasoning' | 'output' | 'stopReason' | 'sources'
>;
