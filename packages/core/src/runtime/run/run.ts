import type { ToolParams } from '../../extensions/tool.js';
import type { NewEntry } from '../../journal/batch.js';
import type { Delta, LiveEvent } from '../../journal/events.js';
import type { WarningFact } from '../../journal/facts.js';
import { agentNameOf, originOf } from '../../journal/rows.js';
import { type CallState, type ConversationState, callIn, type RunState } from '../../journal/state.js';
import type { Journal } from '../../journal/writer.js';
import type { ToolSpec } from '../../models/model.js';
import type { JsonObject } from '../../values/json.js';
import { cached } from '../../values/maps.js';
import type { CompiledSchema } from '../../values/schemas/schema.js';
import type { AgentConfig } from './config.js';
import type { HiddenParams } from './hidden-params.js';
import { HookRunner, type HookScope } from './hook-runner.js';
import { type Halt, type Halts, type Inbox, overLimit, overspent } from './inbox.js';
import { BUILT_IN } from './plugin-set.js';
import { type ProcessState, processStateOf } from './process-state.js';
import type { ProgramContext, SideRequest } from './program.js';
import type { RunResources } from './resources.js';
import { cannotApprove, type ToolSet } from './toolbox.js';

interface RunOptions {
  /** Set for a subagent. */
  parent?: Run;
  /** Set for the agent that was called, since commands go to it alone. */
  inbox?: Inbox;
  onDelta?: (event: LiveEvent) => void;
  /** Set when this process only ends the run. That is no call of its own, so hooks hear nothing of it. */
  isOnlyClosing?: boolean;
}

const MAX_PROCESS_WARNINGS = 100;
const warnedOf = new Set<string>();
const deferredLists = new WeakMap<ToolSpec[], ToolSpec[]>();

/** A run, or a subagent's part in one, while this process holds the lease. Programs see it as a `ProgramContext`. */
export class Run<State = unknown> implements ProgramContext<State>, HookScope {
  readonly parent: Run | undefined;
  readonly inbox: Inbox | undefined;
  readonly isOnlyClosing: boolean;
  readonly conversationId: string;
  readonly runId: string;
  readonly userId: string | undefined;
  readonly agentPath: string[];
  readonly hooks: HookRunner;
  readonly hidden: HiddenParams;
  readonly context: unknown;
  readonly outputSchema: CompiledSchema | undefined;
  readonly reported = new Set<unknown>();
  tools: ToolSet;
  output: { value: unknown } | undefined;
  /** Aborted when the driver unsubscribes from a step. */
  readonly stepController: AbortController = new AbortController();
  readonly signal: AbortSignal = this.stepController.signal;

  readonly #onDelta: RunOptions['onDelta'];
  readonly #process: ProcessState;
  /** Committed or about to be, so that calls which start together cannot pass the limit together. */
  #toolCalls: number;

  constructor(
    readonly config: AgentConfig<State>,
    readonly journal: Journal<State>,
    readonly halts: Halts,
    resources: RunResources,
    { parent, inbox, onDelta, isOnlyClosing = false }: RunOptions,
  ) {
    this.parent = parent;
    this.inbox = inbox;
    this.isOnlyClosing = isOnlyClosing;
    this.conversationId = journal.writer.thread.conversationId;
    this.userId = journal.writer.thread.userId;
    this.runId = this.runState.runId;
    this.agentPath = journal.path.map(agentNameOf);
    this.hooks = new HookRunner(this);
    this.tools = resources.tools;
    this.hidden = resources.hidden;
    this.context = resources.context;
    this.outputSchema = resources.outputSchema;
    this.#onDelta = parent ? parent.#onDelta : onDelta;
    this.#process = processStateOf(config.store);
    this.#toolCalls = this.runState.toolCalls;
  }

  get conversationState(): ConversationState<State> {
    return this.journal.conversationState;
  }

  get runState(): RunState {
    return this.conversationState.run as RunState;
  }

  get programState(): State {
    return this.conversationState.program;
  }

  get hasEnded(): boolean {
    return !this.journal.isWritable;
  }

  get haltReason(): Halt['type'] | undefined {
    return this.journal.writer.failure ? undefined : this.halts.current?.type;
  }

