import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RunSummary, Store } from 'agentx-ts';
import {
  type Change,
  type FactQuery,
  type ListQuery,
  type Positioned,
  storeFailure,
  type Thread,
  type ThreadListener,
} from '#core';
import { ChangeFeed } from './change-feed.js';
import { JOB_LEASES, type Leases, repairLeases, repairRunningThreads, THREAD_LEASES } from './clock-repair.js';
import type { Database, Row, Timing, Value } from './database.js';
import { GroupCommit } from './group-commit.js';
import { factFrom, jobFrom, jobUsageFrom, pauseFrom, runFrom, threadFrom, traceFrom, waitFrom } from './rows.js';
import { type Condition, selection } from './selection.js';

type Stretch = { conversationId: string; after: number; limit: number };

/** Characters of facts, and rows of them, beyond which a change would keep others waiting. */
const LARGE = { length: 1_000_000, rows: 1000 };
const RUNS_PER_SCAN = 2000;
const SEARCHED_COLUMNS = ['question', 'answer', 'agent', 'user_id', 'run_id', 'conversation_id'];

/** The store contract on SQL. It is the same for every database. */
export class SqlStore implements Store {
  readonly leaseMs: number;
  readonly #commits: GroupCommit;
  /** A queue of their own for the changes that can take long. */
  readonly #slowCommits: GroupCommit;
  readonly #feed: ChangeFeed;
  #closing: Promise<void> | undefined;

  constructor(
    readonly database: Database,
    timing: Timing,
    private readonly disconnect: () => Promise<void>,
  ) {
    this.leaseMs = timing.leaseMs;
    this.#commits = new GroupCommit(database, timing);
    this.#slowCommits = new GroupCommit(database, timing);
    this.#feed = new ChangeFeed(database, (conversationIds) => this.#threads(conversationIds));
  }

  async commit(change: Change): Promise<Thread> {
    this.#checkOpen();
    const thread = await (canTakeLong(change) ? this.#slowCommits : this.#commits).commit(change);
    this.#feed.publish(change.conversationId, change.type === 'delete' ? undefined : thread);
    if (change.type === 'delete') await this.database.eraseDeleted?.();
    return thread;
  }

  async thread(conversationId: string) {
    return (await this.#threads([conversationId]))[0];
  }

  async facts(conversationId: string, { after, through, stateKey, runId, under, seqs, limit }: FactQuery) {
    const rows = await this.#after('agentx_session', { conversationId, after, limit }, [
      ['seq <= ?', through],
      ['state_key = ?', stateKey],
      ['run_id = ?', runId],
      !!under && ["substr(agent_path || '/', 1, ?) = ?", under.length + 1, `${under}/`],
      !!seqs && [`seq in (${seqs.map(() => '?').join() || 'null'})`, ...seqs],
    ]);
    return rows.map(factFrom);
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
    return (await this.#after('agentx_trace', { conversationId, after, limit }, [['run_id = ?', runId]])).map(
      traceFrom,
    );
  }

  async prompt(hash: string) {
    const [row] = await this.#query('select data from agentx_prompt where hash = ?', hash);
    return row && String(row.data);
  }

