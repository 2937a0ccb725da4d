import type { RunSetup } from '../journal/facts.js';
import type { Message } from '../journal/messages.js';
import { contentHash } from '../json.js';
import type { ModelRequest, ToolSpec } from '../models/model.js';
import { sendableMessages } from '../models/sendable.js';
import type { ReactState } from './fold.js';
import { itemsOf } from './view.js';

/** The part of a request that is the same from round to round, and is stored once by its hash. */
export interface Prefix {
  system?: string;
  tools: readonly ToolSpec[];
}

export interface StoredPrefix extends Prefix {
  hash: string;
  data: string;
}

export function storedPrefix(prefix: Prefix): StoredPrefix {
  const data = JSON.stringify(prefix);
  return { ...prefix, data, hash: contentHash(data) };
}

/** Pure, so the trace rebuilds a past request with the same code that made it. */
export function requestOf(
  state: ReactState,
  setup: RunSetup,
  { system, tools }: Prefix,
  provider: string,
): ModelRequest {
  const { output, settings } = setup;
  const messages = itemsOf(state.view).map(({ seq, message }) =>
    output && seq === state.questionSeq ? withText(message, output.prompt) : message,
  );
  let { intactFrom } = state;
  for (const note of state.notes.toReversed()) {
    messages.splice(note.after, 0, ...note.messages);
    if (note.after <= state.intactFrom) intactFrom += note.messages.length;
  }
  return {
    system,
    messages: sendableMessages(messages, provider),
    intactFrom,
    tools,
    toolsOff: state.toolsOff,
    outputSchema: output?.schema,
    settings,
  };
}

function withText(message: Message, text: string): Message {
  return message.role === 'user' ? { ...message, content: [...message.content, { type: 'text', text }] } : message;
}
