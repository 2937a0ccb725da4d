import { type KeysOf, keysOf } from '../values/checks.js';
import type { JsonObject } from '../values/json.js';
import type { FilePart, Message, OpaquePart, ProviderMetadata } from '../values/messages.js';

/** A wire format and nothing more. Ids, think tags, stalls and retries are handled above it, once for all models. */
export interface Model {
  /** Reasoning and metadata are only sent back to a model of the provider that made them. */
  readonly provider: string;
  readonly modelId: string;
  /** In tokens. */
  readonly contextWindow?: number;
  /** True when the chat template opens the think block, so that only `</think>` appears in the reply. */
  readonly startsInReasoning?: boolean;

  /** Asks the server for the window, where `contextWindow` is not set. It is called often, so keep the answer. */
  findContextWindow?(): Promise<number | undefined>;
  /** Emits one reply. It counts as whole only if a `finish` chunk came before the promise resolved. */
  stream(request: ModelRequest, emit: (chunk: ModelChunk) => void, signal: AbortSignal): Promise<void>;
}

export interface ModelSettings {
  temperature?: number;
  topP?: number;
  topK?: number;
  maxOutputTokens?: number;
  presencePenalty?: number;
  frequencyPenalty?: number;
  stopSequences?: string[];
  seed?: number;
  /** Options by provider name, as in the AI SDK. They are stored with the run, so keep keys out of them. */
  providerOptions?: Record<string, JsonObject>;
}

export interface ToolSpec {
  name: string;
  description?: string;
  inputSchema: JsonObject;
  strict?: boolean;
  providerOptions?: Record<string, JsonObject>;
}

/** A request that every provider accepts as it is. Its messages and tool list are shared between requests: read only. */
export interface ModelRequest {
  system?: string;
  /** Never empty text, and each call followed by its result. Results are text. */
  messages: readonly Message[];
  /** Messages before this index were written under another prefix, so thinking that is bound to it must be left out. */
  intactFrom: number;
  tools: readonly ToolSpec[];
  toolsOff: boolean;
  /** The JSON Schema of the answer. The prompt asks for it too. */
  outputSchema?: JsonObject;
  settings: ModelSettings;
}

export type FinishReason = 'stop' | 'tool_calls' | 'length' | 'content_filter';

export interface ReportedUsage {
  inputTokens?: number;
  outputTokens?: number;
  cachedInputTokens?: number;
  reasoningTokens?: number;
}

export type ModelChunk =
  /** Chunks of one type and `block` make one part, which keeps the latest metadata. */
  | { type: 'text' | 'reasoning'; text: string; block?: string; metadata?: ProviderMetadata }
  | { type: 'tool-call'; providerId?: string; toolName: string; arguments: string; metadata?: ProviderMetadata }
  | { type: 'part'; part: FilePart | OpaquePart }
  /** The model is making progress, such as on a call's arguments. Keep-alives are not progress. */
  | {
      type: 'progress';
      /** How many characters the adapter has gathered, and whether they begin a call. Both count toward the limits on a reply. */
      length?: number;
      beginsCall?: boolean;
    }
  | { type: 'usage'; usage: ReportedUsage }
  | { type: 'finish'; reason: FinishReason };

export const SETTING_KEYS: KeysOf<ModelSettings> = {
  ...keysOf('temperature', 'topP', 'topK', 'presencePenalty', 'frequencyPenalty', 'seed'),
  ...keysOf('maxOutputTokens', 'stopSequences', 'providerOptions'),
};

/** Picks the settings out of an agent's options and a call's. The call wins, key by key within each provider. */
export function mergeSettings(agent: ModelSettings, call: ModelSettings): ModelSettings {
  const settings: Record<string, unknown> = {};
  for (const name of Object.keys(SETTING_KEYS) as (keyof ModelSettings)[]) {
    const value = call[name] ?? agent[name];
    if (value !== undefined) settings[name] = value;
  }
  if (agent.providerOptions || call.providerOptions) {
    const providerOptions = { ...agent.providerOptions };
    for (const [provider, options] of Object.entries(call.providerOptions ?? {})) {
      providerOptions[provider] = { ...providerOptions[provider], ...options };
    }
    settings.providerOptions = providerOptions;
  }
  return settings;
}
