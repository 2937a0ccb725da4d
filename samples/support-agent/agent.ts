import { type Model, ReactAgent, type Store, tool } from 'agentx-ts';
import { openKnowledge, RagPipeline } from 'agentx-ts/rag';
import { z } from 'zod';
import type { Shop } from './shop.js';

/** An order that cost more than this is only refunded once a supervisor agrees. */
const SMALL_ORDER = 20;

const POLICY = '# Refunds\n\nA damaged item is refunded in full within 30 days. It need not be sent back.';

export async function supportAgent(shop: Shop, model: Model, store: Store) {
  const knowledge = await openKnowledge(store);
  await knowledge.add({ source: 'policy.md', text: POLICY });
  const orderOf = (userId: string | undefined, orderId: unknown) =>
    shop.ordersOf(userId).find(({ id }) => id === orderId);

  const list_orders = tool({
    description: "The customer's orders",
    inputSchema: z.object({}),
    replay: 'safe',
    // Who is asking comes from the run, and never from the model.
    execute: (_input, { userId }) => shop.ordersOf(userId),
  });
  const refund = tool({
    description: 'Refund an order, in euros',
    inputSchema: z.object({ orderId: z.string(), amount: z.number().positive() }),
    // By the order's price, so that many small refunds cannot add up to a large one.
    needsApproval: ({ orderId }, { userId }) => (orderOf(userId, orderId)?.paid ?? Infinity) > SMALL_ORDER,
    execute({ orderId, amount }, { idempotencyKey }) {
      shop.refund(orderId, amount, idempotencyKey);
      return `Refunded €${amount}.`;
    },
  });

  return new ReactAgent({
    name: 'support',
    instructions:
      'You help the customers of a kitchen shop. Follow its policy, and refund without asking back. Never refund an order twice.',
    model,
    store,
    tools: { list_orders, refund },
    plugins: [new RagPipeline({ knowledge, description: "The shop's policies" })],
    limits: { toolCalls: 20 },
    hooks: {
      // A conversation's owner could otherwise approve their own refund.
      beforeCall: ({ answers = [] }) =>
        answers.every(({ answeredBy }) => answeredBy.admin) ? undefined : { deny: 'Only a supervisor can answer.' },
      beforeToolExecution: ({ toolName, input }, { userId }) =>
        toolName === 'refund' && !orderOf(userId, input.orderId)
          ? { deny: 'This customer has no such order.' }
          : undefined,
    },
  });
}
