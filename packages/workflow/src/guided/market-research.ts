import { z } from 'zod';
import type { FlowDefinition } from './definition.js';

/** A sample flow: clarify, collect, analyse, deliver. It uses the agent's tools whose names begin with `search`, if it has any. */
export const MARKET_RESEARCH = {
  states: {
    clarify: {
      instructions:
        'Find out what product the research is about, in which region, and how deep it should go. Offer the depths as options.',
      produces: z.object({ product: z.string().min(1), region: z.string().min(1), depth: z.enum(['quick', 'full']) }),
      confirm: ['product', 'region', 'depth'],
      next: 'collect',
    },
    collect: {
      instructions:
        "Gather the main competitors and facts about the market's size and prices. Search if you can, and otherwise ask. Make nothing up.",
      tools: ['search*'],
      uses: ['product', 'region'],
      produces: z.object({ competitors: z.array(z.string()).min(1), findings: z.array(z.string()).min(1) }),
      next: [{ to: 'deliver', when: { depth: 'quick' } }, 'analyse'],
    },
    analyse: {
      instructions: 'Work out the opportunities and the risks from the findings, and talk them through with the user.',
      produces: z.object({ opportunities: z.array(z.string()), risks: z.array(z.string()) }),
      next: 'deliver',
    },
    deliver: {
      instructions:
        'Write a short report from the workspace that ends in a recommendation. Record it, complete the flow, and give it to the user.',
      produces: z.object({ report: z.string().min(1) }),
    },
  },
} as const satisfies FlowDefinition;
