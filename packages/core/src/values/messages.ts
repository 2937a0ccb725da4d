import type { Json, JsonObject } from './json.js';
import { cached } from './maps.js';

/** What a provider attached to a part, such as a signature. It goes back to that provider unchanged. */
export type ProviderMetadata = JsonObject;

export interface TextPart {
  type: 'text';
  text: string;
  metadata?: ProviderMetadata;
}

export type FilePart = {
  type: 'file';
  mediaType: string;
  filename?: string;
  metadata?: ProviderMetadata;
} & ({ base64: string; url?: undefined } | { url: string; base64?: undefined });

export interface ReasoningPart {
  type: 'reasoning';
  text: string;
  /** The think tags around it, with their whitespace, when it arrived inside the text. */
  tags?: { open: string; close: string };
  metadata?: ProviderMetadata;
}

export interface ToolCall {
  type: 'tool-call';
  /** Our own id, unique in the conversation. */
  id: string;
  /** The provider's id, unless it gave none or one that it had used before. */
  providerId?: string;
  toolName: string;
  input: JsonObject;
  /** Set when the arguments were cut off or were no JSON object. `input` is then empty, and the call never runs. */
  broken?: { problem: 'cut-off' | 'not-an-object'; text: string };
  /** Set when it wrote an integer as `2.0` or the like, so that `input` no longer shows the spelling. */
  isRespelt?: true;
  metadata?: ProviderMetadata;
}

/** Content that only its provider understands, kept in order to be sent back. */
export interface OpaquePart {
  type: 'opaque';
  value: JsonObject;
}

/** A web page, or a document that has only a title. */
export interface Source {
  url?: string;
  title?: string;
}

export interface UserMessage {
  role: 'user';
  content: (TextPart | FilePart)[];
  /** The call's `params`, which the model sees after the content. */
  params?: JsonObject;
  /** Set when a plugin wrote it, and not the user. */
  plugin?: string;
}

export type AssistantPart = TextPart | ReasoningPart | ToolCall | FilePart | OpaquePart;

export interface AssistantMessage {
  role: 'assistant';
  content: AssistantPart[];
  /** Who wrote it. Reasoning and metadata are sent back to this provider only. */
  provider: string;
  /** What the provider's own tools found or the reply cites, each once. Absent if there are none. */
  sources?: Source[];
}

/**
 * How a tool call ended: `ok`; `error` (bad arguments, or the tool threw); `refused` by a person; `skipped` (never
 * ran); or `unknown` (started, and it may or may not have taken effect).
 */
export type ToolStatus = 'ok' | 'error' | 'refused' | 'skipped' | 'unknown';

export interface ToolResult {
  callId: string;
  toolName: string;
  status: ToolStatus;
  /** What the tool returned or, for any other status than `ok`, the explanation that the model gets. */
  output: Json;
  files?: FilePart[];
  /** The input that ran, when a person changed the model's. */
  editedInput?: JsonObject;
}

export interface ToolMessage extends ToolResult {
  role: 'tool';
}

export type Message = UserMessage | AssistantMessage | ToolMessage;

/** A message's text, without reasoning, calls or files. */
export function textOf(message: Message): string {
  if (message.role !== 'tool') return joinParts(message.content, 'text');
  return typeof message.output === 'string' ? message.output : JSON.stringify(message.output);
}

const resultTexts = new WeakMap<ToolMessage, string>();

/** The same for a result that will not change, worked out once. */
export function storedTextOf(result: ToolMessage): string {
  if (typeof result.output === 'string') return result.output;
  return cached(resultTexts, result, () => textOf(result));
}

export function reasoningOf(message: AssistantMessage): string {
  return joinParts(message.content, 'reasoning');
}

export function toolCallsOf(message: AssistantMessage): ToolCall[] {
  return message.content.filter((part) => part.type === 'tool-call');
}

/** Each source once, in the order in which they first came. */
export function distinctSources(sources: readonly Source[]): Source[] {
  const distinct = new Map<unknown, Source>();
  for (const source of sources) {
    const key = source.url ?? source.title;
    if (!distinct.get(key)?.title) distinct.set(key, source);
  }
  return [...distinct.values()];
}

function joinParts(parts: readonly AssistantPart[], type: 'text' | 'reasoning'): string {
  let text = '';
  for (const part of parts) {
    if (part.type === type) text += part.text;
  }
  return text;
}
