import { type Access, findKnownThread } from '../../journal/access.js';
import { foldHistory } from '../../journal/history.js';
import { loadJournal } from '../../journal/load.js';
import type { Store } from '../../journal/store.js';
import { checkCounts } from '../../values/checks.js';
import type { Message } from '../../values/messages.js';
import { messagesAt, offloadId, offloadsIn } from './compaction/reload.js';
import { reactFolding } from './state/fold.js';
import { itemsOf } from './state/view.js';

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
  const thread = await findKnownThread(store, conversationId, options);
  if (!thread) return { messages: [], offloads: [] };
  const seq = Math.min(options.seq ?? thread.head, thread.head);
  const state =
    seq === thread.head
      ? await loadJournal(store, reactFolding, conversationId, seq)
      : (await foldHistory(store, thread, reactFolding, { from: seq + 1, through: seq })).get('');
  const { view, offloads = 0 } = state?.program ?? {};
  return {
    messages: itemsOf(view).map(({ message, seq }) => ({ ...message, seq })),
    offloads: Array.from({ length: offloads }, (_, index) => offloadId(index + 1)),
  };
}

export async function readOffload(store: Store, conversationId: string, options: Access & { id: string }) {
  const thread = await findKnownThread(store, conversationId, options);
  const references = thread && (await offloadsIn(store, conversationId)).get(options.id);
  return references && messagesAt(store, conversationId, references);
}
