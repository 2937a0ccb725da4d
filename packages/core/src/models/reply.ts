import { MAX_CALLS_PER_REPLY, MAX_VALUE_LENGTH } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import { newShortId } from '../values/ids.js';
import { hasRespeltInteger, isObject, type JsonObject, tryParseExactJson } from '../values/json.js';
import type {
  AssistantMessage,
  AssistantPart,
  FilePart,
  OpaquePart,
  ReasoningPart,
  TextPart,
  ToolCall,
} from '../values/messages.js';
import type { FinishReason, Model, ModelChunk, ModelRequest, ReportedUsage } from './model.js';

export type DeltaListener = (type: 'text.delta' | 'reasoning.delta', text: string) => void;

const MAX_PARTS = 100_000;

type ChunkOf<Type> = ModelChunk & { type: Type };

/** Puts one attempt's chunks together into a message that is valid in every later request. */
export class Reply {
  finishReason: FinishReason | undefined;
  usage: ReportedUsage = {};

  readonly #parts: AssistantPart[] = [];
  readonly #textBlocks = new Map<unknown, TextPart>();
  readonly #reasoningBlocks = new Map<unknown, ReasoningPart>();
  readonly #thinkTags: ThinkTags;
  #textBlock: string | undefined;
  #length = 0;
  #callCount = 0;
  readonly #gathered = { length: 0, calls: 0 };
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
    return { role: 'assistant', content: this.#parts, provider: this.model.provider };
  }

  add(chunk: ModelChunk): void {
    if (chunk.type === 'text') this.#addText(chunk);
    else if (chunk.type === 'reasoning') this.#addReasoning(chunk);
    else if (chunk.type === 'tool-call') this.#addCall(chunk);
    else if (chunk.type === 'part') this.#addPart(chunk.part);
    else if (chunk.type === 'progress') this.#noteGathered(chunk);
    else if (chunk.type === 'usage') this.usage = chunk.usage;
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
    if (!wasCut) return this.#callCount > 0 ? 'tool_calls' : 'stop';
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
    this.onDelta('text.delta', text);
  }

  #textPart(): TextPart {
    return this.#textBlocks.get(this.#textBlock) ?? this.#open(this.#textBlocks, this.#textBlock, 'text');
  }

  #appendReasoning(text: string, block: unknown): ReasoningPart {
    const part = this.#reasoningBlocks.get(block) ?? this.#open(this.#reasoningBlocks, block, 'reasoning');
    part.text += text;
    if (text) this.onDelta('reasoning.delta', text);
    return part;
  }

  #open<Part extends TextPart | ReasoningPart>(blocks: Map<unknown, Part>, block: unknown, type: Part['type']): Part {
    const part = { type, text: '' } as Part;
    blocks.set(block, part);
    this.#push(part);
    return part;
  }

  #addCall({ providerId, toolName, arguments: text, metadata }: ChunkOf<'tool-call'>): void {
    this.#count(text);
    if (++this.#callCount > MAX_CALLS_PER_REPLY) throw this.#tooLarge(`${MAX_CALLS_PER_REPLY} tool calls`);

    const call: ToolCall = { type: 'tool-call', id: newShortId(), toolName, ...parseArguments(text) };
    this.#usedIds ??= callIdsIn(this.request);
    if (providerId && !this.#usedIds.has(providerId)) {
      call.providerId = providerId;
      this.#usedIds.add(providerId);
    }
    if (metadata) call.metadata = metadata;
    this.#bareCall = text.trim() === '' ? call : undefined;
    this.#parts.push(call);
  }

  /** An adapter holds a call until it is whole, which an endless one never is. */
  #noteGathered({ length = 0, beginsCall }: ChunkOf<'progress'>): void {
    this.#gathered.length += length;
    if (beginsCall && ++this.#gathered.calls > MAX_CALLS_PER_REPLY)
      throw this.#tooLarge(`${MAX_CALLS_PER_REPLY} tool calls`);
    if (this.#gathered.length > MAX_VALUE_LENGTH) throw this.#tooLarge(`${MAX_VALUE_LENGTH} characters`);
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

const OPEN = '<think>';
const CLOSE = '</think>';

/** Each chunk is looked at with all that is held, so a reply of endless blanks must not be held for ever. */
const MAX_LEADING_SPACE = 1000;

export interface ThinkSink {
  text(text: string): void;
  /** `tags` is one object for the whole block, and is complete once the block has closed. */
  reasoning(text: string, tags: NonNullable<ReasoningPart['tags']>): void;
}

/**
 * Separates `<think>` blocks from the answer, wherever the chunks are divided. Blocks only count before the answer has
 * begun, so an answer that talks about the tag is left alone.
 */
export class ThinkTags {
  #state: 'before' | 'thinking' | 'answering' = 'before';
  /** Whitespace and the start of a tag, which cannot be placed until more has come. */
  #held = '';
  #tags: ReasoningPart['tags'];

  constructor(
    private readonly sink: ThinkSink,
    private startsInReasoning: boolean,
  ) {}

  /** The server separates reasoning itself, so the text does not start inside a block. */
  reasoningCameApart(): void {
    this.startsInReasoning = false;
  }

  push(chunk: string): void {
    if (this.#state === 'answering') {
      this.sink.text(chunk);
      return;
    }
    const text = this.#held + chunk;
    this.#held = '';
    if (this.#state === 'thinking' && this.#tags) this.#think(text, this.#tags);
    else this.#lookForOpening(text);
  }

  /** Releases what was held back, at the end of the text. */
  flush(): void {
    const held = this.#held;
    this.#held = '';
    if (this.#state === 'thinking' && this.#tags) this.sink.reasoning(held, this.#tags);
    else if (held) this.sink.text(held);
  }

  #lookForOpening(text: string): void {
    const rest = text.trimStart();
    let space = text.slice(0, text.length - rest.length);
    if (this.#tags) {
      this.#tags.close += space;
      space = '';
    }

    if (rest.startsWith(OPEN)) {
      this.#open(space + OPEN, rest.slice(OPEN.length));
    } else if (OPEN.startsWith(rest) && space.length < MAX_LEADING_SPACE) {
      this.#held = space + rest;
    } else if (this.startsInReasoning) {
      this.#open('', text);
    } else {
      this.#state = 'answering';
      this.sink.text(space + rest);
    }
  }

  #open(tag: string, rest: string): void {
    this.startsInReasoning = false;
    this.#state = 'thinking';
    this.#tags = { open: tag, close: '' };
    this.#think(rest, this.#tags);
  }

  #think(text: string, tags: NonNullable<ReasoningPart['tags']>): void {
    const end = text.indexOf(CLOSE);
    if (end >= 0) {
      this.sink.reasoning(text.slice(0, end), tags);
      tags.close = CLOSE;
      this.#state = 'before';
      this.#lookForOpening(text.slice(end + CLOSE.length));
      return;
    }
    const bracket = text.lastIndexOf('<');
    const certain = bracket >= 0 && CLOSE.startsWith(text.slice(bracket)) ? bracket : text.length;
    this.#held = text.slice(certain);
    this.sink.reasoning(text.slice(0, certain), tags);
  }
}
