// What comes of a reply that ends for each reason: its round's finishReason, or an error's code.
// wires.test-d.ts checks that these lists have every reason in the providers' SDKs.

export const MESSAGES_STOP_REASONS = {
  end_turn: 'stop',
  stop_sequence: 'stop',
  tool_use: 'tool_calls',
  max_tokens: 'length',
  refusal: 'content_filter',
  pause_turn: 'pause',
  model_context_window_exceeded: 'CONTEXT_OVERFLOW',
  schema_enforcement_failed: 'MODEL_UNAVAILABLE',
};

export const RESPONSES_INCOMPLETE_REASONS = {
  max_output_tokens: 'length',
  content_filter: 'content_filter',
  max_messages: 'MODEL_UNAVAILABLE',
  steered: 'MODEL_UNAVAILABLE',
  reasoning_deadline_exceeded: 'MODEL_UNAVAILABLE',
};

export const RESPONSES_STATUSES = {
  completed: 'stop',
  incomplete: 'MODEL_UNAVAILABLE',
  failed: 'MODEL_UNAVAILABLE',
  cancelled: 'MODEL_UNAVAILABLE',
  in_progress: 'MODEL_UNAVAILABLE',
  queued: 'MODEL_UNAVAILABLE',
};

export const CHAT_FINISH_REASONS = {
  stop: 'stop',
  tool_calls: 'tool_calls',
  function_call: 'tool_calls',
  length: 'length',
  content_filter: 'content_filter',
};
