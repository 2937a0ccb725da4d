import { AgentError } from '../../values/errors.js';
import { isObject, toJson } from '../../values/json.js';
import { type Message, toolCallsOf } from '../../values/messages.js';

/** What hooks made of a request's messages: stretches of the original as [from, to), and new messages in full. */
export type MessageEdits = ([number, number] | Message)[];

/** Undefined if nothing changed. Throws if a provider would refuse the result. */
export function editsBetween(original: readonly Message[], edited: unknown): MessageEdits | undefined {
  if (!Array.isArray(edited)) throw invalid('they are not a list');
  const texts = original.map((message) => JSON.stringify(message));
  const places = new Map(texts.map((text, index) => [text, index]));
  const edits: MessageEdits = [];
  let next = 0;

  for (const message of edited) {
    const text = JSON.stringify(message);
    const place = texts[next] === text ? next : places.get(text);
    const last = edits.at(-1);
    if (place === undefined) edits.push(checkedMessage(message));
    else if (Array.isArray(last) && last[1] === place) last[1]++;
    else edits.push([place, place + 1]);
    next = (place ?? next) + 1;
  }
  const [only] = edits;
  if (edits.length === 1 && Array.isArray(only) && only[0] === 0 && only[1] === original.length) return undefined;
  checkOrder(applyEdits(original, edits));
  return edits;
}

export function applyEdits(original: readonly Message[], edits: MessageEdits): Message[] {
  return edits.flatMap((edit) => (Array.isArray(edit) ? original.slice(...edit) : edit));
}

function checkedMessage(given: unknown): Message {
  const message = toJson(given);
  if (!isObject(message) || !['user', 'assistant', 'tool'].includes(String(message.role))) {
    throw invalid("a message's role is not user, assistant or tool");
  }
  if (typeof message.content === 'string') message.content = [{ type: 'text', text: message.content }];
  if (message.role !== 'tool' && !Array.isArray(message.content)) throw invalid('a message has no content');
  return message as unknown as Message;
}

function checkOrder(messages: Message[]): void {
  let unanswered: string[] = [];
  for (const message of messages) {
    const isAnswer = message.role === 'tool' && unanswered.includes(message.callId);
    if (message.role === 'tool' ? !isAnswer : unanswered.length > 0) throw invalid('a call and its result were parted');
    if (message.role === 'tool') unanswered = unanswered.filter((id) => id !== message.callId);
    if (message.role === 'assistant') unanswered = toolCallsOf(message).map(({ id }) => id);
  }
  if (unanswered.length > 0) throw invalid('a call has lost its result');
  if (!messages.some(({ role }) => role === 'user')) throw invalid('none is from the user');
}

function invalid(why: string): AgentError {
  return new AgentError('HOOK_FAILED', `The messages from a beforeReasoning hook cannot be sent: ${why}.`);
}
