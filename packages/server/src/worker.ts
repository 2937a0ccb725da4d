import { checkCounts, invalidOptions } from '#core';
import type { WorkerOptions } from './options.js';
import { openRuntime } from './running/runtime.js';
import { sweep } from './running/sweeper.js';

export interface AgentWorker {
  /** Takes no more runs, gives its own `drainMs` (default 10,000), and leaves the rest to other workers. */
  close(options?: { drainMs?: number }): Promise<void>;
}

/** Takes the runs that servers on the same PostgreSQL database have queued, and those of workers that have died. */
export async function startWorker(options: WorkerOptions): Promise<AgentWorker> {
  const { concurrency = 100 } = options;
  checkCounts({ concurrency });
  const runtime = await openRuntime(options);
  try {
    if (!runtime.postgresUrl)
      throw invalidOptions('A worker needs a postgres:// URL as its store. On SQLite the server does the work itself.');
    const [{ openQueue, takeJobs }, { sendDeltas }] = await Promise.all([
      import('./running/queue.js'),
      import('./running/deltas.js'),
    ]);
    sendDeltas(runtime);
    const queue = await openQueue(runtime);
    const worker = await takeJobs(runtime, concurrency);
    const sweeps = sweep(runtime, queue.add);
    let closing: Promise<void> | undefined;

    async function close(drainMs: number | undefined): Promise<void> {
      sweeps.unsubscribe();
      await Promise.all([worker.close(), runtime.dispatcher.shutdown(drainMs)]);
      await queue.close();
      await runtime.close();
    }
    return {
      close({ drainMs } = {}) {
        closing ??= close(drainMs);
        return closing;
      },
    };
  } catch (error) {
    await runtime.close();
    throw error;
  }
}
