import { messageIn, type ViewReference } from '../../../journal/facts.js';
import { joinPath } from '../../../journal/paths.js';
import { type FactSource, fromRow, readEntries, readRows } from '../../../journal/rows.js';
import type { Message } from '../../../values/messages.js';

export function offloadId(number: number): string {
  return `ctx_${number}`;
}

/** What one agent has had taken out, by id: a subagent and its parent do not see each other's. */
export async function offloadsIn(source: FactSource, conversationId: string, path: readonly string[] = []) {
  const offloads = new Map<string, ViewReference[]>();
  await readRows(source, conversationId, { after: 0, stateKey: 'offload_context' }, (row) => {
    const { fact } = fromRow(row);
    if (fact.type !== 'offload' || row.agentPath !== joinPath(path)) return;
    for (const [id, references] of Object.entries(fact.internal.offloads)) offloads.set(id, references);
  });
  return offloads;
}

export async function messagesAt(source: FactSource, conversationId: string, references: ViewReference[]) {
  const seqs = references.filter((each) => typeof each === 'number');
  const entries = await readEntries(source, conversationId, seqs);
  const bySeq = new Map(entries.map(({ seq, fact }) => [seq, messageIn(fact) as Message]));
  return references.map((reference) => (typeof reference === 'number' ? (bySeq.get(reference) as Message) : reference));
}
