import { randomUUID } from 'node:crypto';
import { blocksIn, messagesProblems, signatureOf } from './anthropic-rules.js';
import { halves, tokensIn, wireMock } from './wire-mock.js';

const EMPTIED = {
  thinking: { thinking: '', signature: '' },
  text: { text: '', citations: undefined },
  tool_use: { input: {} },
  server_tool_use: { input: {} },
};

/** A reply with those content blocks, as the Messages API streams it. */
export function anthropicEvents(blocks, stopReason = undefined, input_tokens = 5) {
  const stop_reason = stopReason ?? (blocks.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn');
  return [
    { type: 'message_start', message: { id: 'msg', model: 'claude', role: 'assistant', usage: { input_tokens } } },
    ...blocks.flatMap((block, index) => [
      { type: 'content_block_start', index, content_block: { ...block, ...EMPTIED[block.type] } },
      ...deltasOf(block).map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 5 } },
    { type: 'message_stop' },
  ];
}

/** A strict Messages API. It takes the chat mock's replies, or `blocks`, with a `stopReason`, and signs their thinking. */
export function messagesMock(script) {
  const eventsOf = (reply, request) =>
    anthropicEvents(signed(reply.blocks ?? blocksOf(reply), request), reply.stopReason, tokensIn(request));
  return wireMock({ path: /^\/v1\/messages$/, problemsIn: messagesProblems, eventsOf }, script);
}

function deltasOf({ type, thinking, signature, text, citations = [], input }) {
  if (type === 'thinking') {
    return [
      { type: 'thinking_delta', thinking },
      { type: 'signature_delta', signature },
    ];
  }
  if (input) return halves(JSON.stringify(input)).map((partial_json) => ({ type: 'input_json_delta', partial_json }));
  const cited = citations.map((citation) => ({ type: 'citations_delta', citation }));
  return type === 'text' ? [...cited, { type: 'text_delta', text }] : [];
}

function blocksOf({ reasoning, text = [], toolCalls = [] }) {
  const said = [text].flat().join('');
  return [
    ...(reasoning ? [{ type: 'thinking', thinking: reasoning }] : []),
    ...(said ? [{ type: 'text', text: said }] : []),
    ...toolCalls.map(({ id = `toolu_${randomUUID()}`, name, input = {}, arguments: written }) => ({
      type: 'tool_use',
      id,
      name,
      input: written ? JSON.parse(written) : input,
    })),
  ];
}

function signed(blocks, request) {
  return blocks.map((block, index) => {
    const field = { thinking: 'signature', redacted_thinking: 'data' }[block.type];
    if (!field) return block;
    return {
      [field]: signatureOf(block.thinking, request, [...blocksIn(request), ...blocks.slice(0, index)]),
      ...block,
    };
  });
}
