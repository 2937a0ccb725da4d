import type { AssistantMessage, AssistantPart, Message } from '../values/messages.js';

/** Whether the message has such a call without its result, or such a result without its call. */
export function hasUnpairedParts(message: AssistantMessage): boolean {
  return unpairedIn(message.content).length > 0;
}

/**
 * The message at `index`, less each call whose turn ended before its result came, as after a stop, and each result whose
 * call has left the prompt. The provider refuses both.
 */
export function withoutUnpairedParts(messages: readonly Message[], index: number): AssistantMessage {
  const message = messages[index] as AssistantMessage;
  const endsTurn = (other: Message) =>
    other.role === 'user' || (other.role === 'assistant' && other.provider !== message.provider);
  const start = messages.findLastIndex((other, place) => place < index && endsTurn(other)) + 1;
  const end = messages.findIndex((other, place) => place > index && endsTurn(other));
  const isOver = end !== -1;
  const turn = messages.slice(start, isOver ? end : undefined);
  const unpaired = unpairedIn(turn.flatMap((other) => (other.role === 'assistant' ? other.content : [])));
  const isRefused = (part: AssistantPart) => unpaired.includes(part) && (isOver || resultIdOf(part) !== undefined);
  if (!message.content.some(isRefused)) return message;
  return { ...message, content: message.content.filter((part) => !isRefused(part)) };
}

function unpairedIn(parts: AssistantPart[]): AssistantPart[] {
  const opaque = parts.filter(({ type }) => type === 'opaque');
  const called = opaque.map(callIdOf);
  const answered = opaque.map(resultIdOf);
  const isMissing = (id: unknown, ids: unknown[]) => id !== undefined && !ids.includes(id);
  return opaque.filter((part) => isMissing(callIdOf(part), answered) || isMissing(resultIdOf(part), called));
}

/** A part is one of Anthropic's blocks, or one of the AI SDK's parts. */
function callIdOf(part: AssistantPart): unknown {
  if (part.type !== 'opaque') return undefined;
  const { type, id, toolCallId } = part.value;
  if (type === 'tool-call') return toolCallId;
  return String(type).endsWith('tool_use') ? id : undefined;
}

function resultIdOf(part: AssistantPart): unknown {
  if (part.type !== 'opaque') return undefined;
  const { type, tool_use_id, toolCallId } = part.value;
  return type === 'tool-result' ? toolCallId : tool_use_id;
}
