import type { RunSetup } from '../../journal/facts.js';
import type { ModelRequest } from '../../models/model.js';
import { sendableMessages } from '../../models/sendable.js';
import type { ProgramContext } from '../../runtime/run/program.js';
import type { Message } from '../../values/messages.js';
import { applyEdits, editsBetween, type MessageEdits } from './message-edits.js';
import type { ReactState } from './state/fold.js';
import type { Prefix } from './state/prefix.js';
import { itemsOf } from './state/view.js';

/** The view with what is shown during this run only, as `beforeReasoning` hooks get it. */
function messagesOf(state: ReactState, { output }: RunSetup): Message[] {
  const messages = itemsOf(state.view).map(({ seq, message }) =>
    output && seq === state.questionSeq ? withText(message, output.prompt) : message,
  );
  for (const note of state.notes.toReversed()) messages.splice(note.after, 0, ...note.messages);
  return messages;
}

/** What `beforeReasoning` hooks made of the first `length` messages. */
export interface Edited {
  edits: MessageEdits;
  length: number;
}

export async function editsByHooks(run: ProgramContext, state: ReactState): Promise<Edited | undefined> {
  if (run.hooks.plugins.hooks('beforeReasoning').length === 0) return undefined;
  const original = messagesOf(state, run.runState.setup);
  const event = { round: run.runState.rounds + 1, messages: original };
  const { messages } = await run.hooks.before('beforeReasoning', event, (changed, change) => {
    if (change.messages !== undefined) changed.messages = change.messages as Message[];
  });
  const edits = editsBetween(original, messages);
  return edits && { edits, length: original.length };
}

/** Pure, so the trace rebuilds a past request with the same code that made it. */
export function requestOf(
  state: ReactState,
  setup: RunSetup,
  { system, tools }: Prefix,
  { provider, edited }: { provider: string; edited?: Edited },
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
