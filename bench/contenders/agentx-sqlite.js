import { openStore } from 'agentx-ts/store';
import * as agentx from './agentx.js';

export async function create(setup) {
  // The peers keep the whole history of a long run, so we must too.
  const compaction = setup.maxRounds > 100 ? false : undefined;
  const store = await openStore(setup.file);
  return { ...agentx.create(setup, { store, compaction }), close: () => store.close() };
}
