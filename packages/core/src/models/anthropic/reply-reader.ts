import { AgentError } from '../../values/errors.js';
import { isObject, type JsonObject, toJson, tryParseJson } from '../../values/json.js';
import type { Source } from '../../values/messages.js';
import type { EventReader } from '../http/response.js';
import type { ChunkListener, ReportedUsage } from '../model.js';
import { finishReasonOf } from '../provider-rules.js';
import type { BlockDelta, Citation, Ending, ReplyBlock, StreamEvent, WholeMessage, WireUsage } from './wire-types.js';

/** Most events are this one, with text that needs no unescaping. */
const PLAIN_TEXT_DELTA =
  /^\{"type":"content_block_delta","index":(\d+),"delta":\{"type":"text_delta","text":"([^"\\]*)"\} *\} *$/;

/** A block that has begun, with the JSON of its input so far. */
type OpenBlock = { key: string; block: ReplyBlock; json: string };

/** Turns the events of one reply from the Messages API into model chunks. */
export class MessageReader implements EventReader<StreamEvent | WholeMessage> {
  isOver = false;

  readonly #open = new Map<number, OpenBlock>();
  readonly #usage: WireUsage = {};
  #count = 0;
  #stopReason: string | undefined;

  constructor(private readonly emit: ChunkListener) {}

  readsQuickly(json: string, name: string | undefined): boolean {
    const plain = PLAIN_TEXT_DELTA.exec(json);
    const open = plain && this.#open.get(Number(plain[1]));
    if (!open) return name === 'ping';
    this.emit({ type: 'text', text: plain[2] as string, block: open.key });
    return true;
  }

  read(event: StreamEvent | WholeMessage): void {
    if (event.type === 'content_block_delta') this.#addTo(this.#open.get(event.index), event.delta);
    else if (event.type === 'content_block_start') this.#open.set(event.index, this.#begin(event.content_block));
    else if (event.type === 'content_block_stop') this.#stop(event.index);
    else if (event.type === 'message_start') this.#readMessage(event.message);
    else if (event.type === 'message') this.#readMessage(event);
    else if (event.type === 'message_delta') this.#readEnding(event.delta, event.usage);
    else if (event.type === 'message_stop') this.isOver = true;
  }

  isWhole(): boolean {
    return this.#stopReason !== undefined;
  }

  finish(): void {
    const reason = finishReasonOf(this.#stopReason as string);
    // A block that the output limit has cut off gets no event for its end.
    for (const index of this.#open.keys()) this.#stop(index);
    this.emit({ type: 'finish', reason });
  }

  /** A stream's first event, or the whole reply from a server that does not stream. */
  #readMessage(message: WholeMessage): void {
    for (const block of message.content ?? []) this.#end(this.#begin(block));
    // Until the reply has ended, its count of output is only a placeholder.
    this.#readEnding(message, message.stop_reason ? message.usage : { ...message.usage, output_tokens: null });
  }

  #readEnding({ stop_reason, stop_details }: Ending, usage?: WireUsage | null): void {
    this.#stopReason = stop_reason ?? this.#stopReason;
    if (stop_details?.explanation) this.emit({ type: 'warning', message: stop_details.explanation });
    for (const [name, value] of Object.entries(usage ?? {})) {
      if (value !== null) this.#usage[name as keyof WireUsage] = value;
    }
    this.emit({ type: 'usage', usage: toUsage(this.#usage) });
  }

  #begin(block: ReplyBlock): OpenBlock {
    const key = String(this.#count++);
    const { text, thinking, name = '' } = block;
    if (text) this.emit({ type: 'text', text, block: key });
    if (thinking) this.emit({ type: 'reasoning', text: thinking, block: key });
    if (block.type === 'tool_use') this.emit({ type: 'tool-delta', block: key, toolName: name, text: '' });
    else if (block.type !== 'text') this.emit({ type: 'working' });
    return { key, block, json: '' };
  }

  #addTo(open: OpenBlock | undefined, delta: BlockDelta): void {
    if (!open) throw new AgentError('MODEL_TRUNCATED', 'The stream has lost the start of a block.');
    const { key, block } = open;
    if (delta.type === 'text_delta') {
      this.emit({ type: 'text', text: delta.text, block: key });
    } else if (delta.type === 'thinking_delta') {
      this.emit({ type: 'reasoning', text: delta.thinking, block: key });
      // Summaries of thinking come in bursts.
      this.emit({ type: 'working' });
    } else if (delta.type === 'signature_delta') {
      block.signature = (block.signature ?? '') + delta.signature;
      this.emit({ type: 'progress', length: delta.signature.length });
    } else if (delta.type === 'citations_delta') {
      block.citations ??= [];
      block.citations.push(delta.citation);
      this.emit({ type: 'progress', length: JSON.stringify(delta.citation).length });
    } else if (delta.type === 'input_json_delta') {
      const text = delta.partial_json;
      open.json += text;
      if (block.type === 'tool_use') this.emit({ type: 'tool-delta', block: key, toolName: block.name ?? '', text });
      else this.emit({ type: 'progress', length: text.length });
    }
  }

  #stop(index: number): void {
    const open = this.#open.get(index);
    this.#open.delete(index);
    if (open) this.#end(open);
  }

  #end({ key, block, json }: OpenBlock): void {
    const { type, citations, signature = '', data = '', input = {} } = block;
    if (type === 'text') {
      if (!citations?.length) return;
      this.emit({ type: 'text', text: '', block: key, metadata: { citations: toJson(citations) } });
      for (const citation of citations) this.emit({ type: 'source', source: sourceOf(citation) });
    } else if (type === 'thinking' || type === 'redacted_thinking') {
      const metadata: JsonObject = type === 'thinking' ? { signature } : { redactedData: data };
      this.emit({ type: 'reasoning', text: '', block: key, metadata });
    } else if (type === 'tool_use') {
      // Empty arguments stay empty, so that a call which was cut off before them is not taken to have none.
      const given = json || (isObject(input) && Object.keys(input).length > 0 ? JSON.stringify(input) : '');
      this.emit({ type: 'tool-call', block: key, providerId: block.id, toolName: block.name ?? '', arguments: given });
    } else {
      this.#endOther(json ? { ...block, input: tryParseJson(json) ?? {} } : block);
    }
  }

  /** A call of the provider's own tool, which it now runs, or the result. */
  #endOther(block: ReplyBlock): void {
    this.emit({ type: 'part', part: { type: 'opaque', value: toJson(block) as JsonObject } });
    for (const found of [block.content].flat()) {
      if (isObject(found) && found.url) this.emit({ type: 'source', source: sourceOf(found as Partial<Citation>) });
    }
    this.emit({ type: 'working' });
  }
}

function sourceOf({ url, source, title, document_title }: Partial<Citation>): Source {
  return { url: url ?? source, title: title ?? document_title ?? undefined };
}

/** Anthropic's `input_tokens` leaves out what was read from the cache or written to it. */
function toUsage(usage: WireUsage): ReportedUsage {
  const cachedInputTokens = usage.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0;
  return {
    inputTokens: (usage.input_tokens ?? 0) + cachedInputTokens + cacheWriteTokens,
    outputTokens: usage.output_tokens ?? undefined,
    cachedInputTokens,
    cacheWriteTokens,
    longCacheWriteTokens: usage.cache_creation?.ephemeral_1h_input_tokens,
    reasoningTokens: usage.output_tokens_details?.thinking_tokens,
    webSearches: usage.server_tool_use?.web_search_requests,
  };
}
