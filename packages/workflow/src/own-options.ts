import { checkKeys, invalidOptions } from 'agentx-ts/kit';
import { distance } from 'fastest-levenshtein';

const MAX_TYPOS = 2;

/**
 * A class's options less its `own`, for its base class, which refuses any that it does not know. It cannot suggest one
 * of these, so a near miss is refused here. So are the `fixed` ones, which the class sets and would overwrite.
 */
export function withoutOwn<Options extends object, Own extends Record<string, true>>(
  what: string,
  options: Options,
  own: Own,
  fixed: string[],
): Omit<Options, keyof Own> {
  const others = Object.entries(options).filter(([key]) => !Object.hasOwn(own, key));
  for (const [key, value] of others) {
    if (fixed.includes(key) && value !== undefined) throw invalidOptions(`${what} has no option "${key}".`);
    const isNearMiss = Object.keys(own).some((name) => distance(key.toLowerCase(), name.toLowerCase()) <= MAX_TYPOS);
    if (isNearMiss) checkKeys(what, { [key]: value }, own);
  }
  return Object.fromEntries(others) as Omit<Options, keyof Own>;
}
