import { AgentError } from '../../values/errors.js';
import { isObject, type JsonObject, toJson } from '../../values/json.js';
import type { EventReader } from '../http/response.js';
import type { ChunkListener } from '../model.js';
import { finishReasonOf } from '../provider-rules.js';
import type { ReasoningNote } from './items.js';
import type { CallItem, MessageItem, OutputItem, ReasoningItem, ResponseEvent, WholeResponse } from './wire-types.js';

/** They repeat what other events say, and the first two repeat the whole request's tools and instructions. */
const IGNORED = new Set([
  'response.created',
  'response.in_progress',
  'response.content_part.added',
  'response.content_part.done',
  'response.output_text.done',
  'response.function_call_arguments.done',
]);

/** An item that has begun. Some gateways change an item's id from event to event, so its place in the reply names it. */
interface OpenItem {
  key: string;
  item: OutputItem;
  /** Whether any of its words have come as deltas. If not, they are taken from the finished item. */
  hasStreamed: boolean;
  /** The block of the latest piece of its reasoning. */
  lastBlock?: string;
}

/** Turns the events of one reply from the Responses API into model chunks. */
export class ResponseReader implements EventReader<ResponseEvent | WholeResponse> {
  isOver = false;

  readonly #open = new Map<unknown, OpenItem>();
  #latest: OpenItem | undefined;
  #count = 0;
  #reason = 'completed';
  #hasRefused = false;
  #webSearches = 0;
  #hasListedPages = false;
  #endedCalls = 0;

  constructor(private readonly emit: ChunkListener) {}

  readsQuickly(_json: string, name = ''): boolean {
    return IGNORED.has(name);
  }

