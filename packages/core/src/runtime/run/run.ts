import type { Host } from '../../agent/agent-options.js';
import type { Draft } from '../../journal/batch.js';
import { type CallState, callIn } from '../../journal/calls.js';
import type { Delta, LiveEvent } from '../../journal/events.js';
import type { WarningFact } from '../../journal/facts.js';
import type { Ledger } from '../../journal/journal.js';
import type { Folded } from '../../journal/load.js';
import { agentNameOf } from '../../journal/paths.js';
import type { RunState } from '../../journal/run-state.js';
import type { ToolSpec } from '../../models/model.js';
import type { JsonObject } from '../../values/json.js';
import type { CompiledSchema } from '../../values/schemas/schema.js';
import { overLimit } from '../next-step.js';
import type { Halts } from './halts.js';
import type { HiddenParams } from './hidden-params.js';
import type { Scene } from './run-context.js';
import type { ToolSet } from './toolbox.js';

/** What a run needs that cannot be stored. Whoever starts or resumes it supplies this afresh. */
export interface Equipment {
  tools: ToolSet;
  hidden: HiddenParams;
  context: unknown;
  outputSchema?: CompiledSchema;
}

export interface RunParts<State> {
  host: Host<State>;
  journal: Ledger<State>;
  halts: Halts;
  equipment: Equipment;
  /** A subagent's run has a parent. The agent that was called has the conversation and a listener. */
  within:
    | Run
    | { conversationId: string; userId: string | undefined; onDelta: ((event: LiveEvent) => void) | undefined };
}

const warnedOf = new Set<string>();
const deferredLists = new WeakMap<ToolSpec[], ToolSpec[]>();

/** A run, or a subagent's part in one, while this process holds the lease. */
export class Run<State = unknown> implements Scene {
  readonly host: Host<State>;
  readonly journal: Ledger<State>;
  readonly halts: Halts;
  readonly parent: Run | undefined;
  readonly conversationId: string;
  readonly runId: string;
  readonly userId: string | undefined;
  readonly agentPath: string[];
  readonly hidden: HiddenParams;
  readonly context: unknown;
  readonly outputSchema: CompiledSchema | undefined;
  tools: ToolSet;
  /** The structured answer as its schema returned it, which can be richer than the stored JSON. */
  output: { value: unknown } | undefined;

  /** Errors and warnings that have been reported. */
  readonly reported = new Set<unknown>();
  /** True when this process only closes the run, which is no call of its own, so hooks hear nothing of it. */
  isBystander = false;

  readonly #onDelta: ((event: LiveEvent) => void) | undefined;
  /** Committed or about to be, so that calls which start together cannot pass the limit together. */
  #toolCalls: number;

  constructor({ host, journal, halts, equipment, within }: RunParts<State>) {
    this.host = host;
    this.journal = journal;
    this.halts = halts;
    this.parent = within instanceof Run ? within : undefined;
    this.conversationId = within.conversationId;
    this.userId = within.userId;
    this.runId = this.state.runId;
    this.agentPath = journal.path.map(agentNameOf);
    this.tools = equipment.tools;
    this.hidden = equipment.hidden;
    this.context = equipment.context;
    this.outputSchema = equipment.outputSchema;
    this.#onDelta = within instanceof Run ? within.#onDelta : within.onDelta;
    this.#toolCalls = this.state.toolCalls;
  }

  get folded(): Folded<State> {
    return this.journal.state;
  }

  /** The committed state of this run. */
  get state(): RunState {
    return this.folded.run as RunState;
  }

  /** This run and those above it, whose limits bind it too. */
  get lineage(): Run[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  get input(): string {
    return this.state.question;
  }

  get params(): JsonObject | undefined {
    return this.parent ? this.parent.params : this.state.params;
  }

  /** How far one of its open calls has got. */
  callState(callId: string): CallState | undefined {
    return callIn(this.state, callId);
  }

  commit(...drafts: Draft[]): Promise<void> {
    return this.journal.commit(...drafts);
  }

  /** A failed write halts the run through the journal. What comes after the run's end has nowhere to go. */
  post(draft: Draft): void {
    if (this.journal.isWritable) this.commit(draft).catch(() => {});
  }

  /** Sends a delta to subscribers and watchers. */
  emit(delta: Delta): void {
    const { conversationId, runId } = this;
    const event: LiveEvent =
      delta.type === 'tool.progress'
        ? { ...delta, conversationId, runId }
        : { type: delta.type, text: delta.text, conversationId, runId };
    if (this.parent) Object.assign(event, this.journal.origin, { agentPath: [...this.agentPath] });
    this.#onDelta?.(event);
    const { deltas, relay } = this.host.local;
    relay?.({ event, after: this.journal.head });
    if (deltas.has(conversationId)) deltas.notify(conversationId, { event, after: this.journal.head });
  }

  /** Commits a `warning` event, and since `call` shows no events, warns the process too. Each code once a run. */
  async warn(code: WarningFact['code'], message: string): Promise<void> {
    if (this.reported.has(code)) return;
    this.reported.add(code);
    await this.commit({ fact: { type: 'warning', code, message } });
    if (!warnedOf.has(code)) process.emitWarning(message, { code });
    warnedOf.add(code);
  }

  async refreshTools(): Promise<void> {
    this.tools = await this.host.toolbox.current();
  }

  /** The tools that the model is shown. */
  toolSpecs(revealed?: string[], unlisted?: string[]): ToolSpec[] {
    return this.host.toolbox.specs(this.tools, {
      hiddenNames: this.hidden.names,
      revealed,
      unlisted,
      context: this.context,
    });
  }

  /** The same list for as long as the tools are the same, so that a search index can be kept with it. */
  deferredTools(): ToolSpec[] {
    const all = this.toolSpecs();
    const deferred = deferredLists.get(all) ?? all.filter(({ name }) => this.tools.get(name)?.definition.deferLoading);
    deferredLists.set(all, deferred);
    return deferred;
  }

  /** Counts a call that is about to start. If a limit forbids it, halts the run that has the limit. */
  reserveToolCall(): boolean {
    const { lineage } = this;
    const full = lineage.find(
      (run) => run.#toolCalls >= (run.state.setup.limits.toolCalls ?? Number.POSITIVE_INFINITY),
    );
    full?.halts.raise(overLimit('toolCalls', full.#toolCalls));
    if (!full) for (const run of lineage) run.#toolCalls++;
    return !full;
  }
}
