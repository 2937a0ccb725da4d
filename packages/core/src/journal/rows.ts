import { AgentError } from '../errors.js';
import { type Entry, type Fact, FORMAT_VERSION, messageIn } from './facts.js';
import { joinPath, splitPath } from './paths.js';
import type { FactQuery, FactRow, StateKey, Store } from './store.js';

const ROWS_PER_READ = 2000;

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
  store: Store,
  conversationId: string,
  query: Omit<FactQuery, 'limit'>,
  visit: (row: FactRow) => void,
): Promise<void> {
  let after = query.after;
  for (;;) {
    const rows = await store.facts(conversationId, { ...query, after, limit: ROWS_PER_READ });
    for (const row of rows) {
      visit(row);
      after = row.seq;
    }
    if (rows.length < ROWS_PER_READ) return;
  }
}

/** Only the agent that was called has messages in the conversation. A subagent's are part of its run's state. */
function stateKeyOf(fact: Fact, agentPath: string): StateKey {
  if (agentPath) return 'run_state';
  if (fact.type === 'compaction') return 'working_messages';
  return messageIn(fact) ? 'original_messages' : 'run_state';
}
