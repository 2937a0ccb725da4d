// Prepares one case, or times it through one interface.
import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { ReactAgent } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import options, { folder, name, size } from './agent.js';
import { CASES } from './cases.js';

const way = process.argv[2];
const db = join(folder, 'wide.db');
mkdirSync(folder, { recursive: true });
const store = await openStore(db);
const agent = new ReactAgent({ ...options, store });
const tools = { agent, store, db, size, folder, agentx, ...(way === 'http' && (await serve())) };

if (way === 'prepare') {
  await CASES[name].prepare?.(tools);
} else {
  // A process that has answered once, as a server's has. The command line starts afresh anyway.
  await new ReactAgent({ model: options.model }).call('Hello');
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const startedAt = performance.now();
  await CASES[name][way](tools);
  const ms = performance.now() - startedAt;
  await sleep(5);
  console.log(JSON.stringify({ ms, stallMs: delay.max / 1e6 }));
}
await store.close();
process.exit();

async function serve() {
  const { createServer } = await import('agentx-ts/server');
  const server = await createServer({
    store,
    agents: [{ id: 'wide', strategy: 'own' }],
    strategies: { own: () => agent },
  });
  const url = `${await server.listen({ port: 0 })}/api/v1`;
  async function api(path, body) {
    const init = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await fetch(url + path, init)).json();
  }
  await api('/agents');
  return { api };
}

async function agentx(command, ...args) {
  const cli = join(
    createRequire(import.meta.url).resolve('agentx-ts/package.json'),
    '../dist/packages/cli/src/index.js',
  );
  const withAgent = ['run', 'resume'].includes(command)
    ? ['--agent', fileURLToPath(new URL('agent.js', import.meta.url))]
    : [];
  const running = promisify(execFile)(process.execPath, [cli, command, ...args, ...withAgent, '--db', db, '--json'], {
    maxBuffer: 2 ** 30,
  });
  running.child.stdin.end();
  return JSON.parse((await running).stdout.trim().split('\n')[0]);
}
