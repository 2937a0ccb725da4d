// Leaves a SQLite store open on purpose: it must not keep the process alive.
import { ReactAgent } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';

const [target, conversationId] = process.argv.slice(2);
const store = await openStore(target);
const agent = new ReactAgent({ model: scriptedModel(() => 'Noted.'), store });
for (let turn = 0; turn < 50; turn++) await agent.call(`Message ${turn}`, { conversationId });
if (target.includes('://')) await store.close();
