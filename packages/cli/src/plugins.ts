import type { Plugin } from 'agentx-ts';
import { askLive } from './answers.js';
import type { Flags } from './flags.js';
import type { Terminal } from './session.js';

export function namesPlugins({ mcp, sandbox, knowledge }: Flags): boolean {
  return Boolean(mcp || sandbox || knowledge);
}

/** The plugins that the flags ask for. Each is imported only then. */
export async function pluginsFor(flags: Flags, { screen, keyboard }: Terminal): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  if (flags.sandbox) {
    const { sandbox } = await import('agentx-ts/sandbox');
    plugins.push(sandbox({ dir: flags.sandboxDir, backend: flags.sandboxBackend }));
  }
  if (flags.knowledge) plugins.push(await (await import('./knowledge.js')).knowledgePlugin(flags));
  if (flags.mcp) {
    const { mcp } = await import('agentx-ts/mcp');
    const onElicit = process.stdin.isTTY ? askLive.bind(undefined, keyboard) : undefined;
    plugins.push(await mcp({ file: flags.mcp, onElicit, onWarning: (message) => screen.note(message) }));
  }
  return plugins;
}
