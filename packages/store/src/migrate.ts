import { AgentError } from 'agentx-ts';
import type { Knex } from 'knex';
import { MIGRATIONS } from '../../../migrations/index.js';
import type { Database } from './database.js';

/** Our own table, so that the application's migrations and ours never meet. */
const TABLE = 'agentx_migration';

const migrationSource: Knex.MigrationSource<string> = {
  getMigrations: async () => Object.keys(MIGRATIONS),
  getMigrationName: (name) => name,
  getMigration: async (name) => MIGRATIONS[name] as Knex.Migration,
};

/** Brings the tables up to date. Tables that are up to date already need no lock and no right to change them. */
export async function migrate(database: Database): Promise<void> {
  const applied = await appliedMigrations(database);
  const unknown = applied.find((name) => !(name in MIGRATIONS));
  if (unknown) {
    const message = `This database was migrated by a newer agentx-ts (${unknown}). Upgrade to open it.`;
    throw new AgentError('STORE_TOO_NEW', message);
  }
  if (applied.length === Object.keys(MIGRATIONS).length) return;
  await database.exclusively((transaction) => transaction.migrate.latest({ migrationSource, tableName: TABLE }));
}

async function appliedMigrations(database: Database): Promise<string[]> {
  if (!(await database.knex.schema.hasTable(TABLE))) return [];
  const rows = await database.query({ sql: `select name from ${TABLE}`, values: [] });
  return rows.map(({ name }) => String(name));
}
