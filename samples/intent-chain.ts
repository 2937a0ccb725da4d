// A message picks an intent, and the intent's steps call your services in a fixed order.
import assert from 'node:assert/strict';
import { IntentChain, service } from 'agentx-ts/workflow';
import { z } from 'zod';
import { liveOr, show, store } from './setup.js';

const sales = service(
  {
    fetch: () => [120, 80, 100],
    total: (amounts: number[], label: string) => `${label}: ${amounts.reduce((sum, amount) => sum + amount)}`,
  },
  {
    name: 'sales',
    methods: {
      fetch: { description: "This week's sales" },
      total: {
        description: 'Adds amounts up',
        params: [
          { name: 'amounts', schema: z.array(z.number()) },
          { name: 'label', schema: z.string() },
        ],
      },
    },
  },
);
const steps = [
  { id: 'fetch', needService: 'sales', needMethod: 'fetch' },
  { id: 'total', needService: 'sales', needMethod: 'total', useLastResult: true, params: { label: 'This week' } },
];
const chain = new IntentChain({
  name: 'reports',
  services: [sales],
  config: { agentStepListMap: { 'sales report': steps } },
  model: liveOr(['{ "intent": "sales report" }', '{ "intent": null }']),
  store,
});

assert.match((await show(chain.stream('How much did we sell this week?'))).text, /This week: 300/);

const other = await chain.call('Sing me a song.');
assert(other.status === 'completed' && other.output.status === 'no_match');
await store.close();
