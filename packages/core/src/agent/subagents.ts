import type { ExternalAgent } from '../programs/external.js';
import { runChild } from '../runtime/children.js';
import type { AgentConfig } from '../runtime/run/config.js';
import type { Run } from '../runtime/run/run.js';
import { type AnyTool, toolNameFor } from '../runtime/run/toolbox.js';
import { checkKeys, type KeysOf, keysOf } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import type { GivenSubagent } from './agent-options.js';

const KEYS: KeysOf<GivenSubagent> = {
  ...keysOf('agent', 'description', 'output'),
  ...keysOf('remember', 'instances', 'inheritTools', 'countsAsLevel'),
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

export function subagentTools(
  subagents: readonly GivenSubagent[],
  ours: WeakMap<object, unknown>,
): Record<string, AnyTool> {
  const tools = subagents.map(({ agent, description = agent.description, instances }): [string, AnyTool] => [
    toolNameOf(agent.name),
    {
      description: description ?? `Give a task to the agent ${agent.name}, and get its answer.`,
      inputSchema: instances ? INSTANCE_SCHEMA : TASK_SCHEMA,
      // Going back into a child repeats nothing, since its own journal says how far it got.
      replay: 'safe',
      isSubagent: true,
      isExternal: !ours.has(agent),
      ignoresToolParams: true,
      execute: () => {},
      executeInRun: (run: Run, input, call) => runChild(run, call, agent.name, input as { task: string }),
    },
  ]);
  return Object.fromEntries(tools);
}

function toolNameOf(agent: string): string {
  return `call_${agent}`;
}

/** Puts the calls to a subagent that remembers, or to one instance of it, in a line. */
export function lineFinder(subagents: readonly GivenSubagent[]): AgentConfig['lineOf'] {
  const serial = subagents.filter(({ remember, instances }) => remember || instances);
  if (serial.length === 0) return undefined;
  const byTool = new Map(serial.map((each) => [toolNameFor(toolNameOf(each.agent.name)), each]));
  return ({ toolName, input }) => {
    const subagent = byTool.get(toolName);
    return subagent && (subagent.instances ? `${toolName} ${JSON.stringify(input.name)}` : toolName);
  };
}

export function subagentOptionsOf(given: readonly (ExternalAgent | GivenSubagent)[]): GivenSubagent[] {
  if (!Array.isArray(given)) throw invalidOptions('subagents must be a list of agents, or of { agent, remember }.');
  const list = given.map((each) => ('call' in Object(each) ? { agent: each } : each)) as GivenSubagent[];
  if (!list.every((each) => typeof each?.agent?.call === 'function')) {
    throw invalidOptions('Each subagent must be an agent, or { agent }.');
  }
  for (const each of list) checkKeys('A subagent', each, KEYS);
  const names = list.map(({ agent }) => agent.name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw invalidOptions(`Two subagents are named "${repeated}". Give each agent a name of its own.`);
  return list;
}
