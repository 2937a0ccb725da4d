// A plain turn, and then a typed one, in one conversation.
import assert from 'node:assert/strict';
import { ReactAgent } from 'agentx-ts';
import { z } from 'zod';
import { liveOr, show, store } from './setup.js';

const model = liveOr(['Two nights in Lisbon: a good choice.', '{ "city": "Lisbon", "nights": 2 }']);
const agent = new ReactAgent({ name: 'planner', model, store });

const { conversationId } = await show(agent.stream('I am going to Lisbon for two nights.'));
const result = await agent.call('Fill in my booking.', {
  conversationId,
  output: z.object({ city: z.string(), nights: z.int() }),
});

assert(result.status === 'completed');
const nights: number = result.output.nights; // Typed from the schema.
console.log(result.output);
assert.deepEqual([result.output.city, nights], ['Lisbon', 2]);
await store.close();
