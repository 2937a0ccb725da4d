// What was said stays in its conversation. Long-term memory carries a user's lasting facts into their next.
import assert from 'node:assert/strict';
import { ReactAgent } from 'agentx-ts';
import { memory } from 'agentx-ts/memory';
import { liveOr, show, store } from './setup.js';

const TOLD = 'I am allergic to walnuts.';
const ASKED = 'What am I allergic to?';
const model = liveOr((request) => (JSON.stringify(request).includes('walnuts') ? 'Walnuts.' : 'I do not know.'));

const forgetful = new ReactAgent({ name: 'forgetful', model, store });
const { conversationId } = await show(forgetful.stream(TOLD, { userId: 'ann' }));
assert.match((await show(forgetful.stream(ASKED, { userId: 'ann', conversationId }))).text, /walnut/i);
assert.doesNotMatch((await show(forgetful.stream(ASKED, { userId: 'ann' }))).text, /walnut/i);

const extractor = liveOr((request) =>
  JSON.stringify({ facts: JSON.stringify(request).includes(TOLD) ? ['Is allergic to walnuts'] : [] }),
);
const memories = await memory({ store, model: extractor });
const agent = new ReactAgent({ name: 'mindful', model, store, plugins: [memories] });
await show(agent.stream(TOLD, { userId: 'ann' }));
await memories.flush(); // It learns in the background, and only a script needs to wait for that.
console.log(await memories.list('ann'));

assert.match((await show(agent.stream(ASKED, { userId: 'ann' }))).text, /walnut/i);
assert.doesNotMatch((await show(agent.stream(ASKED, { userId: 'bob' }))).text, /walnut/i);
await agent.shutdown();
await store.close();
