import type { Host } from '../agent/agent-options.js';
import type { Plugin } from '../extensions/plugin.js';
import type { RunOutcome } from '../journal/results.js';
import type { NewJob } from '../journal/store.js';
import { checkId } from '../values/checks.js';
import { AgentError, messageOf } from '../values/errors.js';
import { toJson } from '../values/json.js';
import type { Run } from './run/run.js';
import { runContext } from './run/run-context.js';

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
  const outcomes = await Promise.allSettled(pluginsUnder(host).map(async (plugin) => tell(plugin)));
  const rejected = outcomes.find((outcome) => outcome.status === 'rejected');
  if (rejected) throw failed(what, rejected.reason);
}

/** Lets plugins save their work before a call ends, and gathers their jobs. A halted run ends as it was going to. */
export async function beforeEnd(run: Run, result: RunOutcome): Promise<NewJob[] | undefined> {
  if (run.parent || !pluginsUnder(run.host).some((plugin) => plugin.beforeEnd)) return undefined;
  const { conversationId, runId, userId, host, state, journal } = run;
  const origin = { conversationId, runId, userId, agent: host.name, firstSeq: state.firstSeq, lastSeq: journal.head };
  const jobs: NewJob[] = [];
  try {
    await tellPlugins(host, 'beforeEnd', async (plugin) => {
      const { job } = (await plugin.beforeEnd?.(structuredClone(result), runContext(run, plugin.name))) ?? {};
      if (!job) return;
      const { key = conversationId, data = null } = job;
      checkId("A job's key", key);
      jobs.push({ ...origin, plugin: plugin.name, key, data: JSON.stringify(toJson(data)) });
    });
  } catch (error) {
    if (!run.halts.current) throw error;
    await run.commit({ fact: { type: 'hook.error', hook: 'beforeEnd', message: messageOf(error) } });
    process.emitWarning(error as AgentError);
  }
  return jobs;
}

/** The run's outcome is settled by now, so an error has nowhere to go but a warning. */
export async function afterEnd({ host, conversationId, userId, runId }: Run): Promise<void> {
  if (!pluginsUnder(host).some((plugin) => plugin.afterEnd)) return;
  const conversation = { conversationId, userId, runId, store: host.store };
  await tellPlugins(host, 'afterEnd', (plugin) => plugin.afterEnd?.(conversation)).catch(process.emitWarning);
}

const pluginLists = new WeakMap<Host, Plugin[]>();

/** The plugins of an agent and its subagents, each once. */
export function pluginsUnder(host: Host): Plugin[] {
  const plugins = pluginLists.get(host) ?? [...new Set(hostsUnder(host).flatMap((each) => each.plugins.all))];
  pluginLists.set(host, plugins);
  return plugins;
}

/** The names of those that keep data of their own for a conversation. */
export function keepersUnder(host: Host): string[] {
  return pluginsUnder(host).flatMap(({ name, onDelete }) => (onDelete ? name : []));
}

function hostsUnder(host: Host): Host[] {
  return [host, ...[...host.subagents.values()].flatMap((subagent) => hostsUnder(subagent.host))];
}

function failed(what: string, cause: unknown): AgentError {
  if (AgentError.is(cause)) return cause;
  return new AgentError('HOOK_FAILED', `A plugin's ${what} threw: ${messageOf(cause)}`, { cause });
}
