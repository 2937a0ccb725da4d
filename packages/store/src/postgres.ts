import { createHash, randomUUID } from 'node:crypto';
import type { Knex } from 'knex';
import { MAX_TIMER_MS } from '#core';
import { type Database, inAnyCase, type Locked, type Row, type Statement, type Timing } from './database.js';

const CHANNEL = 'agentx';
/** Notices are lost while the listener reconnects, and never come through a pooler in transaction mode. */
const POLL_MS = 1000;
/** Without it, a server that vanishes without closing its sockets would hang a run for as long as TCP takes. */
const QUERY_TIMEOUT_MS = 60_000;
const SHORTEST_IDLE_TIMEOUT_MS = 2000;

/** The part of pg's client that is used here. */
interface Client {
  query(config: { text: string; values?: readonly unknown[]; query_timeout: number }): Promise<Result | Result[]>;
  on(event: 'notification', listener: (notice: { payload: string }) => void): void;
  on(event: 'end', listener: () => void): void;
  unref(): void;
  ref(): void;
  end(): Promise<void>;
  /** Makes knex's pool drop the connection. */
  __knex__disposed?: unknown;
}

type Result = { rows: Row[] };

export class Postgres implements Database {
  readonly dialect = 'postgres';
  readonly now = '(extract(epoch from clock_timestamp()) * 1000)::bigint';
  readonly guardPrompts = [{ sql: 'lock table agentx_prompt in share row exclusive mode', values: [] }];

  /** Marks our own notices, which need no second look. */
  readonly #origin = randomUUID();
  #listener: Promise<Client | undefined> | undefined;
  #wake: ((conversationIds?: string[]) => void) | undefined;

  constructor(
    private readonly knex: Knex,
    private readonly timing: Timing,
  ) {}

  containing(column: string, text: string): Statement {
    return { sql: `${column} ~ ?`, values: [inAnyCase(text, (sign) => sign.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'))] };
  }

  amongTexts(column: string): string {
    return `${column} = any(array(select json_array_elements_text(?::json)))`;
  }

  hasTable(name: string): Promise<boolean> {
    return this.knex.schema.hasTable(name);
  }

  query(statement: Statement): Promise<Row[]> {
    return this.#withClient((client) => run(client, statement));
  }

  /**
   * Advisory locks cover conversations that have no row yet, and trying them never waits, so one frozen process cannot
   * hold up a whole batch.
   */
  transact(conversationIds: string[], plan: (locked: Locked) => Statement[]): Promise<void> {
    const begin = `${this.#begin};
      select pg_try_advisory_xact_lock(key) as taken, ${this.now} as now
      from unnest(array[${conversationIds.map(lockKeyOf)}]::bigint[]) with ordinality as keys(key, place) order by place`;

    return this.#withClient(async (client) => {
      const locks = await run(client, { sql: begin, values: [] });
      const locked = conversationIds.filter((_id, index) => locks[index]?.taken);
      // Notices go out when the transaction commits, so they can be queued along with this read.
      const read = `select thread.*, pg_notify('${CHANNEL}', ? || id) from json_array_elements_text(?::json) as id
        left join agentx_thread as thread on thread.conversation_id = id`;
      const rows = await run(client, { sql: read, values: [this.#origin, JSON.stringify(locked)] });
      const threads = rows.filter((row) => row.conversation_id !== null);

      const statements = plan({ conversationIds: new Set(locked), threads, now: Number(locks[0]?.now) });
      for (const statement of statements) await run(client, statement);
      await run(client, { sql: statements.length > 0 ? 'commit' : 'rollback', values: [] });
    });
  }

  atomically(statements: readonly Statement[], lock?: string): Promise<Row[]> {
    const locking = lock === undefined ? '' : `select pg_advisory_xact_lock(${lockKeyOf(`\0${lock}`)})`;
    return this.#withClient(async (client) => {
      let rows: Row[] = [];
      await run(client, { sql: `${this.#begin}; ${locking}`, values: [] });
      for (const statement of statements) rows = await run(client, statement);
      await run(client, { sql: 'commit', values: [] });
      return rows;
    });
  }

  async exclusively(work: (transaction: Knex.Transaction) => Promise<unknown>): Promise<void> {
    await this.knex.transaction(async (transaction) => {
      await transaction.raw(`select pg_advisory_xact_lock(${lockKeyOf('\0migrations')})`);
      await work(transaction);
    });
  }

  watch(wake: (conversationIds?: string[]) => void): () => void {
    this.#wake = wake;
    this.#listener ??= this.#listen();
    const poll = setInterval(() => {
      this.#listener ??= this.#listen();
      wake();
    }, POLL_MS);
    return () => {
      this.#wake = undefined;
      clearInterval(poll);
    };
  }

  async close(): Promise<void> {
    const listener = await this.#listener;
    listener?.ref();
    await listener?.end();
  }

  /** The server ends a frozen process's transaction after the length of a lease. */
  get #begin(): string {
    const idleTimeout = Math.min(Math.max(this.timing.leaseMs, SHORTEST_IDLE_TIMEOUT_MS), MAX_TIMER_MS);
    return `begin isolation level read committed; set local idle_in_transaction_session_timeout = ${idleTimeout}`;
  }

  /** If this fails, polling carries on alone and tries again at its next turn. */
  async #listen(): Promise<Client | undefined> {
    let client: Client | undefined;
    try {
      client = (await this.knex.client.acquireRawConnection()) as Client;
      client.on('end', () => {
        this.#listener = undefined;
      });
      client.on('notification', ({ payload }) => {
        if (!payload.startsWith(this.#origin)) this.#wake?.([payload.slice(this.#origin.length)]);
      });
      await run(client, { sql: `listen ${CHANNEL}`, values: [] });
      client.unref();
      this.#wake?.();
      return client;
    } catch {
      await client?.end();
      this.#listener = undefined;
      return undefined;
    }
  }

  async #withClient<Outcome>(work: (client: Client) => Promise<Outcome>): Promise<Outcome> {
    const client: Client = await this.knex.client.acquireConnection();
    try {
      return await work(client);
    } catch (error) {
      // Closing the connection rolls back, and works even when the server no longer answers.
      client.__knex__disposed = error;
      void client.end();
      throw error;
    } finally {
      await this.knex.client.releaseConnection(client);
    }
  }
}

/** The rows of the last statement in `sql`. */
async function run(client: Client, { sql, values }: Statement): Promise<Row[]> {
  let count = 0;
  const text = sql.replaceAll('?', () => `$${++count}`);
  const results = await client.query({ text, values, query_timeout: QUERY_TIMEOUT_MS });
  return [results].flat().at(-1)?.rows ?? [];
}

function lockKeyOf(name: string): number {
  return createHash('sha256').update(`agentx ${name}`).digest().readUIntBE(0, 6);
}
