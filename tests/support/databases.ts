import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryStore } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import createKnex from 'knex';
import pg from 'pg';
import { describe, onTestFinished } from 'vitest';
import { POSTGRES_URL } from './services.js';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'agentx-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty database for this test. Each `open` gives a new handle on it, as another process would have. */
export async function newDatabase(kind) {
  if (kind === 'memory') {
    let store = null;
    return { open: async (options?) => (store ??= memoryStore(options)) };
  }
  const target = kind === 'sqlite' ? join(tempFolder(), 'agent.db') : await newSchema();
  return {
    target,
    async open(options?) {
      const store = await openStore(target, options);
      onTestFinished(() => store.close());
      return store;
    },
    knex: () => knexFor(target),
    /** Everything in the tables, as text. */
    async dump() {
      const knex = knexFor(target);
      const tables = [
        'thread',
        'conversation',
        'session',
        'checkpoint',
        'pause_state',
        'wait',
        'inbox',
        'trace',
        'prompt',
        'job_usage',
      ];
      return JSON.stringify(await Promise.all(tables.map((table) => knex(`agentx_${table}`))));
    },
  };
}

export function onEachStore(title, body, kinds = ['memory', 'sqlite', 'postgres']) {
  for (const kind of kinds) {
    describe.skipIf(kind === 'postgres' && !POSTGRES_URL)(`${title} (${kind})`, () => body(kind));
  }
}

export function onEachDatabase(title, body) {
  onEachStore(title, body, ['sqlite', 'postgres']);
}

function knexFor(target) {
  const knex = target.includes('://')
    ? createKnex({ client: 'pg', connection: { connectionString: target }, pool: { min: 0, max: 2 } })
    : createKnex({ client: 'better-sqlite3', connection: { filename: target }, useNullAsDefault: true });
  onTestFinished(() => knex.destroy());
  return knex;
}

async function newSchema() {
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  const asAdmin = async (sql) => {
    const client = new pg.Client(POSTGRES_URL);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  await asAdmin(`create schema ${schema}`);
  onTestFinished(() => asAdmin(`drop schema ${schema} cascade`));
  const url = new URL(POSTGRES_URL);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}
