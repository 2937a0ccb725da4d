import { runChild } from '../runtime/children.js';
import type { PluginSet } from '../runtime/run/plugin-set.js';
import { type AnyTool, toolNameFor } from '../runtime/run/ready-tool.js';
import { invalidOptions } from '../values/errors.js';
import { checkKeys, type KeysOf } from '../values/known-keys.js';
import type { ToolCall } from '../values/messages.js';
import type { Host, Inheritance } from './agent-options.js';
import type { Runnable } from './runnable.js';

export interface SubagentOptions<Context = unknown> {
  agent: Runnable<Context>;
  /** Tells the parent when to call it. Default: the agent's own `description`. */
  description?: string;
  /** Whether it sees its earlier calls in the conversation. Its calls then run one at a time. Default false. */
  remember?: boolean;
  /** Lets each call name an instance of it. Each instance remembers its own calls, and is `<agent>/<name>` in an `agentPath`. */
  instances?: boolean;
  /** Gives it the tools and all the plugins of its parent, though not its parent's subagents. */
  inheritTools?: boolean;
  /** Set to false for an agent that is only a part of its parent, and so does not count toward `maxDepth`. */
  countsAsLevel?: boolean;
}

export interface Subagent {
  host: Host;
  remember: boolean;
  instances: boolean;
}

const KEYS: KeysOf<SubagentOptions> = {
  agent: true,
  description: true,
  remember: true,
  instances: true,
  inheritTools: true,
  countsAsLevel: true,
};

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

const INSTANCE_SCHEMA = {
  ...TASK_SCHEMA,
  properties: { name: { type: 'string', minLength: 1, maxLength: 64 }, ...TASK_SCHEMA.properties },
  required: ['name', 'task'],
};

/** For each agent, how to make it again beneath a parent. */
const builders = new WeakMap<object, (inheritance: Inheritance) => Host>();

export function allowAsSubagent(agent: object, build: (inheritance: Inheritance) => Host): void {
  builders.set(agent, build);
}

export function subagentTools(subagents: readonly SubagentOptions[]): Record<string, AnyTool> {
  const tools = subagents.map(({ agent, description = agent.description, instances }): [string, AnyTool] => [
    toolNameOf(agent.name),
    {
      description: description ?? `Give a task to the agent ${agent.name}, and get its answer.`,
      inputSchema: instances ? INSTANCE_SCHEMA : TASK_SCHEMA,
      // Going back into a child repeats nothing, since its own journal says how far it got.
      replay: 'safe',
      isSubagent: true,
      ignoresToolParams: true,
      execute: () => {},
      executeInRun: (run, input, call) => runChild(run, call, agent.name, input as { task: string }),
    },
  ]);
  return Object.fromEntries(tools);
}

function toolNameOf(agent: string): string {
  return `call_${agent}`;
}

/** Calls in the same line go one at a time, each after the one before has its result. Undefined for a call in none. */
export function lineFinder(subagents: readonly SubagentOptions[]): (call: ToolCall) => string | undefined {
  const serial = subagents.filter(({ remember, instances }) => remember || instances);
  const byTool = new Map(serial.map((each) => [toolNameFor(toolNameOf(each.agent.name)), each]));
  return ({ toolName, input }) => {
    const subagent = byTool.get(toolName);
    return subagent && (subagent.instances ? `${toolName} ${JSON.stringify(input.name)}` : toolName);
  };
}

export function subagentOptionsOf(given: readonly (Runnable<never> | SubagentOptions<never>)[]): SubagentOptions[] {
  if (!Array.isArray(given)) throw invalidOptions('subagents must be a list of agents, or of { agent, remember }.');
  const list = given.map((each) => (builders.has(each) ? { agent: each } : each)) as SubagentOptions[];
  if (!list.every((each) => builders.has(each?.agent))) {
    throw invalidOptions('Each subagent must be an agent, or { agent }.');
  }
  for (const each of list) checkKeys('A subagent', each, KEYS);
  const names = list.map(({ agent }) => agent.name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw invalidOptions(`Two subagents are named "${repeated}". Give each agent a name of its own.`);
  return list;
}

export function buildSubagents(
  subagents: readonly SubagentOptions[],
  parent: Omit<Inheritance, 'plugins'>,
  plugins: PluginSet,
): Map<string, Subagent> {
  const build = (options: SubagentOptions): [string, Subagent] => {
    const { agent, instances = false, inheritTools = false, countsAsLevel = true } = options;
    const remember = instances || (options.remember ?? false);
    const depthLeft = parent.depthLeft - Number(countsAsLevel);
    if (depthLeft < 0) {
      throw invalidOptions(`The subagent ${agent.name} is nested too deep. Raise maxDepth on the agent at the top.`);
    }
    if (remember && !parent.sessions)
      throw invalidOptions(`The subagent ${agent.name} cannot remember with sessions off.`);
    const host = builders.get(agent)?.({ ...parent, depthLeft, plugins: plugins.forChildren(inheritTools) }) as Host;
    return [agent.name, { host, remember, instances }];
  };
  return new Map(subagents.map(build));
}
