import type { Folding } from '../runtime/run/program.js';
import type { JsonObject } from '../values/json.js';
import type { Entry } from './facts.js';
import { joinPath } from './paths.js';
import { type FactSource, fromRow, readEntries, readRows } from './rows.js';
import { foldRun, type RunState } from './run-state.js';
import type { Checkpoint, Store } from './store.js';

/** A journal, folded up to `head`. */
export interface Folded<State> {
  head: number;
  run: RunState | undefined;
  program: State;
  /** Each plugin's state, by its name. */
  plugins: Record<string, JsonObject>;
  /** For each subagent that remembers, by its segment of the path, the fact that holds its latest checkpoint. */
  checkpoints: Record<string, number>;
  /** The plugins that have kept data of their own for it, in any run. */
  keepers?: string[];
}

export function unfolded<State>(folding: Folding<State>, head = 0): Folded<State> {
  return { head, run: undefined, program: folding.initial, plugins: {}, checkpoints: {} };
}

export function foldEntry<State>(folding: Folding<State>, state: Folded<State>, entry: Entry): Folded<State> {
  const { seq, path = [], fact } = entry;
  const hasCheckpoint = path.length === 1 && fact.type === 'compaction' && fact.internal.before;
  return {
    head: seq,
    run: foldRun(state.run, entry),
    // A subagent's facts count toward this run, but its messages and state are its own.
    program: path.length > 0 ? state.program : folding.fold(state.program, entry),
    plugins: foldPlugins(state.plugins, entry),
    keepers: foldKeepers(state.keepers, entry),
    checkpoints: hasCheckpoint ? { ...state.checkpoints, [String(path[0])]: seq } : state.checkpoints,
  };
}

function foldKeepers(keepers: string[] | undefined, { fact }: Entry): string[] | undefined {
  const added = fact.type === 'run.start' && fact.message ? fact.internal.keepers : undefined;
  return added ? [...new Set([...(keepers ?? []), ...added])] : keepers;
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
  let state = (isUsable && (await restore(store, folding, conversationId, checkpoint))) || unfolded(folding);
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
  let state = (checkpoint && (await restore(source, folding, conversationId, checkpoint))) || unfolded(folding);
  await readRows(source, conversationId, { after: state.head, under: joinPath(path) }, (row) => {
    const entry = fromRow(row);
    state = foldEntry(folding, state, { ...entry, path: entry.path?.slice(path.length) });
  });
  return state;
}

export function checkpointOf<State>(folding: Folding<State>, { head, program, ...rest }: Folded<State>): Checkpoint {
  return { seq: head, data: JSON.stringify({ name: checkpointName(folding), ...rest, ...folding.snapshot(program) }) };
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
  const { name, data, seqs, ...rest }: Folded<never> & { name?: string; data: unknown; seqs: number[] } = JSON.parse(
    checkpoint.data,
  );
  if (name !== checkpointName(folding)) return undefined;
  const entries = await readEntries(store, conversationId, seqs);
  return { ...rest, head: checkpoint.seq, program: folding.restore(data, entries) };
}
