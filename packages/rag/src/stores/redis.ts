import { AgentError } from 'agentx-ts';
import { importPeer, messageOf } from 'agentx-ts/kit';
import { storeFailure } from 'agentx-ts/store';
import { termWeights, totalsOf } from './bm25.js';
import {
  bytesOf,
  type ChunkQuery,
  type ChunkStore,
  type EmbeddingInfo,
  EXACT_UP_TO,
  type Hit,
  hitFrom,
  type IndexedDocument,
} from './chunk-store.js';
import type { LabelCondition } from './labels.js';
import { REPLACE, SEARCH_TERMS, SEARCH_VECTOR, VECTORS } from './redis-scripts.js';

/** The part of @redis/client that is used here. */
interface Client {
  on(event: 'error', listener: () => void): void;
  connect(): Promise<unknown>;
  sendCommand(words: (string | Buffer)[]): Promise<unknown>;
  isOpen: boolean;
  close(): Promise<void>;
}

const RECONNECT_MS = 200;
/** Filters take no exponents. */
const DECIMAL = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 17 });

export async function openRedis(url: string, collection: string): Promise<ChunkStore> {
  const { createClient } = await importPeer<{ createClient(options: object): Client }>(
    '@redis/client',
    'A Redis store',
    (name) => import(/* webpackIgnore: true */ name),
  );
  let hasConnected = false;
  const socket = { reconnectStrategy: () => hasConnected && RECONNECT_MS };
  // While the server is away a command fails at once, and reports why; the client's own event adds nothing to that.
  const client = createClient({ url, RESP: 2, disableOfflineQueue: true, socket });
  client.on('error', () => {});
  await client.connect().catch((cause) => {
    throw new AgentError('STORE_FAILED', `Could not open Redis at ${new URL(url).host}: ${messageOf(cause)}`, {
      cause,
    });
  });
  hasConnected = true;
  return new RedisChunkStore(client, collection);
}

/** Sorted sets for BM25, and Redis 8's vector sets. redis-scripts.ts has the keys. */
class RedisChunkStore implements ChunkStore {
  constructor(
    private readonly client: Client,
    private readonly collection: string,
  ) {}

  async embedding(): Promise<EmbeddingInfo | undefined> {
    const stored = await this.#send<string | null>('HGET', 'agentx:rag:collections', this.collection);
    return stored ? JSON.parse(stored) : undefined;
  }

  /** A script that fails is not undone, so a server without vector sets must be found out before one runs. */
  async pinEmbedding(info: EmbeddingInfo): Promise<EmbeddingInfo> {
    const [command] = await this.#send<unknown[]>('COMMAND', 'INFO', 'VADD');
    if (!command) throw new AgentError('STORE_FAILED', 'Vectors need Redis 8 or later, and this server has no VADD.');
    await this.#send('HSETNX', 'agentx:rag:collections', this.collection, JSON.stringify(info));
    return (await this.embedding()) as EmbeddingInfo;
  }

  async replace(space: string, { info, labels, parents, chunks }: IndexedDocument): Promise<void> {
    const totals = await this.#send<(string | null)[]>('HMGET', `${prefixOf(space)}totals`, 'chunks', 'terms');
    const weights = termWeights(chunks, { chunks: Number(totals[0]), terms: Number(totals[1]) });
    // What the script only stores goes as text, since Lua would change its numbers and refuse some of its strings.
    const document = {
      info: JSON.stringify(info),
      labels: JSON.stringify({ tags: labels.tags, ...labels.numbers }),
      updatedAt: String(info.updatedAt),
      length: totalsOf(chunks).terms,
      parents: parents.map((parent) => JSON.stringify(parent)),
      chunks: chunks.map(({ chunk, parent, hash }, number) => ({
        data: JSON.stringify(chunk),
        parent,
        hash,
        terms: weights[number]?.map(([term]) => term),
        weights: weights[number]?.map(([, weight]) => String(weight)),
      })),
    };
    const vectors = chunks.flatMap(({ vector }) => (vector ? [bytesOf(vector)] : []));
    await this.#run(REPLACE, [prefixOf(space), info.id, JSON.stringify(document), ...vectors]);
  }

  async remove(space: string, id: string): Promise<boolean> {
    return (await this.#run(REPLACE, [prefixOf(space), id])) === 1;
  }

  async documents(space: string, { ids, offset = 0, limit }: Parameters<ChunkStore['documents']>[1]) {
    const prefix = prefixOf(space);
    const range = [String(offset), String(offset + limit - 1), 'REV'];
    const wanted = ids ?? (await this.#send<string[]>('ZRANGE', `${prefix}documents`, ...range));
    const stored = await Promise.all(wanted.map((id) => this.#send<string | null>('HGET', prefix + id, 'info')));
    const found = stored.flatMap((info) => (info ? JSON.parse(info) : []));
    return ids ? found.sort((a, b) => b.updatedAt - a.updatedAt).slice(offset, offset + limit) : found;
  }

  async vectors(space: string, id: string): Promise<Map<string, Float32Array>> {
    const found = await this.#run<[string, string[]][]>(VECTORS, [prefixOf(space), id]);
    return new Map(found.map(([hash, values]) => [hash, new Float32Array(values.map(Number))]));
  }

  searchTerms(terms: string[], query: ChunkQuery): Promise<Hit[]> {
    return this.#search(SEARCH_TERMS, query, { terms });
  }

  searchVector(vector: Float32Array, query: ChunkQuery): Promise<Hit[]> {
    const filter = query.conditions.map(expressionOf).join(' and ');
    return this.#search(SEARCH_VECTOR, query, { filter, exactUpTo: EXACT_UP_TO }, bytesOf(vector));
  }

  async close(): Promise<void> {
    if (this.client.isOpen) await this.client.close();
  }

  async #search(
    script: string,
    { spaces, conditions, limit }: ChunkQuery,
    more: object,
    ...rest: Buffer[]
  ): Promise<Hit[]> {
    const query = JSON.stringify({ prefixes: spaces.map(prefixOf), conditions, limit, ...more });
    const rows = await this.#run<[string, string, string, string][]>(script, [query, ...rest]);
    const hits = rows.map((row) => hitFrom(...row));
    return hits.sort((a, b) => b.score - a.score).slice(0, limit);
  }

  #run<Reply>(script: string, values: (string | Buffer)[]): Promise<Reply> {
    return this.client.sendCommand(['EVAL', script, '0', ...values]).catch(fail) as Promise<Reply>;
  }

  #send<Reply>(...words: string[]): Promise<Reply> {
    return this.client.sendCommand(words).catch(fail) as Promise<Reply>;
  }
}

function fail(error: unknown): never {
  throw storeFailure(error);
}

function prefixOf(space: string): string {
  return `agentx:rag:${space}:`;
}

function expressionOf(condition: LabelCondition): string {
  if (!('anyTag' in condition)) return `.${condition.label} ${condition.operator} ${DECIMAL.format(condition.value)}`;
  return `(${condition.anyTag.map((tag) => `"${tag}" in .tags`).join(' or ') || '0'})`;
}
