import { type Access, conversationNotFound, findThread } from '../journal/access.js';
import type { Entry } from '../journal/facts.js';
import { emptyState, foldEntry } from '../journal/fold.js';
import { fromRow, readRows } from '../journal/rows.js';
import { isOpen } from '../journal/state.js';
import { JournalWriter } from '../journal/writer.js';
import { type AgentConfig, setUpPlugins, tellPlugins } from '../runtime/run/config.js';
import { endingEntries } from '../runtime/run-endings.js';
import { checkCounts, checkId } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { newConversationId } from '../values/ids.js';
import { checkHasPlugins, deleteConversation } from './delete.js';

export interface ForkOptions extends Access {
  /** How many turns to keep, a turn being a call with all that followed from it. Default: all. */
  turns?: number;
  /** Or the last fact to keep, such as the `seq` of a message in `history`. */
  seq?: number;
  /** The id of the new conversation. Default: a generated one. */
  to?: string;
  /** Forks it even if this agent lacks a plugin that keeps data for it, such as a sandbox. The fork then lacks that data. */
  force?: boolean;
}

/** Copies the start of a journal into a new conversation with the same owner. A run that was open there is closed. */
export async function forkConversation(config: AgentConfig, sourceId: string, options: ForkOptions) {
  const { store, program } = config;
  const { turns, seq, to: conversationId = newConversationId() } = options;
  checkCounts({ turns, seq }, 0);
  checkId('to', conversationId);
  const source = await findThread(store, sourceId, options);
  if (!source) throw conversationNotFound(sourceId);
  if (await store.thread(conversationId)) {
    throw invalidOptions(`Conversation ${conversationId} already exists. Fork to a new id.`);
  }

  const all: Entry[] = [];
  await readRows(store, sourceId, { after: 0, through: Math.min(seq ?? source.head, source.head) }, (row) =>
    all.push(fromRow(row)),
  );
  const kept = all.filter(keeps(all, options));
  const state = kept.reduce((folded, entry) => foldEntry(program, folded, entry), emptyState(program));
  if (!options.force) checkHasPlugins(config, state, 'fork');
  const open = { conversationId, config, state, inbox: [] };
  const closers = isOpen(state.run) ? endingEntries(open, { type: 'stop' }, 'the conversation was forked here.') : [];

  const owner = { conversationId, userId: source.userId };
  const writer = new JournalWriter(store, { owner, program, isCopy: true }, emptyState(program));
  const copies = kept.map((entry) => movedTo(conversationId, entry));
  await writer.claim([...copies, ...closers], { agent: source.agent, seen: undefined });
  await writer.release([], 0);
  try {
    await setUpPlugins(config);
    await tellPlugins(config, 'onFork', (plugin) =>
      plugin.onFork?.({ from: sourceId, to: conversationId, userId: source.userId, store }),
    );
  } catch (error) {
    // A fork that lacks a plugin's share would look whole.
    await deleteConversation(config, conversationId, { admin: true, force: true }).catch(process.emitWarning);
    throw error;
  }
  return { conversationId };
}

function keeps(entries: Entry[], { turns, seq }: ForkOptions): (entry: Entry) => boolean {
  const starts = entries.filter(({ fact, path }) => fact.type === 'run.start' && fact.message && !path);
  if (turns !== undefined && turns > starts.length) {
    throw invalidOptions(`turns is ${turns}, and the conversation has only ${starts.length}.`);
  }
  const firstLeftOut = (turns === undefined ? undefined : starts[turns]?.seq) ?? Number.POSITIVE_INFINITY;
  return (entry) => entry.seq < firstLeftOut && entry.seq <= (seq ?? entry.seq);
}

function movedTo(conversationId: string, entry: Entry): Entry {
  if (entry.fact.type !== 'run.end') return entry;
  return { ...entry, fact: { ...entry.fact, result: { ...entry.fact.result, conversationId } } };
}
