// A follow-up that relies on an earlier turn. The same `conversationId` is all that it takes.
import assert from 'node:assert/strict';
import { ReactAgent, textOf } from 'agentx-ts';
import { liveOr, show, store } from './setup.js';

const model = liveOr(({ messages }) => {
  const [, seat] = /seat (\w+)/.exec(textOf(messages[0])) ?? [];
  return messages.length === 1 ? 'Noted.' : `You are in ${seat}.`;
});
const agent = new ReactAgent({ name: 'travel', model, store });

const { conversationId } = await show(agent.stream('I have seat 14C on the night train.', { userId: 'ann' }));
const { text } = await show(agent.stream('Where do I sit?', { conversationId, userId: 'ann' }));
assert.match(text, /14C/);

// A conversation belongs to the user who began it.
await assert.rejects(agent.call('Where do I sit?', { conversationId, userId: 'bob' }), {
  code: 'CONVERSATION_FORBIDDEN',
});
await store.close();
