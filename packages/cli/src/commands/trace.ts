import {
  type Access,
  type ConversationReader,
  type JobUsage,
  type RunIds,
  type RunSummary,
  type Trace,
  toolCallsOf,
} from 'agentx-ts';
import { type Bar, formatCount, formatDuration, waterfallOf } from '#studio';
import { costOf, dollarsOf, tokensAndCost } from '../cost.js';
import { EXIT, usageError } from '../exit.js';
import { accessOf, type Flags } from '../flags.js';
import { allPages } from '../pages.js';
import { withReader } from '../reader.js';
import { preview, printable } from '../screen.js';
import type { Terminal } from '../session.js';
import { table } from '../table.js';
import { asItStands, runsTable, type ShownRun } from './runs.js';

const WIDTH = 24;
const HEADINGS = ['STEP', 'WHAT', '', 'TIME', 'COST', ''];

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
    screen.print(flags.json ? JSON.stringify({ ...run, steps }) : describeRun(run, steps));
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

function describeRun(run: ShownRun, steps: Trace[]): string {
  const rows = [HEADINGS, ...waterfallOf(steps).map(rowOf), ...(run.jobUsage ?? []).map(jobRowOf)];
  const misses = printable(steps.flatMap(describeMiss).join('\n'));
  return [runsTable([run]), table(rows), misses].filter(Boolean).join('\n\n');
}

function describeMiss(step: Trace): string[] {
  if (step.kind !== 'model' || !step.cacheMiss) return [];
  const { cause, lostTokens, cost } = step.cacheMiss;
  return [`Step ${step.seq} missed the cache (${tokensAndCost(lostTokens, dollarsOf(cost))}). ${cause}`];
}

function jobRowOf({ plugin, durationMs, usage, errorCode }: JobUsage): string[] {
  const detail = errorCode ?? `${formatCount(usage.inputTokens)} in, ${formatCount(usage.outputTokens)} out`;
  return ['', `Afterwards, for ${plugin}`, '', formatDuration(durationMs), costOf(usage), detail];
}

function rowOf({ trace, depth, label, detail, start, length }: Bar): string[] {
  const before = Math.min(Math.floor(start * WIDTH), WIDTH - 1);
  const bar = ' '.repeat(before) + '█'.repeat(Math.max(1, Math.min(Math.round(length * WIDTH), WIDTH - before)));
  const cost = trace.kind === 'model' ? costOf(trace.usage) : '';
  return [String(trace.seq), '  '.repeat(depth) + label, bar, formatDuration(trace.durationMs), cost, detail];
}
