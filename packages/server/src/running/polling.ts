import { exhaustMap, type Subscription, timer } from 'rxjs';
import { DueWork, dueRuns, messageOf, type Thread } from '#core';
import type { Runtime } from './runtime.js';

const EVERY_MS = 1000;

/** Gives `take` each due run that this process may do, `concurrency` at a time, unless runs are left to others. */
export function pollForRuns(
  { store, dispatcher, fleet, concurrency, log }: Runtime,
  take: (thread: Thread) => Promise<unknown>,
  isLeftToOthers = async () => false,
): Subscription {
  async function find() {
    const due = (await isLeftToOthers()) ? [] : await dueRuns(store);
    const agents = due.length > 0 ? (await dispatcher.table.list()).map(({ id }) => id) : [];
    // Other agents' runs belong to another application on this database.
    const ours = due.map(({ work }) => work).filter(({ agent, leased }) => !leased && agents.includes(agent));
    const allowed = new Set(await fleet.mayDo(ours));
    return due.filter(({ work }) => allowed.has(work));
  }

  const report = (error: unknown) => {
    if (!polling.closed) log(`Could not look for runs to recover: ${messageOf(error)}`);
  };
  const work = new DueWork({ find, take: (thread) => take(thread).catch(report), cap: concurrency }, report);
  const polling = timer(0, EVERY_MS)
    .pipe(exhaustMap(() => work.wake()))
    .subscribe();
  polling.add(() => work.stop());
  return polling;
}
