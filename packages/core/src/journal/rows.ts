import { setImmediate as nextTurn } from 'node:timers/promises';
import { AgentError } from '../values/errors.js';
import type { Message } from '../values/messages.js';
import { type Entry, type Fact, FORMAT_VERSION } from './facts.js';
import type { FactQuery, FactRow, StateKey, Store } from './store.js';

const ROWS_PER_READ = 1000;
const SEQS_PER_READ = 500;

export type FactSource = Pick<Store, 'facts'>;

export function toRow({ seq, runId, at, path, fact }: Entry): FactRow {
  const agentPath = joinPath(path);
  const data = JSON.stringify(fact);
  return { seq, runId, at, agentPath, stateKey: stateKeyOf(fact, agentPath), version: FORMAT_VERSION, data };
}

export function fromRow({ seq, runId, at, agentPath, version, data }: FactRow): Entry {
  if (version > FORMAT_VERSION) {
    const message = `This conversation is stored in format ${version}, by a newer agentx-ts. Upgrade to open it.`;
    throw new AgentError('STORE_TOO_NEW', message);
  }
  return { seq, runId, at, path: splitPath(agentPath), fact: JSON.parse(data) };
}

/** Reads a stretch of a journal in pages, so that a long one never holds the event loop. */
export async function readRows(
  store: FactSource,
  conversationId: string,
  query: Omit<FactQuery, 'limit'>,
  visit: (row: FactRow) => void,
  isWanted = () => true,
): Promise<void> {
  const expectsAll = !query.stateKey && !query.runId && !query.under && !query.seqs;
  let previous: FactRow | undefined;
  const checkNext = (seq: number, next?: FactRow) => {
    const expected = (previous?.seq ?? query.after) + 1;
    if (expectsAll && seq > expected && !isBetweenRuns(previous, next)) throw missingFact(conversationId, expected);
  };
  while (isWanted()) {
    const after = previous?.seq ?? query.after;
    const rows = await store.facts(conversationId, { ...query, after, limit: ROWS_PER_READ });
    for (const row of rows) {
      checkNext(row.seq, row);
      visit(row);
      previous = row;
    }
    if (rows.length < ROWS_PER_READ) return checkNext((query.through ?? 0) + 1);
    await nextTurn();
  }
}

/** Runs with sessions off use up numbers and store no facts, so a gap of whole runs is no damage. */
function isBetweenRuns(previous: FactRow | undefined, next: FactRow | undefined): boolean {
  const is = (row: FactRow | undefined, type: Fact['type']) =>
    !row || (!row.agentPath && fromRow(row).fact.type === type);
  return is(previous, 'run.end') && is(next, 'run.start');
}

export async function readEntries(store: FactSource, conversationId: string, seqs: number[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (let start = 0; start < seqs.length; start += SEQS_PER_READ) {
    const query = { after: 0, seqs: seqs.slice(start, start + SEQS_PER_READ), limit: SEQS_PER_READ };
    entries.push(...(await store.facts(conversationId, query)).map(fromRow));
  }
  const found = new Set(entries.map(({ seq }) => seq));
  const missing = seqs.find((seq) => !found.has(seq));
  if (missing !== undefined) throw missingFact(conversationId, missing);
  return entries;
}

function missingFact(conversationId: string, seq: number): AgentError {
  const message = `Fact ${seq} of conversation ${conversationId} is missing from the store. Restore it from a backup, or fork the conversation at an earlier seq.`;
  return new AgentError('STORE_DAMAGED', message);
}

/** Answers a query from rows in memory, at a cost that does not depend on how many came before. */
export function selectFacts(rows: readonly FactRow[], query: FactQuery): FactRow[] {
  const { after, through = Number.POSITIVE_INFINITY, stateKey, runId, under, seqs, limit } = query;
  const candidates = seqs
    ? [...new Set(seqs)]
        .sort((a, b) => a - b)
        .flatMap((seq) => rowsAfter(rows, seq - 1, 1).filter((row) => row.seq === seq))
    : rowsAfter(rows, after, stateKey || runId || under ? rows.length : limit);
  const isWanted = (row: FactRow) =>
    row.seq > after &&
    row.seq <= through &&
    (!stateKey || row.stateKey === stateKey) &&
    (!runId || row.runId === runId) &&
    (!under || `${row.agentPath}/`.startsWith(`${under}/`));
  return candidates.filter(isWanted).slice(0, limit);
}

export function rowsAfter<Row extends { seq: number }>(rows: readonly Row[], after: number, count: number): Row[] {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle] as Row).seq <= after) low = middle + 1;
    else high = middle;
  }
  return rows.slice(low, low + count);
}

/** Only the agent that was called has messages in the conversation. A subagent's are part of its run's state. */
function stateKeyOf(fact: Fact, agentPath: string): StateKey {
  if (fact.type === 'offload') return 'offload_context';
  if (agentPath) return 'run_state';
  if (fact.type === 'compaction') return 'working_messages';
  return fact.type === 'tool.end' || messageIn(fact) ? 'original_messages' : 'run_state';
}

// A subagent's facts are stored under a path, with one segment for each level of delegation.

/** A subagent that remembers has one segment for all its calls; any other has one for each. */
export function segmentFor(agent: string, callId = '', instance?: string): string {
  return `${encodeURIComponent(agent)}:${callId}${instance === undefined ? '' : `:${encodeURIComponent(instance)}`}`;
}

/** The name under which its parent has the subagent. */
export function subagentOf(segment: string): string {
  return decodeURIComponent(segment.split(':')[0] ?? '');
}

/** Its name in an `agentPath`. */
export function agentNameOf(segment: string): string {
  const instance = segment.split(':')[2];
  return subagentOf(segment) + (instance === undefined ? '' : `/${decodeURIComponent(instance)}`);
}

export function joinPath(path: readonly string[] = []): string {
  return path.join('/');
}

export function splitPath(text: string): string[] | undefined {
  return text ? text.split('/') : undefined;
}

/** Tells apart the events of parallel calls to one subagent. Calls to one that remembers never overlap. */
export function originOf(path: readonly string[]): { parentCallId?: string } {
  const parentCallId = path.at(-1)?.split(':')[1];
  return parentCallId ? { parentCallId } : {};
}

/** Whether the path leads to a subagent that remembers its earlier calls. */
export function remembers(path: readonly string[]): boolean {
  return path.length > 0 && originOf(path).parentCallId === undefined;
}

/** The message that a fact adds to the transcript, if it adds one. */
export function messageIn(fact: Fact): Message | undefined {
  const { type } = fact;
  if (type === 'run.start' || type === 'steer' || type === 'note' || type === 'stage' || type === 'round.end')
    return fact.message;
  if (fact.type !== 'tool.end') return undefined;
  const { type: _type, internal: _internal, ...result } = fact;
  return { role: 'tool', ...result };
}
