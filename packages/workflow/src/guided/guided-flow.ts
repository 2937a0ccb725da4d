import { type Access, checkCounts, ReactAgent, type ReactAgentOptions, type RunContext } from 'agentx-ts';
import type { ConfigSource } from '../config-text.js';
import {
  type Chart,
  chartOf,
  type FlowDefinition,
  type FlowState,
  templateOf,
  type WorkspaceOf,
} from './definition.js';
import { GUIDE, guide } from './guide.js';
import { mermaidOf } from './mermaid.js';
import { type Position, positionIn } from './position.js';
import { GUIDED_PROMPTS, type GuidedPrompts } from './prompts.js';

export interface GuidedFlowOptions<States extends Record<string, FlowState>, Context = unknown>
  extends Omit<ReactAgentOptions<Context>, 'toolConcurrency'> {
  /** The states, or a template from `toTemplate`, also as text. */
  flow: ConfigSource<FlowDefinition<States>>;
  /** After this many of the user's turns with nothing recorded and no move, the reply sums up and offers a way out. Default 10. */
  stallLimit?: number;
  flowPrompts?: Partial<GuidedPrompts>;
}

export interface FlowProgress<Workspace> extends Pick<Position, 'status' | 'path'> {
  state: string;
  workspace: Workspace;
}

/** An agent that takes a conversation through states. The model talks, and the runtime decides where the flow can go. */
export class GuidedFlow<
  const States extends Record<string, FlowState> = Record<string, FlowState>,
  Context = unknown,
> extends ReactAgent<Context> {
  readonly #chart: Chart;

  constructor(options: GuidedFlowOptions<States, Context>) {
    const { stallLimit = 10, name = 'agent', plugins = [] } = options;
    checkCounts({ stallLimit });
    const chart = chartOf(options.flow);
    const isOwn = ({ agentPath }: RunContext) => (agentPath.at(-1) ?? name) === name;
    super({
      ...options,
      // Each call must see the state that the one before it has left.
      toolConcurrency: 1,
      plugins: [
        ...plugins,
        guide(chart, { prompts: { ...GUIDED_PROMPTS, ...options.flowPrompts }, stallLimit, isOwn }),
      ],
    });
    this.#chart = chart;
  }

  /** Where a conversation stands, and what it has produced. */
  async progress(conversationId: string, options: Access = {}): Promise<FlowProgress<WorkspaceOf<States>>> {
    const { status, path, values } = positionIn(
      (await this.pluginState(GUIDE, conversationId, options)) ?? {},
      this.#chart,
    );
    return { status, state: path.at(-1) as string, path, workspace: values as WorkspaceOf<States> };
  }

  /** The flow as plain JSON, to save and to give as `flow` later. */
  toTemplate(): FlowDefinition {
    return templateOf(this.#chart);
  }

  /** A Mermaid state diagram, with the `current` state marked. */
  toMermaid(current?: string): string {
    return mermaidOf(this.#chart, current);
  }
}
