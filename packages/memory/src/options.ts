import type { AiSdkModel, Model } from 'agentx-ts';
import { checkCounts, checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import type { ChunkStoreTarget, EmbeddingOptions } from 'agentx-ts/rag';
import { PROMPTS } from './prompts.js';

export interface MemoryOptions extends EmbeddingOptions {
  /** Anything that `openKnowledge` takes, such as the agent's store. All processes need the same. */
  store: ChunkStoreTarget;
  /** Default `memories`. */
  collection?: string;
  /** The model that extracts and compares facts. Default: the agent's. */
  model?: Model | AiSdkModel;
  /** Facts taken from one run. Default 3. */
  maxFacts?: number;
  /** A new fact is compared with this many similar memories, and as many of the latest. Default 5. */
  compareWith?: number;
  /** Memories recalled for a run. Default 5. */
  limit?: number;
  /** Those of a conversation's earlier runs stay, so that its cache holds, up to this many in all. Default four times `limit`. */
  maxShown?: number;
  /** Whether the latest memories fill the places that the search leaves. Default true, since keywords miss much. */
  fillWithLatest?: boolean;
  /** The least cosine similarity at which a vector counts as a match. It depends on the model, so there is no default. */
  minSimilarity?: number;
  prompts?: Partial<typeof PROMPTS>;
}

const KEYS: KeysOf<MemoryOptions> = {
  store: true,
  collection: true,
  embedding: true,
  embeddingBatchSize: true,
  embeddingProviderOptions: true,
  model: true,
  maxFacts: true,
  compareWith: true,
  limit: true,
  maxShown: true,
  fillWithLatest: true,
  minSimilarity: true,
  prompts: true,
};

export type MemoryConfig = ReturnType<typeof configOf>;

export function configOf(options: MemoryOptions) {
  checkKeys('memory', options, KEYS);
  checkKeys("memory's prompts", options?.prompts, PROMPTS);
  if (!options?.store)
    throw invalidOptions("memory needs a `store`, such as the agent's or the path of a SQLite file.");
  const { model, maxFacts = 3, compareWith = 5, limit = 5, maxShown = 4 * limit, fillWithLatest = true } = options;
  checkCounts({ maxFacts, compareWith, limit });
  checkCounts({ maxShown }, limit);
  if (Math.max(limit, compareWith) > 100) throw invalidOptions('limit and compareWith must be at most 100.');
  return { model, maxFacts, compareWith, limit, maxShown, fillWithLatest, prompts: { ...PROMPTS, ...options.prompts } };
}
