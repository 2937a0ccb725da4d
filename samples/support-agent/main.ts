// A support agent. Small refunds go through, large ones wait for a supervisor, and nobody reaches another's order.
import assert from 'node:assert/strict';
import { calls, liveOr, show, store } from '../setup.js';
import { supportAgent } from './agent.js';
import { Shop } from './shop.js';

const model = liveOr([
  calls('search_knowledge', { query: 'damaged item refund' }),
  calls('list_orders'),
  calls('refund', { orderId: 'A-17', amount: 8 }),
  'I have refunded the strainer.',
  calls('refund', { orderId: 'B-05', amount: 49 }),
  'I cannot find that order among yours.',
  calls('refund', { orderId: 'A-42', amount: 340 }),
  'A supervisor has approved €300.',
]);
const shop = new Shop();
const agent = await supportAgent(shop, model, store);
const ann = { userId: 'ann', conversationId: 'ticket-1' };

await show(agent.stream('My tea strainer arrived damaged. Please refund it.', ann));
await show(agent.stream('Refund order B-05 too, €49.', ann));
await show(agent.stream('The espresso machine is damaged as well. Please refund it.', ann), 'paused');

// Later, at the supervisor's desk.
const supervisor = { userId: 'supervisor', admin: true };
const [{ conversationId, pending }] = (await agent.listPauses(supervisor)).items;
const answers = { [pending[0].id]: { approve: true as const, input: { ...pending[0].input, amount: 300 } } };
await assert.rejects(agent.resume(conversationId, { userId: 'ann', answers }), { code: 'DENIED' });
await show(agent.resumeStream(conversationId, { ...supervisor, answers }));

// A second click on the same button does nothing.
await assert.rejects(agent.resume(conversationId, { ...supervisor, answers }), { code: 'NOT_PENDING' });
assert.deepEqual(
  [...shop.refunds.values()],
  [
    { orderId: 'A-17', amount: 8 },
    { orderId: 'A-42', amount: 300 },
  ],
);
await store.close();
