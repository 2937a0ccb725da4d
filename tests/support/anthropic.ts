/** A reply with those content blocks, as the Messages API streams it. */
export function anthropicEvents(blocks) {
  const deltasOf = ({ type, thinking, signature, text, input }) => {
    if (type === 'thinking') {
      return [
        { type: 'thinking_delta', thinking },
        { type: 'signature_delta', signature },
      ];
    }
    if (type === 'tool_use') return [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }];
    return type === 'text' ? [{ type: 'text_delta', text }] : [];
  };
  const emptied = { thinking: { thinking: '', signature: '' }, text: { text: '' }, tool_use: { input: {} } };
  return [
    { type: 'message_start', message: { id: 'msg', model: 'claude', role: 'assistant', usage: { input_tokens: 5 } } },
    ...blocks.flatMap((block, index) => [
      { type: 'content_block_start', index, content_block: { ...block, ...emptied[block.type] } },
      ...deltasOf(block).map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    {
      type: 'message_delta',
      delta: { stop_reason: blocks.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: 5 },
    },
    { type: 'message_stop' },
  ];
}
