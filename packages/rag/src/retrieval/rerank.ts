import { checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { z } from 'zod';
import type { Passage } from './fuse.js';

/** Scores texts for a query. It can leave some out, and those are dropped. */
export type RerankFunction = (
  query: string,
  texts: string[],
  signal: AbortSignal,
) => Promise<{ index: number; score: number }[]>;

/** Any AI SDK reranking model, `httpReranker(...)`, or a function of your own. */
export type Reranker = RerankFunction | { modelId: string; doRerank(options: never): PromiseLike<unknown> };

export interface HttpRerankerOptions {
  /** The whole address, such as `https://api.jina.ai/v1/rerank`. */
  url: string;
  model?: string;
  apiKey?: string;
  headers?: Record<string, string>;
}

const KEYS: KeysOf<HttpRerankerOptions> = { url: true, model: true, apiKey: true, headers: true };

const TIMEOUT_MS = 30_000;
const MAX_QUOTED_LENGTH = 300;
const REPLY = z.object({ results: z.array(z.object({ index: z.int(), relevance_score: z.number() })) });

/** The form that Cohere, Jina, vLLM and others share: `{ model, query, documents }` in, `{ results }` out. */
export function httpReranker(options: HttpRerankerOptions): RerankFunction {
  checkKeys('httpReranker', options, KEYS);
  const { url, model, apiKey, headers } = options;
  if (!URL.canParse(url)) throw invalidOptions('httpReranker needs a url.');
  return async (query, documents, signal) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }), ...headers },
      body: JSON.stringify({ model, query, documents, top_n: documents.length }),
      signal,
    });
    if (!response.ok)
      throw new Error(`it answered ${response.status}: ${(await response.text()).slice(0, MAX_QUOTED_LENGTH)}`);
    return REPLY.parse(await response.json()).results.map(({ index, relevance_score: score }) => ({ index, score }));
  };
}

/** Rejects if the reranker fails, or answers with places that it was not given. */
export async function rerank(
  reranker: Reranker,
  query: string,
  passages: Passage[],
  given?: AbortSignal,
): Promise<Passage[]> {
  const texts = passages.map(({ headings, text }) => [...headings, text].join('\n').toWellFormed());
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(given ? [given] : [])]);
  const scores = await (typeof reranker === 'function' ? reranker : throughAiSdk(reranker))(query, texts, signal);

  const places = new Set(
    scores.filter(({ index, score }) => passages[index] && Number.isFinite(score)).map(({ index }) => index),
  );
  if (scores.length === 0 || places.size < scores.length) throw new Error('its scores do not fit the passages');
  return scores
    .map(({ index, score }) => ({ ...(passages[index] as Passage), score }))
    .sort((a, b) => b.score - a.score);
}

function throughAiSdk(model: Reranker): RerankFunction {
  return async (query, documents, abortSignal) => {
    const { ranking } = await (await import('ai')).rerank({
      model: model as never,
      query,
      documents,
      abortSignal,
      maxRetries: 0,
    });
    return ranking.map(({ originalIndex: index, score }) => ({ index, score }));
  };
}