  read(event: ResponseEvent | WholeResponse): void {
    if (!('type' in event)) {
      if (event.object === 'response') this.#readEnding(event);
      return;
    }
    switch (event.type) {
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        this.emit({ type: 'text', text: event.delta, block: this.#streaming(event.item_id).key });
        break;
      case 'response.function_call_arguments.delta': {
        const { key, item } = this.#streaming(event.item_id);
        this.emit({ type: 'tool-delta', block: key, toolName: (item as CallItem).name, text: event.delta });
        break;
      }
      case 'response.reasoning_text.delta':
        this.#think(this.#streaming(event.item_id), 0, event.delta, 'content');
        break;
      case 'response.reasoning_summary_text.delta':
        this.#think(this.#streaming(event.item_id), event.summary_index, event.delta, 'summary');
        break;
      case 'response.output_item.added':
        this.#begin(event.item);
        break;
      case 'response.output_item.done':
        this.#end(event.item);
        break;
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        this.#readEnding({ status: event.type.slice('response.'.length), ...event.response });
    }
  }

  isWhole(): boolean {
    return this.isOver;
  }

  finish(): void {
    const reason = finishReasonOf(this.#reason);
    this.emit({ type: 'finish', reason: this.#hasRefused ? 'content_filter' : reason });
  }

  #streaming(id: string): OpenItem {
    const open = this.#open.get(id) ?? this.#latest;
    if (!open) throw new AgentError('MODEL_TRUNCATED', 'The stream has lost the start of an item.');
    open.hasStreamed = true;
    return open;
  }

  #begin(item: OutputItem): OpenItem {
    const open = { key: String(this.#count++), item, hasStreamed: false };
    this.#open.set(idOf(item), open);
    this.#latest = open;
    if (item.type === 'function_call')
      this.emit({ type: 'tool-delta', block: open.key, toolName: (item as CallItem).name, text: '' });
    else if (item.type !== 'message') this.emit({ type: 'working' });
    return open;
  }

  #think(open: OpenItem, index: number, text: string, field: ReasoningNote['field']): void {
    open.lastBlock = `${open.key} ${field} ${index}`;
    const metadata: ReasoningNote = { id: String(open.item.id), field };
    this.emit({ type: 'reasoning', text, block: open.lastBlock, metadata });
    // Summaries of thinking come in bursts.
    if (field === 'summary') this.emit({ type: 'working' });
  }

  #end(item: OutputItem): void {
    const sameKind = this.#latest?.item.type === item.type ? this.#latest : undefined;
    const open = this.#open.get(idOf(item)) ?? sameKind ?? this.#begin(item);
    this.#open.delete(idOf(open.item));
    if (open === this.#latest) this.#latest = undefined;

    if (item.type === 'message') this.#endMessage(item as MessageItem, open);
    else if (item.type === 'reasoning') this.#endReasoning(item as ReasoningItem, open);
    else if (item.type === 'function_call') this.#endCall(item as CallItem, open);
    else this.#endOther(toJson(item) as JsonObject);
  }

  #endMessage({ content = [], phase }: MessageItem, { key: block, hasStreamed }: OpenItem): void {
    for (const part of content) {
      this.#hasRefused ||= part.type === 'refusal';
      if (!hasStreamed) this.emit({ type: 'text', text: part.type === 'refusal' ? part.refusal : part.text, block });
      for (const { url, title, filename } of (part.type === 'output_text' && part.annotations) || []) {
        // A citation has the address of a page that the search has listed, with a parameter added.
        if (!(url && this.#hasListedPages)) this.emit({ type: 'source', source: { url, title: title ?? filename } });
      }
    }
    if (phase) this.emit({ type: 'text', text: '', block, metadata: { phase } });
  }

  #endReasoning({ id, summary = [], content, encrypted_content: encrypted }: ReasoningItem, open: OpenItem): void {
    if (!open.hasStreamed) {
      for (const [index, { text }] of summary.entries()) this.#think(open, index, text, 'summary');
      for (const { text } of content ?? []) this.#think(open, 0, text, 'content');
    }
    if (!encrypted) return;
    const field = open.lastBlock?.includes('content') ? 'content' : 'summary';
    const metadata: ReasoningNote = { id: String(open.item.id ?? id), field, encrypted };
    this.emit({ type: 'reasoning', text: '', block: open.lastBlock ?? open.key, metadata });
    this.emit({ type: 'progress', length: encrypted.length });
  }

  #endCall({ call_id: providerId, name: toolName, arguments: text = '' }: CallItem, { key: block }: OpenItem): void {
    this.#endedCalls++;
    this.emit({ type: 'tool-call', block, providerId, toolName, arguments: text });
  }

  #endOther(item: JsonObject): void {
    const { type, action, result, output_format: format = 'png' } = item;
    if (type === 'web_search_call' && isObject(action) && action.type === 'search') this.#endSearch(action);
    const isImage = type === 'image_generation_call' && typeof result === 'string';
    const part = isImage ? ({ type: 'file', mediaType: `image/${format}`, base64: result } as const) : undefined;
    this.emit({ type: 'part', part: part ?? { type: 'opaque', value: item } });
  }

  /** It lists its pages only if the request's `include` asks for them. */
  #endSearch({ sources }: Record<string, unknown>): void {
    this.#webSearches++;
    for (const source of [sources].flat()) {
      if (!isObject(source) || typeof source.url !== 'string') continue;
      this.#hasListedPages = true;
      this.emit({ type: 'source', source: { url: source.url } });
    }
  }

  #readEnding({ status = 'completed', output = [], incomplete_details, usage }: WholeResponse): void {
    // A server that does not stream has its items only here, and one that was cut off may not have finished its last.
    // Calls are counted, since a gateway may have changed their ids, and none must be lost or run twice.
    const laterCalls = output.filter(({ type }) => type === 'function_call').slice(this.#endedCalls);
    const isUnfinished = (item: OutputItem) => this.#open.has(idOf(item)) || laterCalls.includes(item);
    const unfinished = this.#count === 0 ? output : output.filter(isUnfinished);
    for (const item of unfinished) this.#end(item);
    for (const { item } of this.#open.values()) {
      if (item.type === 'function_call' && status === 'completed') {
        throw new AgentError('MODEL_TRUNCATED', 'The stream has lost the end of a call.');
      }
    }
    this.isOver = true;
    this.#reason = incomplete_details?.reason ?? status;
    if (!usage) return;
    this.emit({
      type: 'usage',
      usage: {
        inputTokens: usage.input_tokens,
        outputTokens: usage.output_tokens,
        cachedInputTokens: usage.input_tokens_details?.cached_tokens,
        cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens,
        reasoningTokens: usage.output_tokens_details?.reasoning_tokens,
        webSearches: this.#webSearches,
      },
    });
  }
}

function idOf(item: OutputItem): unknown {
  return item.id ?? (item as CallItem).call_id;
}
