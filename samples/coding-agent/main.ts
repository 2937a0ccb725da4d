// A coding agent: it runs a failing test in a sandbox, mends the code, and hands back the files.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { calls, liveModel, liveOr, show, store } from '../setup.js';
import { codingAgent } from './agent.js';

const PROJECT = {
  'price.sh': 'with_tax() { echo $(($1 + $1 / 20)); }\n',
  'test.sh': '. ./price.sh\n[ "$(with_tax 100)" = 120 ] && echo PASS || echo "FAIL: tax is 20%, got $(with_tax 100)"\n',
};
const model = liveOr([
  calls('bash', { command: 'sh test.sh' }),
  calls('grep', { pattern: 'with_tax\\(' }),
  calls('edit_file', { path: 'price.sh', oldString: '/ 20', newString: '/ 5' }),
  calls('bash', { command: 'sh test.sh' }),
  'It added a twentieth, where 20% is a fifth. The test passes now.',
]);

// Only the script above may go without a sandbox, on a machine that has none.
const isBare = !liveModel && spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status !== 0;
const { agent, workspace } = codingAgent(model, store, {
  seed: PROJECT,
  ...(isBare && { backend: 'local', needsApproval: false }),
});

const { conversationId, events } = await show(agent.stream('`sh test.sh` fails. Fix it.'));
const outputs = events.flatMap((event) =>
  event.type === 'tool.end' && event.toolName === 'bash' ? String(event.output) : [],
);
assert.match(outputs.at(-1) ?? '', /PASS/);

await workspace.copyOut({ store, conversationId }, 'result');
console.log(await readFile('result/price.sh', 'utf8'));
assert.notEqual(await readFile('result/price.sh', 'utf8'), PROJECT['price.sh']);
assert.equal(await readFile('result/test.sh', 'utf8'), PROJECT['test.sh']);
await agent.shutdown();
await store.close();
