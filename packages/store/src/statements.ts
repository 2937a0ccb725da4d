import type { Change, Thread } from '#core';
import type { Database, Prompt, Row, Statement, Write } from './database.js';
import { factRow, jobRow, jobUsageRow, pauseRow, runRow, threadRow, traceRow, waitRow } from './rows.js';

const ROWS_PER_INSERT = 100;
const TABLES_BY_CONVERSATION = [
  'thread',
  'conversation',
  'session',
  'checkpoint',
  'pause_state',
  'wait',
  'inbox',
  'trace',
  'job',
  'job_usage',
];

export interface Accepted {
  change: Change;
  thread: Thread;
}

/** The SQL for changes to different conversations: one statement a table, however many changes there are. */
export function statementsFor(database: Database, accepted: Accepted[]): Write[] {
  const deleted: string[] = [];
  const removals: Statement[] = [];
  const threads: Row[] = [];
  const facts: Row[] = [];
  const traces: Row[] = [];
  const runs: Row[] = [];
  const pauses: Row[] = [];
  const checkpoints: Row[] = [];
  const commands: Row[] = [];
  const waits: Row[] = [];
  const jobs: Row[] = [];
  const jobUsage: Row[] = [];
  const prompts = new Map<string, Prompt>();

  for (const { change, thread } of accepted) {
    const { conversationId: id } = change;
    if (change.type === 'delete') {
      deleted.push(id);
      continue;
    }
    if (change.type === 'spend') {
      jobUsage.push(jobUsageRow(change.spent));
      continue;
    }
    threads.push(threadRow(thread));
    if (change.type === 'send') {
      commands.push({ conversation_id: id, number: thread.commands, command: JSON.stringify(change.command) });
      if (change.consumes) removals.push(waitRemoval(database, id, change.consumes.waitIds));
      continue;
    }
    const { batch } = change;
    for (const fact of batch.facts) facts.push(factRow(id, fact));
    for (const trace of batch.traces) traces.push(traceRow(id, trace));
    for (const run of batch.runs) runs.push(runRow(run));
    for (const job of batch.jobs ?? []) jobs.push(jobRow(job));
    for (const prompt of batch.prompts) prompts.set(prompt.hash, prompt);
    for (const number of batch.delivered) removals.push(removal('inbox', id, number));
    for (const wait of batch.waits?.opened ?? []) waits.push(waitRow(wait));
    if (batch.waits?.closed.length) removals.push(waitRemoval(database, id, batch.waits.closed));
    if (batch.pause === null) removals.push(removal('pause_state', id));
    if (batch.pause) pauses.push(pauseRow(batch.pause));
    if (batch.checkpoint) {
      checkpoints.push({ conversation_id: id, seq: batch.checkpoint.seq, data: batch.checkpoint.data });
    }
  }

  return [
    // First, so that a prompt which one conversation gives up and another takes up is kept.
    ...deletion(database, deleted),
    ...removals,
    ...inserts('thread', threads, replacing('conversation_id')),
    ...inserts('session', facts),
    ...(prompts.size > 0 ? database.addingPrompts([...prompts.values()]) : []),
    ...inserts('trace', traces),
    ...inserts('conversation', runs, replacing('conversation_id, run_id')),
    ...inserts('pause_state', pauses, replacing('conversation_id')),
    ...inserts('wait', waits, keeping),
    ...inserts('checkpoint', checkpoints, replacing('conversation_id')),
    ...inserts('inbox', commands),
    ...inserts('job', jobs),
    ...inserts('job_usage', jobUsage, keeping),
  ];
}

function removal(table: string, conversationId: string, number?: number): Statement {
  const sql = `delete from agentx_${table} where conversation_id = ?`;
  return number === undefined
    ? { sql, values: [conversationId] }
    : { sql: `${sql} and number = ?`, values: [conversationId, number] };
}

function waitRemoval(database: Database, conversationId: string, waitIds: string[]): Statement {
  const sql = `delete from agentx_wait where conversation_id = ? and ${database.amongTexts('wait_id')}`;
  return { sql, values: [conversationId, JSON.stringify(waitIds)] };
}

/** Instructions can hold a user's data, so a prompt goes with the last conversation that used it. */
function deletion(database: Database, conversationIds: string[]): Write[] {
  if (conversationIds.length === 0) return [];
  return [
    ...database.releasingPrompts(conversationIds),
    ...conversationIds.flatMap((id) => TABLES_BY_CONVERSATION.map((table) => removal(table, id))),
  ];
}

type OnConflict = (columns: string[]) => string;

const keeping: OnConflict = () => 'on conflict do nothing';

function replacing(key: string): OnConflict {
  return (columns) => {
    const others = columns.filter((column) => !key.split(', ').includes(column));
    return `on conflict (${key}) do update set ${others.map((column) => `${column} = excluded.${column}`)}`;
  };
}

const insertTexts = new Map<string, string>();

function inserts(table: string, rows: Row[], onConflict?: OnConflict): Statement[] {
  const statements: Statement[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const chunk = rows.slice(start, start + ROWS_PER_INSERT);
    const key = `${table} ${chunk.length}`;
    const sql = insertTexts.get(key) ?? insertText(table, Object.keys(chunk[0] ?? {}), chunk.length, onConflict);
    insertTexts.set(key, sql);
    statements.push({ sql, values: chunk.flatMap(Object.values) });
  }
  return statements;
}

function insertText(table: string, columns: string[], count: number, onConflict?: OnConflict): string {
  const tuples = new Array(count).fill(`(${columns.map(() => '?')})`);
  return `insert into agentx_${table} (${columns}) values ${tuples} ${onConflict?.(columns) ?? ''}`;
}
