import { isObject, type Json, type JsonObject, quoteLongNumbers, tryParseJson } from '../../values/json.js';
import type { Source } from '../../values/messages.js';
import type { EventReader } from '../http/response.js';
import type { ChunkListener, ModelChunk, ReportedUsage } from '../model.js';
import { finishReasonOf } from '../provider-rules.js';
import { type Dialect, fromWireName } from './dialect.js';
import type { ReasoningOrigin } from './wire-messages.js';

export interface WireChunk {
  choices?: { delta?: WireDelta; message?: WireDelta; finish_reason?: string | null; usage?: WireUsage }[];
  usage?: WireUsage | null;
  /** Perplexity's sources, which every chunk repeats. */
  search_results?: Source[] | null;
  citations?: string[] | null;
}

interface WireDelta {
  content?: string | WireContentPart[] | null;
  refusal?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: JsonObject[] | null;
  encrypted_content?: string | null;
  tool_calls?: WireCall[] | null;
  annotations?: { url_citation?: Source }[] | null;
}

interface WireContentPart {
  text?: string;
  thinking?: { text?: string }[];
}

interface WireCall {
  index?: number;
  id?: string | number | null;
  function?: { name?: string | null; arguments?: Json };
  extra_content?: JsonObject;
}

interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_cache_hit_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  cost?: number;
  completion_tokens_details?: { reasoning_tokens?: number } | null;
}

type Call = ModelChunk & { type: 'tool-call'; block: string };

