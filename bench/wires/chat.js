// OpenAI's chat completions.
import { DELTA, TOOL } from '../workloads.js';

export const path = '/v1/chat/completions';
export const resultMarker = '"role":"tool"';

export function createReply({ number, inputTokens, outputTokens, toolInput }) {
  const header = { id: `chatcmpl-${number}`, object: 'chat.completion.chunk', created: 1, model: 'mock' };
  const event = (fields) => `data: ${JSON.stringify({ ...header, ...fields })}\n\n`;
  const chunk = (delta, finish_reason = null) => event({ choices: [{ index: 0, delta, finish_reason }] });
  const textDelta = chunk({ content: DELTA });

  function toolCall() {
    const called = { name: TOOL.name, arguments: toolInput };
    return chunk({ tool_calls: [{ index: 0, id: `call_${number}`, type: 'function', function: called }] });
  }

  function end() {
    const finish = toolInput ? toolCall() + chunk({}, 'tool_calls') : chunk({}, 'stop');
    const usage = {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
    };
    return `${finish}${event({ choices: [], usage })}data: [DONE]\n\n`;
  }

  return {
    start: () => chunk({ role: 'assistant', content: '' }),
    deltas: (count) => textDelta.repeat(count),
    end,
  };
}
