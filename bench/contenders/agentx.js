import { openaiCompatible, ReactAgent, tool } from 'agentx-ts';
import { z } from 'zod';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

export function create({ baseURL, maxRounds, execute, onText }, overrides) {
  const agent = new ReactAgent({
    instructions: INSTRUCTIONS,
    model: openaiCompatible({ baseURL, apiKey: 'key', model: 'mock' }),
    tools: {
      [TOOL.name]: tool({ description: TOOL.description, inputSchema: z.object({ page: z.number() }), execute }),
    },
    maxRounds,
    ...overrides,
  });
  return {
    agent,
    run: () =>
      agent.stream(PROMPT).forEach((event) => {
        if (event.type === 'text.delta') onText(event.text);
      }),
  };
}
