import { from, lastValueFrom, mergeMap, toArray } from 'rxjs';
import type { RunIds, RunResult } from '../journal/results.js';
import type { Position, Store, Thread } from '../journal/store.js';
import { checkCounts, MAX_PAGE_SIZE } from '../values/checks.js';
import { AgentError, asAgentError } from '../values/errors.js';
import { inIsolation } from './crash-isolation.js';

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

/** Continues each of an agent's runs that nobody holds. One that fails does not hold up the others. */
export async function recoverRuns(
  store: Store,
  agent: string,
  { concurrency = 8, conversationId }: RecoverOptions,
  resume: (thread: Thread) => Promise<RunResult<unknown>>,
): Promise<Recovered[]> {
  checkCounts({ concurrency });
  const recoverOne = async (thread: Thread): Promise<Recovered[]> => {
    try {
      return [await inIsolation(store, thread.conversationId, () => resume(thread))];
    } catch (thrown) {
      const error = asAgentError(thrown);
      const anotherWasFirst = AgentError.is(error, 'CONVERSATION_BUSY') || AgentError.is(thrown, 'NO_ACTIVE_RUN');
      if (anotherWasFirst) return [];
      return [{ status: 'failed', conversationId: thread.conversationId, runId: thread.runId ?? '', error }];
    }
  };
  const outcomes = from(await runningThreads(store, { agent, conversationId })).pipe(
    mergeMap(recoverOne, concurrency),
    toArray(),
  );
  return (await lastValueFrom(outcomes)).flat();
}

async function runningThreads(store: Store, which: { agent: string; conversationId?: string }): Promise<Thread[]> {
  const threads: Thread[] = [];
  let before: Position | undefined;
  do {
    const rows = await store.listThreads({ ...which, status: 'running', before, limit: MAX_PAGE_SIZE });
    threads.push(...rows.map(({ item }) => item));
    before = rows[MAX_PAGE_SIZE - 1];
  } while (before);
  return threads;
}
