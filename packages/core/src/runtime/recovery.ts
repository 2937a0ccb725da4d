import { foldRun } from '../journal/fold.js';
import { hasLostRace } from '../journal/leases.js';
import type { RunIds, RunResult } from '../journal/results.js';
import { fromRow, readRows } from '../journal/rows.js';
import type { RunState } from '../journal/state.js';
import type { Store, Thread } from '../journal/store.js';
import { checkCounts } from '../values/checks.js';
import { type AgentError, asAgentError } from '../values/errors.js';
import { cached } from '../values/maps.js';
import { DueWork, dueRuns } from './due-work.js';
import type { Launch } from './launch.js';
import type { RunRequest } from './opening.js';
import { planRecovery } from './plans.js';
import type { AgentConfig } from './run/config.js';

export interface RecoverOptions<Context = unknown> {
  /** Dependencies for the recovered runs' tools. */
  context?: Context;
  /** How many runs go on at once. Default 8. */
  concurrency?: number;
  /** Only this conversation's. */
  conversationId?: string;
}

/** What became of one recovered run. */
export type Recovered = RunResult<unknown> | (RunIds & { status: 'failed'; error: AgentError });

const CHECK_EVERY_MS = 250;

/** Continues each of an agent's runs that is due. One that fails does not hold up the others. */
export async function recoverRuns(
  config: AgentConfig,
  { concurrency: cap = 8, conversationId, context }: RecoverOptions,
  launch: (request: RunRequest) => Launch,
): Promise<Recovered[]> {
  checkCounts({ concurrency: cap });
  const { store, name: agent } = config;
  const options = { admin: true, context };
  const outcomes: Recovered[] = [];
  const take = async (thread: Thread) => {
    const { conversationId, runId = '' } = thread;
    const request = { conversationId, options, plan: planRecovery(thread, options), cancelChangesNothing: true };
    try {
      outcomes.push(await inIsolation(store, conversationId, () => launch(request).result));
    } catch (error) {
      if (!hasLostRace(error)) outcomes.push({ status: 'failed', conversationId, runId, error: asAgentError(error) });
    }
  };
  const work = new DueWork({ find: () => dueRuns(store, agent, conversationId), take, cap });
  await work.look();
  await work.idle();
  return outcomes;
}

/**
 * Calls `resume` when it is this run's turn. When a process dies, all its runs have crashed, and nothing says which was
 * the cause. So they are recovered together only once. One that crashes again is recovered with no other crashed run
 * beside it, and the culprit then uses up only its own recoveries. A run that is queued or parked does not wait.
 */
async function inIsolation<Result>(
  store: Store,
  conversationId: string,
  resume: () => Promise<Result>,
): Promise<Result> {
  const thread = await store.thread(conversationId);
  if (!thread?.runId || thread.leased) return resume();
  const readRun = runReader(store, conversationId, thread.runId);
  const run = await readRun();
  if (!run || run.result || run.isQueued) return resume();

  const leave = await cached(turnsByStore, store, () => new Turns()).enter(run.recoveries);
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
