// A plan is made, approved by a person, and carried out step by step.
import assert from 'node:assert/strict';
import { tool } from 'agentx-ts';
import { PlanAndExecute } from 'agentx-ts/workflow';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

const fare = tool({
  description: 'The fare to Vienna, in euros',
  inputSchema: z.object({ by: z.enum(['train', 'bus']) }),
  execute: ({ by }) => ({ train: 59, bus: 24 })[by],
});
const steps = [
  { id: 1, task: 'Get the train fare' },
  { id: 2, task: 'Get the bus fare, and compare the two', dependsOn: [1] },
];
const flow = new PlanAndExecute({
  name: 'trip',
  model: liveOr([JSON.stringify({ steps }), 'The bus is cheaper: €24 against €59.']),
  executor: {
    model: liveOr([calls('fare', { by: 'train' }), '€59', calls('fare', { by: 'bus' }), '€24, which is less']),
  },
  tools: { fare },
  approvePlan: true,
  store,
});

const { conversationId, pending } = await show(
  flow.stream('Is the train or the bus to Vienna cheaper, and at what fare?'),
  'paused',
);
const { text, toolsRun } = await show(
  flow.resumeStream(conversationId, { answers: { [pending[0].id]: { approve: true } } }),
);
assert(toolsRun.includes('fare'));
assert.match(text, /24/);
await store.close();
