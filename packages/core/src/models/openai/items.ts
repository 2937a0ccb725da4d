import {
  type AssistantMessage,
  type FilePart,
  type Message,
  type ReasoningPart,
  type TextPart,
  type ToolCall,
  textOf,
} from '../../values/messages.js';
import { urlOf } from '../http/body.js';
import { PLACEHOLDER_REPLY } from '../provider-rules.js';
import type { InputContent, InputItem, ReasoningItem } from './wire-types.js';

/** The metadata of a piece of reasoning: which item it is from, and where in it. The item's last piece has its encrypted form. */
export type ReasoningNote = { id: string; field: 'summary' | 'content'; encrypted?: string };

/** A message as the Responses API has it. Nothing refers to the provider's copies, since it is asked to keep none. */
export function inputItemsOf(message: Message): InputItem[] {
  if (message.role === 'user') return [{ type: 'message', role: 'user', content: message.content.map(contentOf) }];
  if (message.role === 'assistant') return assistantItems(message);
  const text = textOf(message);
  const output = message.files ? [{ type: 'input_text', text } as const, ...message.files.map(contentOf)] : text;
  return [{ type: 'function_call_output', call_id: message.callId, output }];
}

function contentOf(part: TextPart | FilePart): InputContent {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  if (part.mediaType.startsWith('image/')) return { type: 'input_image', image_url: urlOf(part), detail: 'auto' };
  if (part.url !== undefined) return { type: 'input_file', file_url: part.url };
  // The provider tells a file's type by its name.
  const filename = part.filename ?? `file.${part.mediaType.split('/')[1]}`;
  return { type: 'input_file', filename, file_data: urlOf(part) };
}

function assistantItems({ content }: AssistantMessage): InputItem[] {
  const items: InputItem[] = [];
  for (const part of content) {
    if (part.type === 'reasoning') addReasoning(items, part);
    else if (part.type === 'opaque') items.push(part.value as unknown as InputItem);
    else if (part.type === 'tool-call') items.push(callItem(part));
    else if (part.type === 'text' && part.text)
      items.push({ type: 'message', role: 'assistant', content: part.text, ...part.metadata });
  }
  // The provider refuses reasoning that it cannot read, or that led to nothing.
  const last = items.findLastIndex(({ type }) => type !== 'reasoning');
  const isUsable = (item: InputItem) => item.type !== 'reasoning' || item.encrypted_content || item.content;
  const usable = items.slice(0, last + 1).filter(isUsable);
  return usable.length > 0 ? usable : [{ type: 'message', role: 'assistant', content: PLACEHOLDER_REPLY }];
}

function callItem({ id, toolName, input }: ToolCall): InputItem {
  return { type: 'function_call', call_id: id, name: toolName, arguments: JSON.stringify(input) };
}

function addReasoning(items: InputItem[], { text, metadata }: ReasoningPart): void {
  if (!metadata) return;
  const { id, field, encrypted } = metadata as ReasoningNote;
  const last = items.at(-1);
  const item: ReasoningItem =
    last?.type === 'reasoning' && last.id === id ? last : { type: 'reasoning', id, summary: [] };
  if (item !== last) items.push(item);
  if (text && field === 'summary') item.summary.push({ type: 'summary_text', text });
  if (text && field === 'content') item.content = [...(item.content ?? []), { type: 'reasoning_text', text }];
  item.encrypted_content ??= encrypted;
}
