import type { Folding } from '../runtime/run/program.js';
import type { Entry, Fact } from './facts.js';
import { checkpointOf, type Folded, foldEntry } from './load.js';
import { columnText, type Owner, pauseOf, summaryOf, threadStatusOf } from './projections.js';
import { toRow } from './rows.js';
import type { Batch, FactRow, NewJob, TraceRow } from './store.js';

/** A fact on its way into the journal, with what belongs in the same transaction. */
export interface Draft {
  fact: Fact;
  /** Default: the latest run. */
  runId?: string;
  /** The way down to the subagent whose fact it is. */
  path?: readonly string[];
  /** Default: now. */
  at?: number;
  /** Timed from `startedAt` to the making of the fact. */
  trace?: Pick<TraceRow, 'kind' | 'name' | 'startedAt'> & { data: object; prompt?: { hash: string; data: string } };
  /** The numbers of the commands that this fact carries out. */
  delivers?: number[];
  jobs?: NewJob[];
}

export interface BatchRules<State> {
  owner: Owner;
  program: Folding<State>;
  sessions: boolean;
  trace: boolean;
  /** False for a fork, whose copied runs are not runs of its own. */
  summaries: boolean;
  /** Hashes of the prompts that this journal has already stored. */
  storedPrompts: Set<string>;
}

export interface Prepared<State> {
  batch: Batch;
  /** The state once the batch is committed. */
  state: Folded<State>;
  /** The facts to announce then, whether or not they are stored. */
  rows: FactRow[];
  entries: Entry[];
}

/** Works out all that a transaction must write for these drafts. */
export function prepareBatch<State>(rules: BatchRules<State>, from: Folded<State>, drafts: Draft[]): Prepared<State> {
  const rows: FactRow[] = [];
  const entries: Entry[] = [];
  const batch: Omit<Batch, 'head' | 'status'> = { facts: [], traces: [], prompts: [], runs: [], delivered: [] };
  const now = Date.now();
  let state = from;

  for (const { fact, runId = state.run?.runId ?? '', at = now, path, trace, delivers, jobs } of drafts) {
    const entry = { seq: state.head + 1, runId, at, path, fact };
    const before = state;
    state = foldEntry(rules.program, before, entry);
    rows.push(toRow(entry));
    entries.push(entry);
    if (delivers) batch.delivered.push(...delivers);
    if (jobs) batch.jobs = jobs;
    if (trace && rules.trace) addTrace(batch, rules, entry, trace);
    if (path?.length) continue;
    if (fact.type === 'run.start' || fact.type === 'run.end') addProjections(batch, rules, before, state);
    // Subagents' facts are no part of the view, so later loads must not have to read them either.
    const needsCheckpoint =
      fact.type === 'compaction' || (fact.type === 'run.end' && (state.run?.hasDelegated || rules.program.forgetsRuns));
    if (needsCheckpoint && rules.sessions) batch.checkpoint = checkpointOf(rules.program, state);
  }
  if (rules.sessions) batch.facts = rows;
  return { batch: Object.assign(batch, { head: state.head }, threadStatusOf(state.run)), state, rows, entries };
}

function addTrace<State>(
  batch: Pick<Batch, 'traces' | 'prompts'>,
  { sessions, storedPrompts }: BatchRules<State>,
  { seq, runId, at }: Entry,
  { kind, name, startedAt, data, prompt }: NonNullable<Draft['trace']>,
): void {
  const promptHash = sessions ? prompt?.hash : undefined;
  const durationMs = Math.max(0, at - startedAt);
  const columns = { seq, runId, kind, name: columnText(name), promptHash, startedAt, durationMs };
  batch.traces.push({ ...columns, data: JSON.stringify(data) });
  if (prompt && promptHash && !storedPrompts.has(promptHash)) {
    storedPrompts.add(promptHash);
    batch.prompts.push(prompt);
  }
}

function addProjections<State>(
  batch: Pick<Batch, 'runs' | 'pause'>,
  { owner, program, sessions, summaries }: BatchRules<State>,
  before: Folded<State>,
  { run, head, program: programState }: Folded<State>,
): void {
  if (!run) return;
  if (summaries) {
    batch.runs = [...batch.runs.filter(({ runId }) => runId !== run.runId), summaryOf(owner, run, sessions)];
  }
  if (run.result?.status === 'paused') {
    const hasOpenCalls = program.openCalls(programState).length > 0;
    batch.pause = pauseOf(owner, run, run.result, { seq: head, hasOpenCalls, previous: before.run?.last.type });
  } else if (before.run?.result?.status === 'paused') {
    batch.pause = null;
  }
}
