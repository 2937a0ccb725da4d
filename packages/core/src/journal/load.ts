import type { Checkpoint } from './facts.js';
import { emptyState, type Folding, foldEntry } from './fold.js';
import { type FactSource, fromRow, joinPath, readEntries, readRows } from './rows.js';
import type { ConversationState } from './state.js';
import type { Store } from './store.js';

/** Folds from the latest checkpoint, so the cost is that of the working view and not of the whole history. */
export async function loadJournal<State>(store: Store, folding: Folding<State>, conversationId: string, head: number) {
  const checkpoint = await store.checkpoint(conversationId);
  const isUsable = checkpoint !== undefined && checkpoint.seq <= head;
  let state = (isUsable && (await restore(store, folding, conversationId, checkpoint))) || emptyState(folding);
  await readRows(store, conversationId, { after: state.head, through: head }, (row) => {
    state = foldEntry(folding, state, fromRow(row));
  });
  return { ...state, head };
}

/** A subagent's state, from the checkpoint in the fact `at` if it has one. */
export async function loadSubagent<State>(
  source: FactSource,
  folding: Folding<State>,
  { conversationId, path, at }: { conversationId: string; path: readonly string[]; at: number | undefined },
) {
  const [{ fact } = {}] = await readEntries(source, conversationId, at === undefined ? [] : [at]);
  const checkpoint = fact?.type === 'compaction' ? fact.internal.before : undefined;
  let state = (checkpoint && (await restore(source, folding, conversationId, checkpoint))) || emptyState(folding);
  await readRows(source, conversationId, { after: state.head, under: joinPath(path) }, (row) => {
    const entry = fromRow(row);
    state = foldEntry(folding, state, { ...entry, path: entry.path?.slice(path.length) });
  });
  return state;
}

export function checkpointOf<State>(
  folding: Folding<State>,
  { head, program, ...rest }: ConversationState<State>,
): Checkpoint {
  const snapshot = folding.snapshot?.(program) ?? { data: program, seqs: [] };
  return { seq: head, data: JSON.stringify({ name: checkpointName(folding), ...rest, ...snapshot }) };
}

function checkpointName({ name, version }: Folding<unknown>): string {
  return `${name} ${version}`;
}

/** Undefined for a checkpoint of another program or version, in place of which the facts are folded again. */
async function restore<State>(
  store: FactSource,
  folding: Folding<State>,
  conversationId: string,
  checkpoint: Checkpoint,
) {
  const { name, data, seqs, ...rest }: ConversationState<never> & { name?: string; data: unknown; seqs: number[] } =
    JSON.parse(checkpoint.data);
  if (name !== checkpointName(folding)) return undefined;
  const entries = await readEntries(store, conversationId, seqs);
  return { ...rest, head: checkpoint.seq, program: folding.restore?.(data, entries) ?? (data as State) };
}
