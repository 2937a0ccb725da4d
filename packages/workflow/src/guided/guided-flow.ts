import { type Access, type Diagram, ReactAgent, type ReactAgentOptions, type Tools, type WithKeys } from 'agentx-ts';
import { checkCounts, checkKeys, type KeysOf } from 'agentx-ts/kit';
import { type ConfigSource, invalidConfig } from '../config-text.js';
import { withoutOwn } from '../own-options.js';
import {
  type Chart,
  chartOf,
  type FlowDefinition,
  type FlowState,
  templateOf,
  type WorkspaceOf,
} from './definition.js';
import { guide, guideNameFor } from './guide.js';
import { mermaidOf } from './mermaid.js';
import { type Position, positionIn, workspaceOf } from './position.js';
import { GUIDED_PROMPTS, type GuidedPrompts } from './prompts.js';

export interface GuidedFlowOptions<States extends Record<string, FlowState>, Context = unknown>
  extends Omit<ReactAgentOptions<Context>, 'toolConcurrency' | 'toolsInOrder'> {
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

const OWN_KEYS: KeysOf<Omit<GuidedFlowOptions<never>, keyof ReactAgentOptions>> = {
  flow: true,
  stallLimit: true,
  flowPrompts: true,
};

/** An agent that takes a conversation through states. The model talks, and the runtime decides where the flow can go. */
export class GuidedFlow<
  const States extends Record<string, FlowState> = Record<string, FlowState>,
  Context = unknown,
  Keys extends keyof GuidedFlowOptions<States, Context> = 'context',
> extends ReactAgent<Context, Tools<Context>, Keys & 'context'> {
  override readonly diagram: Diagram;
  readonly #chart: Chart;

  constructor(options: GuidedFlowOptions<States, Context> & WithKeys<Keys>) {
    const others = withoutOwn('GuidedFlow', options, OWN_KEYS, ['toolsInOrder', 'toolConcurrency']);
    checkKeys('flowPrompts', options.flowPrompts, GUIDED_PROMPTS);
    const { stallLimit = 10, name = 'agent', plugins = [] } = options;
    checkCounts({ stallLimit });
    const chart = chartOf(options.flow);
    checkToolNames(chart, options);
    super({
      ...others,
      // Each call must see the state that the one before it has left.
      toolsInOrder: true,
      plugins: [
        ...plugins,
        guide(chart, { agent: name, prompts: { ...GUIDED_PROMPTS, ...options.flowPrompts }, stallLimit }),
      ],
    });
    this.#chart = chart;
    const ways = [...chart.stations.values()].map(({ name, next }) => [name, next.map(({ to }) => to)]);
    this.diagram = { [chart.start]: [], ...Object.fromEntries(ways) };
  }

  /** Where a conversation stands, and what it has produced. */
  async progress(conversationId: string, options: Access = {}): Promise<FlowProgress<WorkspaceOf<States>>> {
    const state = await this.pluginState(guideNameFor(this.name), conversationId, options);
    const position = positionIn(state ?? {}, this.#chart);
    const { status, path } = position;
    return {
      status,
      state: path.at(-1) as string,
      path,
      workspace: workspaceOf(position, this.#chart) as WorkspaceOf<States>,
    };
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

/** A misspelt tool would silently never be offered. A plugin's tools are not known yet, and a pattern may match none. */
function checkToolNames(
  { stations }: Chart,
  { tools = {}, plugins = [] }: Pick<ReactAgentOptions<never>, 'tools' | 'plugins'>,
): void {
  const isUnknown = (name: string) => !Object.hasOwn(tools, name) && !/\*|^call_|^ask_user$/.test(name);
  const issues = [...stations.values()].flatMap(({ name, tools: named = [] }) =>
    named
      .filter(isUnknown)
      .map((each) => ({ path: ['states', name, 'tools'], message: `The agent has no tool "${each}"` })),
  );
  if (issues.length > 0 && plugins.length === 0) throw invalidConfig('The flow', issues);
}
