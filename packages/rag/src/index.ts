import './error-codes.js';

export type { EmbeddingModel, EmbeddingOptions } from './indexing/embedder.js';
export type { DocumentInput } from './indexing/inputs.js';
export {
  type AddOptions,
  type DocumentReport,
  type KnowledgeBase,
  type KnowledgeOptions,
  openKnowledge,
  type SearchOptions,
  type Shelf,
} from './knowledge-base.js';
export { type MineruOptions, mineru } from './parsing/mineru.js';
export { type ParseOptions, parseDocument } from './parsing/parse-document.js';
export type { DocumentFile, Parsed, Parser } from './parsing/parser.js';
export { type TikaOptions, tika } from './parsing/tika.js';
export { type Caller, type RagOptions, RagPipeline, type Retrieval, type RetrieveOptions } from './pipeline.js';
export { type Citation, placeOf } from './retrieval/citations.js';
export type { Enhancements } from './retrieval/enhance.js';
export type { Passage } from './retrieval/fuse.js';
export { type HttpRerankerOptions, httpReranker, type Reranker, type RerankFunction } from './retrieval/rerank.js';
export type { Problem } from './retrieval/search.js';
export { type Chunk, type ParentChunk, type SplitOptions, splitMarkdown } from './splitting/split.js';
export type {
  ChunkQuery,
  ChunkStore,
  DocumentInfo,
  EmbeddingInfo,
  Hit,
  IndexedChunk,
  IndexedDocument,
} from './stores/chunk-store.js';
export type { Filter, LabelCondition, Labels, Metadata } from './stores/labels.js';
export { type ChunkStoreTarget, openChunkStore } from './stores/open-chunk-store.js';
