import type { Store } from 'agentx-ts';
import { DATA_CHECKS } from './data.js';
import { LEASE_CHECKS } from './leases.js';
import { USAGE_CHECKS } from './usage.js';

export interface ConformanceCheck {
  name: string;
  run(): Promise<void>;
}

/**
 * The checks that every store must pass, for any test runner. `open` is called for each, and returns two handles on
 * the same empty data, as two processes would have. They are closed afterwards.
 */
export function storeConformance(open: (options: { leaseMs: number }) => Promise<[Store, Store]>): ConformanceCheck[] {
  return Object.entries({ ...LEASE_CHECKS, ...DATA_CHECKS, ...USAGE_CHECKS }).map(
    ([name, { leaseMs = 10_000, run }]) => ({
      name,
      async run() {
        const [store, other] = await open({ leaseMs });
        try {
          await run({ store, other });
        } finally {
          await Promise.all([store.close(), other.close()]);
        }
      },
    }),
  );
}
