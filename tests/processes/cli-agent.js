import { setTimeout as sleep } from 'node:timers/promises';
import { tool } from 'agentx-ts';
import { todoList } from 'agentx-ts/plugins';
import { z } from 'zod';

export default {
  name: 'shop',
  askUser: true,
  plugins: [todoList()],
  tools: {
    add: tool({ inputSchema: z.object({ a: z.number(), b: z.number() }), execute: ({ a, b }) => a + b }),
    slow: tool({ inputSchema: z.object({}), execute: (_input, { signal }) => sleep(60_000, 'done', { signal }) }),
    refund: tool({
      inputSchema: z.object({ amount: z.number() }),
      needsApproval: true,
      execute: ({ amount }) => `refunded ${amount}`,
    }),
  },
};
