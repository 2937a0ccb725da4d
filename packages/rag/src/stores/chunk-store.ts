import { digest } from '../digest.js';
import type { Chunk } from '../splitting/split.js';
import type { LabelCondition, Labels, Metadata } from './labels.js';

/**
 * Where one collection's documents are indexed. A `space` keeps documents apart, and it, ids, hashes and labels are
 * short strings of letters and digits. No two spaces share an id. `chunkStoreConformance` in agentx-ts/testing checks the contract.
 */
export interface ChunkStore {
  /** The model of the collection's vectors, if it has any. */
  embedding(): Promise<EmbeddingInfo | undefined>;
  /** Records the model unless one is recorded already, and resolves to the one that is. */
  pinEmbedding(info: EmbeddingInfo): Promise<EmbeddingInfo>;

  /** Puts a document in the place of any with its id, whole or not at all. */
  replace(space: string, document: IndexedDocument): Promise<void>;
  /** False if there was none. */
  remove(space: string, id: string): Promise<boolean>;
  /** The most recently updated first. */
  documents(space: string, query: { ids?: string[]; offset?: number; limit: number }): Promise<DocumentInfo[]>;
  /** A document's vectors, by the hashes of their chunks. */
  vectors(space: string, id: string): Promise<Map<string, Float32Array>>;

  /** The chunks that have any of the terms, by BM25, the best first. */
  searchTerms(terms: string[], query: ChunkQuery): Promise<Hit[]>;
  /** The nearest chunks, with their cosine similarity as the score. */
  searchVector(vector: Float32Array, query: ChunkQuery): Promise<Hit[]>;
  close(): Promise<void>;
}

export interface EmbeddingInfo {
  model: string;
  dimensions: number;
}

export interface DocumentInfo {
  id: string;
  source: string;
  /** Of its content, and of all else that decides how it is indexed. */
  hash: string;
  metadata: Metadata;
  warnings: string[];
  chunks: number;
  /** Epoch milliseconds. */
  updatedAt: number;
}

export interface IndexedDocument {
  info: DocumentInfo;
  labels: Labels;
  parents: Chunk[];
  chunks: IndexedChunk[];
}

export interface IndexedChunk {
  chunk: Chunk;
  /** Its parent's index. */
  parent: number;
  hash: string;
  terms: string[];
  /** Of length 1. */
  vector?: Float32Array;
}

export interface ChunkQuery {
  spaces: string[];
  /** All must hold. They apply before the limit does. */
  conditions: LabelCondition[];
  limit: number;
}

export interface Hit {
  document: DocumentInfo;
  parent: Chunk;
  chunk: Chunk;
  score: number;
}

/** Up to this many chunks, comparing with each is as quick as an approximate index, and misses nothing. */
export const EXACT_UP_TO = 2000;

export function documentIdOf(space: string, source: string): string {
  return digest(space, source);
}

export function bytesOf({ buffer, byteOffset, byteLength }: Float32Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** From the JSON that a store keeps of each part. */
export function hitFrom(document: string, parent: string, chunk: string, score: string): Hit {
  return { document: JSON.parse(document), parent: JSON.parse(parent), chunk: JSON.parse(chunk), score: Number(score) };
}
