import { cached } from '../values/maps.js';
import { type Message, toolCallsOf } from '../values/messages.js';
import { type Access, findKnownThread } from './access.js';
import type { Entry } from './facts.js';
import { emptyState, type Folding, foldEntry } from './fold.js';
import { fromRow, messageIn, readRows } from './rows.js';
import type { ConversationState } from './state.js';
import type { Store, Thread } from './store.js';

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

const MAX_KEPT = 16;
const KEPT_FOR_MS = 120_000;

/** Each agent's state at one fact, by its path. A subagent's facts fold to its own state alone. */
type States<State> = Map<string, ConversationState<State>>;

interface Bookmark {
  conversationId: string;
  /** A conversation can be deleted, and begun again under the same id. */
  createdAt: number;
  folding: unknown;
  seq: number;
  states: States<unknown>;
}

const bookmarks = new WeakMap<Store, Set<Bookmark>>();

/**
 * Folds a journal through `through`, and shows `visit` each fact from `from` on with its agent's state just before it. The
 * process keeps its place for a while, so that reading page after page costs one pass over the journal.
 */
export async function foldHistory<State>(
  store: Store,
  { conversationId, createdAt }: Thread,
  folding: Folding<State>,
  { from, through }: { from: number; through: number },
  visit?: (entry: Entry, before: ConversationState<State>) => void,
): Promise<States<State>> {
  const kept = cached(bookmarks, store, () => new Set());
  const isUsable = (each: Bookmark) =>
    each.conversationId === conversationId &&
    each.createdAt === createdAt &&
    each.folding === folding &&
    each.seq < from;
  const [start] = [...kept].filter(isUsable).sort((a, b) => b.seq - a.seq);

  const states = new Map(start?.states) as States<State>;
  await readRows(store, conversationId, { after: start?.seq ?? 0, through }, (row) => {
    const entry = fromRow(row);
    const before = states.get(row.agentPath) ?? emptyState(folding);
    if (entry.seq >= from) visit?.(entry, before);
    states.set(row.agentPath, foldEntry(folding, before, { ...entry, path: undefined }));
  });

  const bookmark = { conversationId, createdAt, folding, seq: through, states };
  const [oldest] = kept.add(bookmark);
  if (kept.size > MAX_KEPT) kept.delete(oldest as Bookmark);
  const weak = new WeakRef(bookmark);
  setTimeout(forget, KEPT_FOR_MS, kept, weak).unref();
  return states;
}

/** So that the words of a conversation that was deleted do not stay in memory. */
function forget(kept: Set<Bookmark>, bookmark: WeakRef<Bookmark>): void {
  kept.delete(bookmark.deref() as Bookmark);
}
