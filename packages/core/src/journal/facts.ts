import type { FinishReason, ModelSettings } from '../models/model.js';
import type { ErrorInfo } from '../values/errors.js';
import type { Json, JsonObject } from '../values/json.js';
import type { AssistantMessage, Message, ToolResult, UserMessage } from '../values/messages.js';
import type { Usage } from '../values/usage.js';
import type { Answer, Pending, RunOutcome } from './results.js';

/** Stored with every fact. It rises when a release changes the meaning of a stored field. */
export const FORMAT_VERSION = 2;

/** Caps on one run, counted from its committed facts, so they hold across pauses and crashes. */
export interface RunLimits {
  /** Input plus output tokens over all attempts. Checked before each step, so the last request can overshoot. */
  tokens?: number;
  /** Dollars, counted and checked in the same way. Every model must have a price. */
  cost?: number;
  /** Tool calls that may start. */
  toolCalls?: number;
  /** Time spent working. Time paused or crashed does not count. */
  timeMs?: number;
}

/** The options that a run keeps for life: all that is plain data and not secret. */
export interface RunSetup {
  /** Absent means no limit, since JSON has no Infinity. */
  maxRounds?: number;
  limits: RunLimits;
  settings: ModelSettings;
  toolParamNames: string[];
  /** Whether it began with a `context`, and so cannot go on without one. */
  hasContext?: true;
  program?: string;
  /** Stands for the name of an agent that has none. */
  fingerprint?: string;
  /** The plugins that keep data of their own for the conversation. */
  pluginsWithData?: string[];
  /** The JSON Schema of a structured answer, and the words that ask for it. */
  output?: { schema: JsonObject; prompt: string };
}

/** Opens a run with the user's message or, with `resumed`, goes back into it. */
export type RunStartFact = {
  type: 'run.start';
  agent: string;
  /** Set when it was handed off, and waits for a process to take it up. */
  queued?: true;
} & (
  | { message: UserMessage; resumed?: undefined; parentCallId?: string; internal: RunSetup }
  | { message?: undefined; resumed: 'paused' | 'crashed' | 'failed' | 'queued'; internal?: { limits: RunLimits } }
);

export interface SteerFact {
  type: 'steer';
  message: UserMessage;
}

/** What a plugin added before a round: a message for the model, a change to its state, or both. */
export interface NoteFact {
  type: 'note';
  plugin: string;
  message?: UserMessage;
  internal?: StateChange;
}

/** A change to a plugin's state, merged key by key. */
export interface StateChange {
  /** `isShared` makes it count in the agents above too. */
  state: { plugin: string; patch: JsonObject; isShared?: true };
}

/** A workflow has entered a stage, or the same one again. */
export interface StageFact {
  type: 'stage';
  stage: string;
  from?: string;
  data?: Json;
  /** The calls that it makes there, or its answer. */
  message?: AssistantMessage;
  /** Set when the run fails there. */
  error?: ErrorInfo;
  /** `keys` are the names under which the calls' results are kept. */
  internal: { patch?: JsonObject; keys?: string[]; output?: Json };
}

export interface RoundStartFact {
  type: 'round.start';
  round: number;
  internal: { promptHash: string; toolsOff: boolean; maxOutputTokens?: number };
}

/** An attempt failed and another follows. Its deltas are withdrawn. */
export interface RetryFact {
  type: 'retry';
  round: number;
  attempt: number;
  delayMs: number;
  error: ErrorInfo;
  usage: Usage;
  internal: {
    /** Which of the agent's models is tried next; 0 is its main one. */
    modelIndex: number;
    /** Shown to the model until the run ends: what was wrong with its answer. */
    notes?: Message[];
    /** The request was too large, so the round starts again after a compaction. */
    mustShrink?: true;
    window?: LearntWindow;
    /** The id of the model, if it has turned out to take no tools. */
    takesNoTools?: string;
  };
}

/** What a refusal showed of a model's window. */
export interface LearntWindow {
  modelId: string;
  tokens: number;
  /** What the model was said to have at the time. */
  told?: number;
}

/** An attempt failed or was cut off, and none follows for now. Its deltas are withdrawn. */
export interface RoundAbortFact {
  type: 'round.abort';
  round: number;
  error: ErrorInfo;
  usage: Usage;
}

/** The model's whole reply. Its tool calls run next. */
export interface RoundEndFact {
  type: 'round.end';
  round: number;
  message: AssistantMessage;
  finishReason: FinishReason;
  usage: Usage;
  output?: Json;
  /** Set when the reported input is too small to be the size of the request. */
  internal?: { wasTrimmed: true };
}

export interface ToolStartFact {
  type: 'tool.start';
  callId: string;
  toolName: string;
  input: JsonObject;
  internal: { idempotencyKey: string; modelInput?: JsonObject };
}

