import { randomUUID } from 'node:crypto';
import { ChatOpenAI } from '@langchain/openai';
import { createAgent, tool } from 'langchain';
import { z } from 'zod';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

export function create({ baseURL, maxRounds, execute, onText }, checkpointer) {
  const agent = createAgent({
    systemPrompt: INSTRUCTIONS,
    model: new ChatOpenAI({ model: 'mock', apiKey: 'key', configuration: { baseURL } }),
    tools: [tool(execute, { ...TOOL, schema: z.object({ page: z.number() }) })],
    checkpointer,
  });

  async function stream(input, threadId) {
    const options = { streamMode: 'messages', recursionLimit: maxRounds * 2, configurable: { thread_id: threadId } };
    for await (const [message] of await agent.stream(input, options)) {
      if (message.type === 'ai') onText(message.text);
    }
  }

  return {
    stream,
    run: (threadId = randomUUID()) => stream({ messages: [{ role: 'user', content: PROMPT }] }, threadId),
  };
}
