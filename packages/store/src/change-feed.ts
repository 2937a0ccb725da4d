import { Listeners, type Thread, type ThreadListener } from '#core';
import type { Database } from './database.js';

/** Tells listeners about changes: at once for this store's own, and by looking for those of other processes. */
export class ChangeFeed {
  readonly #listeners = new Listeners<Thread | undefined>();
  readonly #due = new Set<string>();
  #subscriptions = 0;
  #stopWatching: (() => void) | undefined;
  #isLooking = false;
  #isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly read: (conversationIds: string[]) => Promise<Thread[]>,
  ) {}

  subscribe(conversationId: string, listener: ThreadListener): () => void {
    const remove = this.#listeners.add(conversationId, listener);
    this.#subscriptions++;
    if (!this.#isClosed) {
      this.#stopWatching ??= this.database.watch((conversationIds) => void this.#look(conversationIds));
    }
    return () => {
      remove();
      if (--this.#subscriptions === 0) this.#stop();
    };
  }

  publish(conversationId: string, thread: Thread | undefined): void {
    this.#listeners.notify(conversationId, thread);
  }

  /** Prompts every listener to read again, and so to learn that the store is closed. */
  close(): void {
    this.#isClosed = true;
    this.#stop();
    for (const conversationId of this.#listeners.conversationIds()) this.publish(conversationId, undefined);
  }

  #stop(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  async #look(conversationIds = this.#listeners.conversationIds()): Promise<void> {
    for (const id of conversationIds) {
      if (this.#listeners.has(id)) this.#due.add(id);
    }
    if (this.#isLooking) return;
    this.#isLooking = true;
    while (this.#due.size > 0) {
      const ids = [...this.#due];
      this.#due.clear();
      // While the database is away there is no news. Runs learn of the outage from their own writes.
      const threads = await this.read(ids).catch(() => undefined);
      if (!threads) break;
      const byId = new Map(threads.map((thread) => [thread.conversationId, thread]));
      for (const id of ids) this.publish(id, byId.get(id));
    }
    this.#isLooking = false;
  }
}
