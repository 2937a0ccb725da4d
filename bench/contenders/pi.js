import { Agent } from '@earendil-works/pi-agent-core';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

const APIS = { chat: 'openai-completions', anthropic: 'anthropic-messages', responses: 'openai-responses' };

export async function create({ wire, baseURL, execute, onText }) {
  const { streamSimple } = await import(`@earendil-works/pi-ai/api/${APIS[wire]}`);
  const model = {
    id: 'mock',
    name: 'mock',
    api: APIS[wire],
    provider: 'mock',
    // Anthropic's SDK adds the version itself.
    baseUrl: wire === 'anthropic' ? baseURL.replace(/\/v1$/, '') : baseURL,
    reasoning: false,
    input: ['text'],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 1_000_000,
    maxTokens: 4096,
  };
  const lookup = {
    ...TOOL,
    label: TOOL.name,
    parameters: { type: 'object', properties: { page: { type: 'number' } }, required: ['page'] },
    execute: async () => ({ content: [{ type: 'text', text: await execute() }], details: {} }),
  };
  return {
    async run() {
      // A pi agent is one conversation.
      const initialState = { systemPrompt: INSTRUCTIONS, model, tools: [lookup] };
      const agent = new Agent({ initialState, streamFn: streamSimple, getApiKey: () => 'key' });
      agent.subscribe(({ type, assistantMessageEvent: update }) => {
        if (type === 'message_update' && update.type === 'text_delta') onText(update.delta);
      });
      await agent.prompt(PROMPT);
    },
  };
}
