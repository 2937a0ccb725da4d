// Parallel calls read and write one plugin's state. Each write is kept as a change from what its call had read, so that
// none is lost whatever the order in which they commit, and none counts if its call fails.

import { isDeepStrictEqual } from 'node:util';
import { isObject, type Json, type JsonObject } from '../../values/json.js';

/** A number that changes by more than this is a time or an id, and no count. */
const LARGEST_COUNT = 1e9;

interface Write {
  owner: StagedState;
  key: string;
  /** The state as the call had last seen it. Absent if it had not read this key, and so means to replace the value. */
  seen: JsonObject | undefined;
  value: Json;
}

/** What the calls to one plugin's tools have written that the journal does not hold yet, oldest first. */
interface PendingState {
  writes: Set<Write>;
  committing: Set<JsonObject>;
}

const pendingByRun = new WeakMap<object, Map<string, PendingState>>();

export function pendingStateOf(run: object, plugin: string): PendingState {
  const byPlugin = pendingByRun.get(run) ?? new Map<string, PendingState>();
  const pending = byPlugin.get(plugin) ?? { writes: new Set(), committing: new Set() };
  pendingByRun.set(run, byPlugin.set(plugin, pending));
  return pending;
}

/** One call's view of its plugin's state. */
export class StagedState {
  #seen: JsonObject | undefined;
  readonly #keysRead = new Set<string | symbol>();

  constructor(
    private readonly committed: () => JsonObject,
    private readonly pending: PendingState,
  ) {}

  /** With what the calls beside this one have written so far. */
  get(): JsonObject {
    const state = this.#base();
    for (const write of this.pending.writes) state[write.key] = orElse(applied(write, state), write.value);
    this.#seen = state;
    return noticingReads(structuredClone(state), this.#keysRead);
  }

  set(patch: JsonObject): void {
    const seen = this.#seen;
    for (const [key, value] of Object.entries(patch)) {
      this.pending.writes.add({ owner: this, key, seen: this.#keysRead.has(key) ? seen : undefined, value });
    }
    this.#seen = seen && { ...seen, ...patch };
  }

  discard(): void {
    for (const write of this.pending.writes) if (write.owner === this) this.pending.writes.delete(write);
  }

  /** Gives `commit` the keys that this call has changed, with their values as they must be stored now. */
  async commitWith(commit: (patch: JsonObject) => Promise<void>): Promise<void> {
    const { writes, committing } = this.pending;
    const base = this.#base();
    const changed = new Map<string, Json>();
    const earlier: Write[] = [];
    for (const write of writes) {
      if (write.owner !== this) {
        earlier.push(write);
        continue;
      }
      const value = applied(write, { ...base, ...Object.fromEntries(changed) });
      // A value that cannot be told apart from the writes that it was built on takes their place.
      if (value === undefined) for (const other of earlier) if (other.key === write.key) writes.delete(other);
      changed.set(write.key, orElse(value, write.value));
    }
    this.discard();

    const patch = Object.fromEntries(changed);
    committing.add(patch);
    await commit(patch).finally(() => committing.delete(patch));
  }

  #base(): JsonObject {
    return Object.assign(this.committed(), ...this.pending.committing);
  }
}

/** Getters notice the keys that it has, and its prototype those that it lacks. A proxy itself could not be cloned. */
function noticingReads(state: JsonObject, keysRead: Set<string | symbol>): JsonObject {
  const lacking = new Proxy({}, { get: (target, key) => keysRead.add(key) && Reflect.get(target, key) });
  const noticing = Object.create(lacking);
  for (const key of Object.keys(state)) {
    const get = () => keysRead.add(key) && state[key];
    const set = (value: Json) => Object.assign(state, { [key]: value });
    Object.defineProperty(noticing, key, { get, set, enumerable: true, configurable: true });
  }
  return noticing;
}

function orElse(value: Json | undefined, otherwise: Json): Json {
  return value === undefined ? otherwise : value;
}

function applied({ key, seen, value }: Write, state: JsonObject): Json | undefined {
  return seen ? rebased(seen[key], value, state[key]) : value;
}

/** Makes the change from `before` to `after` in `current`. Undefined if it is not one of counting, appending or setting fields. */
function rebased(before: Json | undefined, after: Json, current: Json | undefined): Json | undefined {
  if (isDeepStrictEqual(before, current)) return after;
  if (isDeepStrictEqual(before, after)) return current;

  if (typeof after === 'number') {
    const [from = 0, now = 0] = [before, current];
    const isCount = typeof from === 'number' && typeof now === 'number' && Math.abs(after - from) < LARGEST_COUNT;
    return isCount ? now + (after - from) : undefined;
  }
  if (Array.isArray(after)) {
    const [from = [], now = []] = [before, current];
    const hasGrown = Array.isArray(from) && Array.isArray(now) && isDeepStrictEqual(after.slice(0, from.length), from);
    return hasGrown ? [...now, ...after.slice(from.length)] : undefined;
  }
  const [from = {}, now = {}] = [before, current];
  if (!isObject(after) || !isObject(from) || !isObject(now)) return undefined;
  const kept = Object.entries(now).filter(([key]) => key in after || !(key in from));
  const changed = Object.entries(after)
    .filter(([key, item]) => !isDeepStrictEqual(item, from[key]))
    .map(([key, item]) => [key, rebased(from[key], item, now[key])] as const);
  return changed.some(([, item]) => item === undefined)
    ? undefined
    : (Object.fromEntries([...kept, ...changed]) as Json);
}
