import { AgentError, messageOf } from '../errors.js';
import type { Host } from '../run/host.js';
import type { Plugin } from './plugin.js';

/** Sets up the plugins of an agent and its subagents: each once for a store, however many agents share it. */
export async function setUpPlugins(host: Host): Promise<void> {
  const { store, local } = host;
  for (const { plugins, name } of hostsUnder(host)) {
    for (const plugin of plugins.all.filter(({ setup }) => setup)) {
      const setting = local.setUps.get(plugin) ?? (async () => plugin.setup?.({ name, store }))();
      local.setUps.set(plugin, setting);
      await setting.catch((cause) => {
        local.setUps.delete(plugin);
        throw failed('setup', cause);
      });
    }
  }
}

/** Calls each plugin of an agent and its subagents once. All are called, even if one throws. */
export async function tellPlugins(host: Host, what: string, tell: (plugin: Plugin) => unknown): Promise<void> {
  const plugins = new Set(hostsUnder(host).flatMap((each) => each.plugins.all));
  const outcomes = await Promise.allSettled([...plugins].map(async (plugin) => tell(plugin)));
  const rejected = outcomes.find((outcome) => outcome.status === 'rejected');
  if (rejected) throw failed(what, rejected.reason);
}

function hostsUnder(host: Host): Host[] {
  return [host, ...[...host.subagents.values()].flatMap((subagent) => hostsUnder(subagent.host))];
}

function failed(what: string, cause: unknown): AgentError {
  return new AgentError('HOOK_FAILED', `A plugin's ${what} threw: ${messageOf(cause)}`, { cause });
}
