import type { Plugin } from '../extensions/plugin.js';
import { contentHash } from '../values/json.js';
import type { HostOptions } from './agent-options.js';

/**
 * Tells agents without a name apart, by what they are made of. It is the same for the same code in any process, and
 * changes with the instructions or a tool, where a name would not.
 */
export function fingerprintOf(options: HostOptions & { instructions?: string }): string | undefined {
  const { name, instructions, description, tools = {}, plugins = [], subagents = [] } = options;
  if (name !== undefined) return undefined;
  const ofPlugins = plugins.map((plugin) => [plugin.name, String(plugin.instructions), codeOf(plugin.tools)]);
  const ofSubagents = subagents.map((each) => ('agent' in each ? each.agent : each).name);
  return contentHash(JSON.stringify([instructions, description, codeOf(tools), ofPlugins, ofSubagents]));
}

function codeOf(tools: Plugin['tools'] = {}): unknown {
  if (typeof tools === 'function') return String(tools);
  return Object.entries(tools)
    .map(([name, tool]) => [name, String(tool.description), String(tool.execute)])
    .sort();
}
