import type { CompactionFact } from '../journal/facts.js';
import type { HistoryMessage } from '../journal/history.js';
import type { RunOutcome } from '../journal/results.js';
import type { Store } from '../journal/store.js';
import type { Model } from '../models/model.js';
import type { Json } from '../values/json.js';
import type { ToolResult, UserMessage } from '../values/messages.js';
import type { Activity, HookEvents, Hooks, RunContext } from './hooks.js';
import type { GenerateRequest, Tools } from './tool.js';

type Awaitable<Value> = Value | PromiseLike<Value>;

/** How a call ended, before it is committed. */
export type ToolEnding = Pick<ToolResult, 'status' | 'output' | 'files'>;

/** What a plugin adds before a round. Both parts are committed together. */
export interface Note {
  /** Joins the conversation as a user turn, so the prompt only grows. */
  text?: string;
  /** Changes those keys of the plugin's state. */
  state?: Record<string, unknown>;
}

/** What `beforeRound` knows and can do. */
export interface RoundContext<Context = unknown> extends RunContext<Context> {
  /** The user's latest message, if neither the model nor a note of this plugin's has followed it yet. */
  newMessage: UserMessage | undefined;
  /** Aborts when the run is halted. */
  signal: AbortSignal;
  /** Asks a model for text. The request is retried, traced and counted toward the run. */
  generate(request: GenerateRequest): Promise<string>;
}

/** Asks for a call of the plugin's `runJob`. It is committed with the end of the run, so a restart cannot lose it. */
export interface JobRequest {
  /** An agent's jobs with the same key run one at a time, in order. Default: the conversation's id. */
  key?: string;
  data?: unknown;
}

export interface JobContext extends ConversationScope {
  runId: string;
  data: Json;
  /** From 1. */
  attempt: number;
  /** Aborts at a shutdown. */
  signal: AbortSignal;
  /** The agent's main model. */
  model: Model | undefined;
  /** The messages of the run, as they were first stored. */
  messages(): Promise<HistoryMessage[]>;
  /** Asks a model for text. The request is retried, and each attempt is added to the run's usage in `listRuns`. */
  generate(request: GenerateRequest): Promise<string>;
}

/** A conversation, as a plugin meets it outside a run. */
export interface ConversationScope {
  conversationId: string;
  userId: string | undefined;
  store: Store;
}

export type CompactionReport = Pick<CompactionFact, 'layers' | 'tokensBefore' | 'tokensAfter' | 'cost'>;

/** An activity that is about to begin. `start` begins it, and gives the same promise however often it is called. */
export type ObservedActivity =
  | { type: 'run'; agent: string; isWorkflow: boolean; start(): Promise<RunOutcome> }
  | { type: 'compaction'; start(): Promise<CompactionReport | undefined> }
  | (Activity & { start(): Promise<unknown> });

export interface ObserverContext<Context = unknown> extends RunContext<Context> {
  /** Commits a change to those keys of the plugin's state. */
  setState(patch: Record<string, unknown>): void;
}

/** Adds behaviour to an agent. All of it is optional. */
export interface Plugin<Context = unknown> {
  /** Its state is stored under this name. */
  name: string;
  /** A function is asked before each step. Return the same object for as long as the list is the same. */
  tools?: Tools<Context> | (() => Awaitable<Tools<Context>>);
  /** A section of the system prompt. Each change to it costs the provider's cache. */
  instructions?: string | ((ctx: RunContext<Context>) => Awaitable<string | undefined>);
  /** Puts that section after all the others. */
  instructionsGoLast?: boolean;
  /** With this, tools that have `deferLoading` stay out of the prompt until it returns their names. */
  reveal?(ctx: RunContext<Context>): readonly string[];
  /** Limits the tools that the model is shown and can call. Each change to the list costs the provider's cache. */
  allowsTool?(name: string, ctx: RunContext<Context>): boolean;
  /** Asked before each round, ahead of `instructions`. If it throws, the run fails. */
  beforeRound?(ctx: RoundContext<Context>): Awaitable<Note | undefined>;
  hooks?: Hooks<Context> | readonly Hooks<Context>[];
  /** Wraps the model for one attempt. */
  wrapModel?(model: Model, ctx: RunContext<Context>): Model;
  /**
   * Wraps a tool's execution. What it returns is what gets committed, so it can redact. If the call pauses or is given
   * up, `next` never settles, and `signal` aborts.
   */
  wrapTool?(
    call: HookEvents['beforeToolExecution'] & { signal: AbortSignal },
    next: () => Promise<ToolEnding>,
    ctx: RunContext<Context>,
  ): Awaitable<ToolEnding>;
  /**
   * For tracing. Hears that a run, a compaction or an announced activity begins. Call `start` at once, in whatever
   * async context the work should have; otherwise the runtime does.
   */
  observe?(activity: ObservedActivity, ctx: ObserverContext<Context>): unknown;
  /** Hooks, wrappers and observers always reach subagents. Set this for its tools, instructions and notes to reach them too. */
  inherit?: boolean;
  /** Gives the agent and the subagents that inherit the plugin one state, in place of one each. */
  sharesState?: boolean;

  /** When an agent is made with it. `jobs` lives as long as that agent does. */
  attach?(jobs: { flush(): Promise<void> }): void;
  /** Before its first run on a store. If it throws, that run does not start, and the next tries again. */
  setup?(agent: { name: string; store: Store }): Awaitable<void>;
  /**
   * Before the end or the pause of a call is committed, also if only a subagent has the plugin. It is waited for even
   * after a stop. If it throws, a run that was not halted fails, and `resume` brings it here again.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: most have no return statement.
  beforeEnd?(result: RunOutcome, ctx: RunContext<Context>): Awaitable<{ job: JobRequest } | void>;
  /** Does a job in the background. One that throws or is cut off by a crash is tried again, so it must be safe to repeat. */
  runJob?(job: JobContext): Awaitable<void>;
  /** When this process has let go of a run, even if it could not commit the end. For releasing what the run held. */
  afterEnd?(conversation: ConversationScope & { runId: string }): Awaitable<void>;
  /** At the agent's `shutdown`. */
  close?(): Awaitable<void>;
  onFork?(fork: { from: string; to: string; userId: string | undefined; store: Store }): Awaitable<void>;
  /**
   * Before the conversation is removed. If it throws, the conversation stays. A function that it returns is called once no
   * plugin has thrown, so that is where to destroy anything.
   */
  onDelete?(conversation: ConversationScope): unknown;
}
