// A thinking model's reasoning streams apart from its answer, and goes back to it in later requests.
// With a key, use a model that thinks, as DeepSeek's do by default.
import assert from 'node:assert/strict';
import { ReactAgent, reasoningOf } from 'agentx-ts';
import { liveOr, show, store } from './setup.js';

const model = liveOr([
  { reasoning: '17 times 20 is 340, and 17 times 3 is 51. ', text: '391.' },
  // Some servers leave it in the text.
  '<think>Twice 391 is 782. </think>782.',
]);
const agent = new ReactAgent({ name: 'thinker', model, store });

const first = await show(agent.stream('What is 17 × 23?'));
const second = await show(agent.stream('And twice that?', { conversationId: first.conversationId }));
assert.match(second.text, /782/);
assert.doesNotMatch(second.text, /<think>/);

const [trace] = (await agent.listTraces(first.conversationId, { runId: second.runId })).items;
const sentBack = trace.kind === 'model' && trace.request?.messages.find((message) => message.role === 'assistant');
assert(sentBack && reasoningOf(sentBack) === first.reasoning);
if (!first.reasoning) console.error('This model gave no reasoning.');
await store.close();
