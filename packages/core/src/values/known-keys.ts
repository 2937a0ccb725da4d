import { closest, distance } from 'fastest-levenshtein';
import { invalidOptions } from './errors.js';

/** All the keys of an options type, of every branch if it is a union. The compiler keeps such a table complete. */
export type KeysOf<Options> = Record<Options extends unknown ? keyof Options : never, true>;

/** A misspelt option would silently not apply, so any key that is not known is refused. `what` is such as "openStore". */
export function checkKeys(what: string, options: object | undefined, known: object): void {
  for (const key in options) {
    if (Object.hasOwn(known, key) || options[key as keyof object] === undefined) continue;
    throw invalidOptions(`${what} has no option "${key}". ${suggestion(key, Object.keys(known))}`);
  }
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
