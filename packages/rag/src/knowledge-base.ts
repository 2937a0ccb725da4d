import { resolve } from 'node:path';
import { AgentError } from 'agentx-ts';
import { checkCounts, checkId, checkKeys, invalidOptions, type KeysOf, messageOf } from 'agentx-ts/kit';
import { from, lastValueFrom, mergeMap } from 'rxjs';
import { digest } from './digest.js';
import { Embedder, type EmbeddingOptions } from './indexing/embedder.js';
import { type Indexed, type IndexOptions, indexDocument } from './indexing/indexer.js';
import { type DocumentInput, expand, type Found } from './indexing/inputs.js';
import { checkParseOptions, PARSE_KEYS } from './parsing/parse-document.js';
import type { Passage } from './retrieval/fuse.js';
import { type RankOptions, search } from './retrieval/search.js';
import { splitRules } from './splitting/split.js';
import { type ChunkStore, type DocumentInfo, documentIdOf } from './stores/chunk-store.js';
import { type ChunkStoreTarget, openChunkStore } from './stores/open-chunk-store.js';

export interface KnowledgeOptions extends EmbeddingOptions, Omit<IndexOptions, 'metadata' | 'signal'> {
  /** Knowledge bases in one database need different names. Each can have its own embedding model. Default `documents`. */
  collection?: string;
}

/** Whose documents, and which of their sets. */
export interface Shelf {
  /** Documents added with a `userId` are found only with it. Those added without one are shared by everyone. */
  userId?: string;
  /** Default `default`. */
  namespace?: string;
}

export interface AddOptions extends Shelf, IndexOptions {
  /** Called as each document is done. */
  onProgress?(report: DocumentReport, progress: { done: number; total: number }): void;
}

export type DocumentReport = { source: string } & (Indexed | { status: 'failed'; error: AgentError });

export interface SearchOptions extends RankOptions {
  /** Searches this user's documents as well as the shared ones. */
  userId?: string;
  /** One or several. Default `default`. */
  namespace?: string | readonly string[];
}

interface ListOptions extends Shelf {
  sources?: readonly string[];
  offset?: number;
  limit?: number;
}

const KNOWLEDGE_KEYS: KeysOf<KnowledgeOptions> = {
  collection: true,
  embedding: true,
  embeddingBatchSize: true,
  embeddingProviderOptions: true,
  parsers: true,
  encoding: true,
  maxFileBytes: true,
  split: true,
};
const SHELF_KEYS: KeysOf<Shelf> = { userId: true, namespace: true };
const ADD_KEYS: KeysOf<AddOptions> = { ...SHELF_KEYS, ...PARSE_KEYS, split: true, metadata: true, onProgress: true };
const LIST_KEYS: KeysOf<ListOptions> = { ...SHELF_KEYS, sources: true, offset: true, limit: true };
const SEARCH_KEYS: KeysOf<SearchOptions> = {
  ...SHELF_KEYS,
  filter: true,
  limit: true,
  method: true,
  minSimilarity: true,
  rerank: true,
  variants: true,
  onProblem: true,
  signal: true,
};

const DOCUMENTS_AT_ONCE = 4;
const MAX_NAMESPACES = 50;
const MAX_NAMED_FAILURES = 10;

