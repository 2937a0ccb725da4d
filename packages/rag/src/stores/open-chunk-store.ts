import type { Store } from 'agentx-ts';
import { checkId, invalidOptions } from 'agentx-ts/kit';
import { RAG_TABLES } from '../../../../migrations/rag/index.js';
import type { ChunkStore } from './chunk-store.js';

/** A SQLite file, a `postgres://` or `redis://` URL, a store from `openStore`, or a `ChunkStore` of your own. */
export type ChunkStoreTarget = string | Store | ChunkStore;

/** Loads only the code for that kind of store. */
export async function openChunkStore(target: ChunkStoreTarget, collection: string): Promise<ChunkStore> {
  checkId('collection', collection);
  if (typeof target === 'object' && 'searchTerms' in target) return target;
  if (typeof target === 'string' && /^rediss?:\/\//.test(target))
    return (await import('./redis.js')).openRedis(target, collection);

  const { isSqlStore, openTables } = await import('agentx-ts/store');
  if (typeof target !== 'string' && !isSqlStore(target)) {
    throw invalidOptions(
      'Documents need a SQLite file, a postgres:// or redis:// URL, or a store from `await openStore(...)`.',
    );
  }
  const tables = await openTables(target, RAG_TABLES);
  return tables.dialect === 'sqlite'
    ? (await import('./sqlite.js')).SqliteChunkStore.open(tables, collection)
    : new (await import('./postgres.js')).PostgresChunkStore(tables, collection);
}
