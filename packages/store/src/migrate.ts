import { AgentError } from 'agentx-ts';
import type { Knex } from 'knex';
import type { Database } from './database.js';

export interface MigrationSet {
  /** A plugin's name, in lower-case letters, digits and `_`. Absent for the journal's tables. */
  name?: string;
  /** In order. */
  migrations: Record<string, Knex.Migration>;
}

/** Brings the tables up to date. Tables that are up to date already need no lock and no right to change them. */
export async function migrate(database: Database, { name, migrations }: MigrationSet): Promise<void> {
  // Each set has its own record, so that the application's migrations, a plugin's and ours never meet.
  const tableName = name ? `agentx_${name}_migration` : 'agentx_migration';
  const applied = await appliedMigrations(database, tableName);
  const unknown = applied.find((each) => !(each in migrations));
  if (unknown) {
    const message = `This database was migrated by a newer ${name ?? 'agentx-ts'} (${unknown}). Upgrade to open it.`;
    throw new AgentError('STORE_TOO_NEW', message);
  }
  if (applied.length === Object.keys(migrations).length) return;

  const migrationSource: Knex.MigrationSource<string> = {
    getMigrations: async () => Object.keys(migrations),
    getMigrationName: (each) => each,
    getMigration: async (each) => migrations[each] as Knex.Migration,
  };
  await database.exclusively((transaction) => transaction.migrate.latest({ migrationSource, tableName }));
}

async function appliedMigrations(database: Database, tableName: string): Promise<string[]> {
  if (!(await database.hasTable(tableName))) return [];
  const rows = await database.query({ sql: `select name from ${tableName}`, values: [] });
  return rows.map(({ name }) => String(name));
}
