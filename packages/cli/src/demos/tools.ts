import { setTimeout as sleep } from 'node:timers/promises';
import { tool } from 'agentx-ts';
import { z } from 'zod';

// Made-up data for the studio's demo agents. Nothing here has an effect.

const MARKETS = {
  Europe: { unitsMillions: 31, growthPercent: 2, typicalPrice: 38 },
  Asia: { unitsMillions: 74, growthPercent: 7, typicalPrice: 21 },
};

const LINES_A_DAY = 60;

export const DEMO_TOOLS = {
  find_order: tool({
    description: 'Look up an order',
    inputSchema: z.object({ orderId: z.string() }),
    replay: 'safe',
    execute: ({ orderId }) => ({ orderId, item: 'Glass kettle, 1.7 l', paid: 49, note: 'The lid is <b>cracked</b>' }),
  }),
  refund: tool({
    description: 'Refund an order',
    inputSchema: z.object({ orderId: z.string(), amount: z.number().positive() }),
    needsApproval: true,
    execute: ({ orderId, amount }) => `Refunded €${amount} on order ${orderId}.`,
  }),
  market_figures: tool({
    description: "A region's kettle market",
    inputSchema: z.object({ region: z.enum(['Europe', 'Asia']) }),
    replay: 'safe',
    async execute({ region }, { progress, signal }) {
      for (const source of ['retailers', 'customs data', 'surveys']) {
        progress(`Reading ${source}`);
        await sleep(region === 'Asia' ? 700 : 450, undefined, { signal });
      }
      return MARKETS[region];
    },
  }),
  read_log: tool({
    description: "One day's log of the shop's server",
    inputSchema: z.object({ day: z.int().min(1).max(14) }),
    replay: 'safe',
    execute: ({ day }) =>
      Array.from({ length: LINES_A_DAY }, (_, line) => {
        const status = day === 9 && line % 20 === 7 ? '502 upstream timed out' : '200 ok';
        return `day ${day} request ${line + 1}: POST /checkout ${status} in ${40 + ((line * day * 7) % 90)} ms`;
      }).join('\n'),
  }),
};
