// Claude's rules for the prompt's prefix, which hold on every wire that reaches it.
import { isObject } from '../values/json.js';
import { cached } from '../values/maps.js';
import type { AssistantMessage, AssistantPart, Message } from '../values/messages.js';
import type { ModelRequest } from './model.js';

const unbound = new WeakMap<Message, Message>();

/** Claude signs its thinking and its citations together with all that precedes them, and refuses them once that has changed. */
export function withoutStaleSignatures({
  messages,
  intactFrom,
}: Pick<ModelRequest, 'messages' | 'intactFrom'>): readonly Message[] {
  if (intactFrom === 0) return messages;
  return messages.map((message, index) =>
    index < intactFrom && message.role === 'assistant' ? cached(unbound, message, () => unsigned(message)) : message,
  );
}

/**
 * Claude caches only up to marks. These are the places of the message that ends this request, and of the one that ended
 * the request before it, which a round of many calls would put beyond the twenty blocks that a mark looks back over.
 */
export function cacheMarksIn(messages: readonly { role: string }[]): number[] {
  const last = messages.findLastIndex(({ role }) => role !== 'assistant');
  const lastReply = messages.findLastIndex(({ role }, index) => role === 'assistant' && index < last);
  return [messages.findLastIndex(({ role }, index) => role !== 'assistant' && index < lastReply), last];
}

function unsigned(message: AssistantMessage): AssistantMessage {
  const content = message.content.flatMap((part): AssistantPart | AssistantPart[] => {
    if (part.type === 'opaque' || !isSigned(part.metadata)) return part;
    return part.type === 'reasoning' ? [] : { ...part, metadata: undefined };
  });
  return { ...message, content };
}

/** Each wire keeps the signature at a depth of its own. OpenRouter says whose it is, and Gemini's must stay. */
function isSigned(metadata: unknown): boolean {
  if (Array.isArray(metadata)) return metadata.some(isSigned);
  if (!isObject(metadata)) return false;
  if (typeof metadata.format === 'string' && metadata.format !== 'unknown')
    return metadata.format.startsWith('anthropic');
  return (
    Boolean(metadata.signature || metadata.redactedData || metadata.citations) || Object.values(metadata).some(isSigned)
  );
}
