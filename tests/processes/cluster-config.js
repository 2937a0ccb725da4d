// What the servers and workers of the cluster test share. Each charge is a line in a file, written before it is recorded.
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { tool } from 'agentx-ts';
import { z } from 'zod';

const inputSchema = z.object({ order: z.string() });
const effect =
  (name) =>
  async ({ order }) => {
    appendFileSync(process.env.EFFECTS, `${name} ${order}\n`);
    await sleep(100);
    return 'done';
  };

export default {
  agents: [{ id: 'shop', strategy: 'react', config: { tools: ['charge', 'refund', 'wait'] } }],
  tools: {
    charge: tool({ inputSchema, execute: effect('charge') }),
    refund: tool({ inputSchema, needsApproval: true, execute: effect('refund') }),
    wait: tool({
      inputSchema,
      replay: 'safe',
      execute: (_input, { signal }) => sleep(Number(process.env.WAIT_MS), 'waited', { signal }),
    }),
  },
  authenticate: (request) => ({ userId: request.headers.get('authorization').slice('Bearer '.length) }),
};