/** The run was halted while a start was being committed, so the tool did not begin. The call is as it was before. */
export interface ToolAbortFact {
  type: 'tool.abort';
  callId: string;
  internal: { wasStarted: boolean; wasRunning: boolean };
}

/** A call needs a person. */
export interface ToolWaitFact {
  type: 'tool.wait';
  callId: string;
  pending: Pending;
  internal: {
    schemaHash: string;
    /** Set when the question came from `ctx.ask`. */
    askName?: string;
    answerSchema?: Json;
    /** What the tool's schema turns into the input that is shown, if that is not the input itself. */
    source?: JsonObject;
    /** Set when an external subagent asks, which checks the answer itself. */
    isRelayed?: true;
    /** The idempotency key of the call with an unknown outcome that this one repeats. */
    repeatsKey?: string;
  };
}

export interface ToolAnswerFact {
  type: 'tool.answer';
  callId: string;
  pendingId: string;
  answer: Answer;
  answeredBy: { userId?: string; admin: boolean };
  internal: { schemaHash?: string };
}

/** A `ctx.once` step finished. */
export interface ToolStepFact {
  type: 'tool.step';
  callId: string;
  name: string;
  internal: { value?: Json };
}

export interface ToolEndFact extends ToolResult {
  type: 'tool.end';
  internal?: StateChange;
}

/** An attempt at a request beside the conversation, such as `ctx.generate`. */
export interface ModelUsageFact {
  type: 'model.usage';
  purpose: string;
  usage: Usage;
  error?: ErrorInfo;
}

/** A hook that only observes has thrown. */
export interface HookErrorFact {
  type: 'hook.error';
  hook: string;
  message: string;
}

/**
 * The `seq` of the fact that holds a message or, for one that compaction wrote, the message itself. One that was
 * rewritten has both.
 */
export type ViewReference = number | (Message & { seq?: number });

/** Messages were taken out of the working view, and can be reloaded under these ids. */
export interface OffloadFact {
  type: 'offload';
  ids: string[];
  /** `tail` replaces the last messages of the view, which the model has not seen. */
  internal: { offloads: Record<string, ViewReference[]>; tail?: ViewReference[] };
}

/** The working view was replaced. */
export interface CompactionFact {
  type: 'compaction';
  layers: string[];
  tokensBefore: number;
  tokensAfter: number;
  /** The summariser's usage, which the run's totals already include. */
  cost: Usage;
  /** Set when the summariser failed, and extracts took the place of summaries. */
  summariserError?: ErrorInfo;
  /** `before` is the checkpoint of a subagent that remembers, since the store keeps only the conversation's own. */
  internal: { view: ViewReference[]; before?: Checkpoint };
}

export interface WarningFact {
  type: 'warning';
  code:
    | 'INPUT_TRIMMED'
    | 'PROMPT_TOO_LARGE'
    | 'FILE_REFUSED'
    | 'MESSAGE_REFUSED'
    | 'REPEATED_CALL'
    | 'PROVIDER_WARNING';
  message: string;
  /** What was done about it: messages of the working view, by their place, as the model sees them from now on. */
  internal?: { rewrites: [place: number, message: Message][] };
}

export interface RunEndFact {
  type: 'run.end';
  result: RunOutcome;
  /** Marks a pause made by a shutdown, which `recover` picks up. */
  parked?: true;
}

/** The data of your own events, by name. Add to it with `declare module 'agentx-ts'` to type `emit` and the stream. */
// biome-ignore lint/suspicious/noEmptyInterface: users and plugins add the members.
export interface CustomEvents {}

export interface CustomAgentEvent<Name extends string = string> {
  type: 'custom';
  name: Name;
  data: Name extends keyof CustomEvents ? CustomEvents[Name] : Json;
}

/** The folded state at `seq`, with messages as references. It can always be rebuilt from the facts. */
export interface Checkpoint {
  seq: number;
  data: string;
}

/** Something that happened. Each fact is announced as the event of the same name, less its `internal` field. */
export type Fact =
  | RunStartFact
  | SteerFact
  | NoteFact
  | StageFact
  | RoundStartFact
  | RetryFact
  | RoundAbortFact
  | RoundEndFact
  | ToolStartFact
  | ToolAbortFact
  | ToolWaitFact
  | ToolAnswerFact
  | ToolStepFact
  | ToolEndFact
  | ModelUsageFact
  | CustomAgentEvent
  | HookErrorFact
  | WarningFact
  | OffloadFact
  | CompactionFact
  | RunEndFact;

/** A fact at its place in a journal. */
export interface Entry {
  seq: number;
  runId: string;
  /** Epoch milliseconds. For display and time limits, never for order. */
  at: number;
  /** Absent or empty for the agent's own facts; otherwise the way down to the subagent. */
  path?: readonly string[];
  fact: Fact;
}
