import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from 'agentx-ts/kit';
import { digest } from '../digest.js';
import { checkFileSize, checkText, type ParseOptions, parseDocument, parserFor } from '../parsing/parse-document.js';
import { type DocumentFile, type Parsed, unreadable } from '../parsing/parser.js';
import { type SplitOptions, splitMarkdown, splitRules } from '../splitting/split.js';
import { type ChunkStore, documentIdOf, type IndexedChunk } from '../stores/chunk-store.js';
import { labelsOf, type Metadata } from '../stores/labels.js';
import { type Embedder, mismatch } from './embedder.js';
import type { Found } from './inputs.js';
import { termsOf } from './terms.js';

export interface Indexed {
  /** `skipped` is a file in a folder that no parser takes. */
  status: 'added' | 'updated' | 'unchanged' | 'skipped';
  chunks: number;
  /** How many of them were sent to the embedding model. */
  embedded: number;
  warnings: string[];
}

export interface IndexOptions extends ParseOptions {
  split?: SplitOptions;
  metadata?: Metadata;
}

/** Raise it when the same file would be parsed, split or turned into terms differently. */
const INDEX_VERSION = 1;
const CHUNKS_PER_TURN = 200;

/** Indexes one document. The store is changed last and at once, so until then the old version is searched. */
export async function indexDocument(
  { store, embedder }: { store: ChunkStore; embedder: Embedder | undefined },
  space: string,
  input: Found,
  options: IndexOptions,
): Promise<Indexed> {
  const { source } = input;
  const name = 'path' in input && (extname(input.path) || !extname(source)) ? input.path : source;
  const parser = 'text' in input ? undefined : parserFor(name, options);
  if (input.isFromFolder && !parser) return { status: 'skipped', chunks: 0, embedded: 0, warnings: [] };

  const metadata = { ...options.metadata, ...input.metadata };
  const labels = labelsOf(metadata);
  const content = 'text' in input ? input.text : 'bytes' in input ? input.bytes : await read(input.path, options);
  const hash = digest(
    INDEX_VERSION,
    parser?.id,
    options.encoding,
    splitRules(options.split),
    embedder?.modelId,
    metadata,
    content,
  );
  const id = documentIdOf(space, source);
  const [before] = await store.documents(space, { ids: [id], limit: 1 });
  if (before?.hash === hash)
    return { status: 'unchanged', chunks: before.chunks, embedded: 0, warnings: before.warnings };

  const pinned = embedder ? undefined : await store.embedding();
  if (pinned) throw mismatch(pinned, 'and no embedding model was given');
  const { markdown, warnings = [] } = await markdownOf(
    typeof content === 'string' ? content : { name, bytes: content },
    source,
    options,
  );
  const parents = splitMarkdown(markdown, options.split);

  const chunks: IndexedChunk[] = [];
  const texts = new Map<string, string>();
  for (const [parent, { children }] of parents.entries()) {
    for (const chunk of children) {
      // A chunk is found by its headings too.
      const searchable = [...chunk.headings, chunk.text].join('\n');
      const hash = digest(searchable);
      texts.set(hash, searchable);
      if (chunks.push({ chunk, parent, hash, terms: termsOf(searchable) }) % CHUNKS_PER_TURN === 0) await nextTurn();
    }
  }

  let embedded = 0;
  if (embedder) {
    const vectors =
      before && (await embedder.hasVectors()) ? await store.vectors(space, id) : new Map<string, Float32Array>();
    const missing = [...texts].filter(([hash]) => !vectors.has(hash));
    const fresh = await embedder.embed(
      missing.map(([, text]) => text),
      options.signal,
    );
    for (const [index, [hash]] of missing.entries()) vectors.set(hash, fresh[index] as Float32Array);
    for (const chunk of chunks) chunk.vector = vectors.get(chunk.hash);
    embedded = missing.length;
  }

  options.signal?.throwIfAborted();
  const info = { id, source, hash, metadata, warnings, chunks: chunks.length, updatedAt: Date.now() };
  await store.replace(space, {
    info,
    labels,
    chunks,
    parents: parents.map(({ children: _children, ...parent }) => parent),
  });
  return { status: before ? 'updated' : 'added', chunks: chunks.length, embedded, warnings };
}

async function markdownOf(content: string | DocumentFile, source: string, options: ParseOptions): Promise<Parsed> {
  const { parsers, encoding, maxFileBytes, signal } = options;
  if (typeof content !== 'string') return parseDocument(content, { parsers, encoding, maxFileBytes, signal });
  checkText(source, content);
  return { markdown: content.replace(/\r\n?/g, '\n') };
}

async function read(path: string, options: ParseOptions): Promise<Uint8Array> {
  const fail = (cause: NodeJS.ErrnoException): never => {
    throw unreadable(
      path,
      cause.code === 'ENOENT' ? 'does not exist.' : `could not be read: ${messageOf(cause)}`,
      cause,
    );
  };
  const stats = await stat(path).catch(fail);
  if (!stats.isFile()) throw unreadable(path, 'is not a file.');
  checkFileSize(path, stats.size, options);
  return readFile(path).catch(fail);
}
