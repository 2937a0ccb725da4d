import { AgentError } from 'agentx-ts';
import { checkCounts, invalidOptions, messageOf } from 'agentx-ts/kit';
import { from, lastValueFrom, mergeMap, range } from 'rxjs';
import type { ChunkStore, EmbeddingInfo } from '../stores/chunk-store.js';

/** Any AI SDK embedding model, or a gateway id. */
export type EmbeddingModel =
  string | { provider: string; modelId: string; doEmbed(options: never): PromiseLike<unknown> };

export interface EmbeddingOptions {
  /** Without one, search is by keywords only. */
  embedding?: EmbeddingModel;
  /** The most texts in a request. Default: the provider's limit, up to 128. It is halved while requests are refused. */
  embeddingBatchSize?: number;
  /** Passed to the AI SDK, such as `{ openai: { dimensions: 256 } }`. */
  embeddingProviderOptions?: Record<string, Record<string, unknown>>;
}

/** DashScope's limits, which a model made by the OpenAI provider does not know. */
const KNOWN_LIMITS: [RegExp, number][] = [
  [/^text-embedding-v[34]$/, 10],
  [/^text-embedding-v[12]$/, 25],
];
/** Keeps a request of default chunks well under the limits that providers set on its tokens. */
const USUAL_BATCH_SIZE = 128;
const REQUESTS_AT_ONCE = 2;
const TIMEOUT_MS = 120_000;
const TOO_LARGE = [400, 413, 422];

/** Turns texts into vectors of length 1, all from the model that the collection was first indexed with. */
export class Embedder {
  readonly modelId: string;
  #batchSize: number;
  #pinned: EmbeddingInfo | undefined;

  constructor(
    private readonly options: EmbeddingOptions & { embedding: EmbeddingModel },
    private readonly store: ChunkStore,
  ) {
    const { embedding, embeddingBatchSize } = options;
    if (typeof embedding !== 'string' && typeof embedding.doEmbed !== 'function') {
      throw invalidOptions(
        "embedding must be an AI SDK embedding model, such as openai.embedding('text-embedding-3-small').",
      );
    }
    checkCounts({ embeddingBatchSize });
    this.modelId = typeof embedding === 'string' ? embedding : embedding.modelId;
    this.#batchSize =
      embeddingBatchSize ?? KNOWN_LIMITS.find(([name]) => name.test(this.modelId))?.[1] ?? USUAL_BATCH_SIZE;
  }

  /** Whether the collection has vectors yet. Rejects if they are another model's. */
  async hasVectors(): Promise<boolean> {
    this.#pinned ??= await this.store.embedding();
    if (this.#pinned && this.#pinned.model !== this.modelId) throw mismatch(this.#pinned, `not with ${this.modelId}`);
    return this.#pinned !== undefined;
  }

  /** In the order of the texts. */
  async embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    await this.hasVectors();
    const size = Math.min(this.#batchSize, texts.length);
    const batches: Float32Array[][] = [];
    const send = async (index: number) => {
      batches[index] = await this.#request(texts.slice(index * size, (index + 1) * size), signal);
    };
    const requests = range(Math.ceil(texts.length / size) || 0).pipe(
      mergeMap((index) => from(send(index)), REQUESTS_AT_ONCE),
    );
    await lastValueFrom(requests, { defaultValue: undefined });

    const vectors = batches.flat();
    if (vectors[0])
      this.#pinned ??= await this.store.pinEmbedding({ model: this.modelId, dimensions: vectors[0].length });
    await this.hasVectors();
    const odd = vectors.find(({ length }) => length !== this.#pinned?.dimensions);
    if (odd) throw mismatch(this.#pinned as EmbeddingInfo, `and the model now gives ${odd.length}`);
    return vectors;
  }

  async #request(texts: string[], signal: AbortSignal | undefined): Promise<Float32Array[]> {
    if (texts.length <= this.#batchSize) {
      try {
        return await this.#send(texts, signal);
      } catch (cause) {
        signal?.throwIfAborted();
        const mayBeTooLarge = texts.length > 1 && TOO_LARGE.includes((cause as { statusCode: number }).statusCode);
        if (!mayBeTooLarge)
          throw new AgentError('EMBEDDING_FAILED', `Embedding with ${this.modelId} failed: ${messageOf(cause)}`, {
            cause,
          });
      }
    }
    const half = Math.ceil(texts.length / 2);
    const vectors = [
      ...(await this.#request(texts.slice(0, half), signal)),
      ...(await this.#request(texts.slice(half), signal)),
    ];
    // Only now is it clear that the number was the trouble, and not one of the texts.
    this.#batchSize = Math.min(this.#batchSize, texts.length > this.#batchSize ? this.#batchSize : half);
    return vectors;
  }

  async #send(texts: string[], signal: AbortSignal | undefined): Promise<Float32Array[]> {
    const { embedMany } = await import('ai');
    const { embeddings } = await embedMany({
      model: this.options.embedding as never,
      values: texts.map((text) => text.toWellFormed()),
      providerOptions: this.options.embeddingProviderOptions as never,
      maxParallelCalls: 1,
      abortSignal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    if (embeddings.length !== texts.length)
      throw new Error(`it gave ${embeddings.length} vectors for ${texts.length} texts`);
    return embeddings.map(unitVector);
  }
}

export function mismatch({ model, dimensions }: EmbeddingInfo, problem: string): AgentError {
  const advice = 'Use that model and size, or index the documents again under another `collection`.';
  return new AgentError(
    'EMBEDDING_MISMATCH',
    `This collection is indexed with ${model} at ${dimensions} dimensions, ${problem}. ${advice}`,
  );
}

function unitVector(values: number[]): Float32Array {
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  if (!(length > 0 && Number.isFinite(length))) throw new Error('it gave a vector that is empty, zero or not a number');
  return new Float32Array(values).map((value) => value / length);
}
