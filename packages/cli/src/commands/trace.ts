import type { Access, ConversationReader, RunSummary, Trace } from 'agentx-ts';
import { type Bar, formatDuration, waterfallOf } from '#studio';
import { EXIT, usageError } from '../exit.js';
import { accessOf, type Flags } from '../flags.js';
import { withReader } from '../reader.js';
import { printable } from '../screen.js';
import type { Terminal } from '../session.js';
import { table } from '../table.js';
import { runsTable } from './runs.js';

const WIDTH = 24;

export function trace(id: string, flags: Flags & { step?: number }, { screen }: Terminal): Promise<number> {
  return withReader(flags, async (reader) => {
    const access = accessOf(flags);
    const run = await findRun(reader, id, access);
    if (flags.step !== undefined) {
      const step = await findStep(reader, run, flags.step, access);
      screen.print(flags.json ? JSON.stringify(step) : printable(JSON.stringify(step, null, 2)));
      return EXIT.completed;
    }
    const steps = await allSteps(reader, run, access);
    if (flags.json) screen.print(JSON.stringify({ ...run, steps }));
    else
      screen.print(
        `${runsTable([run])}\n\n${table([['STEP', 'WHAT', '', 'TIME', ''], ...waterfallOf(steps).map(rowOf)])}`,
      );
    if (run.error) screen.note(`${run.error.code}: ${run.error.message}`);
    screen.note(`In the conversation ${run.conversationId}. For one step in full, add --step <n>.`);
    return EXIT.completed;
  });
}

async function findRun(reader: ConversationReader, id: string, access: Access): Promise<RunSummary> {
  const [run, another] = (await reader.listRuns({ ...access, runId: id, limit: 2 })).items;
  if (another) throw usageError(`The ids of several runs begin with ${id}. Give more of it.`);
  if (!run)
    throw usageError(`There is no run ${id}.${access.admin ? '' : ' If it has an owner, add --user or --admin.'}`);
  return run;
}

async function findStep(
  reader: ConversationReader,
  { conversationId, runId }: RunSummary,
  seq: number,
  access: Access,
) {
  const [step] = (await reader.listTraces(conversationId, { ...access, runId, after: seq - 1, limit: 1 })).items;
  if (step?.seq !== seq) throw usageError(`That run has no step ${seq}.`);
  return step;
}

async function allSteps(reader: ConversationReader, { conversationId, runId }: RunSummary, access: Access) {
  const steps: Trace[] = [];
  let cursor: string | undefined;
  do {
    const page = await reader.listTraces(conversationId, { ...access, runId, content: false, limit: 1000, cursor });
    steps.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return steps;
}

function rowOf({ trace, depth, label, detail, start, length }: Bar): string[] {
  const before = Math.min(Math.floor(start * WIDTH), WIDTH - 1);
  const bar = ' '.repeat(before) + '█'.repeat(Math.max(1, Math.min(Math.round(length * WIDTH), WIDTH - before)));
  return [String(trace.seq), '  '.repeat(depth) + label, bar, formatDuration(trace.durationMs), detail];
}
