import type { Access } from '../journal/access.js';
import type { RunResult, Started } from '../journal/results.js';
import type { Diagram } from '../programs/workflow/definition.js';
import type { Recovered, RecoverOptions } from '../runtime/recovery.js';
import type { Input } from '../values/input.js';
import type { Json } from '../values/json.js';
import type { Infer, Schema } from '../values/schemas/schema.js';
import type { CallOptions, DetachOptions, ResumeOptions, StartOptions } from './call-options.js';
import type { DeleteOptions } from './delete.js';
import type { EventStream } from './event-stream.js';
import type { ForkOptions } from './fork.js';
import type { ConversationReader } from './reader.js';
import type { EventOf, KnownTool, OptionsOf, PendingOf, Stored } from './typing.js';

/** `Own` is the output when the call gives no schema. */
export type ResultFor<Output, Own, Known extends KnownTool = KnownTool> = RunResult<
  Output extends Schema ? Infer<Output, Json> : Own,
  PendingOf<Known>
>;

export type StreamFor<Output, Own, Known extends KnownTool = KnownTool> = EventStream<
  EventOf<
    Known,
    Output extends Schema ? Stored<Infer<Output, Json>> : Stored<Own> | (undefined extends Own ? undefined : never)
  >
>;

/** Anything that holds durable conversations. Every method works from any process that has the same store. */
export interface Runnable<Context = unknown, Own = unknown, Known extends KnownTool = KnownTool, Need = never>
  extends Pick<ConversationReader, keyof ConversationReader> {
  readonly name: string;
  readonly description: string | undefined;
  readonly diagram: Diagram | undefined;

  /** Sends a message, and resolves when the run has completed, paused or been cancelled. A failure rejects. */
  call<Output extends Schema | undefined = undefined>(
    input: Input,
    ...options: OptionsOf<CallOptions<Context, Output>, Need>
  ): Promise<ResultFor<Output, Own, Known>>;

  /** The same run as events. It starts at the first subscription, and is cancelled when the last subscriber leaves. */
  stream<Output extends Schema | undefined = undefined>(
    input: Input,
    ...options: OptionsOf<CallOptions<Context, Output>, Need>
  ): StreamFor<Output, Own, Known>;

  /** Starts a run that nobody waits for. Resolves once it is committed; follow it with `watch`. */
  start(input: Input, ...options: OptionsOf<StartOptions<Context>, Need>): Promise<Started>;

  /** The run that `start` has begun with this key, if it has. */
  findStarted(idempotencyKey: string, options?: Access & { conversationId?: string }): Promise<Started | undefined>;

  /** As `start`, for `resume`. It rejects if an answer is refused. */
  startResume(
    conversationId: string,
    ...options: OptionsOf<ResumeOptions<Context> & DetachOptions, Need>
  ): Promise<Started>;

  /** Answers a pause or, without answers, continues an interrupted, crashed or failed run. */
  resume<Output extends Schema | undefined = undefined>(
    conversationId: string,
    ...options: OptionsOf<ResumeOptions<Context, Output>, Need>
  ): Promise<ResultFor<Output, Own, Known>>;

  resumeStream<Output extends Schema | undefined = undefined>(
    conversationId: string,
    ...options: OptionsOf<ResumeOptions<Context, Output>, Need>
  ): StreamFor<Output, Own, Known>;

  /** Ends the running or paused run for good. Resolves once it has ended, to false if there was none. */
  stop(conversationId: string, options?: Access): Promise<boolean>;

  /** Pauses the run at a safe point. Resolves once it has paused, to false if none was running. */
  interrupt(conversationId: string, options?: Access): Promise<boolean>;

  /** Adds a user message before the running or paused run's next model request. */
  steer(conversationId: string, options: Access & { message: Input; context?: Context }): Promise<void>;

  /** Branches a conversation. The original is untouched. */
  fork(conversationId: string, options?: ForkOptions): Promise<{ conversationId: string }>;

  /** Removes a conversation with its runs and traces. False if there was none. Refused while a run is in progress. */
  delete(conversationId: string, options?: DeleteOptions): Promise<boolean>;

  /** Continues this agent's crashed and parked runs, found by its name, and resolves to what became of each. */
  recover(...options: OptionsOf<RecoverOptions<Context>, Need>): Promise<Recovered[]>;

  /** Runs its plugins' pending jobs now, and waits for them. Rejects if one fails; that one is tried again later. */
  flush(): Promise<void>;

  /** Refuses new runs, gives the others and any jobs `drainMs` (default 10,000), parks the rest for `recover`, and closes plugins. */
  shutdown(options?: { drainMs?: number; keepPlugins?: boolean }): Promise<void>;

  /** Cancels a paused run, with its calls closed as not run. False if the conversation is not paused. */
  discardPause(conversationId: string, options?: Access): Promise<boolean>;
}