  async waits({ conversationIds, agent, isDue }: Parameters<Store['waits']>[0]) {
    const { database } = this;
    const conditions: Condition[] = [
      [database.amongTexts('conversation_id'), conversationIds && JSON.stringify(conversationIds)],
      ['agent = ?', agent],
      !!isDue && [`wake_at <= ${database.now}`],
    ];
    const { sql, values } = selection('* from agentx_wait', conditions, 'seq', Number.MAX_SAFE_INTEGER);
    return (await this.#query(sql, ...values)).map(waitFrom);
  }

  async jobs({ agent, plugins, limit }: Parameters<Store['jobs']>[0]) {
    const { database } = this;
    const firsts = `select min(id) from agentx_job where agent = ? and ${database.amongTexts('plugin')} group by plugin, job_key`;
    const sql = `select *, ${database.now} as now from agentx_job where id in (${firsts}) order by due_at, id limit ?`;
    return (await this.#withLeases(JOB_LEASES, sql, agent, JSON.stringify(plugins), limit)).map(jobFrom);
  }

  async changeJob(...[{ id, version }, schedule]: Parameters<Store['changeJob']>) {
    const { now } = this.database;
    const change = schedule
      ? `update agentx_job set version = version + 1, scheduled_at = ${now}, due_at = ${now} + ?, attempts = ?, running = ?`
      : 'delete from agentx_job';
    const values = schedule ? [schedule.dueInMs, schedule.attempts, Number(schedule.isRunning)] : [];
    const statement = { sql: `${change} where id = ? and version = ? returning id`, values: [...values, id, version] };
    return (await this.#reach(() => this.database.query(statement, 'jobs'))).length > 0;
  }

  async jobUsage({ conversationIds, runIds }: Parameters<Store['jobUsage']>[0]) {
    const { database } = this;
    const conditions: Condition[] = [
      [database.amongTexts('conversation_id'), JSON.stringify(conversationIds)],
      [database.amongTexts('run_id'), JSON.stringify(runIds)],
    ];
    const { sql, values } = selection('* from agentx_job_usage', conditions, 'started_at', Number.MAX_SAFE_INTEGER);
    return (await this.#query(sql, ...values)).map(jobUsageFrom);
  }

  async listThreads({ status, leased, ...list }: Parameters<Store['listThreads']>[0]) {
    if (leased !== undefined) await this.#reach(() => repairRunningThreads(this.database));
    const { now } = this.database;
    const conditions: Condition[] = [
      ['status = ?', status],
      leased !== undefined && [`coalesce(lease_expires_at, 0) ${leased ? '>' : '<='} ${now}`],
    ];
    return this.#list(`*, ${now} as now from agentx_thread`, 'lease_token', conditions, list, (row) => threadFrom(row));
  }

  async listRuns({ runId, status, search, ...list }: Parameters<Store['listRuns']>[0]) {
    const texts = search ? SEARCHED_COLUMNS.map((column) => this.database.containing(column, search)) : [];
    const conditions: Condition[] = [
      ['status = ?', status],
      !!runId && ['substr(run_id, 1, ?) = ?', [...runId].length, runId],
      !!search && [`(${texts.map(({ sql }) => sql).join(' or ')})`, ...texts.flatMap(({ values }) => values)],
    ];
    const isScan = (runId || search) && list.conversationId === undefined && this.database.dialect === 'sqlite';
    return isScan ? this.#scanRuns(conditions, list) : this.#runs(conditions, list);
  }

  listPauses({ unexpiredAt, ...list }: Parameters<Store['listPauses']>[0]) {
    const unexpired: Condition = ['(expires_at is null or expires_at > ?)', unexpiredAt];
    return this.#list('* from agentx_pause_state', 'paused_at', [unexpired], list, pauseFrom);
  }

  subscribe(conversationId: string, listener: ThreadListener) {
    return this.#feed.subscribe(conversationId, listener);
  }

  close(): Promise<void> {
    this.#closing ??= Promise.all([this.#commits.drained(), this.#slowCommits.drained()]).then(async () => {
      this.#feed.close();
      await this.disconnect();
    });
    return this.#closing;
  }

  async #threads(conversationIds: string[]): Promise<Thread[]> {
    const { database } = this;
    const sql = `select *, ${database.now} as now from agentx_thread where ${database.amongTexts('conversation_id')}`;
    return (await this.#withLeases(THREAD_LEASES, sql, JSON.stringify(conversationIds))).map((row) => threadFrom(row));
  }

  async #withLeases(leases: Leases, sql: string, ...values: Value[]): Promise<Row[]> {
    const rows = await this.#query(sql, ...values);
    const wereAhead = await this.#reach(() => repairLeases(this.database, leases, rows));
    return wereAhead ? this.#query(sql, ...values) : rows;
  }

  #after(table: string, { conversationId, after, limit }: Stretch, conditions: Condition[]): Promise<Row[]> {
    const range: Condition = ['conversation_id = ? and seq > ?', conversationId, after];
    const { sql, values } = selection(`* from ${table}`, [range, ...conditions], 'seq', limit);
    return this.#query(sql, ...values);
  }

  #runs(conditions: Condition[], list: ListQuery): Promise<Positioned<RunSummary>[]> {
    return this.#list('* from agentx_conversation', 'position', conditions, list, runFrom);
  }

  /** A stretch at a time, since SQLite holds the event loop for as long as a query takes. */
  async #scanRuns(conditions: Condition[], list: ListQuery): Promise<Positioned<RunSummary>[]> {
    const [{ last } = {}] = await this.#query('select max(position) as last from agentx_conversation');
    const found: Positioned<RunSummary>[] = [];
    for (
      let end = Math.min(list.before?.position ?? Infinity, Number(last));
      end > 0 && found.length < list.limit;
      end -= RUNS_PER_SCAN
    ) {
      const stretch: Condition = ['position > ? and position <= ?', end - RUNS_PER_SCAN, end];
      found.push(...(await this.#runs([...conditions, stretch], { ...list, limit: list.limit - found.length })));
      await nextTurn();
    }
    return found;
  }

  async #list<Item>(
    source: string,
    position: string,
    conditions: Condition[],
    { owner, agent, conversationId, before, limit }: ListQuery,
    itemFrom: (row: Row) => Item,
  ): Promise<Positioned<Item>[]> {
    const common: Condition[] = [
      owner === null ? ['user_id is null'] : ['user_id = ?', owner],
      ['agent = ?', agent],
      ['conversation_id = ?', conversationId],
      [`(${position}, conversation_id) < (?, ?)`, before?.position, before?.conversationId],
    ];
    const { sql, values } = selection(
      source,
      [...conditions, ...common],
      `${position} desc, conversation_id desc`,
      limit,
    );
    return (await this.#query(sql, ...values)).map((row) => ({
      position: Number(row[position]),
      conversationId: String(row.conversation_id),
      item: itemFrom(row),
    }));
  }

  #query(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.#reach(() => this.database.query({ sql, values }, 'reads'));
  }

  async #reach<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    this.#checkOpen();
    try {
      return await work();
    } catch (error) {
      throw storeFailure(error);
    }
  }

  #checkOpen(): void {
    if (this.#closing) throw storeFailure(new Error('it has been closed'));
  }
}

function canTakeLong(change: Change): boolean {
  if (change.type === 'delete') return true;
  if (!('batch' in change)) return false;
  const { facts } = change.batch;
  return facts.length > LARGE.rows || facts.reduce((length, { data }) => length + data.length, 0) > LARGE.length;
}
