// Answers from documents, with citations. A user finds the shared ones and their own.
import assert from 'node:assert/strict';
import { isCustomEvent, ReactAgent, textOf } from 'agentx-ts';
import { openKnowledge, RagPipeline } from 'agentx-ts/rag';
import { calls, liveOr, show, store } from './setup.js';

const knowledge = await openKnowledge(store);
await knowledge.add({
  source: 'handbook.md',
  text: '# Leave\n\nEveryone has 27 days of leave a year.\n\n# Travel\n\nTake the train.',
});
await knowledge.add({ source: 'contract.md', text: 'This contract adds 9 days of leave.' }, { userId: 'bob' });

const model = liveOr(({ messages }) => {
  if (messages.length === 1) return calls('search_knowledge', { query: 'days of leave' });
  const [, id, days] = /id="(\w+)".*?(\d+) days/s.exec(textOf(messages[2])) ?? [];
  return `You have ${days} days [${id}].`;
});
const agent = new ReactAgent({ name: 'people', model, store, plugins: [new RagPipeline({ knowledge })] });

const { text, events } = await show(agent.stream('How many days of leave do I have?', { userId: 'ann' }));
const citations = events.flatMap((event) => (isCustomEvent(event, 'retrieval') ? event.data.citations : []));
assert.match(text, /27/);
assert(citations.every(({ source }) => source === 'handbook.md'));
assert(citations.some(({ id }) => text.includes(id)));
await store.close();
