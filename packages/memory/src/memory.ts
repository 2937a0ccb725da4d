import type { Plugin } from 'agentx-ts';
import { checkKeys, type KeysOf, messageOf } from 'agentx-ts/kit';
import { openKnowledge } from 'agentx-ts/rag';
import { Forgettings } from './forgettings.js';
import { learnFrom } from './learn.js';
import { type Memory, MemoryBook, type Page } from './memory-book.js';
import { configOf, type MemoryOptions } from './options.js';
import { recall, sectionFor } from './recall.js';

export interface MemoryPlugin extends Plugin {
  /** A user's memories, the most recently changed first. `limit` is 100 by default. */
  list(userId: string, page?: Page): Promise<Memory[]>;
  add(userId: string, text: string): Promise<Memory>;
  /** Undefined if that user has no such memory. */
  edit(userId: string, id: string, text: string): Promise<Memory | undefined>;
  /** False if that user has no such memory. */
  forget(userId: string, id: string): Promise<boolean>;
  /** Resolves to how many there were. */
  forgetAll(userId: string): Promise<number>;
  /** Waits for the pending extractions of the agents that have this plugin, including those from before a restart. */
  flush(): Promise<void>;
  /** Closes its store, unless that is an agent's. Call it after the agents' `shutdown`. */
  disconnect(): Promise<void>;
}

type Jobs = Parameters<NonNullable<Plugin['attach']>>[0];

const PAGE_KEYS: KeysOf<Page> = { offset: true, limit: true };

/** Long-term memory: what a user says in one conversation reaches their later ones. A run without a `userId` has none. */
export async function memory(options: MemoryOptions): Promise<MemoryPlugin> {
  const config = configOf(options);
  const { store, collection = 'memories', embedding, embeddingBatchSize, embeddingProviderOptions } = options;
  const knowledge = await openKnowledge(store, { collection, embedding, embeddingBatchSize, embeddingProviderOptions });
  // A ChunkStore of the user's own is a single collection.
  const isOwnStore = typeof store === 'object' && 'searchTerms' in store;
  const marks = isOwnStore ? knowledge : await openKnowledge(store, { collection: `${collection} marks` });
  const book = new MemoryBook(knowledge, options.minSimilarity);
  const forgettings = new Forgettings(marks);
  // Weak, because some applications make an agent for each request.
  const agents = new Set<WeakRef<Jobs>>();
  const collected = new FinalizationRegistry<WeakRef<Jobs>>((reference) => agents.delete(reference));

  return {
    name: 'memory',
    instructionsGoLast: true,
    instructions: (ctx) => ctx.userId && sectionFor(ctx, ctx.userId, book, config).catch(goOnWithout),
    async beforeRound(ctx) {
      const { userId } = ctx;
      if (!userId || ctx.totals.rounds > 0) return undefined;
      const activity = { type: 'retrieval', source: 'memory', query: ctx.input } as const;
      const [lastForgetting, shown] = await Promise.all([
        forgettings.latestNumber(userId).catch(goOnWithout),
        ctx.announce(activity, () => recall(ctx, userId, book, config)).catch(goOnWithout),
      ]);
      const isNews = lastForgetting !== undefined && lastForgetting !== ctx.state.lastForgetting;
      const state = { ...(shown && { shown }), ...(isNews && { lastForgetting }) };
      return shown || isNews ? { state } : undefined;
    },
    async beforeEnd({ status }, { userId, state }) {
      if (status !== 'completed' || !userId) return undefined;
      // A workflow has no round before which to note it.
      const lastForgetting = state.lastForgetting ?? (await forgettings.latestNumber(userId).catch(goOnWithout));
      return { job: { key: userId, data: { lastForgetting } } };
    },
    runJob: (job) => learnFrom(job, { book, forgettings, config }),
    attach(jobs) {
      const reference = new WeakRef(jobs);
      agents.add(reference);
      collected.register(jobs, reference);
    },

    async list(userId, page) {
      checkKeys('memory.list', page, PAGE_KEYS);
      return book.list(userId, page);
    },
    add: (userId, text) => book.put(userId, { text, toldAt: Date.now() }),
    edit: async (userId, id, text) =>
      (await book.get(userId, id)) && book.put(userId, { id, text, toldAt: Date.now() }),
    async forget(userId, id) {
      const forgotten = await book.get(userId, id);
      if (!forgotten) return false;
      await forgettings.record(userId, forgotten);
      return book.remove(userId, id);
    },
    async forgetAll(userId) {
      await forgettings.record(userId);
      const all = await book.list(userId, { limit: Number.POSITIVE_INFINITY });
      for (const { id } of all) await book.remove(userId, id);
      return all.length;
    },
    flush: async () => void (await Promise.all([...agents].map((reference) => reference.deref()?.flush()))),
    disconnect: async () => void (await Promise.all([book.close(), forgettings.close()])),
  };
}

function goOnWithout(error: unknown): undefined {
  process.emitWarning(`A run went on without its memories: ${messageOf(error)}`);
}
