import type { GenerateRequest, ToolParams } from '../../extensions/tool.js';
import type { NewEntry } from '../../journal/batch.js';
import type { Delta } from '../../journal/events.js';
import type { RunLimits, RunSetup, WarningFact } from '../../journal/facts.js';
import type { Folding } from '../../journal/fold.js';
import type { FinalAnswer } from '../../journal/results.js';
import type { FactSource } from '../../journal/rows.js';
import type { ConversationState, RunState } from '../../journal/state.js';
import type { Thread } from '../../journal/store.js';
import type { Model, ModelSettings, ToolSpec } from '../../models/model.js';
import type { RetryPolicy } from '../../models/retry.js';
import type { ToolCall } from '../../values/messages.js';
import type { CompiledSchema } from '../../values/schemas/schema.js';
import type { HookRunner, HookScope } from './hook-runner.js';
import type { Halt } from './inbox.js';
import type { AnyTool, ToolSet } from './toolbox.js';

/** What a run does. The driver supplies the rest: the lease, the journal, the inbox, the tool path and the events. */
export interface Program<State, Action = unknown> extends Folding<State> {
  /** Tools that the program brings. */
  readonly tools?: Record<string, AnyTool>;
  /** Set when code chooses its calls, so that limits meant for a model leave its built-in tools alone. */
  readonly isScripted?: boolean;
  readonly outputIsRecord?: boolean;
  /** Every model that it may ask. Plugins' jobs are given the first. */
  readonly models?: readonly Model[];
  /** How it retries a request. Plugins' jobs do the same. */
  readonly retry?: RetryPolicy;
  /** Chooses the next step. Pure. */
  decide(state: State, run: RunState): Step<Action>;
  /** Commits what came of the action. Returns soon after the signal aborts, and throws to fail the run. */
  perform(action: Action, run: ProgramContext<State>): Promise<void>;
  /** The program's share of what a new run keeps for life. */
  setup(options: StoredOptions, outputSchema?: CompiledSchema): Omit<RunSetup, 'limits' | 'toolParamNames'>;
  /** For a subagent that works elsewhere: its parent has given the task up while it was paused or crashed. Never rejects. */
  abandon?(thread: Thread, path: string[]): Promise<void>;
  /** Asks a model for text, beside the conversation. */
  generate(run: ProgramContext<State>, request: SideRequest): Promise<string>;
}

export type Step<Action> =
  | { type: 'run-tools'; calls: readonly ToolCall[] }
  | { type: 'skip-tools'; calls: readonly ToolCall[]; why: string }
  | { type: 'perform'; action: Action }
  | { type: 'pause' }
  | { type: 'finish'; answer: FinalAnswer };

/** All that a program can see and do during a step. */
export interface ProgramContext<State = unknown>
  extends Pick<HookScope, 'conversationId' | 'runId' | 'userId' | 'agentPath' | 'input' | 'params' | 'context'> {
  /** The committed state: all of it, the run's part, and the program's own part. */
  readonly conversationState: ConversationState<State>;
  readonly runState: RunState;
  readonly programState: State;
  /** Aborts when the run is halted. */
  readonly signal: AbortSignal;
  /** What the halt asks for. Undefined if there is none, or if this process has lost the run and must leave it alone. */
  readonly haltReason: Halt['type'] | undefined;
  /** Whether it, or a run above it, has reached its limit on tokens or cost, so that no request may be tried again. */
  readonly isOverspent: boolean;
  readonly canPause: boolean;
  readonly toolParams: ToolParams;
  /** True once its end or pause is being committed. Nothing can be committed after that. */
  readonly hasEnded: boolean;
  readonly hooks: HookRunner;
  readonly tools: ToolSet;
  /** Where this agent's facts can be read back. */
  readonly facts: { source: FactSource; path: readonly string[]; head: number };
  readonly outputSchema: CompiledSchema | undefined;
  /** The structured answer as its schema returned it, which can be richer than the stored JSON. */
  output: { value: unknown } | undefined;
  /** The errors that the `error` hooks have been told of, and the codes that `warn` has given. */
  readonly reported: Set<unknown>;

  /** Resolves once the entries are durable. */
  commit(...entries: NewEntry[]): Promise<void>;
  /** Sends a delta to subscribers and watchers. */
  emit(delta: Delta): void;
  /** Commits a `warning` event, once a run for each `key`, which is its code by default. Since `call` shows no events, it warns the process too. */
  warn(code: WarningFact['code'], message: string, key?: string): Promise<void>;
  generate(request: SideRequest): Promise<string>;
  /** Asks the plugins for their tools again. */
  refreshTools(): Promise<void>;
  /** The tools as a model is shown them. */
  toolSpecs(revealed?: string[], unlisted?: string[]): ToolSpec[];
  /** The plugins' `allowsTool`, by their state as it is now. */
  toolFilter(): (name: string) => boolean;
}

export type SideRequest = GenerateRequest & { purpose: string; signal?: AbortSignal };

/** What is committed when a run starts. Each overrides the agent's option of the same name. */
export interface StoredOptions extends ModelSettings {
  /** Data that the model is shown with the message. */
  params?: Record<string, unknown>;
  maxRounds?: number;
  limits?: RunLimits;
}
