import { MAX_CALLS_PER_REPLY, MAX_VALUE_LENGTH } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import { newShortId } from '../values/ids.js';
import { hasRespeltInteger, isObject, type JsonObject, tryParseExactJson } from '../values/json.js';
import { cached } from '../values/maps.js';
import {
  type AssistantMessage,
  type AssistantPart,
  distinctSources,
  type FilePart,
  type OpaquePart,
  type ReasoningPart,
  type Source,
  type TextPart,
  type ToolCall,
} from '../values/messages.js';
import type { FinishReason, Model, ModelChunk, ModelRequest, ReportedUsage } from './model.js';
import { ThinkTags } from './think-tags.js';

export type ReplyDelta =
  | { type: 'text.delta'; text: string }
  | { type: 'reasoning.delta'; text: string }
  /** A piece of the JSON of a call's arguments, as the model writes it. */
  | { type: 'tool.delta'; callId: string; toolName: string; text: string };

export type DeltaListener = (delta: ReplyDelta) => void;

const MAX_PARTS = 100_000;

type ChunkOf<Type> = ModelChunk & { type: Type };

/** Puts one attempt's chunks together into a message that is valid in every later request. */
export class Reply {
  finishReason: FinishReason | undefined;
  usage: ReportedUsage = {};
  readonly warnings: string[] = [];

  readonly #parts: AssistantPart[] = [];
  readonly #textBlocks = new Map<unknown, TextPart>();
  readonly #reasoningBlocks = new Map<unknown, ReasoningPart>();
  readonly #thinkTags: ThinkTags;
  #textBlock: string | undefined;
  #length = 0;
  #callCount = 0;
  /** What the adapter holds until it is whole, which an endless call never is. */
  #gatheredLength = 0;
  readonly #callIds = new Map<string | undefined, string>();
  readonly #sources: Source[] = [];
  #usedIds: Set<string> | undefined;
  /** The latest call, while it has no arguments and nothing has followed it. */
  #bareCall: ToolCall | undefined;

  constructor(
    private readonly model: Model,
    private readonly request: ModelRequest,
    private readonly onDelta: DeltaListener,
  ) {
    const sink = {
      text: (text: string) => this.#appendText(text),
      reasoning: (text: string, tags: ReasoningPart['tags']) => {
        this.#appendReasoning(text, tags).tags = tags;
      },
    };
    this.#thinkTags = new ThinkTags(sink, model.startsInReasoning ?? false);
  }

  /** All that has arrived, whole or not. */
  get message(): AssistantMessage {
    const message: AssistantMessage = { role: 'assistant', content: this.#parts, provider: this.model.provider };
    if (this.#sources.length > 0) message.sources = distinctSources(this.#sources);
    return message;
  }

  add(chunk: ModelChunk): void {
    if (chunk.type === 'text') this.#addText(chunk);
    else if (chunk.type === 'reasoning') this.#addReasoning(chunk);
    else if (chunk.type === 'tool-call') this.#addCall(chunk);
    else if (chunk.type === 'part') this.#addPart(chunk.part);
    else if (chunk.type === 'tool-delta') this.#addCallDelta(chunk);
    else if (chunk.type === 'source') this.#addSource(chunk.source);
    else if (chunk.type === 'progress') this.#gather(chunk.length ?? 0);
    else if (chunk.type === 'usage') this.usage = believable(chunk.usage);
    else if (chunk.type === 'warning') this.warnings.push(chunk.message);
    else if (chunk.type === 'finish') this.finishReason = chunk.reason;
  }

  /** Call when the stream has ended. Throws if it ended early. */
  end(): FinishReason {
    const lostItsCalls = this.finishReason === 'tool_calls' && this.#callCount === 0;
    if (!this.finishReason || lostItsCalls) {
      throw new AgentError('MODEL_TRUNCATED', `The stream from ${this.model.modelId} ended before the reply did.`);
    }
    this.#thinkTags.flush();
    const wasCut = this.finishReason === 'length' || this.finishReason === 'content_filter';
    if (!wasCut) return this.#callCount > 0 ? 'tool_calls' : this.finishReason;
    if (this.#bareCall) this.#bareCall.broken = { problem: 'cut-off', text: '' };
    return this.finishReason;
  }

  #addText({ text, block, metadata }: ChunkOf<'text' | 'reasoning'>): void {
    if (block !== this.#textBlock) this.#thinkTags.flush();
    this.#textBlock = block;
    this.#count(text);
    if (text) this.#thinkTags.push(text);
    if (metadata) this.#textPart().metadata = metadata;
  }

  #addReasoning({ text, block, metadata }: ChunkOf<'text' | 'reasoning'>): void {
    this.#count(text);
    if (text) this.#thinkTags.reasoningCameApart();
    const part = this.#appendReasoning(text, block);
    if (metadata) part.metadata = metadata;
  }

  #addPart(part: FilePart | OpaquePart): void {
    this.#count(part.type === 'file' ? (part.base64 ?? part.url) : JSON.stringify(part.value));
    this.#push(part);
  }

  #appendText(text: string): void {
    this.#textPart().text += text;
    this.onDelta({ type: 'text.delta', text });
  }

