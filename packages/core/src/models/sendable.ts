import { decodeTextFile, isTextFile } from '../values/input.js';
import { mapStrings } from '../values/json.js';
import {
  type AssistantMessage,
  type AssistantPart,
  type FilePart,
  type Message,
  storedTextOf,
  type TextPart,
  type ToolMessage,
  toolCallsOf,
  type UserMessage,
} from '../values/messages.js';
import { hasUnpairedParts, withoutUnpairedParts } from './provider-calls.js';

/** Several providers refuse empty content, and would go on refusing for the rest of the conversation. */
const EMPTY_RESULT = '(no output)';
const EMPTY_REPLY = '(no reply)';
const PARAMS_HEADING = 'Parameters from the application for this message:';
const EDITED_INPUT_NOTE = 'A person changed the input before this ran, to:';
const ERROR_PREFIX = 'Error: ';

const prepared = new WeakMap<Message, { provider: string; sendable: Message; dependsOnTurn: boolean }>();

/**
 * Stored messages in the form that one provider accepts. Each is prepared once and keeps its identity, so adapters can
 * cache its encoding too, and a request costs only what is new in it.
 */
export function sendableMessages(messages: readonly Message[], provider: string): Message[] {
  let caller: AssistantMessage | undefined;
  return messages.map((message, index) => {
    if (message.role === 'assistant') caller = message;
    let known = prepared.get(message);
    if (known?.provider !== provider) {
      const dependsOnTurn = message.role === 'assistant' && message.provider === provider && hasUnpairedParts(message);
      known = { provider, sendable: prepare(message, provider, caller), dependsOnTurn };
      prepared.set(message, known);
    }
    const paired = known.dependsOnTurn ? withoutUnpairedParts(messages, index) : message;
    return paired === message ? known.sendable : prepare(paired, provider, caller);
  });
}

export function wellFormed<Value>(value: Value): Value {
  return mapStrings(value, (text) => text.toWellFormed());
}

function prepare(message: Message, provider: string, caller: AssistantMessage | undefined): Message {
  switch (message.role) {
    case 'user':
      return prepareUser(message);
    case 'assistant':
      return prepareAssistant(message, provider);
    case 'tool':
      return prepareResult(message, caller?.provider === provider ? caller : undefined);
  }
}

function prepareUser({ content, params }: UserMessage): UserMessage {
  const parts = content.map((part) => (part.type === 'file' && isTextFile(part) ? inlineFile(part) : part));
  if (params) parts.push({ type: 'text', text: `${PARAMS_HEADING}\n${JSON.stringify(params)}` });
  return { role: 'user', content: wellFormed(parts) };
}

/** Most models take no text file as a file, and all of them take text. */
function inlineFile(file: FilePart): TextPart {
  return { type: 'text', text: `File ${file.filename ?? `of type ${file.mediaType}`}:\n${decodeTextFile(file)}` };
}

function prepareAssistant(message: AssistantMessage, provider: string): AssistantMessage {
  const isOwn = message.provider === provider;
  const content = message.content.flatMap((part) => (isOwn ? ownPart(part) : foreignPart(part)));
  const saysSomething = content.some((part) => part.type === 'tool-call' || (part.type === 'text' && part.text.trim()));
  // A turn that the provider has paused must go back as it came.
  if (!saysSomething && content.at(-1)?.type !== 'opaque') content.push({ type: 'text', text: EMPTY_REPLY });
  return { role: 'assistant', content, provider };
}

function ownPart(part: AssistantPart): AssistantPart[] {
  switch (part.type) {
    case 'reasoning': {
      if (!part.tags) return [{ ...part, text: part.text.toWellFormed() }];
      return [{ type: 'text', text: `${part.tags.open}${part.text}${part.tags.close}`.toWellFormed() }];
    }
    case 'text':
      return part.text.trim() || part.metadata ? [{ ...part, text: part.text.toWellFormed() }] : [];
    case 'tool-call': {
      const { providerId, id, toolName, input, metadata } = part;
      const call = { type: part.type, id: providerId ?? id, toolName: legalName(toolName), input: wellFormed(input) };
      return [metadata ? { ...call, metadata } : call];
    }
    default:
      return [part];
  }
}

/** Another provider's signatures, reasoning and id format would be refused. */
function foreignPart(part: AssistantPart): AssistantPart[] {
  if (part.type === 'text') return ownPart({ ...part, metadata: undefined });
  if (part.type === 'tool-call') return ownPart({ ...part, metadata: undefined, providerId: undefined });
  return [];
}

function prepareResult(message: ToolMessage, ownCaller: AssistantMessage | undefined): ToolMessage {
  const { callId, toolName, status, files, editedInput } = message;
  const call = ownCaller && toolCallsOf(ownCaller).find(({ id }) => id === callId);
  const text = message.output === null ? '' : storedTextOf(message);
  const note = editedInput ? `${EDITED_INPUT_NOTE} ${JSON.stringify(editedInput)}\n` : '';
  const output = `${note}${status === 'error' ? ERROR_PREFIX : ''}${text.trim() ? text : EMPTY_RESULT}`;
  return {
    role: 'tool',
    callId: call?.providerId ?? callId,
    toolName: legalName(toolName),
    status,
    output: output.toWellFormed(),
    ...(files && { files }),
  };
}

/** A model can invent a name that its own provider then refuses to see in the history. */
function legalName(toolName: string): string {
  return toolName.replace(/[^a-zA-Z0-9_-]/g, '_').slice(0, 64) || 'unnamed';
}
