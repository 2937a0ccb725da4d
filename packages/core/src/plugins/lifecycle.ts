import { AgentError, messageOf } from '../errors.js';
import type { Host } from '../run/host.js';
import type { Plugin } from './plugin.js';

/** Sets up the plugins of an agent and its subagents, once. */
export async function setUpPlugins(host: Host): Promise<void> {
  for (const { plugins, name, store } of hostsUnder(host)) {
    await plugins.setUp({ name, store }).catch((cause) => Promise.reject(failed('setup', cause)));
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
