// OpenAI's Responses.
import { DELTA, TOOL } from '../workloads.js';
import { idOf, namedEvent } from './events.js';

export const path = '/v1/responses';
export const resultMarker = '"type":"function_call_output"';

const PADDING = 'o6siFnnjPfOpqhKt';

/** The real server echoes the request's tools in every copy of the response. */
const TOOLS = [
  {
    type: 'function',
    description: TOOL.description,
    name: TOOL.name,
    parameters: {
      type: 'object',
      properties: { page: { type: 'number' } },
      required: ['page'],
      additionalProperties: false,
    },
    strict: true,
  },
];

export function createReply(reply) {
  const messageId = idOf('msg', reply.number, 50);
  const place = { item_id: messageId, output_index: 0, content_index: 0 };
  const textDelta = { ...place, delta: DELTA, logprobs: [], obfuscation: obfuscationOf(DELTA) };
  const message = (status, content) => ({ id: messageId, type: 'message', status, content, role: 'assistant' });
  let sequenceNumber = 0;
  const event = (type, fields) =>
    namedEvent({ type: `response.${type}`, sequence_number: sequenceNumber++, ...fields });

  function start() {
    const response = responseOf(reply, 'in_progress', [], null);
    return [
      event('created', { response }),
      event('in_progress', { response }),
      event('output_item.added', { output_index: 0, item: message('in_progress', []) }),
      event('content_part.added', { ...place, part: textPart('') }),
    ].join('');
  }

  function deltas(count) {
    return Array.from({ length: count }, () => event('output_text.delta', textDelta)).join('');
  }

  function end() {
    const part = textPart(reply.text);
    const item = message('completed', [part]);
    const calls = reply.toolInput ? [callOf(reply)] : [];
    return [
      event('output_text.done', { ...place, text: reply.text, logprobs: [] }),
      event('content_part.done', { ...place, part }),
      event('output_item.done', { output_index: 0, item }),
      ...calls.flatMap((call) => callEvents(call, event)),
      event('completed', { response: responseOf(reply, 'completed', [item, ...calls], usageOf(reply)) }),
    ].join('');
  }

  return { start, deltas, end };
}

function textPart(text) {
  return { type: 'output_text', annotations: [], logprobs: [], text };
}

/** The real server pads each delta to a multiple of 16 characters. */
function obfuscationOf(delta) {
  return PADDING.slice(delta.length % PADDING.length);
}

function callOf({ number, toolInput }) {
  return {
    id: idOf('fc', number, 50),
    type: 'function_call',
    status: 'completed',
    arguments: toolInput,
    call_id: idOf('call', number, 24),
    name: TOOL.name,
  };
}

function callEvents(call, event) {
  const place = { item_id: call.id, output_index: 1 };
  const obfuscation = obfuscationOf(call.arguments);
  return [
    event('output_item.added', { output_index: 1, item: { ...call, status: 'in_progress', arguments: '' } }),
    event('function_call_arguments.delta', { ...place, delta: call.arguments, obfuscation }),
    event('function_call_arguments.done', { ...place, arguments: call.arguments }),
    event('output_item.done', { output_index: 1, item: call }),
  ];
}

function usageOf({ inputTokens, outputTokens }) {
  return {
    input_tokens: inputTokens,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens: outputTokens,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: inputTokens + outputTokens,
  };
}

function responseOf({ number }, status, output, usage) {
  return {
    id: idOf('resp', number, 50),
    object: 'response',
    created_at: 1_700_000_000,
    status,
    background: false,
    error: null,
    incomplete_details: null,
    instructions: null,
    max_output_tokens: null,
    max_tool_calls: null,
    model: 'mock',
    output,
    parallel_tool_calls: true,
    previous_response_id: null,
    prompt_cache_key: null,
    prompt_cache_retention: null,
    reasoning: { effort: null, summary: null },
    safety_identifier: null,
    service_tier: 'default',
    store: false,
    temperature: 1,
    text: { format: { type: 'text' }, verbosity: 'medium' },
    tool_choice: 'auto',
    tools: TOOLS,
    top_logprobs: 0,
    top_p: 1,
    truncation: 'disabled',
    usage,
    user: null,
    metadata: {},
  };
}
