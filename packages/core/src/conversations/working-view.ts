import { messagesAt, offloadsIn } from '../compaction/offloads.js';
import { foldEntry, unfolded } from '../journal/load.js';
import type { Message } from '../journal/messages.js';
import { fromRow, readRows } from '../journal/rows.js';
import type { Store } from '../journal/store.js';
import { checkCounts } from '../limits.js';
import { reactFolding } from '../react/fold.js';
import { itemsOf } from '../react/view.js';
import { type Access, findKnownThread } from './access.js';

export interface WorkingView {
  /** What the model sees. A message has the `seq` that it has in `history`, unless compaction wrote it. */
  messages: (Message & { seq?: number })[];
  /** The ids under which messages have been taken out. */
  offloads: string[];
}

export interface WorkingViewOptions extends Access {
  /** As it was once this fact had been committed. Default: as it is now. */
  seq?: number;
}

export async function readWorkingView(
  store: Store,
  conversationId: string,
  options: WorkingViewOptions,
): Promise<WorkingView> {
  checkCounts({ seq: options.seq }, 0);
  const { head = 0 } = (await findKnownThread(store, conversationId, options)) ?? {};
  const offloads: string[] = [];
  let state = unfolded(reactFolding);
  await readRows(store, conversationId, { after: 0, through: Math.min(options.seq ?? head, head) }, (row) => {
    if (row.agentPath) return;
    const entry = fromRow(row);
    state = foldEntry(reactFolding, state, entry);
    if (entry.fact.type === 'offload') offloads.push(...entry.fact.ids);
  });
  return { messages: itemsOf(state.program.view).map(({ message, seq }) => ({ ...message, seq })), offloads };
}

export async function readOffload(store: Store, conversationId: string, options: Access & { id: string }) {
  const thread = await findKnownThread(store, conversationId, options);
  const references = thread && (await offloadsIn(store, conversationId)).get(options.id);
  return references && messagesAt(store, conversationId, references);
}
