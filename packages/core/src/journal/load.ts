import type { JsonObject } from '../json.js';
import type { Folding } from '../run/program.js';
import { foldRun, type RunState } from '../run/state.js';
import type { Entry } from './facts.js';
import { fromRow, readEntries, readRows } from './rows.js';
import type { Checkpoint, Store } from './store.js';

/** A journal, folded up to `head`. */
export interface Folded<State> {
  head: number;
  run: RunState | undefined;
  program: State;
  /** Each plugin's state, by its name. */
  plugins: Record<string, JsonObject>;
}

export function unfolded<State>(folding: Folding<State>, head = 0): Folded<State> {
  return { head, run: undefined, program: folding.initial, plugins: {} };
}

export function foldEntry<State>(folding: Folding<State>, state: Folded<State>, entry: Entry): Folded<State> {
  const run = foldRun(state.run, entry);
  // A subagent's facts count toward this run, but its messages and state are its own.
  if (entry.path?.length) return { ...state, head: entry.seq, run, plugins: foldPlugins(state.plugins, entry) };
  return {
    head: entry.seq,
    run,
    program: folding.fold(state.program, entry),
    plugins: foldPlugins(state.plugins, entry),
  };
}

function foldPlugins(plugins: Record<string, JsonObject>, { fact, path }: Entry): Record<string, JsonObject> {
  if ((fact.type !== 'tool.end' && fact.type !== 'note') || !fact.internal) return plugins;
  const { plugin, patch, isShared } = fact.internal.state;
  if (path?.length && !isShared) return plugins;
  return { ...plugins, [plugin]: { ...plugins[plugin], ...patch } };
}

/** Folds from the latest checkpoint, so the cost is that of the working view and not of the whole history. */
export async function loadJournal<State>(store: Store, folding: Folding<State>, conversationId: string, head: number) {
  const checkpoint = await store.checkpoint(conversationId);
  const isUsable = checkpoint !== undefined && checkpoint.seq <= head;
  let state = isUsable ? await restore(store, folding, conversationId, checkpoint) : unfolded(folding);
  await readRows(store, conversationId, { after: state.head, through: head }, (row) => {
    state = foldEntry(folding, state, fromRow(row));
  });
  return { ...state, head };
}

export function checkpointOf<State>(
  folding: Folding<State>,
  { head, run, program, plugins }: Folded<State>,
): Checkpoint {
  return { seq: head, data: JSON.stringify({ run, plugins, ...folding.snapshot(program) }) };
}

async function restore<State>(store: Store, folding: Folding<State>, conversationId: string, checkpoint: Checkpoint) {
  const { run, plugins, data, seqs }: Folded<never> & { data: unknown; seqs: number[] } = JSON.parse(checkpoint.data);
  const entries = await readEntries(store, conversationId, seqs);
  return { head: checkpoint.seq, run, plugins, program: folding.restore(data, entries) };
}
