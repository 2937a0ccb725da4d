import { pathToFileURL } from 'node:url';
import { type Model, ReactAgent, type ReactAgentOptions, type Runnable } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { usageError } from './exit.js';
import type { Flags } from './flags.js';
import { namesModel, requireModel } from './model.js';

type AgentModule = Runnable | Partial<ReactAgentOptions>;

/** Runs `work` with the agent that the flags describe, and closes its store afterwards. */
export async function withAgent<Result>(
  flags: Flags,
  work: (agent: Runnable) => Promise<Result>,
  model: (flags: Flags) => Model = requireModel,
): Promise<Result> {
  const exported = flags.agent ? await importAgent(flags.agent) : {};
  if ('stream' in exported) {
    if (namesModel(flags) || flags.instructions) {
      throw usageError(`${flags.agent} exports a finished agent, whose model and instructions flags cannot change.`);
    }
    return work(exported);
  }

  const options = {
    name: 'cli',
    ...exported,
    instructions: flags.instructions ?? exported.instructions,
    model: exported.model && !namesModel(flags) ? exported.model : model(flags),
  };
  const store = exported.store ?? (await openStore(flags.db));
  try {
    return await work(new ReactAgent({ ...options, store }));
  } finally {
    await store.close();
  }
}

async function importAgent(path: string): Promise<AgentModule> {
  const module = await import(pathToFileURL(path).href).catch((cause: Error) => {
    throw usageError(`Could not load ${path}: ${cause.message}`, cause);
  });
  const exported = module.default ?? module.agent;
  if (typeof exported === 'object' && exported !== null) return exported;
  throw usageError(`${path} must export an agent, or the options for one, as its default export.`);
}
