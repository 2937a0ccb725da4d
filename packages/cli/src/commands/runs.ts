import type { ConversationReader, RunSummary } from 'agentx-ts';
import { formatCount, formatDuration } from '#studio';
import { costOf } from '../cost.js';
import { EXIT } from '../exit.js';
import { accessOf, type Flags } from '../flags.js';
import { withReader } from '../reader.js';
import { preview } from '../screen.js';
import type { Terminal } from '../session.js';
import { table } from '../table.js';

const HEADINGS = ['RUN', 'STARTED', 'AGENT', 'STATUS', 'ROUNDS', 'TOOLS', 'TOKENS', 'COST', 'TIME', 'QUESTION'];

export async function runs(
  words: string[],
  flags: Flags & { status?: RunSummary['status']; limit?: number },
  { screen }: Terminal,
): Promise<number> {
  const { status, limit = 20, conversation: conversationId } = flags;
  const filter = { ...accessOf(flags), search: words.join(' '), status, conversationId, limit };
  const { items, nextCursor } = await withReader(flags, async (reader) => {
    const page = await reader.listRuns(filter);
    return { ...page, items: await Promise.all(page.items.map((run) => asItStands(reader, run))) };
  });
  if (flags.json) screen.print(JSON.stringify(items));
  else if (items.length > 0) screen.print(runsTable(items));

  if (items.length === 0)
    screen.note(`There are no such runs.${flags.admin ? '' : " For all users' runs, add --admin."}`);
  if (nextCursor) screen.note('There are more. Search, or raise --limit.');
  return EXIT.completed;
}

export type ShownRun = Omit<RunSummary, 'status'> & { status: RunSummary['status'] | 'crashed' };

/** A run's row says `running` until some process ends it. */
export async function asItStands(reader: ConversationReader, run: RunSummary): Promise<ShownRun> {
  const conversation = run.status === 'running' && (await reader.getConversation(run.conversationId, { admin: true }));
  return conversation && conversation.status === 'crashed' ? { ...run, status: 'crashed' } : run;
}

/** The counts are only stored when a run ends or pauses. */
export function runsTable(summaries: ShownRun[]): string {
  const rows = summaries.map(
    ({ runId, startedAt, endedAt, agent, status, rounds, toolCalls, usage, question = '' }) => [
      runId.slice(0, 8),
      `${new Date(startedAt).toISOString().slice(0, 19)}Z`,
      agent,
      status,
      ...[rounds, toolCalls, usage.totalTokens].map((count) => (isUnfinished(status) ? '' : formatCount(count))),
      isUnfinished(status) ? '' : costOf(usage),
      endedAt === undefined ? '' : formatDuration(endedAt - startedAt),
      preview(question, 60),
    ],
  );
  return table([HEADINGS, ...rows]);
}

function isUnfinished(status: ShownRun['status']): boolean {
  return status === 'running' || status === 'crashed';
}
