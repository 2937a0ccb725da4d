import type { JsonObject } from '../../values/json.js';
import {
  type AssistantMessage,
  type FilePart,
  type Message,
  type ReasoningPart,
  type TextPart,
  textOf,
  toolCallsOf,
} from '../../values/messages.js';
import { urlOf } from '../http/body.js';
import { type Dialect, toWireName } from './dialect.js';

const TOOL_FILES_NOTE = 'Files from the tool results above:';

/** How `ChunkReader` records where reasoning came from, and what came with it. */
export type ReasoningOrigin = {
  field: 'reasoning_content' | 'reasoning' | 'content';
  /** Fields of the message that must go back beside it, such as Ark's `encrypted_content`. */
  extra?: JsonObject;
};

export function toWireMessage(message: Message, dialect: Dialect, reasoningOnAll: boolean): object {
  switch (message.role) {
    case 'user':
      return { role: 'user', content: userContent(message.content) };
    case 'assistant':
      return assistantMessage(message, dialect, reasoningOnAll);
    case 'tool': {
      const unseen = dialect.takesToolImages ? [] : (message.files ?? []);
      const notes = unseen.map(({ mediaType }) => `\n(A file of type ${mediaType}, which this model cannot view.)`);
      return { role: 'tool', tool_call_id: message.callId, content: textOf(message) + notes.join('') };
    }
  }
}

/** A message of the system, the user or a tool, with Claude's mark for the end of what is to be cached. */
export function withCacheMark(message: object): object {
  const { content } = message as { content: string | object[] };
  const parts = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  return { ...message, content: parts.with(-1, { ...parts.at(-1), cache_control: { type: 'ephemeral' } }) };
}

/** Tool messages hold text only, so their files follow the round's last result in a message from the user. */
export function withToolFiles(messages: readonly Message[]): readonly Message[] {
  if (!messages.some((message) => message.role === 'tool' && message.files)) return messages;
  let files: FilePart[] = [];
  return messages.flatMap((message, index): Message | Message[] => {
    if (message.role === 'tool' && message.files) files.push(...message.files);
    if (files.length === 0 || messages[index + 1]?.role === 'tool') return message;
    const content = [{ type: 'text' as const, text: TOOL_FILES_NOTE }, ...files];
    files = [];
    return [message, { role: 'user', content }];
  });
}

export function cameWithReasoningContent(message: Message): boolean {
  if (message.role !== 'assistant') return false;
  return message.content.some((part) => part.type === 'reasoning' && part.metadata?.field === 'reasoning_content');
}

/** A plain string where possible, since text-only models can refuse an array. */
function userContent(parts: (TextPart | FilePart)[]): string | object[] {
  if (parts.every((part) => part.type === 'text')) return parts.map((part) => part.text).join('\n\n');
  return parts.map((part) => (part.type === 'text' ? { type: 'text', text: part.text } : filePart(part)));
}

function filePart(file: FilePart): object {
  const { mediaType, filename = 'file', base64 } = file;
  const location = urlOf(file);
  const [kind, format] = mediaType.split('/');
  if (kind === 'image') return { type: 'image_url', image_url: { url: location } };
  if (kind === 'video') return { type: 'video_url', video_url: { url: location } };
  if (kind !== 'audio') return { type: 'file', file: { filename, file_data: location } };
  return { type: 'input_audio', input_audio: { data: base64, format: format === 'mpeg' ? 'mp3' : format } };
}

function assistantMessage(message: AssistantMessage, dialect: Dialect, reasoningOnAll: boolean): object {
  const text = textOf(message);
  const wire: Record<string, unknown> = { role: 'assistant', content: text || dialect.contentBesideCalls };
  if (reasoningOnAll) wire.reasoning_content = '';
  for (const part of message.content) {
    if (part.type === 'reasoning' && dialect.reasoningBack !== 'never') {
      Object.assign(wire, reasoningFields(part, text));
    }
  }

  const calls = toolCallsOf(message).map(({ id, toolName, input, metadata }) => ({
    id,
    type: 'function',
    function: { name: toWireName(toolName, dialect), arguments: JSON.stringify(input) },
    ...metadata,
  }));
  if (calls.length > 0) wire.tool_calls = calls;
  return wire;
}

function reasoningFields({ text: reasoning, metadata }: ReasoningPart, text: string): object {
  const { field = 'reasoning_content', extra } = (metadata ?? {}) as Partial<ReasoningOrigin>;
  if (field !== 'content') return { [field]: reasoning, ...extra };
  const thinking = { type: 'thinking', thinking: [{ type: 'text', text: reasoning }] };
  return { content: text ? [thinking, { type: 'text', text }] : [thinking] };
}
