import type { Draft } from '../journal/batch.js';
import type { Journal } from '../journal/journal.js';
import type { ToolSpec } from '../models/model.js';
import type { CompiledSchema } from '../schema/schema.js';
import type { HiddenParams } from '../tools/tool-params.js';
import type { ReadyTool } from '../tools/toolbox.js';
import type { AgentEvent, Delta, LiveEvent } from './events.js';
import type { Halts } from './halts.js';
import type { Host } from './host.js';
import type { RunState } from './state.js';

/** What a run needs that cannot be stored. Whoever starts or resumes it supplies this afresh. */
export interface Equipment {
  tools: Map<string, ReadyTool>;
  toolSpecs: ToolSpec[];
  hidden: HiddenParams;
  context: unknown;
  outputSchema?: CompiledSchema;
}

/** A run while this process holds its lease. */
export class Run<State = unknown> implements Equipment {
  readonly conversationId: string;
  readonly runId: string;
  readonly userId: string | undefined;
  readonly tools: Equipment['tools'];
  readonly toolSpecs: Equipment['toolSpecs'];
  readonly hidden: Equipment['hidden'];
  readonly context: unknown;
  readonly outputSchema: CompiledSchema | undefined;
  /** The structured answer as its schema returned it, which can be richer than the stored JSON. */
  output: { value: unknown } | undefined;

  constructor(
    readonly host: Host<State>,
    readonly journal: Journal<State>,
    readonly halts: Halts,
    equipment: Equipment,
    private readonly listener: ((event: AgentEvent) => void) | undefined,
  ) {
    this.conversationId = journal.thread.conversationId;
    this.userId = journal.thread.userId;
    this.runId = this.state.runId;
    this.tools = equipment.tools;
    this.toolSpecs = equipment.toolSpecs;
    this.hidden = equipment.hidden;
    this.context = equipment.context;
    this.outputSchema = equipment.outputSchema;
  }

  /** The committed state of this run. */
  get state(): RunState {
    return this.journal.state.run as RunState;
  }

  commit(...drafts: Draft[]): Promise<void> {
    return this.journal.commit(...drafts);
  }

  /** Takes the delta over, and sends it to subscribers and watchers. */
  emit(delta: Delta): void {
    const { conversationId } = this;
    const event = delta as LiveEvent;
    event.conversationId = conversationId;
    event.runId = this.runId;
    this.listener?.(event);
    const { deltas } = this.host.local;
    if (deltas.has(conversationId)) deltas.notify(conversationId, { event, after: this.journal.state.head });
  }
}
