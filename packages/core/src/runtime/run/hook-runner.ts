import type { HookEvents, RunContext } from '../../extensions/hooks.js';
import type { ObservedActivity, ObserverContext } from '../../extensions/plugin.js';
import type { NewEntry } from '../../journal/batch.js';
import type { Fact, StateChange } from '../../journal/facts.js';
import type { Folding } from '../../journal/fold.js';
import type { ConversationState } from '../../journal/state.js';
import type { Store } from '../../journal/store.js';
import { unlessAborted } from '../../values/abort.js';
import { AgentError, hookFailed, messageOf } from '../../values/errors.js';
import { toUserMessage } from '../../values/input.js';
import { isObject, type JsonObject, toJson } from '../../values/json.js';
import type { UserMessage } from '../../values/messages.js';
import { NO_USAGE } from '../../values/usage.js';
import type { HiddenParams } from './hidden-params.js';
import type { HookName, PluginSet } from './plugin-set.js';

/** What hooks and plugins are told of a run. A `Run` has it all, and so has a run that is only being planned. */
export interface HookScope extends Pick<RunContext, 'conversationId' | 'runId' | 'userId' | 'agentPath' | 'input'> {
  readonly config: { plugins: PluginSet; store: Store; toolGraceMs: number; program: Folding<unknown> };
  readonly parent?: HookScope | undefined;
  readonly signal: AbortSignal;
  readonly hidden: HiddenParams;
  readonly params: JsonObject | undefined;
  readonly context: unknown;
  readonly conversationState: ConversationState<unknown>;
  /** Commits in order, without anyone waiting for it. */
  post(entry: NewEntry): void;
}

type BeforeName = HookName & `before${string}`;
type AnyHook = (event: unknown, ctx: unknown) => unknown;
type Unstarted<Each> = Each extends unknown ? Omit<Each, 'start'> : never;

const OTHER_WORDS_FOR_DENY = /^(denied|denial|block|blocked|reject|rejected|refuse|refused)$/i;

/** Calls the users' hooks and plugins for one run, and makes the `ctx` that they get. */
export class HookRunner {
  readonly plugins: PluginSet;
  readonly #scope: HookScope;

  constructor(scope: HookScope) {
    this.#scope = scope;
    this.plugins = scope.config.plugins;
  }

