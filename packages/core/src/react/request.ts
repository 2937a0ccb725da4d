import type { RunSetup } from '../journal/facts.js';
import type { Message } from '../journal/messages.js';
import type { ModelRequest } from '../models/model.js';
import { sendableMessages } from '../models/sendable.js';
import type { ReactState } from './fold.js';
import { applyEdits, type MessageEdits } from './message-edits.js';
import type { Prefix } from './prefix.js';
import { itemsOf } from './view.js';

/** The view with what is shown during this run only, as `beforeReasoning` hooks get it. */
export function messagesOf(state: ReactState, { output }: RunSetup): Message[] {
  const messages = itemsOf(state.view).map(({ seq, message }) =>
    output && seq === state.questionSeq ? withText(message, output.prompt) : message,
  );
  for (const note of state.notes.toReversed()) messages.splice(note.after, 0, ...note.messages);
  return messages;
}

/** Pure, so the trace rebuilds a past request with the same code that made it. */
export function requestOf(
  state: ReactState,
  setup: RunSetup,
  { system, tools }: Prefix,
  { provider, edited }: { provider: string; edited?: { edits: MessageEdits; length: number } },
): ModelRequest {
  const stored = messagesOf(state, setup);
  // Notes that were added after the hooks had run follow what the hooks made.
  const messages = edited ? [...applyEdits(stored, edited.edits), ...stored.slice(edited.length)] : stored;
  const notesBeforeBreak = state.notes
    .filter(({ after }) => after <= state.intactFrom)
    .flatMap((note) => note.messages);
  return {
    system,
    messages: sendableMessages(messages, provider),
    intactFrom: edited ? messages.length : state.intactFrom + notesBeforeBreak.length,
    tools,
    toolsOff: state.toolsOff,
    outputSchema: setup.output?.schema,
    settings: state.maxOutputTokens ? { ...setup.settings, maxOutputTokens: state.maxOutputTokens } : setup.settings,
  };
}

function withText(message: Message, text: string): Message {
  return message.role === 'user' ? { ...message, content: [...message.content, { type: 'text', text }] } : message;
}
