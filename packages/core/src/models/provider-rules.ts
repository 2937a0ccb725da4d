import { AgentError } from '../values/errors.js';
import { type Message, toolCallsOf } from '../values/messages.js';
import type { FinishReason } from './model.js';

/** DeepSeek refuses a request with tools unless every assistant message in it has a `reasoning_content`. */
export function isDeepSeek(modelId: string): boolean {
  return /^deepseek-(chat|reasoner|flash|v\d[\w.-]*)$/.test(modelId);
}

/** Throws for the reasons by which a provider says that it gave up. */
export function finishReasonOf(reason: string): FinishReason {
  if (['insufficient_system_resource', 'aborted', 'abort', 'network_error', 'error'].includes(reason)) {
    throw new AgentError('MODEL_UNAVAILABLE', `The provider broke off its reply with the reason "${reason}".`);
  }
  if (['tool_calls', 'tool-calls'].includes(reason)) return 'tool_calls';
  if (['length', 'max_tokens', 'model_length'].includes(reason)) return 'length';
  return ['content_filter', 'content-filter', 'sensitive'].includes(reason) ? 'content_filter' : 'stop';
}

export const PLACEHOLDER_REPLY = '(no reply yet)';

const NO_REPLY_YET: Message = { role: 'assistant', content: [{ type: 'text', text: PLACEHOLDER_REPLY }], provider: '' };
const GO_ON: Message = { role: 'user', content: [{ type: 'text', text: '(go on)' }] };

/**
 * Templates such as Mistral's refuse a conversation unless the user's messages and the assistant's answers take turns.
 * Calls and results count as neither. A placeholder fills each gap, where joining two messages would change one that has
 * been sent and cached, and would run a plugin's or a summary's words together with the user's.
 */
export function takingTurns(messages: readonly Message[]): Message[] {
  const result: Message[] = [];
  let isUsersTurn = true;
  for (const message of messages) {
    if (message.role === 'user' && !isUsersTurn) result.push(NO_REPLY_YET);
    if (message.role === 'assistant' && isUsersTurn) result.push(GO_ON);
    result.push(message);
    isUsersTurn = message.role === 'assistant' && !message.content.some(({ type }) => type === 'tool-call');
  }
  return result;
}

/** For templates that take one call in a message: each of a round's calls is followed by its own result. */
export function oneCallAtATime(messages: readonly Message[]): Message[] {
  let laterCalls = new Map<string, Message>();
  return messages.flatMap((message) => {
    if (message.role === 'tool') return [laterCalls.get(message.callId) ?? [], message].flat();
    laterCalls = new Map();
    if (message.role === 'user') return message;

    const later = toolCallsOf(message).slice(1);
    for (const call of later) laterCalls.set(call.id, { ...message, content: [call] });
    const isFirstOrNoCall = (part: object) => !(later as object[]).includes(part);
    return later.length > 0 ? { ...message, content: message.content.filter(isFirstOrNoCall) } : message;
  });
}
