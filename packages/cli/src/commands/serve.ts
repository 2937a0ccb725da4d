import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerOptions, startWorker } from 'agentx-ts/server';
import { importOptions } from '../agent.js';
import { EXIT, usageError } from '../exit.js';
import { DEFAULT_DB, type Flags } from '../flags.js';
import { findModel, requireModel } from '../model.js';
import { isMissingFile } from '../reader.js';
import type { Terminal } from '../session.js';

export interface ServeFlags extends Flags {
  config?: string;
  port?: number;
  host?: string;
  allowHost?: string[];
  allowOrigin?: string[];
  concurrency?: number;
  drainMs?: number;
}

const ASSISTANT = {
  id: 'assistant',
  name: 'Assistant',
  description: 'A plain chat with the model.',
  strategy: 'react',
};

export async function serve(flags: ServeFlags, terminal: Terminal): Promise<number> {
  return listen(await optionsFor(flags), flags, terminal, (url) => `Listening on ${url}/api/v1`);
}

/** The key in the link keeps other users of this machine from everyone's conversations. */
export async function studio(flags: ServeFlags, terminal: Terminal): Promise<number> {
  const { studioPages } = await import('agentx-ts/studio');
  const adminKey = randomBytes(24).toString('base64url');
  const options = flags.config ? await optionsFor(flags) : await demosFor(flags, terminal);
  return listen(
    { ...options, adminKey, pages: studioPages() },
    flags,
    terminal,
    (url) => `Open ${url}/#key=${adminKey}`,
  );
}

/** The database may be an application's, so the demos stay out of its table of agents, and away from its workers. */
async function demosFor(flags: ServeFlags, { screen }: Terminal): Promise<ServerOptions> {
  const { demoAgents } = await import('../demos/agents.js');
  const model = findModel(flags);
  if (isMissingFile(flags.db)) screen.note(`There is no ${flags.db} yet, so it begins empty.`);
  screen.note(
    model ? `The demo agents use ${model.modelId}.` : 'No API key is set, so the demo agents follow scripts.',
  );
  return { ...demoAgents(model), store: flags.db, storeAgents: false, useWorkers: false };
}

async function listen(
  options: ServerOptions,
  flags: ServeFlags,
  terminal: Terminal,
  greeting: (url: string) => string,
) {
  const server = await createServer({
    ...options,
    apiKeys: keysInEnvironment() ?? options.apiKeys,
    allowedHosts: [...(options.allowedHosts ?? []), ...(flags.allowHost ?? [])],
    allowedOrigins: [...(options.allowedOrigins ?? []), ...(flags.allowOrigin ?? [])],
  });
  try {
    terminal.screen.print(greeting(await server.listen(flags)));
    if (options.useWorkers ?? String(options.store).includes('://'))
      terminal.screen.note('Runs wait for an `agentx worker` on the same database.');
    return await untilSignalled(terminal);
  } finally {
    await server.close(flags);
  }
}

export async function worker(flags: ServeFlags, terminal: Terminal): Promise<number> {
  const started = await startWorker({ ...(await optionsFor(flags)), concurrency: flags.concurrency });
  terminal.screen.print('Taking runs.');
  return untilSignalled(terminal).finally(() => started.close(flags));
}

/** Without a module there is one plain agent. The model from the flags or the environment is the default one. */
async function optionsFor(flags: ServeFlags): Promise<ServerOptions> {
  const options: ServerOptions = flags.config ? await importOptions(flags.config) : { agents: [ASSISTANT] };
  const model = options.models?.default ?? (flags.config ? findModel(flags) : requireModel(flags));
  const store = flags.db === DEFAULT_DB ? (options.store ?? flags.db) : flags.db;
  return { ...options, store, models: { ...options.models, ...(model && { default: model }) } };
}

/** From AGENTX_API_KEYS, as `key:user,key:user:admin`. Flags would show them to everyone on the machine. */
function keysInEnvironment(): ServerOptions['apiKeys'] {
  const entries = process.env.AGENTX_API_KEYS?.split(',').filter((entry) => entry.trim());
  if (!entries?.length) return undefined;
  const pairs = entries.map((entry) => {
    const [, key, userId, scope] = /^([^:\s]+):([^:]+)(:admin)?$/.exec(entry.trim()) ?? [];
    if (!key) throw usageError('AGENTX_API_KEYS must be key:user or key:user:admin, with commas between.');
    return [key, { userId, admin: scope !== undefined }];
  });
  return Object.fromEntries(pairs);
}

async function untilSignalled({ keyboard, screen }: Terminal): Promise<number> {
  if (!keyboard.quit.aborted) await once(keyboard.quit, 'abort');
  screen.note('Draining.');
  return EXIT.completed;
}
