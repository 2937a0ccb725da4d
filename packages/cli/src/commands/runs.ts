import type { RunSummary } from 'agentx-ts';
import { formatCount, formatDuration } from '#studio';
import { EXIT } from '../exit.js';
import { accessOf, type Flags } from '../flags.js';
import { withReader } from '../reader.js';
import { preview } from '../screen.js';
import type { Terminal } from '../session.js';
import { table } from '../table.js';

const HEADINGS = ['RUN', 'STARTED', 'AGENT', 'STATUS', 'ROUNDS', 'TOOLS', 'TOKENS', 'TIME', 'QUESTION'];

export async function runs(
  words: string[],
  flags: Flags & { status?: RunSummary['status']; limit?: number },
  { screen }: Terminal,
): Promise<number> {
  const { status, limit = 20, conversation: conversationId } = flags;
  const filter = { ...accessOf(flags), search: words.join(' '), status, conversationId, limit };
  const { items, nextCursor } = await withReader(flags, (reader) => reader.listRuns(filter));
  if (flags.json) screen.print(JSON.stringify(items));
  else if (items.length > 0) screen.print(runsTable(items));

  if (items.length === 0)
    screen.note(`There are no such runs.${flags.admin ? '' : " For all users' runs, add --admin."}`);
  if (nextCursor) screen.note('There are more. Search, or raise --limit.');
  return EXIT.completed;
}

export function runsTable(summaries: RunSummary[]): string {
  const rows = summaries.map(
    ({ runId, startedAt, endedAt, agent, status, rounds, toolCalls, usage, question = '' }) => [
      runId.slice(0, 8),
      `${new Date(startedAt).toISOString().slice(0, 19)}Z`,
      agent,
      status,
      String(rounds),
      String(toolCalls),
      formatCount(usage.totalTokens),
      endedAt === undefined ? '' : formatDuration(endedAt - startedAt),
      preview(question, 60),
    ],
  );
  return table([HEADINGS, ...rows]);
}
