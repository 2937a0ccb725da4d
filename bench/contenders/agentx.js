import * as agentx from 'agentx-ts';
import { z } from 'zod';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

const CLIENTS = { chat: agentx.openaiCompatible, anthropic: agentx.anthropic, responses: agentx.openai };

export function create({ wire, baseURL, maxRounds, execute, onText }, overrides) {
  const agent = new agentx.ReactAgent({
    instructions: INSTRUCTIONS,
    model: overrides?.model ?? CLIENTS[wire]({ baseURL, apiKey: 'key', model: 'mock' }),
    tools: {
      [TOOL.name]: agentx.tool({ description: TOOL.description, inputSchema: z.object({ page: z.number() }), execute }),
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
