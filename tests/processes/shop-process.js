// The shop in a process of its own, which can kill or freeze itself at a commit or inside a tool.
import { once } from 'node:events';
import { openStore } from 'agentx-ts/store';
import { crashingStore, seeThrough, shopAgent } from './shop.js';

const { target, leaseMs, at, inTool, signal = 'SIGKILL', answers, diesAtPause, ...setup } = JSON.parse(process.argv[2]);

function strike() {
  console.log('striking');
  process.kill(process.pid, signal);
}

const store = await openStore(target, { leaseMs });
if (at) crashingStore(store, at, strike);
const agent = shopAgent({ ...setup, store, beforeResult: (name) => name === inTool && strike() });

if (diesAtPause) await agent.call('Handle order 1', { conversationId: 'order' }).then(strike);
if (answers) {
  console.log('ready');
  await once(process.stdin.resume(), 'end');
}
const work = answers ? agent.resume('order', { answers }).then(({ status }) => status) : seeThrough(agent);
console.log(await work.catch((error) => error.code));
await store.close();