  #textPart(): TextPart {
    return this.#textBlocks.get(this.#textBlock) ?? this.#open(this.#textBlocks, this.#textBlock, 'text');
  }

  #appendReasoning(text: string, block: unknown): ReasoningPart {
    const part = this.#reasoningBlocks.get(block) ?? this.#open(this.#reasoningBlocks, block, 'reasoning');
    part.text += text;
    if (text) this.onDelta({ type: 'reasoning.delta', text });
    return part;
  }

  #open<Part extends TextPart | ReasoningPart>(blocks: Map<unknown, Part>, block: unknown, type: Part['type']): Part {
    const part = { type, text: '' } as Part;
    blocks.set(block, part);
    this.#push(part);
    return part;
  }

  #addCall({ block, providerId, toolName, arguments: text, metadata }: ChunkOf<'tool-call'>): void {
    this.#count(text);
    if (++this.#callCount > MAX_CALLS_PER_REPLY) throw this.#tooLarge(`${MAX_CALLS_PER_REPLY} tool calls`);

    const id = this.#callIds.get(block) ?? newShortId();
    this.#callIds.delete(block);
    const call: ToolCall = { type: 'tool-call', id, toolName, ...parseArguments(text) };
    this.#usedIds ??= callIdsIn(this.request);
    if (providerId && !this.#usedIds.has(providerId)) {
      call.providerId = providerId;
      this.#usedIds.add(providerId);
    }
    if (metadata) call.metadata = metadata;
    this.#bareCall = text.trim() === '' ? call : undefined;
    this.#parts.push(call);
  }

  #addCallDelta({ block, toolName, text }: ChunkOf<'tool-delta'>): void {
    const callId = cached(this.#callIds, block, () => newShortId());
    if (this.#callIds.size > MAX_CALLS_PER_REPLY) throw this.#tooLarge(`${MAX_CALLS_PER_REPLY} tool calls`);
    this.#gather(text.length);
    if (text) this.onDelta({ type: 'tool.delta', callId, toolName, text });
  }

  /** A page shows a source as a link, so only a web address is kept as one. */
  #addSource({ url, title }: Source): void {
    const isLink = typeof url === 'string' && /^https?:\/\//i.test(url);
    const name = (typeof title === 'string' && title) || (isLink ? undefined : url);
    if (!isLink && typeof name !== 'string') return;
    this.#count(`${url}${name}`);
    this.#sources.push({ ...(isLink && { url }), ...(name && { title: name }) });
  }

  #gather(length: number): void {
    this.#gatheredLength += length;
    if (this.#gatheredLength > MAX_VALUE_LENGTH) throw this.#tooLarge(`${MAX_VALUE_LENGTH} characters`);
  }

  #push(part: AssistantPart): void {
    if (this.#parts.push(part) > MAX_PARTS) throw this.#tooLarge(`${MAX_PARTS} parts`);
  }

  #count(text: string): void {
    this.#length += text.length;
    if (this.#length > MAX_VALUE_LENGTH) throw this.#tooLarge(`${MAX_VALUE_LENGTH} characters`);
  }

  #tooLarge(limit: string): AgentError {
    const message = `The reply from ${this.model.modelId} went past the limit of ${limit}. Set maxOutputTokens.`;
    return new AgentError('LIMIT_EXCEEDED', message);
  }
}

/** Leaves out any figure that cannot be right. */
function believable(given: ReportedUsage): ReportedUsage {
  const usage: ReportedUsage = {};
  for (const name of Object.keys(given) as (keyof ReportedUsage)[]) {
    const value = given[name] as number;
    if ((name === 'cost' ? Number.isFinite(value) : Number.isSafeInteger(value)) && value >= 0) usage[name] = value;
  }
  return usage;
}

/** Never repairs: a guessed ending would run a tool on input that the model did not write. */
function parseArguments(text: string): Pick<ToolCall, 'input' | 'broken' | 'isRespelt'> {
  const trimmed = text.trim();
  const value = trimmed === '' ? null : tryParseExactJson(trimmed);
  const wasEncodedTwice = typeof value === 'string' && /^\s*["{]/.test(value);
  if (wasEncodedTwice) return parseArguments(value);
  if (value === null) return { input: {} };
  if (isObject(value)) return { input: value as JsonObject, ...(hasRespeltInteger(text) && { isRespelt: true }) };
  const problem = trimmed.startsWith('{') && !trimmed.endsWith('}') ? 'cut-off' : 'not-an-object';
  return { input: {}, broken: { problem, text } };
}

function callIdsIn({ messages }: ModelRequest): Set<string> {
  const ids = new Set<string>();
  for (const message of messages) {
    if (message.role === 'tool') ids.add(message.callId);
  }
  return ids;
}
