import { randomUUID } from 'node:crypto';
import { ACCESS_KEYS, type Access, checkAccess, conversationNotFound, findKnownThread } from '../journal/access.js';
import { busy } from '../journal/leases.js';
import { loadJournal } from '../journal/load.js';
import type { Started } from '../journal/results.js';
import type { ExternalAgent } from '../programs/external.js';
import type { Diagram } from '../programs/workflow/definition.js';
import { Jobs } from '../runtime/jobs.js';
import { type EventListener, handOff, type Launch, launch } from '../runtime/launch.js';
import type { RunRequest } from '../runtime/opening.js';
import { type Planner, planNewRun, planResume } from '../runtime/plans.js';
import { type RecoverOptions, recoverRuns } from '../runtime/recovery.js';
import { type AgentConfig, tellPlugins } from '../runtime/run/config.js';
import type { Halt } from '../runtime/run/inbox.js';
import type { Program } from '../runtime/run/program.js';
import { gatherResources } from '../runtime/run/resources.js';
import type { WatchOptions } from '../runtime/watch.js';
import { checkCounts, checkKeys, type KeysOf, MAX_TIMER_MS } from '../values/checks.js';
import { AgentError, invalidOptions } from '../values/errors.js';
import { isGeneratedId, newConversationId } from '../values/ids.js';
import { type Input, toUserMessage } from '../values/input.js';
import { isObject, type JsonObject } from '../values/json.js';
import type { UserMessage } from '../values/messages.js';
import type { Schema } from '../values/schemas/schema.js';
import type { AgentSettings, SubagentSettings } from './agent-options.js';
import {
  CALL_KEYS,
  type CallOptions,
  checkKeysFor,
  type DetachOptions,
  RESUME_KEYS,
  type ResumeOptions,
  START_KEYS,
  type StartOptions,
} from './call-options.js';
import { discardPause, haltRun, steerRun } from './commands.js';
import { configure, DEFAULT_NAME, definitions } from './configure.js';
import { type DeleteOptions, deleteConversation } from './delete.js';
import { type EventStream, streamOfRun } from './event-stream.js';
import { type ForkOptions, forkConversation } from './fork.js';
import { findStarted, idsFor, type KeyScope, startOnce } from './idempotency.js';
import { ConversationReader } from './reader.js';
import type { KnownTool, OptionsOf, ResultFor, StreamFor } from './typing.js';

const FORK_KEYS: KeysOf<ForkOptions> = { ...ACCESS_KEYS, turns: true, seq: true, to: true, force: true };
const RECOVER_KEYS: KeysOf<RecoverOptions> = { context: true, concurrency: true, conversationId: true };

/** Anything that holds durable conversations. Every method works from any process that has the same store. */
export interface Runnable<Context = unknown, Own = unknown, Known extends KnownTool = KnownTool, Need = never>
  extends Pick<BaseAgent<Context, Own, Known, Need>, keyof BaseAgent<Context, Own, Known, Need>> {}

/** One of our own agents must fit as a `Runnable`, which checks its context. */
type Wrapped = ExternalAgent & { stream?: undefined };

export type SubagentOptions<Context = unknown> = SubagentSettings & { agent: Runnable<Context> | Wrapped };

/** The options that every kind of agent and workflow has. */
export interface AgentOptions<Context = unknown> extends Omit<AgentSettings<Context>, 'subagents'> {
  /** Each becomes a tool named `call_<name>`. They run in this agent's store, under its limits and guards. */
  subagents?: readonly (Runnable<Context> | Wrapped | SubagentOptions<Context>)[];
}

/** Everything that is the same for every kind of program. */
export class BaseAgent<Context, Own, Known extends KnownTool, Need> extends ConversationReader {
  readonly name: string;
  readonly description: string | undefined;
  readonly diagram: Diagram | undefined = undefined;
  readonly #config: AgentConfig;
  readonly #jobs: Jobs | undefined;
  /** The runs that it has under way in this process. */
  readonly #launches = new Set<Launch>();
  #isShutDown = false;

  protected constructor(given: AgentOptions<Context>, program: Program<unknown>) {
    const options = given as AgentOptions;
    const config = configure(options, program);
    super(config.store);
    this.#config = config;
    this.#jobs = config.allPlugins.some(({ runJob, attach }) => runJob ?? attach) ? new Jobs(config) : undefined;
    this.name = this.#config.name;
    this.description = options.description;
    definitions.set(this, { options, program });
  }

