/** A chat-completions request, as far as the mock reads it. */
export interface ChatRequest {
  model: string;
  messages: ChatMessage[];
  tools?: { type: string; function: { name: string; description?: string; parameters?: Record<string, unknown> } }[];
  max_tokens?: number;
  max_completion_tokens?: number;
  stream_options?: { include_usage?: boolean };
  [field: string]: unknown;
}

export interface ChatMessage {
  role: string;
  content?: string | { type: string; text?: string }[] | null;
  reasoning_content?: string;
  tool_calls?: ChatCall[];
  tool_call_id?: string;
}

export interface ChatCall {
  id: string;
  function: { name: string; arguments: string };
  extra_content?: { google?: { thought_signature?: string } };
}

/** The mock's own measure, four characters a token. It is simple so that tests can work it out. */
export function countTokens(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / 4);
}

export function inputTokensOf({ messages, tools = [] }: ChatRequest): number {
  return countTokens([messages, tools]);
}