  /**
   * Passes a copy of the event through the before-hooks, with `apply` taking in what each returns. Resolves to the very
   * same event if there is no hook. Throws DENIED, HOOK_FAILED, or ABORTED once the run is halted.
   */
  async before<Name extends BeforeName>(
    name: Name,
    event: HookEvents[Name],
    apply: (event: HookEvents[Name], change: Record<string, unknown>) => void,
  ): Promise<HookEvents[Name]> {
    const hooks = this.plugins.hooks(name);
    if (hooks.length === 0) return event;

    const copy = JSON.parse(JSON.stringify(event));
    for (const { plugin, hook } of hooks) {
      const change = await this.guarded(`The ${name} hook`, () => (hook as AnyHook)(copy, this.guardContext(plugin)));
      if (!isObject(change)) continue;
      if (change.deny || change.deny === '') throw new AgentError('DENIED', this.#redacted(String(change.deny)));
      // A hook may return anything by the way, but a denial in other words must not pass for consent.
      const denial = Object.keys(change).find((key) => OTHER_WORDS_FOR_DENY.test(key) && change[key]);
      if (denial) throw new AgentError('HOOK_FAILED', `The ${name} hook returned "${denial}". Did you mean "deny"?`);
      apply(copy, change);
    }
    return copy;
  }

  /** Resolves to the message that is to be stored, as the `beforeCall` hooks leave it. */
  async beforeCall(event: HookEvents['beforeCall']): Promise<UserMessage | undefined> {
    const { message } = await this.before('beforeCall', event, (current, { input }) => {
      if (input === undefined || !current.message) return;
      current.message = toUserMessage(input as string, current.message.params);
    });
    return message;
  }

  /** Runs hooks that only observe, each on its own copy. It never throws, and waits only briefly once the run is halted. */
  async after<Name extends Exclude<HookName, BeforeName>>(name: Name, eventOf: () => HookEvents[Name]): Promise<void> {
    const { signal, config } = this.#scope;
    for (const { plugin, hook } of this.plugins.hooks(name)) {
      const event = name === 'error' ? eventOf() : JSON.parse(JSON.stringify(eventOf()));
      const call = async () => (hook as AnyHook)(event, this.guardContext(plugin));
      await unlessAborted(() => call().catch((cause) => this.#report(name, cause)), signal, config.toolGraceMs);
    }
  }

  /** Tells the `error` hooks of a failure that is not tried again. */
  reportError(source: HookEvents['error']['source'], errorOf: () => AgentError): Promise<void> {
    return this.after('error', () => ({ error: errorOf(), source, attempt: 1, willRetry: false }));
  }

  /** Runs a user's code on which an action depends. Throws HOOK_FAILED if that throws, or ABORTED once the run is halted. */
  async guarded<Value>(who: string, work: () => Value): Promise<Awaited<Value>> {
    try {
      const outcome = await unlessAborted(async () => ({ value: await work() }), this.#scope.signal);
      if (outcome) return outcome.value;
    } catch (cause) {
      throw hookFailed(`${who} threw`, cause, this.#redacted(cause));
    }
    throw new AgentError('ABORTED', 'The run was halted while a hook was running.');
  }

  /** Does the work exactly once, in sight of the plugins that observe. None of them can change it or keep it from running. */
  observed<Result>(activity: Unstarted<ObservedActivity>, work: () => Promise<Result>): Promise<Result> {
    return this.plugins.observing.reduceRight((inner, plugin) => {
      let running: Promise<Result> | undefined;
      const start = () => {
        running ??= (async () => inner())();
        return running;
      };
      const observe = async () =>
        plugin.observe?.({ ...activity, start } as ObservedActivity, this.#observerContext(plugin.name));
      return () => {
        observe().catch((cause) => this.#report('observe', cause));
        return start();
      };
    }, work)();
  }

  /** A plugin's `ctx`, with the states that `holders` have for it merged in order. */
  context(plugin: string, holders = [this.holderOf(plugin)]): RunContext {
    const scope = this.#scope;
    const { conversationId, runId, userId, input, params, context, config } = scope;
    return {
      ...{ conversationId, runId, userId, input, context, store: config.store },
      agentPath: [...scope.agentPath],
      taskCallId: scope.conversationState.run?.parentCallId,
      params: params ? structuredClone(params) : {},
      get messages() {
        return structuredClone(config.program.messages(scope.conversationState.program));
      },
      get totals() {
        const { usage = NO_USAGE, rounds = 0, toolCalls = 0 } = scope.conversationState.run ?? {};
        return { usage: { ...usage }, rounds, toolCalls };
      },
      get state() {
        const states = holders.map(({ conversationState }) => conversationState.plugins[plugin]);
        return structuredClone(Object.assign({}, ...states));
      },
      emit: (name, data) => scope.post({ fact: this.customFact(name, data) }),
      announce: (activity, work) => this.observed(activity, work),
    };
  }

  /** The `ctx` of a hook or a wrapper. In a subagent it also sees the state that its plugin has in the agents above. */
  guardContext(plugin: string): RunContext {
    const lineage = (scope: HookScope): HookScope[] => [...(scope.parent ? lineage(scope.parent) : []), scope];
    return this.context(plugin, this.plugins.sharing.has(plugin) ? undefined : lineage(this.#scope));
  }

  /** The run that has a plugin's state. A shared state is read from the highest agent that shares it. */
  holderOf(plugin: string, scope = this.#scope): HookScope {
    const isShared = scope.parent?.config.plugins.sharing.has(plugin) && scope.config.plugins.sharing.has(plugin);
    return isShared ? this.holderOf(plugin, scope.parent) : scope;
  }

  stateChange(plugin: string, patch: Record<string, unknown>): StateChange {
    const sharing = this.plugins.sharing.has(plugin) && { isShared: true as const };
    return { state: { plugin, patch: toJson(patch) as JsonObject, ...sharing } };
  }

  customFact(name: string, data: unknown): Fact {
    return { type: 'custom', name: String(name), data: this.#scope.hidden.redact(toJson(data)) };
  }

  #observerContext(plugin: string): ObserverContext {
    const setState: ObserverContext['setState'] = (patch) =>
      this.#scope.post({ fact: { type: 'note', plugin, internal: this.stateChange(plugin, patch) } });
    return Object.assign(this.context(plugin), { setState });
  }

  async #report(hook: HookName | 'observe', cause: unknown): Promise<void> {
    const message = this.#redacted(cause);
    this.#scope.post({ fact: { type: 'hook.error', hook, message } });
    if (hook === 'error' || hook === 'observe') return;
    await this.reportError('hook', () => hookFailed(`The ${hook} hook threw`, cause, message));
  }

  #redacted(thrown: unknown): string {
    return this.#scope.hidden.redactError(messageOf(thrown));
  }
}
