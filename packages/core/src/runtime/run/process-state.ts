import type { LiveEvent } from '../../journal/events.js';
import type { Store } from '../../journal/store.js';
import { cached, Listeners } from '../../values/maps.js';

/** A delta with the `seq` that it follows. */
export interface PlacedDelta {
  event: LiveEvent;
  after: number;
}

/** What this process knows about a store's conversations beyond what is stored. */
export class ProcessState {
  /** Deltas of the runs in this process. */
  readonly deltas = new Listeners<PlacedDelta>();
  /** Gets every one of them, to pass to other processes. */
  relay?: (delta: PlacedDelta) => void;
  /** Runs that were called and do not hold their lease yet, so that a stop can wait for them. */
  readonly opening = new InFlight();
  /** Runs that have been halted and are winding up, so that a call straight afterwards can wait for them. */
  readonly closing = new InFlight();
  /** The last in line of the calls that wait their turn. */
  readonly queue = new InFlight();
  /** The plugins that have been set up for this store. */
  readonly setUps = new WeakMap<object, Promise<void>>();
  /** Tokens of leases that this process holds and can no longer use, because the store failed. */
  readonly abandoned = new Map<string, number>();
}

/** The latest unsettled piece of work for each conversation. */
class InFlight {
  readonly #latest = new Map<string, Promise<void>>();

  /** Resolves when that work has settled, whichever way. */
  get(conversationId: string): Promise<void> | undefined {
    return this.#latest.get(conversationId);
  }

  track<Value>(conversationId: string, work: Promise<Value>): Promise<Value> {
    const forget = () => {
      if (this.#latest.get(conversationId) === settled) this.#latest.delete(conversationId);
    };
    const settled: Promise<void> = work.then(forget, forget);
    this.#latest.set(conversationId, settled);
    return work;
  }
}

const byStore = new WeakMap<Store, ProcessState>();

export function processStateOf(store: Store): ProcessState {
  return cached(byStore, store, () => new ProcessState());
}

/**
 * Connects a store's deltas to other processes. `send` gets those of this process's runs, and the function that is
 * returned gives those of another's to the watchers here.
 */
export function relayDeltas(store: Store, send?: (delta: PlacedDelta) => void): (delta: PlacedDelta) => void {
  const state = processStateOf(store);
  if (send) state.relay = send;
  return (delta) => state.deltas.notify(delta.event.conversationId, delta);
}
