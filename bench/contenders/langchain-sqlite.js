import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import * as langchain from './langchain.js';

export function create(setup) {
  const saver = SqliteSaver.fromConnString(setup.file);
  const { run, stream } = langchain.create(setup, saver);
  return {
    run: () => run(setup.id),
    async resume() {
      // With no input, a graph goes on from the thread's last checkpoint.
      await stream(null, setup.id);
      return true;
    },
    close: () => saver.db.close(),
  };
}
