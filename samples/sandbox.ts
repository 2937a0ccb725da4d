// A workspace on each back end that this machine has, in both scopes, and restored from its snapshot on another machine.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { ReactAgent } from 'agentx-ts';
import { folderSnapshots, type SandboxOptions, sandbox } from 'agentx-ts/sandbox';
import { calls, liveOr, show, store } from './setup.js';

const image = process.env.SANDBOX_IMAGE ?? 'python:3.13-slim';
const works = (command: string, ...args: string[]) => spawnSync(command, args).status === 0;
const IS_THERE = {
  local: true,
  bubblewrap: works('bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true'),
  docker: works('docker', 'image', 'inspect', image),
};

/** Has an agent run one command, and gives what it printed. */
async function run(command: string, options: SandboxOptions, call: { userId: string; conversationId: string }) {
  const plugin = sandbox({ docker: { image }, snapshots: folderSnapshots('snapshots'), ...options });
  const agent = new ReactAgent({
    name: 'operator',
    model: liveOr([calls('bash', { command }), 'Done.']),
    plugins: [plugin],
    store,
  });
  let stream = agent.stream(`Run exactly this with bash, once: ${command}`, call);
  if (options.backend === 'local') {
    // It has no isolation, so commands wait for approval.
    const [{ id, input }] = (await show(stream, 'paused')).pending;
    assert.equal(input.command, command);
    stream = agent.resumeStream(call.conversationId, { userId: call.userId, answers: { [id]: { approve: true } } });
  }
  const { events } = await show(stream);
  await agent.shutdown();
  return String(events.find((event) => event.type === 'tool.end')?.output);
}

for (const backend of ['local', 'bubblewrap', 'docker'] as const) {
  if (!IS_THERE[backend]) {
    console.error(
      `Skipping ${backend}, which is not set up here${backend === 'docker' ? ` with the image ${image}` : ''}.`,
    );
    continue;
  }
  console.log(`\n== ${backend}`);
  const inChat = (name: string) => ({ userId: backend, conversationId: `${backend} ${name}` });

  await run('echo kept > note', { backend, dir: 'machine-1' }, inChat('first'));
  assert.match(await run('cat note', { backend, dir: 'machine-2' }, inChat('first')), /kept/);
  assert.match(await run('cat note', { backend, dir: 'machine-2' }, inChat('second')), /No such file/);

  await run('echo shared > note', { backend, scope: 'user' }, inChat('third'));
  assert.match(await run('cat note', { backend, scope: 'user' }, inChat('fourth')), /shared/);
}
await store.close();
