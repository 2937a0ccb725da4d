import { openStore } from 'agentx-ts/store';
import * as agentx from './agentx.js';

export async function create(setup) {
  const store = await openStore(process.env.BENCH_POSTGRES_URL);
  return { ...agentx.create(setup, { store }), close: () => store.close() };
}
