import { invalidOptions } from '#core';
import { type CloseOptions, checkOptions, closingOnce, type WorkerOptions } from './options.js';
import { pollForRuns } from './running/polling.js';
import { openRuntime } from './running/runtime.js';

export interface AgentWorker {
  /** Writes a line to its log, with secrets taken out. */
  log(line: string): void;
  /** Takes no more runs, gives its own `drainMs` (default 10,000), and leaves the rest to other workers. */
  close(options?: CloseOptions): Promise<void>;
}

/** Takes the runs that servers on the same PostgreSQL database have queued, and those of workers that have died. */
export async function startWorker(options: WorkerOptions): Promise<AgentWorker> {
  checkOptions('startWorker', options);
  const runtime = await openRuntime(options, 'worker');
  try {
    if (!runtime.postgresUrl)
      throw invalidOptions('A worker needs a postgres:// URL as its store. On SQLite the server does the work itself.');
    const [{ openQueue, takeJobs }, { sendDeltas }] = await Promise.all([
      import('./running/queue.js'),
      import('./running/deltas.js'),
    ]);
    sendDeltas(runtime);
    const queue = await openQueue(runtime);
    const worker = await takeJobs(runtime);
    await runtime.fleet.join();
    const polling = pollForRuns(runtime, queue.add);

    async function close(drainMs: number | undefined): Promise<void> {
      polling.unsubscribe();
      await Promise.all([runtime.fleet.leave(), worker.close(), runtime.dispatcher.shutdown(drainMs)]);
      await queue.close();
      await runtime.close();
    }
    return { log: runtime.log, close: closingOnce(close) };
  } catch (error) {
    await runtime.close();
    throw error;
  }
}
