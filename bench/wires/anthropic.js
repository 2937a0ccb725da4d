// Anthropic's Messages.
import { DELTA, TOOL } from '../workloads.js';
import { idOf, namedEvent } from './events.js';

export const path = '/v1/messages';
export const resultMarker = '"type":"tool_result"';

const TEXT_DELTA = blockDelta(0, { type: 'text_delta', text: DELTA });

export function createReply(reply) {
  return {
    start: () => messageStart(reply) + blockStart(0, { type: 'text', text: '' }) + namedEvent({ type: 'ping' }),
    deltas: (count) => TEXT_DELTA.repeat(count),
    end: () => blockStop(0) + (reply.toolInput ? toolCall(reply) : '') + messageEnd(reply),
  };
}

function messageStart({ number, inputTokens }) {
  const message = {
    model: 'mock',
    id: idOf('msg', number, 24),
    type: 'message',
    role: 'assistant',
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: {
      ...inputUsage(inputTokens),
      cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 },
      output_tokens: 1,
      service_tier: 'standard',
    },
  };
  return namedEvent({ type: 'message_start', message });
}

function toolCall({ number, toolInput }) {
  return [
    blockStart(1, { type: 'tool_use', id: idOf('toolu', number, 24), name: TOOL.name, input: {} }),
    blockDelta(1, { type: 'input_json_delta', partial_json: '' }),
    blockDelta(1, { type: 'input_json_delta', partial_json: toolInput }),
    blockStop(1),
  ].join('');
}

function messageEnd({ inputTokens, outputTokens, toolInput }) {
  const delta = { stop_reason: toolInput ? 'tool_use' : 'end_turn', stop_sequence: null };
  const usage = { ...inputUsage(inputTokens), output_tokens: outputTokens };
  return namedEvent({ type: 'message_delta', delta, usage }) + namedEvent({ type: 'message_stop' });
}

function inputUsage(inputTokens) {
  return { input_tokens: inputTokens, cache_creation_input_tokens: 0, cache_read_input_tokens: 0 };
}

function blockStart(index, block) {
  return namedEvent({ type: 'content_block_start', index, content_block: block });
}

function blockDelta(index, delta) {
  return namedEvent({ type: 'content_block_delta', index, delta });
}

function blockStop(index) {
  return namedEvent({ type: 'content_block_stop', index });
}