/** Most chunks have only text that needs no unescaping, among fields that we have no use for. */
const PLAIN_TEXT_CHUNK = new RegExp(
  [
    /^\{(?:"(?:id|created|model|service_tier|system_fingerprint)":(?:"[^"\\]*"|\d+|null),|"object":"chat\.completion\.chunk",){0,8}/,
    /"choices":\[\{"index":0,"delta":\{"content":"([^"\\]*)"\},(?:"logprobs":null,)?"finish_reason":null\}\]/,
    /(?:,"usage":null)?(?:,"obfuscation":"\w*")?\}$/,
  ]
    .map(({ source }) => source)
    .join(''),
);

/** Turns the chunks of one chat-completions stream, in any dialect, into model chunks. */
export class ChunkReader implements EventReader<WireChunk> {
  #finishReason: string | undefined;
  #hasReadDelta = false;
  #listedSources: Source[] = [];
  readonly #calls: Call[] = [];
  readonly #callAtIndex = new Map<number | undefined, Call>();
  #origin: ReasoningOrigin | undefined;
  readonly #extra: { encrypted_content?: string; reasoning_details?: JsonObject[] } = {};

  constructor(
    private readonly dialect: Dialect,
    private readonly emit: ChunkListener,
  ) {}

  readsQuickly(json: string): boolean {
    const text = PLAIN_TEXT_CHUNK.exec(json)?.[1];
    if (!text) return false;
    this.#hasReadDelta = true;
    this.emit({ type: 'text', text });
    return true;
  }

  read(parsed: WireChunk, json: string): void {
    const chunk: WireChunk = hasUnencodedArguments(parsed) ? JSON.parse(quoteLongNumbers(json)) : parsed;
    const choice = chunk.choices?.[0];
    const delta = choice?.delta ?? choice?.message;
    if (delta) this.#readDelta(delta);
    const usage = chunk.usage ?? choice?.usage;
    if (usage) this.emit({ type: 'usage', usage: toUsage(usage, this.dialect) });
    if (choice?.finish_reason) this.#finishReason = choice.finish_reason;
    const listed = chunk.search_results ?? chunk.citations;
    if (Array.isArray(listed))
      this.#listedSources = listed.map((each) => (typeof each === 'string' ? { url: each } : each));
  }

  isWhole(wasDone: boolean): boolean {
    return (wasDone && this.#hasReadDelta) || this.#finishReason !== undefined;
  }

  finish(): void {
    const reason = finishReasonOf(this.#finishReason ?? 'stop');
    for (const source of this.#listedSources) this.emit({ type: 'source', source });
    const hasExtra = Object.keys(this.#extra).length > 0;
    if (this.#origin || hasExtra) {
      const metadata = { field: this.#origin?.field ?? 'reasoning_content', ...(hasExtra && { extra: this.#extra }) };
      this.emit({ type: 'reasoning', text: '', metadata });
    }
    for (const call of this.#calls) this.emit({ ...call, toolName: fromWireName(call.toolName, this.dialect) });
    this.emit({ type: 'finish', reason });
  }

  #readDelta(delta: WireDelta): void {
    this.#hasReadDelta = true;
    // Some servers send both fields with the same text. An empty one still shows that the server knows the field.
    if (delta.reasoning_content) this.#reason('reasoning_content', delta.reasoning_content);
    else if (delta.reasoning) this.#reason('reasoning', delta.reasoning);
    else if (delta.reasoning_content === '') this.#origin ??= { field: 'reasoning_content' };

    const content = delta.content || delta.refusal;
    if (typeof content === 'string') {
      if (content) this.emit({ type: 'text', text: content });
    } else if (content) {
      for (const part of content) this.#readContentPart(part);
    }

    if (delta.encrypted_content) {
      this.#extra.encrypted_content = (this.#extra.encrypted_content ?? '') + delta.encrypted_content;
      this.emit({ type: 'progress', length: delta.encrypted_content.length });
    }
    if (delta.reasoning_details) for (const detail of delta.reasoning_details) this.#readDetail(detail);
    for (const { url_citation: source } of delta.annotations ?? []) {
      if (source) this.emit({ type: 'source', source });
    }
    if (delta.tool_calls) for (const fragment of delta.tool_calls) this.#readCall(fragment);
  }

  #reason(field: ReasoningOrigin['field'], text: string): void {
    if (this.#origin?.field !== field) this.#origin = { field };
    this.emit({ type: 'reasoning', text });
  }

  #readContentPart({ text, thinking }: WireContentPart): void {
    for (const thought of thinking ?? []) this.#reason('content', thought.text ?? '');
    if (text) this.emit({ type: 'text', text });
  }

  /** OpenRouter streams a signed block as pieces of text, with the signature on the last. */
  #readDetail(detail: JsonObject): void {
    this.emit({ type: 'progress', length: JSON.stringify(detail).length });
    this.#extra.reasoning_details ??= [];
    const last = this.#extra.reasoning_details.at(-1);
    if (last?.type === 'reasoning.text' && detail.type === last.type && detail.index === last.index) {
      const signature = detail.signature || last.signature;
      Object.assign(last, { text: `${last.text ?? ''}${detail.text ?? ''}` }, signature ? { signature } : {});
    } else {
      this.#extra.reasoning_details.push(detail);
    }
  }

  #readCall({ index, id, function: named, extra_content }: WireCall): void {
    const providerId = String(id ?? '') || undefined;
    const toolName = named?.name ?? '';
    const raw = named?.arguments ?? '';
    const text = typeof raw === 'string' ? raw : JSON.stringify(raw);

    let call = this.#callAtIndex.get(index) ?? (index === undefined ? this.#calls.at(-1) : undefined);
    if (!call || startsAnother(call, { providerId, toolName, text })) {
      call = { type: 'tool-call', block: String(this.#calls.length), toolName, arguments: '' };
      this.#calls.push(call);
      this.#callAtIndex.set(index, call);
    }
    call.providerId ??= providerId;
    call.toolName ||= toolName;
    call.arguments += text;
    if (extra_content) call.metadata = { extra_content };
    this.emit({ type: 'tool-delta', block: call.block, toolName: fromWireName(call.toolName, this.dialect), text });
  }
}

/** Some servers send arguments as an object and not as its text, so their numbers are parsed with the chunk. */
function hasUnencodedArguments({ choices }: WireChunk): boolean {
  const calls = (choices?.[0]?.delta ?? choices?.[0]?.message)?.tool_calls;
  return calls?.some((call) => isObject(call.function?.arguments)) ?? false;
}

/** Some servers give every call the same index, or none; others repeat the id and name on each fragment. */
function startsAnother(call: Call, next: { providerId?: string; toolName: string; text: string }): boolean {
  if (!next.toolName || !call.toolName) return false;
  if (next.toolName !== call.toolName) return true;
  const hasNewId = next.providerId !== undefined && next.providerId !== call.providerId;
  if (call.arguments === '') return hasNewId;
  return (hasNewId || next.text.startsWith('{')) && tryParseJson(call.arguments) !== undefined;
}

function toUsage(usage: WireUsage, { name }: Dialect): ReportedUsage {
  return {
    inputTokens: usage.prompt_tokens,
    outputTokens: usage.completion_tokens,
    cachedInputTokens: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens,
    // Other servers that report a cost do not say in what.
    cost: name === 'openrouter' ? usage.cost : undefined,
    reasoningTokens: usage.completion_tokens_details?.reasoning_tokens,
  };
}
