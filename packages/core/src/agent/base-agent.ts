import { randomUUID } from 'node:crypto';
import { type Access, checkAccess, conversationNotFound, findKnownThread } from '../journal/access.js';
import { busy, noActiveRun } from '../journal/leases.js';
import { loadJournal } from '../journal/load.js';
import type { RunIds } from '../journal/results.js';
import { ActiveRuns } from '../runtime/active-runs.js';
import { type RecoverOptions, recoverRuns } from '../runtime/due-work.js';
import { Jobs } from '../runtime/jobs.js';
import type { Request } from '../runtime/opening.js';
import { type Planner, planNewRun, planResume } from '../runtime/plans.js';
import { tellPlugins } from '../runtime/plugin-lifecycle.js';
import { equip } from '../runtime/resources.js';
import type { Program } from '../runtime/run/program.js';
import type { WatchOptions } from '../runtime/watch.js';
import { checkCounts } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { isGeneratedId, newConversationId } from '../values/ids.js';
import { type Input, toUserMessage } from '../values/input.js';
import { isObject, type JsonObject } from '../values/json.js';
import { checkKeys, type KeysOf } from '../values/known-keys.js';
import type { UserMessage } from '../values/messages.js';
import type { Schema } from '../values/schemas/schema.js';
import { createHost, DEFAULT_NAME, type Host, type HostOptions, sessionsOff } from './agent-options.js';
import type { CallOptions, DetachOptions, ResumeOptions, StartOptions } from './call-options.js';
import { discardPause, haltRun, steerRun } from './commands.js';
import { type DeleteOptions, deleteConversation } from './delete.js';
import { type EventStream, streamOfRun } from './event-stream.js';
import { type ForkOptions, forkConversation } from './fork.js';
import { findStarted, type KeyScope, startOnce } from './idempotency.js';
import { ACCESS_KEYS, CALL_KEYS, checkKeysFor, RESUME_KEYS, START_KEYS } from './option-keys.js';
import { ConversationReader } from './reader.js';
import type { Diagram, ResultFor, Runnable } from './runnable.js';
import { allowAsSubagent } from './subagents.js';

const FORK_KEYS: KeysOf<ForkOptions> = { ...ACCESS_KEYS, turns: true, seq: true, to: true, force: true };
const RECOVER_KEYS: KeysOf<RecoverOptions> = { context: true, concurrency: true, conversationId: true };

/** Everything that is the same for every kind of program. `Runnable` documents the methods. */
export class Runner<Context = unknown, Own = undefined> extends ConversationReader implements Runnable<Context, Own> {
  readonly name: string;
  readonly description: string | undefined;
  readonly diagram: Diagram | undefined = undefined;
  readonly #host: Host;
  readonly #active: ActiveRuns;
  readonly #jobs: Jobs;

  protected constructor(given: HostOptions<Context>, program: Program<unknown>) {
    const options = given as HostOptions;
    const host = createHost(options, program);
    super(host.store);
    this.#host = host;
    this.#jobs = new Jobs(this.#host);
    this.#active = new ActiveRuns(this.#host, () => this.#jobs.wake());
    this.name = this.#host.name;
    this.description = options.description;
    allowAsSubagent(this, (inheritance) => createHost(options, program, inheritance));
  }

