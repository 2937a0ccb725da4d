import { createStored } from './agentx-stored.js';

export function create(setup) {
  return createStored(setup, process.env.BENCH_POSTGRES_URL);
}
