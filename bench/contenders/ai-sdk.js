import { createOpenAI } from '@ai-sdk/openai';
import { stepCountIs, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

export function create({ baseURL, maxRounds, execute, onText }) {
  const agent = new ToolLoopAgent({
    instructions: INSTRUCTIONS,
    model: createOpenAI({ baseURL, apiKey: 'key' }).chat('mock'),
    tools: {
      [TOOL.name]: tool({ description: TOOL.description, inputSchema: z.object({ page: z.number() }), execute }),
    },
    stopWhen: stepCountIs(maxRounds),
  });
  return {
    async run() {
      for await (const text of (await agent.stream({ prompt: PROMPT })).textStream) onText(text);
    },
  };
}
