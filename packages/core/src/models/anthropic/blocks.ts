import { type AssistantPart, type FilePart, type Message, type ToolMessage, textOf } from '../../values/messages.js';
import { PLACEHOLDER_REPLY } from '../provider-rules.js';
import type { Block, FileBlock, ImageType } from './wire-types.js';

/** A message's content as the Messages API has it. Results are the user's. Only Claude refuses unsigned thinking. */
export function blocksOf(message: Message, isClaude: boolean): Block[] {
  if (message.role === 'tool') return [resultBlock(message)];
  const all = message.content.flatMap(message.role === 'user' ? userBlocks : assistantBlocks);
  const blocks = isClaude ? all.filter((block) => block.type !== 'thinking' || block.signature) : all;
  // A message may not be empty, or end with thinking.
  const last = blocks.at(-1);
  return last && !last.type.endsWith('thinking') ? blocks : [...blocks, { type: 'text', text: PLACEHOLDER_REPLY }];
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
