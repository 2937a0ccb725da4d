import { AgentError } from 'agentx-ts';
import { checkCounts, invalidOptions, messageOf } from 'agentx-ts/kit';
import type { Embedder } from '../indexing/embedder.js';
import { termsOf } from '../indexing/terms.js';
import type { ChunkQuery, ChunkStore } from '../stores/chunk-store.js';
import { conditionsOf, type Filter } from '../stores/labels.js';
import { fuse, type Passage, type Ranking } from './fuse.js';
import { type Reranker, rerank } from './rerank.js';

/** A step that failed, and that the search went on without. */
export interface Problem {
  step: 'compress' | 'rewrite' | 'hyde' | 'multiQuery' | 'embedding' | 'rerank';
  message: string;
}

export interface RankOptions {
  filter?: Filter;
  /** Default 5, and at most 100. */
  limit?: number;
  /** Default `hybrid`, which is `keyword` for a knowledge base without vectors. */
  method?: 'hybrid' | 'keyword' | 'vector';
  /** Leaves out what only a vector has found, if its cosine similarity is below this. */
  minSimilarity?: number;
  /** Orders the best 20 passages, or twice the limit, again. */
  rerank?: Reranker;
  /** More texts to search for. Their results are fused with the query's. */
  variants?: readonly string[];
  /** Default: `process.emitWarning`. */
  onProblem?(problem: Problem): void;
  signal?: AbortSignal;
}

const MAX_LIMIT = 100;
/** The start of a longer message says enough of what it is about. */
const MAX_QUERY_LENGTH = 2000;
const MAX_TERMS = 256;
/** Children asked of each index, for each passage wanted. Several often share a parent. */
const CHILDREN_PER_PASSAGE = 10;
const MIN_RERANKED = 20;

export async function search(
  { store, embedder }: { store: ChunkStore; embedder: Embedder | undefined },
  spaces: string[],
  query: string,
  options: RankOptions,
): Promise<Passage[]> {
  const {
    filter = {},
    limit = 5,
    method = 'hybrid',
    minSimilarity = -1,
    variants = [],
    onProblem = warn,
    signal,
  } = options;
  checkRankOptions(options);
  if (typeof query !== 'string') throw invalidOptions('The query must be a string.');
  if (method === 'vector' && !embedder) throw invalidOptions("method: 'vector' needs an embedding model.");

  const texts = [
    ...new Set([query, ...variants].map((text) => text.trim().slice(0, MAX_QUERY_LENGTH)).filter(Boolean)),
  ];
  const wanted: ChunkQuery = {
    spaces,
    conditions: conditionsOf(filter),
    limit: Math.max(limit, 5) * CHILDREN_PER_PASSAGE,
  };
  const survive = (step: Problem['step'], error: unknown) => {
    signal?.throwIfAborted();
    onProblem({ step, message: messageOf(error) });
  };

  const byKeywords = async (text: string): Promise<Ranking> => {
    const terms = [...new Set(termsOf(text))].slice(0, MAX_TERMS);
    return { byVector: false, hits: terms.length > 0 ? await store.searchTerms(terms, wanted) : [] };
  };
  const byVectors = async (): Promise<Ranking[]> => {
    if (method === 'keyword' || !(await embedder?.hasVectors())) return [];
    const vectors = await embedder?.embed(texts, signal).catch((error) => {
      if (method === 'vector' || !AgentError.is(error, 'EMBEDDING_FAILED')) throw error;
      survive('embedding', error);
    });
    const found = await Promise.all((vectors ?? []).map((vector) => store.searchVector(vector, wanted)));
    return found.map((hits) => ({ byVector: true, hits: hits.filter(({ score }) => score >= minSimilarity) }));
  };
  const [vectors, keywords] = await Promise.all([
    byVectors(),
    Promise.all(method === 'vector' ? [] : texts.map(byKeywords)),
  ]);

  const fused = fuse([...keywords, ...vectors]);
  if (!options.rerank || fused.length === 0) return fused.slice(0, limit);
  const candidates = fused.slice(0, Math.max(MIN_RERANKED, 2 * limit));
  const reranked = await rerank(options.rerank, texts[0] as string, candidates, signal).catch((error) =>
    survive('rerank', error),
  );
  return (reranked ?? fused).slice(0, limit);
}

export function checkRankOptions({ limit = 1, method = 'hybrid' }: RankOptions): void {
  checkCounts({ limit });
  if (limit > MAX_LIMIT) throw invalidOptions(`limit must be at most ${MAX_LIMIT}.`);
  if (!['hybrid', 'keyword', 'vector'].includes(method))
    throw invalidOptions("method must be 'hybrid', 'keyword' or 'vector'.");
}

export function warn({ step, message }: Problem): void {
  process.emitWarning(`A search went on without its ${step} step: ${message}`);
}
