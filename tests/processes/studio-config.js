import { tool } from 'agentx-ts';
import { z } from 'zod';

export default {
  tools: {
    echo: tool({ inputSchema: z.object({ text: z.string() }), execute: ({ text }) => text }),
    refund: tool({
      inputSchema: z.object({ amount: z.number() }),
      needsApproval: true,
      execute: ({ amount }) => `Refunded ${amount}`,
    }),
  },
  agents: [{ id: 'shop', strategy: 'react', config: { tools: ['echo', 'refund'] } }],
};
