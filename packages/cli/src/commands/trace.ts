import { type Access, type ConversationReader, type RunIds, type RunSummary, type Trace, toolCallsOf } from 'agentx-ts';
import { type Bar, formatDuration, waterfallOf } from '#studio';
import { EXIT, usageError } from '../exit.js';
import { accessOf, type Flags } from '../flags.js';
import { allPages } from '../pages.js';
import { withReader } from '../reader.js';
import { preview, printable } from '../screen.js';
import type { Terminal } from '../session.js';
import { table } from '../table.js';
import { asItStands, runsTable, type ShownRun } from './runs.js';

const WIDTH = 24;

export function trace(id: string, flags: Flags & { step?: number }, { screen }: Terminal): Promise<number> {
  return withReader(flags, async (reader) => {
    const access = accessOf(flags);
    const run = await asItStands(reader, await findRun(reader, id, access));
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
    for (const { toolName, input } of await openCalls(reader, run, access))
      screen.note(`No result yet: ${toolName} ${preview(input)}`);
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

async function findStep(reader: ConversationReader, { conversationId, runId }: RunIds, seq: number, access: Access) {
  const [step] = (await reader.listTraces(conversationId, { ...access, runId, after: seq - 1, limit: 1 })).items;
  if (step?.seq !== seq) throw usageError(`That run has no step ${seq}.`);
  return step;
}

function allSteps(reader: ConversationReader, { conversationId, runId }: RunIds, access: Access): Promise<Trace[]> {
  return allPages((page) => reader.listTraces(conversationId, { ...access, ...page, runId, content: false }));
}

/** A call becomes a step when it ends, so these are not in the waterfall. */
async function openCalls(reader: ConversationReader, run: ShownRun, access: Access) {
  if (run.endedAt !== undefined) return [];
  const messages = await reader.history(run.conversationId, access);
  const ended = new Set(messages.flatMap((message) => (message.role === 'tool' ? message.callId : [])));
  return messages
    .flatMap((message) => (message.role === 'assistant' ? toolCallsOf(message) : []))
    .filter(({ id }) => !ended.has(id));
}

function rowOf({ trace, depth, label, detail, start, length }: Bar): string[] {
  const before = Math.min(Math.floor(start * WIDTH), WIDTH - 1);
  const bar = ' '.repeat(before) + '█'.repeat(Math.max(1, Math.min(Math.round(length * WIDTH), WIDTH - before)));
  return [String(trace.seq), '  '.repeat(depth) + label, bar, formatDuration(trace.durationMs), detail];
}
