import { type KeysOf, keysOf } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { isObject, type JsonObject } from '../values/json.js';
import type { FilePart, Message, OpaquePart, ProviderMetadata, Source } from '../values/messages.js';
import type { Price } from '../values/usage.js';
import { VERSION } from '../values/version.js';

/** A wire format and nothing more. Ids, think tags, stalls and retries are handled above it, once for all models. */
export interface Model {
  /** Reasoning and metadata are only sent back to a model of the provider that made them. */
  readonly provider: string;
  readonly modelId: string;
  /** In tokens. */
  readonly contextWindow?: number;
  /** True when the chat template opens the think block, so that only `</think>` appears in the reply. */
  readonly startsInReasoning?: boolean;
  /** Default: the catalogue's, if it has the model. */
  readonly price?: Price;
  /** Requests to models with the same value slow down together when one meets a rate limit. Default: this object. */
  readonly rateLimitKey?: unknown;

  /** Asks the server for the window, where `contextWindow` is not set. It is called often, so keep the answer. */
  findContextWindow?(): Promise<number | undefined>;
  /** Emits one reply. It counts as whole only if a `finish` chunk came before the promise resolved. */
  stream(request: ModelRequest, emit: ChunkListener, signal: AbortSignal): Promise<void>;
}

export type ToolChoice = 'auto' | 'none' | 'required' | { type: 'tool'; toolName: string };

export interface ModelSettings {
  temperature?: number;
  topP?: number;
  topK?: number;
  maxOutputTokens?: number;
  presencePenalty?: number;
  frequencyPenalty?: number;
  stopSequences?: string[];
  seed?: number;
  /** Whether the model may, must or must not call a tool. A call is forced only until the run has made one. */
  toolChoice?: ToolChoice;
  /** Options by provider name, as in the AI SDK. They are stored with the run, so keep keys out of them. */
  providerOptions?: Record<string, JsonObject>;
}

export interface ToolSpec {
  name: string;
  description?: string;
  inputSchema: JsonObject;
  strict?: boolean;
  providerOptions?: Record<string, JsonObject>;
  /** Set for a tool that a provider defines. */
  definitions?: ProviderToolDefinitions;
}

/** A provider's own tool, as it stands in the `tools` of each wire's request. */
export type ProviderToolDefinitions = {
  anthropic?: JsonObject;
  openai?: JsonObject;
  openaiCompatible?: JsonObject;
  /** For AI SDK models, such as `{ id: 'google.google_search', args: {} }`. */
  aiSdk?: { id: `${string}.${string}`; args: JsonObject };
};

/** A request that every provider accepts as it is. Its messages and tool list are shared between requests: read only. */
export interface ModelRequest {
  system?: string;
  /** Never empty text, and each call followed by its result. Results are text. */
  messages: readonly Message[];
  /** Messages before this index were written under another prefix, so thinking that is bound to it must be left out. */
  intactFrom: number;
  tools: readonly ToolSpec[];
  /** Those that a provider defines. Absent if there are none. */
  providerTools?: readonly ToolSpec[];
  /** No tool may be called, whatever `settings.toolChoice` says. */
  toolsOff: boolean;
  /** The JSON Schema of the answer. The prompt asks for it too. */
  outputSchema?: JsonObject;
  settings: ModelSettings;
}

/** With `pause` the provider has broken off a long turn with its own tools, and goes on when it is sent the reply. */
export type FinishReason = 'stop' | 'tool_calls' | 'length' | 'content_filter' | 'pause';

export interface ReportedUsage {
  /** Tokens that were read from the cache, or written to it, included. */
  inputTokens?: number;
  outputTokens?: number;
  cachedInputTokens?: number;
  cacheWriteTokens?: number;
  /** Those of the written tokens that are kept for an hour. */
  longCacheWriteTokens?: number;
  reasoningTokens?: number;
  webSearches?: number;
  /** Dollars, where the provider says what it has charged. */
  cost?: number;
}

export type ModelChunk =
  /** Chunks of one type and `block` make one part, which keeps the latest metadata. */
  | { type: 'text' | 'reasoning'; text: string; block?: string; metadata?: ProviderMetadata }
  /** A piece of a call's arguments. The whole call follows, with the same `block`. */
  | { type: 'tool-delta'; block: string; toolName: string; text: string }
  | {
      type: 'tool-call';
      block?: string;
      providerId?: string;
      toolName: string;
      arguments: string;
      metadata?: ProviderMetadata;
    }
  | { type: 'part'; part: FilePart | OpaquePart }
  | { type: 'source'; source: Source }
  /** Something else has come, of which the adapter holds `length` characters. Keep-alives are not progress. */
  | { type: 'progress'; length?: number }
  /** The model has begun to think, or to use a tool of the provider's, and may send nothing for minutes. */
  | { type: 'working' }
  /** Something that the application should know, such as a setting that was left out. */
  | { type: 'warning'; message: string }
  | { type: 'usage'; usage: ReportedUsage }
  | { type: 'finish'; reason: FinishReason };

export type ChunkListener = (chunk: ModelChunk) => void;

export const USER_AGENT = `agentx-ts/${VERSION}`;

export const SETTING_KEYS: KeysOf<ModelSettings> = {
  ...keysOf('temperature', 'topP', 'topK', 'presencePenalty', 'frequencyPenalty', 'seed'),
  ...keysOf('maxOutputTokens', 'stopSequences', 'toolChoice', 'providerOptions'),
};

/** Picks the settings out of an agent's options and a call's. The call wins, key by key within each provider. */
export function mergeSettings(agent: ModelSettings, call: ModelSettings): ModelSettings {
  const settings: Record<string, unknown> = {};
  for (const name of Object.keys(SETTING_KEYS) as (keyof ModelSettings)[]) {
    const value = call[name] ?? agent[name];
    if (value !== undefined) settings[name] = value;
  }
  checkToolChoice(settings.toolChoice);
  if (agent.providerOptions || call.providerOptions) {
    const providerOptions = { ...agent.providerOptions };
    for (const [provider, options] of Object.entries(call.providerOptions ?? {})) {
      providerOptions[provider] = { ...providerOptions[provider], ...options };
    }
    settings.providerOptions = providerOptions;
  }
  return settings;
}

function checkToolChoice(choice: unknown): void {
  if (choice === undefined || choice === 'auto' || choice === 'none' || choice === 'required') return;
  if (isObject(choice) && choice.type === 'tool' && typeof choice.toolName === 'string') return;
  throw invalidOptions("toolChoice must be 'auto', 'none', 'required' or { type: 'tool', toolName }.");
}
