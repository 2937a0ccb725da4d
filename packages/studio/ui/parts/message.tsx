import type { AssistantPart, Message } from 'agentx-ts';
import { Files, Plain } from './text.js';

/** A message as it is stored, with nothing rendered. */
export function RawMessage({ message }: { message: Message }) {
  if (message.role === 'tool') {
    return (
      <>
        <Plain value={message.output} />
        <Files files={message.files} />
      </>
    );
  }
  return message.content.map((part, index) => <Part key={index} part={part} />);
}

function Part({ part }: { part: AssistantPart }) {
  if (part.type === 'text') return <Plain value={part.text} className="prose" />;
  if (part.type === 'reasoning')
    return (
      <div className="muted">
        <Plain value={part.text} className="prose" />
      </div>
    );
  if (part.type === 'file') return <Files files={[part]} />;
  return <Plain value={part.type === 'opaque' ? part.value : `${part.toolName}(${JSON.stringify(part.input)})`} />;
}

export function speakerOf(message: Message): string {
  if (message.role === 'tool') return message.toolName;
  return message.role === 'user' ? (message.plugin ?? 'user') : 'assistant';
}

/** The start of a message, for a line in a list. */
export function openingOf(message: Message): string {
  if (message.role === 'tool')
    return (typeof message.output === 'string' ? message.output : JSON.stringify(message.output)).slice(0, 200);
  const words = message.content.map((part) =>
    part.type === 'text' ? part.text.slice(0, 200) : part.type === 'tool-call' ? `→ ${part.toolName}` : '',
  );
  return words.join(' ');
}
