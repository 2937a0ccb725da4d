import {
  type AssistantMessage,
  type AssistantPart,
  type FilePart,
  type Message,
  type ToolMessage,
  textOf,
} from '../../values/messages.js';
import { PLACEHOLDER_REPLY } from '../provider-rules.js';
import type { Block, FileBlock, ImageType } from './wire-types.js';

/** A message's content as the Messages API has it. Results are the user's. */
export function blocksOf(message: Message): Block[] {
  if (message.role === 'tool') return [resultBlock(message)];
  const blocks = message.content.flatMap(message.role === 'user' ? userBlocks : assistantBlocks);
  return blocks.length > 0 ? blocks : [{ type: 'text', text: PLACEHOLDER_REPLY }];
}

/** The provider refuses a call of its own tool that a user's message follows before the result, as after a stop. */
export function withoutUnfinishedCalls(message: AssistantMessage): AssistantMessage {
  const blocks = message.content.flatMap((part) => (part.type === 'opaque' ? [part.value] : []));
  const answered = new Set(blocks.map((block) => block.tool_use_id));
  const isUnfinished = (part: AssistantPart) =>
    part.type === 'opaque' && String(part.value.type).endsWith('tool_use') && !answered.has(part.value.id);
  return { ...message, content: message.content.filter((part) => !isUnfinished(part)) };
}

function resultBlock(message: ToolMessage): Block {
  const text = textOf(message);
  return {
    type: 'tool_result',
    tool_use_id: message.callId,
    is_error: message.status === 'error' || undefined,
    content: message.files ? [{ type: 'text', text }, ...message.files.map(fileBlock)] : text,
  };
}

function userBlocks(part: AssistantPart): Block[] {
  if (part.type === 'file') return [fileBlock(part)];
  return part.type === 'text' && part.text.trim() ? [{ type: 'text', text: part.text }] : [];
}

function assistantBlocks(part: AssistantPart): Block[] {
  switch (part.type) {
    case 'text':
      return part.text.trim() ? [{ type: 'text', text: part.text, ...part.metadata }] : [];
    case 'reasoning': {
      const { signature, redactedData } = part.metadata ?? {};
      if (typeof redactedData === 'string') return [{ type: 'redacted_thinking', data: redactedData }];
      return typeof signature === 'string' ? [{ type: 'thinking', thinking: part.text, signature }] : [];
    }
    case 'tool-call':
      return [{ type: 'tool_use', id: part.id, name: part.toolName, input: part.input }];
    case 'opaque':
      return [part.value as Block];
    case 'file':
      return [];
  }
}

/** A file of a type that Claude does not take goes as it is, so that its refusal names the cause. */
function fileBlock({ mediaType, filename: title, url, base64: data = '' }: FilePart): FileBlock {
  const linked = url === undefined ? undefined : ({ type: 'url', url } as const);
  if (mediaType.startsWith('image/')) {
    return { type: 'image', source: linked ?? { type: 'base64', media_type: mediaType as ImageType, data } };
  }
  return {
    type: 'document',
    title,
    source: linked ?? { type: 'base64', media_type: mediaType as 'application/pdf', data },
  };
}
