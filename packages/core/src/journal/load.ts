import type { Folding } from '../run/program.js';
import { foldRun, type RunState } from '../run/state.js';
import type { Entry } from './facts.js';
import { fromRow, readRows } from './rows.js';
import type { Checkpoint, Store } from './store.js';

const SEQS_PER_READ = 500;

/** A journal, folded up to `head`. */
export interface Folded<State> {
  head: number;
  run: RunState | undefined;
  program: State;
}

export function unfolded<State>(folding: Folding<State>, head = 0): Folded<State> {
  return { head, run: undefined, program: folding.initial };
}

export function foldEntry<State>(folding: Folding<State>, state: Folded<State>, entry: Entry): Folded<State> {
  return { head: entry.seq, run: foldRun(state.run, entry), program: folding.fold(state.program, entry) };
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

export function checkpointOf<State>(folding: Folding<State>, { head, run, program }: Folded<State>): Checkpoint {
  return { seq: head, data: JSON.stringify({ run, ...folding.snapshot(program) }) };
}

async function restore<State>(store: Store, folding: Folding<State>, conversationId: string, checkpoint: Checkpoint) {
  const { run, data, seqs }: { run?: RunState; data: unknown; seqs: number[] } = JSON.parse(checkpoint.data);
  const entries: Entry[] = [];
  for (let start = 0; start < seqs.length; start += SEQS_PER_READ) {
    const query = { after: 0, seqs: seqs.slice(start, start + SEQS_PER_READ), limit: SEQS_PER_READ };
    entries.push(...(await store.facts(conversationId, query)).map(fromRow));
  }
  return { head: checkpoint.seq, run, program: folding.restore(data, entries) };
}
