import { basename, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Model, ReactAgent, type ReactAgentOptions, type Runnable } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { usageError } from './exit.js';
import { DEFAULT_DB, type Flags } from './flags.js';
import { namesModel, requireModel } from './model.js';
import { namesPlugins, pluginsFor } from './plugins.js';
import type { Terminal } from './session.js';

type AgentModule = Runnable | Partial<ReactAgentOptions>;

/** Runs `work` with the agent that the flags describe, and closes all that it opened afterwards. */
export async function withAgent<Result>(
  flags: Flags,
  terminal: Terminal,
  work: (agent: Runnable) => Promise<Result>,
  model: (flags: Flags) => Model = requireModel,
): Promise<Result> {
  const exported: AgentModule = flags.agent ? await importOptions<AgentModule>(flags.agent) : {};
  if (flags.price && ('stream' in exported || (exported.model && !namesModel(flags)))) {
    throw usageError(`${flags.agent} has a model of its own, which --price cannot change. Give that model a price.`);
  }
  if ('stream' in exported) {
    if (namesModel(flags) || flags.instructions || namesPlugins(flags) || flags.db !== DEFAULT_DB) {
      throw usageError(
        `${flags.agent} exports a finished agent, which flags cannot change. Export its options instead.`,
      );
    }
    return work(exported).finally(() => exported.shutdown());
  }

  const options = {
    // A run can only be resumed under the same name, and so with the same module.
    name: flags.agent ? `cli ${basename(flags.agent, extname(flags.agent))}` : 'cli',
    ...exported,
    instructions: flags.instructions ?? exported.instructions,
    model: exported.model && !namesModel(flags) ? exported.model : model(flags),
  };
  const store = exported.store ?? (await openStore(flags.db));
  try {
    const plugins = [...(exported.plugins ?? []), ...(await pluginsFor(flags, terminal))];
    const agent = new ReactAgent({ ...options, plugins, store });
    return await work(agent).finally(() => agent.shutdown());
  } finally {
    await store.close();
  }
}

export async function importOptions<Exported>(path: string): Promise<Exported> {
  const module = await import(pathToFileURL(path).href).catch((cause: Error) => {
    throw usageError(`Could not load ${path}: ${cause.message}`, cause);
  });
  const exported = module.default ?? module.agent;
  if (typeof exported === 'object' && exported !== null) return exported;
  throw usageError(`${path} must export an object, such as an agent or its options, as its default export.`);
}
