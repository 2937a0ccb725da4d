import { invalidOptions } from './errors.js';

/** Characters of JSON in one input, tool result or model reply. Providers refuse requests of about this size. */
export const MAX_VALUE_LENGTH = 32 * 1024 * 1024;

/** Levels of nesting in a value. Far below the depth at which JSON.stringify overflows the stack. */
export const MAX_NESTING = 200;

/** Characters in a conversation id, a user id or an agent's name. */
const MAX_ID_LENGTH = 255;

/** Tool calls in one model reply. */
export const MAX_CALLS_PER_REPLY = 1000;

/** Items in one page of a listing. */
export const MAX_PAGE_SIZE = 1000;

/** Node fires a longer timer at once, so longer waits count as no limit. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Refuses an option that is set and is neither a whole number of at least `least` nor Infinity. */
export function checkCounts(options: Record<string, unknown>, least = 1): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === Number.POSITIVE_INFINITY) continue;
    if (Number.isInteger(value) && (value as number) >= least) continue;
    throw invalidOptions(`${name} must be a whole number of at least ${least}, not ${value}.`);
  }
}

/** Ids go in plain text columns, where NUL is refused and two different broken surrogates would become one id. */
export function checkId(name: string, id: unknown): void {
  if (typeof id === 'string' && id && id.length <= MAX_ID_LENGTH && id.isWellFormed() && !id.includes('\0')) return;
  throw invalidOptions(
    `${name} must be a string of 1 to ${MAX_ID_LENGTH} characters, with no NUL and no unpaired surrogate.`,
  );
}