  async call<Output extends Schema | undefined = undefined>(input: Input, options: CallOptions<Context, Output> = {}) {
    checkKeys('call', options, CALL_KEYS);
    return (await this.#active.launch(this.#callRequest(input, options)).result) as ResultFor<Output, Own>;
  }

  stream(input: Input, options: CallOptions<Context> = {}): EventStream {
    return streamOfRun((listener) => {
      checkKeys('stream', options, CALL_KEYS);
      return this.#active.launch(this.#callRequest(input, options), listener);
    });
  }

  async start(input: Input, options: StartOptions<Context> = {}) {
    checkKeys('start', options, START_KEYS);
    if (options.handOff) this.#needSessions('handOff');
    const begin = (request: Request<unknown>) => this.#active.detach(request, options.handOff);
    if (options.idempotencyKey === undefined) return begin(this.#callRequest(input, options));
    this.#needSessions('idempotencyKey');
    const requestFor = ({ conversationId, runId }: RunIds) =>
      this.#callRequest(input, { ...options, conversationId }, { runId });
    return startOnce(this.#host, this.messageFor(input, options.params), options, { requestFor, begin });
  }

  async findStarted(idempotencyKey: string, options: KeyScope = {}) {
    checkKeys('findStarted', options, { ...ACCESS_KEYS, conversationId: true });
    return findStarted(this.#host, idempotencyKey, options);
  }

  async startResume(conversationId: string, options: ResumeOptions<Context> & DetachOptions = {}) {
    const { handOff, ...resuming } = options;
    return this.#active.detach(this.#resumeRequest(conversationId, resuming), handOff);
  }

  async resume<Output extends Schema | undefined = undefined>(
    conversationId: string,
    options: ResumeOptions<Context, Output> = {},
  ) {
    return (await this.#active.launch(this.#resumeRequest(conversationId, options)).result) as ResultFor<Output, Own>;
  }

  resumeStream(conversationId: string, options: ResumeOptions<Context> = {}): EventStream {
    return streamOfRun((listener) => this.#active.launch(this.#resumeRequest(conversationId, options), listener));
  }

  override watch(conversationId: string, options: WatchOptions = {}): EventStream {
    this.#needSessions('watch');
    return super.watch(conversationId, options);
  }

  async stop(conversationId: string, options: Access = {}) {
    checkKeysFor('stop', conversationId, options, ACCESS_KEYS);
    return haltRun(this.#host, conversationId, 'stop', options);
  }

  async interrupt(conversationId: string, options: Access = {}) {
    checkKeysFor('interrupt', conversationId, options, ACCESS_KEYS);
    this.#needSessions('interrupt');
    return haltRun(this.#host, conversationId, 'interrupt', options);
  }

  async steer(conversationId: string, options: Access & { message: Input; context?: Context }) {
    if (!isObject(options)) throw invalidOptions('steer takes (conversationId, { message, userId }).');
    checkKeysFor('steer', conversationId, options, { ...ACCESS_KEYS, message: true, context: true });
    await steerRun(this.#host, conversationId, toUserMessage(options.message), options);
  }

  async fork(conversationId: string, options: ForkOptions = {}) {
    checkKeysFor('fork', conversationId, options, FORK_KEYS);
    this.#needSessions('fork');
    return forkConversation(this.#host, conversationId, options);
  }

  async delete(conversationId: string, options: DeleteOptions = {}) {
    checkKeysFor('delete', conversationId, options, { ...ACCESS_KEYS, force: true });
    return deleteConversation(this.#host, conversationId, options);
  }

  async recover(options: RecoverOptions<Context> = {}) {
    checkKeys('recover', options, RECOVER_KEYS);
    this.#needSessions('recover');
    if (this.name === DEFAULT_NAME) {
      throw invalidOptions("recover finds runs by the agent's name, so give it a name of its own.");
    }
    this.#jobs.wake();
    const live = { admin: true, context: options.context };
    return recoverRuns(this.#host.store, this.name, options, async ({ conversationId, runId }) => {
      const plan: Planner<unknown> = (found) => {
        // Since it was listed, another process may have taken the run on to a pause or a failure.
        if (found.thread?.status !== 'running' || found.thread.runId !== runId) throw noActiveRun(conversationId);
        return planResume(this.#host, found, live);
      };
      return this.#active.launch({ conversationId, options: live, plan, keepsPause: true }).result;
    });
  }

  flush() {
    return this.#jobs.flush();
  }

  async shutdown(options: { drainMs?: number; keepPlugins?: boolean } = {}) {
    const { drainMs = 10_000, keepPlugins = false } = options;
    checkKeys('shutdown', options, { drainMs: true, keepPlugins: true });
    checkCounts({ drainMs }, 0);
    const deadline = Date.now() + drainMs;
    await this.#active.shutdown(drainMs);
    await this.#jobs.shutdown(deadline);
    if (!keepPlugins) await tellPlugins(this.#host, 'close', (plugin) => plugin.close?.());
  }

  async discardPause(conversationId: string, options: Access = {}) {
    checkKeysFor('discardPause', conversationId, options, ACCESS_KEYS);
    return discardPause(this.#host, conversationId, options);
  }

  protected messageFor(input: Input, params: CallOptions['params']): UserMessage {
    return toUserMessage(input, params);
  }

  /** A plugin's committed state in a conversation. Undefined if that has not begun. */
  protected async pluginState(plugin: string, conversationId: string, access: Access): Promise<JsonObject | undefined> {
    const { store, program } = this.#host;
    const thread = await findKnownThread(store, conversationId, access);
    return thread && ((await loadJournal(store, program, conversationId, thread.head)).plugins[plugin] ?? {});
  }

  #callRequest(
    input: Input,
    options: CallOptions,
    { mustExist = false, runId = randomUUID() as string } = {},
  ): Request<unknown> {
    const host = this.#host;
    const message = this.messageFor(input, options.params);
    checkAccess(options);

    const isNew = options.conversationId === undefined;
    const { conversationId = newConversationId() } = options;
    const { params } = message;
    const plan: Planner<unknown> = async (found) => {
      const isGone = !isNew && !found.thread && (mustExist || isGeneratedId(conversationId));
      if (isGone) throw conversationNotFound(conversationId);
      if (options.whenCrashed === 'reject' && found.thread?.status === 'running') throw busy(conversationId);
      const equipment = await equip(host, { ...found, params }, options);
      return planNewRun(host, found, equipment, { runId, message, params, options });
    };
    return { conversationId, isNew, options, plan, keepsPause: mustExist };
  }

  #resumeRequest(conversationId: string, options: ResumeOptions): Request<unknown> {
    checkKeysFor('resume', conversationId, options, RESUME_KEYS);
    this.#needSessions('resume');
    if (options.message === undefined) {
      const plan: Planner<unknown> = (found) => planResume(this.#host, found, options);
      return { conversationId, options, plan, keepsPause: true };
    }
    if (options.answers !== undefined) {
      const message = 'resume takes answers or a message, not both. To do both, steer first and then answer.';
      throw invalidOptions(message);
    }
    return this.#callRequest(
      options.message,
      { ...options, conversationId: conversationId ?? '' },
      { mustExist: true },
    );
  }

  #needSessions(method: string): void {
    if (!this.#host.sessions) throw sessionsOff(method);
  }
}
