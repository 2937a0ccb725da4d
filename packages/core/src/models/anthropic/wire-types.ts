import type { Json, JsonObject } from '../../values/json.js';

export type CacheMark = { type: 'ephemeral'; ttl?: '1h' };

export type Thinking =
  | { type: 'adaptive'; display?: 'summarized' | 'omitted' }
  | { type: 'enabled'; budget_tokens: number; display?: 'summarized' | 'omitted' }
  | { type: 'disabled' };

export type Effort = 'low' | 'medium' | 'high' | 'xhigh' | 'max';

type Parallelism = { disable_parallel_tool_use?: boolean };

export type WireChoice =
  { type: 'none' } | (Parallelism & ({ type: 'auto' } | { type: 'any' } | { type: 'tool'; name: string }));

/** A request without its tools, its messages and the sampling settings of older models. */
export interface RequestFields {
  model: string;
  max_tokens: number;
  stream: true;
  system?: TextBlock[];
  stop_sequences?: string[];
  thinking?: Thinking;
  tool_choice?: WireChoice;
  output_config?: { effort?: Effort; format?: { type: 'json_schema'; schema: JsonObject } };
}

export interface WireTool {
  name: string;
  description?: string;
  input_schema: { type: 'object'; [keyword: string]: Json };
  strict?: boolean;
  eager_input_streaming?: boolean;
  cache_control?: CacheMark;
}

type TextBlock = { type: 'text'; text: string; cache_control?: CacheMark };
type UrlSource = { type: 'url'; url: string };

export type ImageType = 'image/jpeg' | 'image/png' | 'image/gif' | 'image/webp';

export type FileBlock =
  | { type: 'image'; source: UrlSource | { type: 'base64'; media_type: ImageType; data: string } }
  | {
      type: 'document';
      title?: string;
      source: UrlSource | { type: 'base64'; media_type: 'application/pdf'; data: string };
    };

export type Block =
  | TextBlock
  | FileBlock
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'redacted_thinking'; data: string }
  | { type: 'tool_use'; id: string; name: string; input: JsonObject }
  | { type: 'tool_result'; tool_use_id: string; is_error?: boolean; content: string | (TextBlock | FileBlock)[] };

export interface Citation {
  type: string;
  url?: string;
  source?: string;
  title?: string | null;
  document_title?: string | null;
}

/** A block of a reply. Those of the provider's own tools have further fields, and go back as they came. */
export interface ReplyBlock {
  type: string;
  text?: string;
  citations?: Citation[] | null;
  thinking?: string;
  signature?: string;
  data?: string;
  id?: string;
  name?: string;
  input?: unknown;
  content?: unknown;
}

export type BlockDelta =
  | { type: 'text_delta'; text: string }
  | { type: 'thinking_delta'; thinking: string }
  | { type: 'signature_delta'; signature: string }
  | { type: 'input_json_delta'; partial_json: string }
  | { type: 'citations_delta'; citation: Citation };

export interface WireUsage {
  input_tokens?: number | null;
  output_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  cache_creation?: { ephemeral_1h_input_tokens: number } | null;
  output_tokens_details?: { thinking_tokens: number } | null;
  server_tool_use?: { web_search_requests: number } | null;
}

export interface Ending {
  stop_reason?: string | null;
  stop_details?: { explanation: string | null } | null;
}

export interface WholeMessage extends Ending {
  type: 'message';
  content?: ReplyBlock[];
  usage?: WireUsage;
}

export type StreamEvent =
  | { type: 'message_start'; message: WholeMessage }
  | { type: 'content_block_start'; index: number; content_block: ReplyBlock }
  | { type: 'content_block_delta'; index: number; delta: BlockDelta }
  | { type: 'content_block_stop'; index: number }
  | { type: 'message_delta'; delta: Ending; usage?: WireUsage | null }
  | { type: 'message_stop' };
