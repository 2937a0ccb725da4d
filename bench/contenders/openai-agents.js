import { Agent, OpenAIProvider, Runner, tool } from '@openai/agents';
import { z } from 'zod';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

export function create({ baseURL, maxRounds, execute, onText }) {
  const modelProvider = new OpenAIProvider({ baseURL, apiKey: 'key', useResponses: false });
  const runner = new Runner({ modelProvider, tracingDisabled: true });
  const tools = [tool({ ...TOOL, parameters: z.object({ page: z.number() }), execute })];
  const agent = new Agent({ name: 'bench', instructions: INSTRUCTIONS, model: 'mock', tools });
  return {
    async run() {
      const stream = await runner.run(agent, PROMPT, { stream: true, maxTurns: maxRounds });
      for await (const { type, data } of stream) {
        if (type === 'raw_model_stream_event' && data.type === 'output_text_delta') onText(data.delta);
      }
      await stream.completed;
    },
  };
}
