// The part of the Responses API that we write and read. wires.test-d.ts checks it against OpenAI's SDK.
import type { JsonObject } from '../../values/json.js';

export interface Reasoning {
  effort?: 'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max';
  summary?: 'auto' | 'concise' | 'detailed';
}

/** A request without its tools and its input. */
export interface ResponsesFields {
  model: string;
  stream: true;
  store: false;
  instructions?: string;
  include?: 'reasoning.encrypted_content'[];
  prompt_cache_key?: string;
  max_output_tokens?: number;
  temperature?: number;
  top_p?: number;
  reasoning?: Reasoning;
  tool_choice?: 'none' | 'required' | { type: 'function'; name: string };
  text?: {
    verbosity?: 'low' | 'medium' | 'high';
    format?: { type: 'json_schema'; name: string; schema: JsonObject; strict: boolean };
  };
}

export interface FunctionTool {
  type: 'function';
  name: string;
  description?: string;
  parameters: JsonObject;
  strict: boolean;
}

export type InputContent =
  | { type: 'input_text'; text: string }
  | { type: 'input_image'; image_url: string; detail: 'auto' }
  | { type: 'input_file'; filename?: string; file_data?: string; file_url?: string };

export type Phase = 'commentary' | 'final_answer';

export interface ReasoningItem {
  type: 'reasoning';
  id: string;
  summary: { type: 'summary_text'; text: string }[];
  content?: { type: 'reasoning_text'; text: string }[];
  encrypted_content?: string | null;
}

export type InputItem =
  | { type: 'message'; role: 'user'; content: InputContent[] }
  | { type: 'message'; role: 'assistant'; content: string; phase?: Phase }
  | ReasoningItem
  | { type: 'function_call'; call_id: string; name: string; arguments: string }
  | { type: 'function_call_output'; call_id: string; output: string | InputContent[] };

export interface Annotation {
  type: string;
  url?: string;
  title?: string;
  filename?: string;
}

export interface MessageItem {
  type: 'message';
  id?: string;
  phase?: Phase | null;
  content?: (
    | { type: 'output_text'; text: string; annotations?: Annotation[] }
    | { type: 'refusal'; refusal: string }
  )[];
}

export interface CallItem {
  type: 'function_call';
  id?: string;
  call_id: string;
  name: string;
  arguments: string;
}

/** Any other item is from one of the provider's own tools, and goes back as it came. */
export interface OtherItem {
  type: string;
  id?: string | null;
}

export type OutputItem = MessageItem | ReasoningItem | CallItem | OtherItem;

export interface WholeResponse {
  object: 'response';
  status?: string;
  output?: OutputItem[];
  incomplete_details?: { reason?: string } | null;
  usage?: {
    input_tokens: number;
    output_tokens: number;
    input_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number };
    output_tokens_details?: { reasoning_tokens?: number };
  } | null;
}

type Delta<Type> = { type: Type; delta: string };

export type ResponseEvent =
  | { type: 'response.output_item.added'; item: OutputItem }
  | { type: 'response.output_item.done'; item: OutputItem }
  | (Delta<'response.output_text.delta'> & { item_id: string })
  | (Delta<'response.refusal.delta'> & { item_id: string })
  | (Delta<'response.function_call_arguments.delta'> & { item_id: string })
  | (Delta<'response.reasoning_text.delta'> & { item_id: string })
  | (Delta<'response.reasoning_summary_text.delta'> & { item_id: string; summary_index: number })
  | { type: 'response.completed'; response: WholeResponse }
  | { type: 'response.incomplete'; response: WholeResponse }
  | { type: 'response.failed'; response: WholeResponse };
