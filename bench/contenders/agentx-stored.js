import { openStore } from 'agentx-ts/store';
import * as agentx from './agentx.js';

/** What the SQLite and PostgreSQL contenders share. `target` is a file or a URL. */
export async function createStored(setup, target) {
  // The peers keep the whole history of a long run, so we must too.
  const compaction = setup.maxRounds > 100 ? false : undefined;
  const store = await openStore(target);
  // `recover` finds runs by the agent's name, and samples share one PostgreSQL database.
  const { agent, run } = agentx.create(setup, { name: `bench-${setup.id}`, store, compaction });
  return {
    run,
    async resume() {
      const [recovered] = await agent.recover();
      if (recovered?.status === 'failed') throw recovered.error;
      return recovered?.status === 'completed';
    },
    close: () => store.close(),
  };
}
