import { closest, distance } from 'fastest-levenshtein';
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
    const shown = typeof value === 'string' ? `"${value}"` : value;
    throw invalidOptions(`${name} must be a whole number of at least ${least}, not ${shown}.`);
  }
}

/** Ids go in plain text columns, where NUL is refused and two different broken surrogates would become one id. */
export function checkId(name: string, id: unknown): void {
  if (typeof id === 'string' && id && id.length <= MAX_ID_LENGTH && id.isWellFormed() && !id.includes('\0')) return;
  throw invalidOptions(
    `${name} must be a string of 1 to ${MAX_ID_LENGTH} characters, with no NUL and no unpaired surrogate.`,
  );
}

/** All the keys of an options type, of every branch if it is a union. The compiler keeps such a table complete. */
export type KeysOf<Options> = Record<Options extends unknown ? keyof Options : never, true>;

/** Builds a `KeysOf` table from a list of keys. */
export function keysOf<Key extends string>(...keys: Key[]): Record<Key, true> {
  return Object.fromEntries(keys.map((key) => [key, true])) as Record<Key, true>;
}

/** Beside an options type, this lets the compiler infer which of its keys were given. */
export type WithKeys<Keys extends PropertyKey> = { [Key in Keys]?: unknown };

/** A misspelt option would silently not apply, so any key that is not known is refused. `what` is such as "openStore". */
export function checkKeys(what: string, options: object | undefined, known: object): void {
  for (const key in options) {
    if (Object.hasOwn(known, key) || options[key as keyof object] === undefined) continue;
    throw invalidOptions(`${what} has no option "${key}". ${suggestion(key, Object.keys(known))}`);
  }
}

/** Refuses a key that `defaults` lacks, and fills in those that are not set. */
export function withDefaults<Options extends object, Defaults extends Record<keyof Options, unknown>>(
  what: string,
  options: Options | undefined,
  defaults: Defaults,
): { [Key in keyof Defaults]: Defaults[Key] | Exclude<Options[Key & keyof Options], undefined> } {
  checkKeys(what, options, defaults);
  return {
    ...defaults,
    ...Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined)),
  };
}

/** The nearest of the names if one is near, and otherwise all of them. */
export function suggestion(given: string, names: readonly string[]): string {
  const nearest = nearestTo(given, names, Math.max(2, given.length / 2));
  return nearest ? `Did you mean "${nearest}"?` : `It takes: ${names.join(', ') || '(none)'}.`;
}

export function nearestTo(given: string, names: readonly string[], maxDistance: number): string | undefined {
  const lowered = names.map((name) => name.toLowerCase());
  const wanted = given.slice(0, 100).toLowerCase();
  const nearest = names.length > 0 ? closest(wanted, lowered) : '';
  return distance(wanted, nearest) <= maxDistance ? names[lowered.indexOf(nearest)] : undefined;
}

/** For an object that may have members of its own, such as a plugin. Only one that is nearly a known name is refused. */
export function checkNearMisses(what: string, members: readonly string[], known: object): void {
  for (const member of members.filter((each) => !Object.hasOwn(known, each))) {
    const nearest = nearestTo(member, Object.keys(known), member.length > 8 ? 2 : 0);
    if (nearest) throw invalidOptions(`${what} has no "${member}". Did you mean "${nearest}"?`);
  }
}

/** Refuses an option that is set and is not one of those values. */
export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (value === undefined || choices.includes(value)) return;
  const listed = choices.map((choice) => JSON.stringify(choice)).join(', ');
  throw invalidOptions(`${name} must be one of ${listed}, not ${JSON.stringify(value)}.`);
}
