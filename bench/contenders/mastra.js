import { createOpenAI } from '@ai-sdk/openai';
import { Agent } from '@mastra/core/agent';
import { createTool } from '@mastra/core/tools';
import { z } from 'zod';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

export function mastraAgent({ baseURL, execute }) {
  const inputSchema = z.object({ page: z.number() });
  return new Agent({
    id: 'bench',
    name: 'bench',
    instructions: INSTRUCTIONS,
    model: createOpenAI({ baseURL, apiKey: 'key' }).chat('mock'),
    tools: { [TOOL.name]: createTool({ id: TOOL.name, description: TOOL.description, inputSchema, execute }) },
  });
}

export function create(setup) {
  const agent = mastraAgent(setup);
  return {
    async run() {
      for await (const text of (await agent.stream(PROMPT, { maxSteps: setup.maxRounds })).textStream) {
        setup.onText(text);
      }
    },
  };
}
