import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const POSTGRES_URL = process.env.AGENTX_TEST_POSTGRES_URL;

const dataFolder = process.env.AGENTX_TEST_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url));
export const DATA = existsSync(dataFolder) ? dataFolder : undefined;

/** Says once what is missing. With AGENTX_TEST_STRICT set, as in CI, that is a failure. */
export function setup() {
  const missing = [
    !POSTGRES_URL && 'PostgreSQL (set AGENTX_TEST_POSTGRES_URL, or use scripts/with-postgres.sh)',
    !DATA && 'the public data sets (set AGENTX_TEST_DATA to their folder)',
  ].filter(Boolean);
  if (missing.length > 0 && process.env.AGENTX_TEST_STRICT) throw new Error(`Missing: ${missing.join('; ')}`);
  for (const what of missing) console.warn(`Skipping the tests that need ${what}.`);
}
