import type { Store } from 'agentx-ts';
import type { Knex } from 'knex';
import { MIGRATIONS } from '../../../migrations/index.js';
import { openDatabase, type StoreOptions } from './connect.js';
import { SqlStore } from './sql-store.js';

/**
 * Opens a SQLite file, a `postgres://` URL or your own Knex instance (`pg` or `better-sqlite3`), and creates or
 * migrates the tables. `close()` leaves your own instance open.
 */
export async function openStore(target: string | Knex, options: StoreOptions = {}): Promise<Store> {
  const { database, timing, close } = await openDatabase(target, { migrations: MIGRATIONS }, options);
  return new SqlStore(database, timing, close);
}
