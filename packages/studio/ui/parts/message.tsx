import type { AssistantPart, Message } from 'agentx-ts';
import { providerStepOf } from '../../src/provider-steps.js';
import { Sources } from './sources.js';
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
  return (
    <>
      {message.content.map((part, index) => (
        <Part key={index} part={part} />
      ))}
      {message.role === 'assistant' && <Sources sources={message.sources} />}
    </>
  );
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
  if (part.type === 'tool-call') return <Plain value={`${part.toolName}(${JSON.stringify(part.input)})`} />;
  const { name, input, output } = providerStepOf(part);
  return (
    <>
      <span className="label">{input ? 'Run by the provider' : `Result of ${name}`}</span>
      {input && <Plain value={`${name}(${JSON.stringify(input)})`} />}
      {output !== undefined && <Plain value={output} />}
    </>
  );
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
