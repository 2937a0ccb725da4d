import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandbox } from 'agentx-ts/sandbox';
import { describe, onTestFinished } from 'vitest';
import { obey } from '../processes/obedient.js';
import { agentWith } from './agents.js';
import { tempFolder } from './databases.js';
import { startNode } from './processes.js';
import { DOCKER_IMAGE, HAS_BUBBLEWRAP } from './services.js';

export { obey };

export const BACKENDS = {
  bubblewrap: HAS_BUBBLEWRAP && { backend: 'bubblewrap' },
  docker: DOCKER_IMAGE && { backend: 'docker', docker: { image: DOCKER_IMAGE } },
  local: { backend: 'local', needsApproval: false },
};

export function onEachBackend(title, body, names = Object.keys(BACKENDS)) {
  for (const name of names) describe.skipIf(!BACKENDS[name])(`${title} (${name})`, () => body(BACKENDS[name]));
}

/** An agent with a sandbox on a machine of its own. `turn` makes rounds of calls, and `use` one call; both give results. */
export async function sandboxed(options, agentOptions = {}) {
  const dir = options.dir ?? join(tempFolder(), 'a "dir", here');
  const plugin = sandbox({ ...options, dir });
  const { agent, mock } = await agentWith(obey, { ...agentOptions, plugins: [plugin] });
  onTestFinished(() => agent.shutdown({ drainMs: 0 }));

  async function turn(rounds, ids = {}) {
    const { conversationId, runId } = await agent.call(JSON.stringify(rounds), { conversationId: 'c', ...ids });
    const history = await agent.history(conversationId, ids);
    return history.filter((message) => message.role === 'tool' && message.runId === runId);
  }
  const result = async (name, input, ids?) => (await turn([[[name, input]]], ids))[0];
  const use = async (name, input, ids?) => (await result(name, input, ids)).output;
  return { agent, mock, plugin, dir, turn, result, use, bash: (command, ids?) => use('bash', { command }, ids) };
}

export function startSandboxProcess(request) {
  const { PATH, DOCKER_HOST } = process.env;
  return startNode('tests/processes/sandbox-process.js', [JSON.stringify(request)], { env: { PATH, DOCKER_HOST } });
}

/** A `sleep` command that no other process runs, and how many are running it now. */
export function markedSleep() {
  const seconds = String(randomInt(100, 200) + Math.random());
  const commandLine = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  const running = () => readdirSync('/proc').filter((pid) => commandLine(pid) === `sleep\0${seconds}\0`).length;
  return { sleep: `sleep ${seconds}`, running };
}
