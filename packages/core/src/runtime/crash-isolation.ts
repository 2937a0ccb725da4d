import { foldRun } from '../journal/fold.js';
import { fromRow, readRows } from '../journal/rows.js';
import type { RunState } from '../journal/state.js';
import type { Store } from '../journal/store.js';

// When a process dies, all its runs have crashed, and nothing says which was the cause. So they are recovered together
// only once. One that crashes again is a suspect, and is recovered with no other crashed run beside it. The culprit then
// uses up only its own recoveries.

const CHECK_EVERY_MS = 250;

/** Calls `resume` when it is this run's turn. A run that is queued or parked has not crashed, and does not wait. */
export async function inIsolation<Result>(
  store: Store,
  conversationId: string,
  resume: () => Promise<Result>,
): Promise<Result> {
  const thread = await store.thread(conversationId);
  if (!thread?.runId || thread.leased) return resume();
  const readRun = runReader(store, conversationId, thread.runId);
  const run = await readRun();
  if (!run || run.result || run.isQueued) return resume();

  const leave = await turnsFor(store).enter(run.recoveries);
  // Its turn ends early once a whole round has gone by, which clears it, or if it has lost its lease.
  const check = async () => {
    const now = await readRun();
    if (now === run) return;
    if (now?.recoveries === 0 || !(await store.thread(conversationId))?.leased) end();
  };
  let checking = Promise.resolve();
  const timer = setInterval(() => {
    checking = checking.then(check).catch(end);
  }, CHECK_EVERY_MS).unref();
  function end(): void {
    clearInterval(timer);
    leave();
  }
  return resume().finally(end);
}

/** Each call gives the run's state now, and reads only the facts that are new. */
function runReader(store: Store, conversationId: string, runId: string): () => Promise<RunState | undefined> {
  let run: RunState | undefined;
  let after = 0;
  return async () => {
    await readRows(store, conversationId, { after, runId }, (row) => {
      run = foldRun(run, fromRow(row));
      after = row.seq;
    });
    return run;
  };
}

interface Entrant {
  recoveries: number;
  admit(): void;
}

/** Runs that have not been recovered before share a turn, and each other has its own. The least suspect go first. */
class Turns {
  readonly #inside = new Set<Entrant>();
  readonly #waiting: Entrant[] = [];

  /** Resolves to the function that ends the turn. */
  enter(recoveries: number): Promise<() => void> {
    return new Promise((resolve) => {
      const leave = () => {
        if (this.#inside.delete(entrant)) this.#admit();
      };
      const entrant = { recoveries, admit: () => resolve(leave) };
      const place = this.#waiting.findLastIndex((other) => other.recoveries <= recoveries) + 1;
      this.#waiting.splice(place, 0, entrant);
      this.#admit();
    });
  }

  #admit(): void {
    for (let [next] = this.#waiting; next; [next] = this.#waiting) {
      const [holder] = this.#inside;
      if (holder && (holder.recoveries > 0 || next.recoveries > 0)) return;
      this.#waiting.shift();
      this.#inside.add(next);
      next.admit();
    }
  }
}

const turnsByStore = new WeakMap<Store, Turns>();

function turnsFor(store: Store): Turns {
  const turns = turnsByStore.get(store) ?? new Turns();
  turnsByStore.set(store, turns);
  return turns;
}
