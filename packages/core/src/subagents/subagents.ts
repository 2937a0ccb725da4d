import { invalidOptions } from '../errors.js';
import type { Host, Inheritance } from '../run/host.js';
import type { Runnable } from '../run/runnable.js';
import { type AnyTool, toolNameFor } from '../tools/ready-tool.js';
import { runChild } from './run-child.js';

export interface SubagentOptions<Context = unknown> {
  agent: Runnable<Context>;
  /** Tells the parent when to call it. Default: the agent's own `description`. */
  description?: string;
  /** Whether it sees its earlier calls in the conversation. Its calls then run one at a time. Default false. */
  remember?: boolean;
}

export interface Subagent {
  host: Host;
  remember: boolean;
}

const TASK_SCHEMA = {
  type: 'object',
  properties: {
    task: {
      type: 'string',
      pattern: '\\S',
      description: 'The whole task. The agent sees nothing else of this conversation.',
    },
  },
  required: ['task'],
};

/** For each agent, how to make it again beneath a parent. */
const builders = new WeakMap<object, (inheritance: Inheritance) => Host>();

export function allowAsSubagent(agent: object, build: (inheritance: Inheritance) => Host): void {
  builders.set(agent, build);
}

export function subagentTools(subagents: readonly SubagentOptions[]): Record<string, AnyTool> {
  const tools = subagents.map(({ agent, description = agent.description }): [string, AnyTool] => [
    toolNameOf(agent.name),
    {
      description: description ?? `Give a task to the agent ${agent.name}, and get its answer.`,
      inputSchema: TASK_SCHEMA,
      // Going back into a child repeats nothing, since its own journal says how far it got.
      replay: 'safe',
      isSubagent: true,
      ignoresToolParams: true,
      execute: () => {},
      executeInRun: (run, input, call) => runChild(run, call, agent.name, (input as { task: string }).task),
    },
  ]);
  return Object.fromEntries(tools);
}

function toolNameOf(agent: string): string {
  return `call_${agent}`;
}

/** The tools whose calls go one at a time, each after the one before has its result. */
export function serialToolsOf(subagents: readonly SubagentOptions[]): Set<string> {
  return new Set(subagents.filter(({ remember }) => remember).map(({ agent }) => toolNameFor(toolNameOf(agent.name))));
}

export function subagentOptionsOf(given: readonly (Runnable<never> | SubagentOptions<never>)[]): SubagentOptions[] {
  if (!Array.isArray(given)) throw invalidOptions('subagents must be a list of agents, or of { agent, remember }.');
  const list = given.map((each) => (builders.has(each) ? { agent: each } : each)) as SubagentOptions[];
  if (!list.every((each) => builders.has(each?.agent))) {
    throw invalidOptions('Each subagent must be an agent, or { agent }.');
  }
  const names = list.map(({ agent }) => agent.name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw invalidOptions(`Two subagents are named "${repeated}". Give each agent a name of its own.`);
  return list;
}

export function buildSubagents(subagents: readonly SubagentOptions[], inheritance: Inheritance): Map<string, Subagent> {
  const build = ({ agent, remember = false }: SubagentOptions): [string, Subagent] => {
    if (inheritance.depthLeft < 0) {
      throw invalidOptions(`The subagent ${agent.name} is nested too deep. Raise maxDepth on the agent at the top.`);
    }
    if (remember && !inheritance.sessions) {
      throw invalidOptions(`The subagent ${agent.name} cannot remember with sessions off.`);
    }
    return [agent.name, { host: builders.get(agent)?.(inheritance) as Host, remember }];
  };
  return new Map(subagents.map(build));
}
