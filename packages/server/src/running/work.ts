import { invalidOptions, type Thread } from '#core';
import type { ServerOptions } from '../options.js';
import { pollForRuns } from './polling.js';
import type { Runtime } from './runtime.js';

/** Who does a server's runs. */
export interface Work {
  /** Whether a run that starts now is left to the workers. */
  isForWorkers(): Promise<boolean>;
  enqueue(thread: Thread): Promise<void>;
  /** True when runs are left to workers, and there is none. */
  isStalled(): Promise<boolean>;
  stop(): Promise<void>;
}

/** The server does its own runs, and those that wait in the store, unless there are workers to do them. */
export async function arrangeWork(runtime: Runtime, { useWorkers }: ServerOptions): Promise<Work> {
  const { fleet, postgresUrl } = runtime;
  if (useWorkers && !postgresUrl) throw invalidOptions('useWorkers needs a postgres:// URL as the store.');
  const workers = postgresUrl && useWorkers !== false ? await reachWorkers(runtime) : undefined;
  const isForWorkers = async () => workers !== undefined && (useWorkers || fleet.hasWorkers());
  await fleet.join().catch(async (error) => {
    await workers?.close();
    throw error;
  });

  const polling = pollForRuns(runtime, runtime.takeUp, isForWorkers);
  return {
    isForWorkers,
    enqueue: async (thread) => workers?.add(thread),
    isStalled: async () => useWorkers === true && !(await fleet.hasWorkers()),
    async stop() {
      polling.unsubscribe();
      await workers?.close();
    },
  };
}

async function reachWorkers(runtime: Runtime) {
  const [{ openQueue }, { receiveDeltas, sendDeltas }] = await Promise.all([
    import('./queue.js'),
    import('./deltas.js'),
  ]);
  const queue = await openQueue(runtime);
  const stopReceiving = receiveDeltas(runtime, sendDeltas(runtime));
  return { add: queue.add, close: () => queue.close().finally(stopReceiving) };
}