  /** Sends a message, and resolves when the run has completed, paused or been cancelled. A failure rejects. */
  async call<Output extends Schema | undefined = undefined>(
    input: Input,
    ...[options = {}]: OptionsOf<CallOptions<Context, Output>, Need>
  ) {
    checkKeys('call', options, CALL_KEYS);
    return (await this.#launch(this.#callRequest(input, options)).result) as ResultFor<Output, Own, Known>;
  }

  /** The same run as events. It starts at the first subscription, and is cancelled when the last subscriber leaves. */
  stream<Output extends Schema | undefined = undefined>(
    input: Input,
    ...[options = {}]: OptionsOf<CallOptions<Context, Output>, Need>
  ): StreamFor<Output, Own, Known> {
    return streamOfRun((listener) => {
      checkKeys('stream', options, CALL_KEYS);
      return this.#launch(this.#callRequest(input, options), listener);
    });
  }

  /** Starts a run that nobody waits for. Resolves once it is committed; follow it with `watch`. */
  async start(input: Input, ...[options = {}]: OptionsOf<StartOptions<Context>, Need>) {
    checkKeys('start', options, START_KEYS);
    if (options.handOff) this.#config.journals.needSessions('handOff');
    const begin = (request: RunRequest) => this.#detach(request, options.handOff);
    if (options.idempotencyKey === undefined) return begin(this.#callRequest(input, options));
    this.#config.journals.needSessions('idempotencyKey');
    const { conversationId, runId } = idsFor(this.#config, options.idempotencyKey, options);
    // Waiting its turn would never end for a key that has been used.
    const request = this.#callRequest(input, { ...options, conversationId, whenBusy: 'reject' }, { runId });
    return startOnce(this.#config, { request, runId, message: this.messageFor(input, options.params) }, begin);
  }

  /** The run that `start` has begun with this key, if it has. */
  async findStarted(idempotencyKey: string, options: KeyScope = {}) {
    checkKeys('findStarted', options, { ...ACCESS_KEYS, conversationId: true });
    return findStarted(this.#config, idempotencyKey, options);
  }

  /** As `start`, for `resume`. It rejects if an answer is refused. */
  async startResume(
    conversationId: string,
    ...[options = {}]: OptionsOf<ResumeOptions<Context> & DetachOptions, Need>
  ) {
    const { handOff, ...resuming } = options;
    return this.#detach(this.#resumeRequest(conversationId, resuming), handOff);
  }

  /** Answers a pause or, without answers, continues an interrupted, crashed or failed run. */
  async resume<Output extends Schema | undefined = undefined>(
    conversationId: string,
    ...[options = {}]: OptionsOf<ResumeOptions<Context, Output>, Need>
  ) {
    return (await this.#launch(this.#resumeRequest(conversationId, options)).result) as ResultFor<Output, Own, Known>;
  }

  resumeStream<Output extends Schema | undefined = undefined>(
    conversationId: string,
    ...[options = {}]: OptionsOf<ResumeOptions<Context, Output>, Need>
  ): StreamFor<Output, Own, Known> {
    return streamOfRun((listener) => this.#launch(this.#resumeRequest(conversationId, options), listener));
  }

  override watch(conversationId: string, options: WatchOptions = {}): EventStream {
    this.#config.journals.needSessions('watch');
    return super.watch(conversationId, options);
  }

  /** Ends the running or paused run for good. Resolves once it has ended, to false if there was none. */
  async stop(conversationId: string, options: Access = {}) {
    checkKeysFor('stop', conversationId, options, ACCESS_KEYS);
    return haltRun(this.#config, conversationId, 'stop', options);
  }

  /** Pauses the run at a safe point. Resolves once it has paused, to false if none was running. */
  async interrupt(conversationId: string, options: Access = {}) {
    checkKeysFor('interrupt', conversationId, options, ACCESS_KEYS);
    this.#config.journals.needSessions('interrupt');
    return haltRun(this.#config, conversationId, 'interrupt', options);
  }

  /** Adds a user message before the running or paused run's next model request. */
  async steer(conversationId: string, options: Access & { message: Input; context?: Context }) {
    if (!isObject(options)) throw invalidOptions('steer takes (conversationId, { message, userId }).');
    checkKeysFor('steer', conversationId, options, { ...ACCESS_KEYS, message: true, context: true });
    await steerRun(this.#config, conversationId, toUserMessage(options.message), options);
  }

  /** Branches a conversation. The original is untouched. */
  async fork(conversationId: string, options: ForkOptions = {}) {
    checkKeysFor('fork', conversationId, options, FORK_KEYS);
    this.#config.journals.needSessions('fork');
    return forkConversation(this.#config, conversationId, options);
  }

  /** Removes a conversation with its runs and traces. False if there was none. Refused while a run is in progress. */
  async delete(conversationId: string, options: DeleteOptions = {}) {
    checkKeysFor('delete', conversationId, options, { ...ACCESS_KEYS, force: true });
    return deleteConversation(this.#config, conversationId, options);
  }

  /** Continues this agent's crashed and parked runs, found by its name, and resolves to what became of each. */
  async recover(...[options = {}]: OptionsOf<RecoverOptions<Context>, Need>) {
    checkKeys('recover', options, RECOVER_KEYS);
    this.#config.journals.needSessions('recover');
    if (this.name === DEFAULT_NAME) {
      throw invalidOptions("recover finds runs by the agent's name, so give it a name of its own.");
    }
    this.#jobs?.wake();
    return recoverRuns(this.#config, options, (request) => this.#launch(request));
  }

  /** Runs its plugins' pending jobs now, and waits for them. Rejects if one fails; that one is tried again later. */
  async flush() {
    await this.#jobs?.flush();
  }

  /** Refuses new runs, gives the others and any jobs `drainMs` (default 10,000), parks the rest for `recover`, and closes plugins. */
  async shutdown(options: { drainMs?: number; keepPlugins?: boolean } = {}) {
    const { drainMs = 10_000, keepPlugins = false } = options;
    checkKeys('shutdown', options, { drainMs: true, keepPlugins: true });
    checkCounts({ drainMs }, 0);
    const deadline = Date.now() + drainMs;
    this.#isShutDown = true;
    const halt: Halt = this.#config.journals.canResume ? { type: 'interrupt', park: true } : { type: 'stop' };
    const haltAll = () => {
      for (const { halts } of this.#launches) halts.raise(halt);
    };
    const timer = setTimeout(haltAll, Math.min(drainMs, MAX_TIMER_MS));
    await Promise.allSettled([...this.#launches].map(({ result }) => result));
    clearTimeout(timer);
    await this.#jobs?.shutdown(deadline);
    if (!keepPlugins) await tellPlugins(this.#config, 'close', (plugin) => plugin.close?.());
  }

  /** Cancels a paused run, with its calls closed as not run. False if the conversation is not paused. */
  async discardPause(conversationId: string, options: Access = {}) {
    checkKeysFor('discardPause', conversationId, options, ACCESS_KEYS);
    return discardPause(this.#config, conversationId, options);
  }

  protected messageFor(input: Input, params: CallOptions['params']): UserMessage {
    return toUserMessage(input, params);
  }

  /** A plugin's committed state in a conversation. Undefined if that has not begun. */
  protected async pluginState(plugin: string, conversationId: string, access: Access): Promise<JsonObject | undefined> {
    const { store, program } = this.#config;
    const thread = await findKnownThread(store, conversationId, access);
    return thread && ((await loadJournal(store, program, conversationId, thread.head)).plugins[plugin] ?? {});
  }

  #launch(request: RunRequest, listener?: EventListener): Launch {
    this.#checkOpen();
    const launched = launch(this.#config, request, listener);
    const forget = () => {
      this.#launches.delete(launched);
      this.#jobs?.wake();
    };
    this.#launches.add(launched);
    launched.result.then(forget, forget);
    return launched;
  }

  /** A detached run's failure is in its journal. One that could not be written there has nowhere to go but a warning. */
  async #detach(request: RunRequest, isHandedOff = false): Promise<Started> {
    this.#checkOpen();
    if (isHandedOff) return handOff(this.#config, request);
    const { started, result } = this.#launch({ ...request, isDetached: true });
    const ids = await started;
    result.catch((error: AgentError) => {
      if (error.code === 'STORE_FAILED' || error.code === 'LEASE_LOST') process.emitWarning(error);
    });
    return ids;
  }

  #checkOpen(): void {
    if (this.#isShutDown) throw new AgentError('SHUT_DOWN', `The agent ${this.name} has been shut down.`);
  }

  #callRequest(input: Input, options: CallOptions, { mustExist = false, runId = randomUUID() as string } = {}) {
    const message = this.messageFor(input, options.params);
    checkAccess(options);

    const isNew = options.conversationId === undefined;
    const { conversationId = newConversationId() } = options;
    const { params } = message;
    const plan: Planner = async (found) => {
      const isGone = !isNew && !found.thread && (mustExist || isGeneratedId(conversationId));
      if (isGone) throw conversationNotFound(conversationId);
      if (options.whenCrashed === 'reject' && found.thread?.status === 'running') throw busy(conversationId);
      const resources = await gatherResources({ ...found, params }, options);
      return planNewRun(found, resources, { runId, message, params, options });
    };
    return { conversationId, isNew, options, plan, cancelChangesNothing: mustExist };
  }

  #resumeRequest(conversationId: string, options: ResumeOptions): RunRequest {
    checkKeysFor('resume', conversationId, options, RESUME_KEYS);
    this.#config.journals.needSessions('resume');
    if (options.message === undefined) {
      const plan: Planner = (found) => planResume(found, options);
      const isAnswer = Object.keys(options.answers ?? {}).length > 0 && options.limits === undefined;
      return { conversationId, options, plan, cancelChangesNothing: true, isAnswer };
    }
    if (options.answers !== undefined) {
      throw invalidOptions('resume takes answers or a message, not both. To do both, steer first and then answer.');
    }
    const sending = { ...options, conversationId: conversationId ?? '' };
    return this.#callRequest(options.message, sending, { mustExist: true });
  }
}
