// Times a warm bash call beside a bare bubblewrap launch, and saving and restoring workspaces of three sizes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ReactAgent } from 'agentx-ts';
import { folderSnapshots, sandbox } from 'agentx-ts/sandbox';
import { openStore } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';

const CALLS = 200;
const BARE = '--unshare-all --die-with-parent --new-session --ro-bind / / --dev /dev --proc /proc /bin/sh -c :'.split(
  ' ',
);
const scratch = mkdtempSync(join(tmpdir(), 'agentx-bench-'));
const store = await openStore(join(scratch, 'agent.db'));
const snapshots = folderSnapshots(join(scratch, 'snapshots'));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const bash = (command) => ({ toolCalls: [{ name: 'bash', input: { command } }] });

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function call(script, { machine = 'one', conversationId, scope }) {
  const plugins = [sandbox({ dir: join(scratch, machine), snapshots, scope })];
  const agent = new ReactAgent({
    model: scriptedModel(script),
    plugins,
    store,
    maxRounds: CALLS + 1,
    compaction: false,
  });
  await agent.call('Go', { conversationId, userId: 'user' });
  await agent.shutdown();
}

for (const scope of ['conversation', 'user']) {
  const [bare, ours] = [[], []];
  let replied;
  // From one reply of the model to its next request: the whole round, with its commits.
  await call(
    async (_request, index) => {
      if (index > 1) ours.push(performance.now() - replied);
      bare.push(await timed(() => once(spawn('bwrap', BARE), 'close')));
      replied = performance.now();
      return index < CALLS ? bash(':') : 'Done.';
    },
    { scope },
  );
  const [base, whole] = [median(bare), median(ours)];
  console.log(
    `scope ${scope}: bare bwrap ${base.toFixed(1)} ms, a bash round ${whole.toFixed(1)} ms, ${(whole / base).toFixed(2)}x`,
  );
}

const WORKSPACES = {
  '100 files of 4 KB': 'head -c 300000 /dev/urandom | base64 | split -b 4096',
  '20,000 files of 4 KB': 'head -c 60600000 /dev/urandom | base64 | split -a 4 -b 4096',
  'one file of 500 MB': 'yes | head -c 500000000 > big',
};
for (const [conversationId, command] of Object.entries(WORKSPACES)) {
  let filled;
  await call(
    (_request, index) => {
      filled = performance.now();
      return index === 0 ? bash(command) : 'Done.';
    },
    { conversationId },
  );
  const save = performance.now() - filled;
  const unchanged = await timed(() => call([bash(':'), 'Done.'], { conversationId }));
  const restore = await timed(() => call([bash(':'), 'Done.'], { conversationId, machine: 'two' }));
  console.log(
    `${conversationId}: save ${save | 0} ms, a call that changes nothing ${unchanged | 0} ms, one that restores ${restore | 0} ms`,
  );
}
console.log(`peak memory ${(process.resourceUsage().maxRSS / 1024) | 0} MB`);
await store.close();
rmSync(scratch, { recursive: true });
