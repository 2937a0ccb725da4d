import { type Message, toolCallsOf } from '../values/messages.js';
import { type Access, findKnownThread } from './access.js';
import { messageIn } from './facts.js';
import { fromRow, readRows } from './rows.js';
import type { Store } from './store.js';

export type HistoryMessage = Message & { seq: number; runId: string; at: number };

/** The true transcript. Results are stored as they land, and shown in the order of their calls. */
export async function readHistory(store: Store, conversationId: string, access: Access): Promise<HistoryMessage[]> {
  const thread = await findKnownThread(store, conversationId, access);
  return thread ? readMessages(store, conversationId, { after: 0, through: thread.head }) : [];
}

export async function readMessages(store: Store, conversationId: string, range: { after: number; through: number }) {
  const slots: (HistoryMessage | undefined)[] = [];
  const slotOfCall = new Map<string, number>();
  // All rows are read, since only then does one that is missing show.
  await readRows(store, conversationId, range, (row) => {
    if (row.stateKey !== 'original_messages') return;
    const { fact, path: _path, ...place } = fromRow(row);
    const message = { ...(messageIn(fact) as Message), ...place };
    slots[(message.role === 'tool' ? slotOfCall.get(message.callId) : undefined) ?? slots.length] = message;
    if (message.role !== 'assistant') return;
    for (const { id } of toolCallsOf(message)) slotOfCall.set(id, slots.push(undefined) - 1);
  });
  return slots.filter((message) => message !== undefined);
}