  get isOverspent(): boolean {
    return this.lineage.some(({ runState }) => overspent(runState));
  }

  get canPause(): boolean {
    return this.config.journals.canResume;
  }

  get toolParams(): ToolParams {
    return this.hidden.values;
  }

  get facts(): ProgramContext['facts'] {
    const { writer, path } = this.journal;
    return { source: writer.target, path, head: writer.conversationState.head };
  }

  /** This run and those above it, whose limits bind it too. */
  get lineage(): Run[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  get input(): string {
    return this.runState.question;
  }

  get params(): JsonObject | undefined {
    return this.parent ? this.parent.params : this.runState.params;
  }

  /** How far one of its open calls has got. */
  callState(callId: string): CallState | undefined {
    return callIn(this.runState, callId);
  }

  commit(...entries: NewEntry[]): Promise<void> {
    return this.journal.commit(...entries);
  }

  /** What comes after the run's end is dropped. A failed write needs no handling here, since the journal halts the run. */
  post(entry: NewEntry): void {
    if (this.hasEnded) return;
    this.commit(entry).catch(() => {});
  }

  emit(delta: Delta): void {
    const { conversationId, runId } = this;
    const event: LiveEvent =
      delta.type === 'text.delta' || delta.type === 'reasoning.delta'
        ? { type: delta.type, text: delta.text, conversationId, runId }
        : { ...delta, conversationId, runId };
    if (this.parent) Object.assign(event, originOf(this.journal.path), { agentPath: [...this.agentPath] });
    this.#onDelta?.(event);
    const { deltas, relay } = this.#process;
    relay?.({ event, after: this.facts.head });
    if (deltas.has(conversationId)) deltas.notify(conversationId, { event, after: this.facts.head });
  }

  async warn(code: WarningFact['code'], message: string, key: string = code): Promise<void> {
    if (this.reported.has(key)) return;
    this.reported.add(key);
    await this.commit({ fact: { type: 'warning', code, message } });
    if (warnedOf.has(key) || warnedOf.size >= MAX_PROCESS_WARNINGS) return;
    warnedOf.add(key);
    process.emitWarning(message, { code });
  }

  generate(request: SideRequest): Promise<string> {
    return this.config.program.generate(this, request);
  }

  async refreshTools(): Promise<void> {
    if (!this.config.toolbox.isFixed) this.tools = await this.config.toolbox.current();
  }

  toolSpecs(revealed?: string[], unlisted?: string[]): ToolSpec[] {
    const { hidden, context } = this;
    const { toolbox, approvalRules } = this.config;
    for (const { name, given, definition } of approvalRules.patterns.length > 0 ? this.tools.values() : []) {
      if (definition.isProviderExecuted && approvalRules.matches(name, given)) throw cannotApprove(given);
    }
    return toolbox.specs(this.tools, { hiddenNames: hidden.names, revealed, unlisted, context });
  }

  /** The runtime's own unlisted tools are always allowed. */
  toolFilter(): (name: string) => boolean {
    const limits = this.config.plugins.limiting.map((plugin) => ({ plugin, ctx: this.hooks.context(plugin.name) }));
    return (name) => {
      const tool = this.tools.get(name);
      if (tool?.definition.isUnlisted || (this.config.program.isScripted && tool?.plugin === BUILT_IN)) return true;
      return limits.every(({ plugin, ctx }) => plugin.allowsTool?.(tool?.given ?? name, ctx));
    };
  }

  /** The same list for as long as the tools are the same, so that a search index can be kept with it. */
  deferredTools(): ToolSpec[] {
    const all = this.toolSpecs();
    return cached(deferredLists, all, () => all.filter(({ name }) => this.tools.get(name)?.definition.deferLoading));
  }

  /** Counts a call that is about to start. If a limit forbids it, halts the run that has the limit. */
  reserveToolCall(): boolean {
    const { lineage } = this;
    const full = lineage.find((run) => run.#toolCalls >= (run.runState.setup.limits.toolCalls ?? Infinity));
    full?.halts.raise(overLimit('toolCalls', full.#toolCalls));
    if (!full) for (const run of lineage) run.#toolCalls++;
    return !full;
  }
}
