import {
  type Change,
  type FactQuery,
  type ListQuery,
  type Positioned,
  type Store,
  storeFailure,
  type Thread,
  type ThreadListener,
} from 'agentx-ts';
import type { Knex } from 'knex';
import { ChangeFeed } from './change-feed.js';
import type { Database, Row, Timing, Value } from './database.js';
import { GroupCommit } from './group-commit.js';
import { factFrom, jobFrom, pauseFrom, runFrom, threadFrom, traceFrom } from './rows.js';

const SEARCHED_COLUMNS = ['question', 'answer', 'agent', 'user_id', 'run_id', 'conversation_id'];

/** The store contract on SQL. It is the same for every database. */
export class SqlStore implements Store {
  readonly leaseMs: number;
  readonly #commits: GroupCommit;
  readonly #feed: ChangeFeed;
  #closing: Promise<void> | undefined;

  constructor(
    readonly database: Database,
    timing: Timing,
    private readonly disconnect: () => Promise<void>,
  ) {
    this.leaseMs = timing.leaseMs;
    this.#commits = new GroupCommit(database, timing);
    this.#feed = new ChangeFeed(database, (conversationIds) => this.#threads(conversationIds));
  }

  async commit(change: Change): Promise<Thread> {
    this.#checkOpen();
    const thread = await this.#commits.commit(change);
    this.#feed.publish(change.conversationId, change.type === 'delete' ? undefined : thread);
    return thread;
  }

  async thread(conversationId: string) {
    return (await this.#threads([conversationId]))[0];
  }

  async facts(conversationId: string, { after, through, stateKey, runId, under, seqs, limit }: FactQuery) {
    const query = this.#after('agentx_session', conversationId, after, limit);
    if (through !== undefined) query.where('seq', '<=', through);
    if (stateKey) query.where('state_key', stateKey);
    if (runId) query.where('run_id', runId);
    if (under) query.whereRaw("substr(agent_path || '/', 1, ?) = ?", [under.length + 1, `${under}/`]);
    if (seqs) query.whereIn('seq', seqs);
    return (await this.#select(query)).map(factFrom);
  }

  async checkpoint(conversationId: string) {
    const [row] = await this.#query(
      'select seq, data from agentx_checkpoint where conversation_id = ?',
      conversationId,
    );
    return row && { seq: Number(row.seq), data: String(row.data) };
  }

  async inbox(conversationId: string) {
    const rows = await this.#query(
      'select * from agentx_inbox where conversation_id = ? order by number',
      conversationId,
    );
    return rows.map(({ number, command }) => ({ number: Number(number), command: JSON.parse(String(command)) }));
  }

  async traces(conversationId: string, { after, runId, limit }: Parameters<Store['traces']>[1]) {
    const query = this.#after('agentx_trace', conversationId, after, limit);
    if (runId) query.where('run_id', runId);
    return (await this.#select(query)).map(traceFrom);
  }

  async prompt(hash: string) {
    const [row] = await this.#query('select data from agentx_prompt where hash = ?', hash);
    return row && String(row.data);
  }

  async jobs({ agent, plugins, limit }: Parameters<Store['jobs']>[0]) {
    const { database } = this;
    const firsts = `select min(id) from agentx_job where agent = ? and ${database.amongTexts('plugin')} group by plugin, job_key`;
    const sql = `select *, ${database.now} as now from agentx_job where id in (${firsts}) order by due_at, id limit ?`;
    return (await this.#query(sql, agent, JSON.stringify(plugins), limit)).map(jobFrom);
  }

  async changeJob(...[{ id, version }, schedule]: Parameters<Store['changeJob']>) {
    const change = schedule
      ? `update agentx_job set version = version + 1, due_at = ${this.database.now} + ?, attempts = ?, running = ?`
      : 'delete from agentx_job';
    const values = schedule ? [schedule.dueInMs, schedule.attempts, Number(schedule.isRunning)] : [];
    return (
      (await this.#query(`${change} where id = ? and version = ? returning id`, ...values, id, version)).length > 0
    );
  }

  listThreads({ status, leased, ...list }: Parameters<Store['listThreads']>[0]) {
    const { knex, now } = this.database;
    const query = knex('agentx_thread').select('*', knex.raw(`${now} as now`));
    if (status) query.where({ status });
    if (leased !== undefined) query.whereRaw(`coalesce(lease_expires_at, 0) ${leased ? '>' : '<='} ${now}`);
    return this.#list(query, 'lease_token', list, (row) => threadFrom(row));
  }

  listRuns({ runId, status, search, ...list }: Parameters<Store['listRuns']>[0]) {
    const query = this.database.knex('agentx_conversation');
    if (runId) query.where('run_id', runId);
    if (search) {
      const conditions = SEARCHED_COLUMNS.map((column) => this.database.containing(column, search));
      query.whereRaw(
        `(${conditions.map(({ sql }) => sql).join(' or ')})`,
        conditions.flatMap(({ values }) => values as string[]),
      );
    }
    if (status) query.where({ status });
    return this.#list(query, 'position', list, runFrom);
  }

  listPauses({ unexpiredAt, ...list }: Parameters<Store['listPauses']>[0]) {
    const query = this.database.knex('agentx_pause_state');
    if (unexpiredAt !== undefined) query.whereRaw('(expires_at is null or expires_at > ?)', [unexpiredAt]);
    return this.#list(query, 'paused_at', list, pauseFrom);
  }

  subscribe(conversationId: string, listener: ThreadListener) {
    return this.#feed.subscribe(conversationId, listener);
  }

  close(): Promise<void> {
    this.#closing ??= this.#commits.drained().then(async () => {
      this.#feed.close();
      await this.disconnect();
    });
    return this.#closing;
  }

  async #threads(conversationIds: string[]): Promise<Thread[]> {
    const { database } = this;
    const sql = `select *, ${database.now} as now from agentx_thread where ${database.amongTexts('conversation_id')}`;
    return (await this.#query(sql, JSON.stringify(conversationIds))).map((row) => threadFrom(row));
  }

  #after(table: string, conversationId: string, after: number, limit: number): Knex.QueryBuilder {
    return this.database
      .knex(table)
      .where('conversation_id', conversationId)
      .where('seq', '>', after)
      .orderBy('seq')
      .limit(limit);
  }

  async #list<Item>(
    query: Knex.QueryBuilder,
    position: string,
    { owner, agent, conversationId, before, limit }: ListQuery,
    itemFrom: (row: Row) => Item,
  ): Promise<Positioned<Item>[]> {
    if (owner !== undefined) query.where('user_id', owner);
    if (agent !== undefined) query.where({ agent });
    if (conversationId !== undefined) query.where('conversation_id', conversationId);
    if (before) query.whereRaw('(??, conversation_id) < (?, ?)', [position, before.position, before.conversationId]);
    const rows = await this.#select(query.orderBy(position, 'desc').orderBy('conversation_id', 'desc').limit(limit));
    return rows.map((row) => ({
      position: Number(row[position]),
      conversationId: String(row.conversation_id),
      item: itemFrom(row),
    }));
  }

  #select(query: Knex.QueryBuilder): Promise<Row[]> {
    const { sql, bindings } = query.toSQL();
    return this.#query(sql, ...(bindings as Value[]));
  }

  async #query(sql: string, ...values: Value[]): Promise<Row[]> {
    this.#checkOpen();
    try {
      return await this.database.query({ sql, values });
    } catch (error) {
      throw storeFailure(error);
    }
  }

  #checkOpen(): void {
    if (this.#closing) throw storeFailure(new Error('it has been closed'));
  }
}