/** Opens a knowledge base, and creates or migrates its tables. By default it is a SQLite file, searched by keywords. */
export async function openKnowledge(
  target: ChunkStoreTarget = 'agentx.db',
  options: KnowledgeOptions = {},
): Promise<KnowledgeBase> {
  checkKeys('openKnowledge', options, KNOWLEDGE_KEYS);
  const { collection = 'documents', embedding } = options;
  checkIndexOptions(options);
  const store = await openChunkStore(target, collection);
  try {
    const embedder = embedding === undefined ? undefined : new Embedder({ ...options, embedding }, store);
    await embedder?.hasVectors();
    return new KnowledgeBase({ store, embedder }, { ...options, collection });
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** Documents, indexed for search. Make one with `openKnowledge`. */
export class KnowledgeBase {
  /** The last change in line for each document that has any under way. */
  readonly #changing = new Map<string, Promise<unknown>>();

  constructor(
    private readonly index: { store: ChunkStore; embedder: Embedder | undefined },
    private readonly options: KnowledgeOptions,
  ) {}

  /**
   * Indexes files, folders and texts, each in the place of any earlier version of its source. One that fails does not
   * stop the others: the call rejects when all are done, with every report as the error's `cause`.
   */
  async add(documents: DocumentInput | readonly DocumentInput[], given: AddOptions = {}): Promise<DocumentReport[]> {
    checkKeys('add', given, ADD_KEYS);
    const options = { ...this.options, ...given };
    checkIndexOptions(options);
    checkShelfToChange(given);
    const space = this.#spaceOf(given);
    const inputs = await expand([documents].flat());
    const reports: DocumentReport[] = [];
    let done = 0;

    const addOne = async (input: Found, place: number) => {
      given.signal?.throwIfAborted();
      const outcome = await this.#inTurn(documentIdOf(space, input.source), () =>
        indexDocument(this.index, space, input, options),
      ).catch((cause) => {
        given.signal?.throwIfAborted();
        const error = AgentError.is(cause) ? cause : new AgentError('INTERNAL', messageOf(cause), { cause });
        return { status: 'failed', error } as const;
      });
      reports[place] = { source: input.source, ...outcome };
      given.onProgress?.(reports[place], { done: ++done, total: inputs.length });
    };
    await lastValueFrom(from(inputs).pipe(mergeMap(addOne, DOCUMENTS_AT_ONCE)), { defaultValue: undefined });
    return checked(reports);
  }

  /** The best passages: by keywords and, with an embedding model, by vectors too. */
  async search(query: string, given: SearchOptions = {}): Promise<Passage[]> {
    checkKeys('search', given, SEARCH_KEYS);
    const { userId, namespace = 'default', ...options } = given;
    const namespaces = [...new Set([namespace].flat())];
    if (namespaces.length === 0 || namespaces.length > MAX_NAMESPACES)
      throw invalidOptions(`Give 1 to ${MAX_NAMESPACES} namespaces.`);
    const owners = [...new Set([undefined, userId])];
    const spaces = owners.flatMap((owner) =>
      namespaces.map((each) => this.#spaceOf({ userId: owner, namespace: each })),
    );
    return search(this.index, spaces, query, options);
  }

  /** The documents of exactly that shelf, the most recently updated first. `limit` is 100 by default. */
  async list(options: ListOptions = {}): Promise<DocumentInfo[]> {
    checkKeys('list', options, LIST_KEYS);
    const { sources, offset = 0, limit = 100 } = options;
    checkCounts({ limit });
    checkCounts({ offset }, 0);
    const space = this.#spaceOf(options);
    return this.index.store.documents(space, {
      ids: sources?.map((source) => documentIdOf(space, source)),
      offset,
      limit: Math.min(limit, 2 ** 31),
    });
  }

  /** Takes a source, or the path of a file that was added. False if there was no such document. */
  async remove(source: string, shelf: Shelf = {}): Promise<boolean> {
    checkKeys('remove', shelf, SHELF_KEYS);
    checkShelfToChange(shelf);
    const space = this.#spaceOf(shelf);
    const remove = (id: string) => this.#inTurn(id, () => this.index.store.remove(space, id));
    return (await remove(documentIdOf(space, source))) || remove(documentIdOf(space, resolve(source)));
  }

  /** Leaves an agent's store open. */
  close(): Promise<void> {
    return this.index.store.close();
  }

  /** Keeps a slow change from landing on top of one that was asked for later. */
  #inTurn<Result>(id: string, change: () => Promise<Result>): Promise<Result> {
    const done = (this.#changing.get(id) ?? Promise.resolve()).then(change, change);
    const forget = () => this.#changing.get(id) === done && this.#changing.delete(id);
    this.#changing.set(id, done);
    done.then(forget, forget);
    return done;
  }

  #spaceOf({ userId, namespace = 'default' }: Shelf): string {
    if (userId !== undefined) checkId('userId', userId);
    checkId('namespace', namespace);
    return digest(this.options.collection, userId, namespace);
  }
}

/** An id that went missing on its way here must not turn a private change into one that everyone sees. */
function checkShelfToChange(shelf: Shelf): void {
  const defaults = { userId: 'the documents that everyone shares', namespace: 'the default namespace' };
  for (const key of ['userId', 'namespace'] as const) {
    if (key in shelf && shelf[key] === undefined)
      throw invalidOptions(`${key} is undefined. Give one or, to change ${defaults[key]}, leave the key out.`);
  }
}

function checkIndexOptions(options: IndexOptions): void {
  checkCounts({ maxFileBytes: options.maxFileBytes });
  checkParseOptions(options);
  splitRules(options.split);
}

function checked(reports: DocumentReport[]): DocumentReport[] {
  const errors = reports.flatMap((report) => (report.status === 'failed' ? report.error : []));
  if (!errors[0]) return reports;
  const messages = [...new Set(errors.map(({ message }) => message))].slice(0, MAX_NAMED_FAILURES);
  const summary = reports.length > 1 ? [`${errors.length} of ${reports.length} documents could not be indexed.`] : [];
  throw new AgentError(errors[0].code, [...summary, ...messages].join('\n'), { cause: reports });
}
