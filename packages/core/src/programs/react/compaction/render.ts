import { decodeTextFile, isTextFile } from '../../../values/input.js';
import { type AssistantPart, type FilePart, type Message, textOf, toolCallsOf } from '../../../values/messages.js';

const DIGEST_ARGUMENT_CHARS = 120;
const DIGEST_OUTCOME_CHARS = 60;

/** The start of a text, never ending in half a character. */
export function head(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function headAndTail(text: string, length: number): string {
  if (text.length <= length) return text;
  const tailLength = Math.floor(length / 4);
  const tail = text.slice(text.length - tailLength).replace(/^[\udc00-\udfff]/, '');
  return `${head(text, length - tailLength)}\n[…]\n${tail}`;
}

/** A message as text, with all of its words exactly as they were. */
export function render(message: Message): string {
  if (message.role === 'tool') {
    const files = (message.files ?? []).map(renderPart);
    return [`[result of ${message.toolName}: ${message.status}]`, textOf(message), ...files].join('\n');
  }
  const params = message.role === 'user' && message.params ? [`[params] ${JSON.stringify(message.params)}`] : [];
  return [`[${message.role}]`, ...message.content.map(renderPart).filter(Boolean), ...params].join('\n');
}

export function filesOf(message: Message): FilePart[] {
  const parts: readonly AssistantPart[] = message.role === 'tool' ? (message.files ?? []) : message.content;
  return parts.filter((part) => part.type === 'file');
}

export function withoutReasoning(message: Message): Message {
  if (message.role !== 'assistant') return message;
  return { ...message, content: message.content.filter(({ type }) => type !== 'reasoning') };
}

/** Each message by itself, but one with calls together with its results. */
export function inGroups(messages: readonly Message[]): Message[][] {
  const groups: Message[][] = [];
  for (const message of messages) {
    if (message.role === 'tool' && groups.length > 0) groups.at(-1)?.push(message);
    else groups.push([message]);
  }
  return groups;
}

/** One line for each distinct call, with short arguments and how it went, and what the assistant said beside them. */
export function digest(messages: readonly Message[], previewChars: number): string {
  const oneLine = (text: string, length: number) => head(text, length).replace(/\s+/g, ' ');
  const results = new Map(
    messages.flatMap((message) => (message.role === 'tool' ? [[message.callId, message] as const] : [])),
  );
  const counts = new Map<string, number>();
  const count = (line: string) => counts.set(line, (counts.get(line) ?? 0) + 1);

  for (const message of messages.filter((each) => each.role === 'assistant')) {
    if (textOf(message).trim()) count(`Said: ${oneLine(textOf(message), previewChars)}`);
    for (const { id, toolName, input } of toolCallsOf(message)) {
      const result = results.get(id);
      const outcome = result && `${result.status}: ${oneLine(textOf(result), DIGEST_OUTCOME_CHARS)}`;
      count(`${toolName}(${oneLine(JSON.stringify(input), DIGEST_ARGUMENT_CHARS)}) → ${outcome}`);
    }
  }
  return [...counts].map(([line, times]) => `- ${line}${times > 1 ? ` (${times} times)` : ''}`).join('\n');
}

function renderPart(part: AssistantPart): string {
  switch (part.type) {
    case 'text':
      return part.text;
    case 'reasoning':
      return part.text && `[reasoning]\n${part.text}\n[end of reasoning]`;
    case 'tool-call':
      return `[call to ${part.toolName}] ${part.broken?.text ?? JSON.stringify(part.input)}`;
    case 'file':
      return part.base64 && isTextFile(part)
        ? `[file ${part.filename ?? part.mediaType}]\n${decodeTextFile(part)}`
        : `[file ${part.filename ?? part.mediaType}]`;
    case 'opaque':
      return '';
  }
}
