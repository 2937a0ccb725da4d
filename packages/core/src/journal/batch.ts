import type { ToolCall } from '../values/messages.js';
import type { Entry, Fact } from './facts.js';
import { type Folding, foldEntry } from './fold.js';
import { checkpointOf } from './load.js';
import type { PausedResult } from './results.js';
import { toRow } from './rows.js';
import { type ConversationState, earliest, isOpen, type RunState, type Waiting, waitsIn } from './state.js';
import type { Batch, NewJob, Pause, RunSummary, TraceRow, Wait } from './store.js';

/** A fact on its way into the journal, with what belongs in the same transaction. */
export interface NewEntry {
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
  trace?: boolean;
  /** Set for a fork. The runs that it copies are not its own, so they are not listed. */
  isCopy?: boolean;
  /** Hashes of the prompts that this journal has already stored. */
  storedPrompts: Set<string>;
}

type Owner = { conversationId: string; userId: string | undefined };

/**
 * Works out all that one transaction writes, and the state once it has. Beside the facts go the rows that restate them
 * so that they can be listed: the run's summary, its pause and its waits.
 */
export function prepareBatch<State>(rules: BatchRules<State>, from: ConversationState<State>, given: NewEntry[]) {
  const { owner, program } = rules;
  const entries: Entry[] = [];
  const batch: Batch = { head: 0, status: 'idle', facts: [], traces: [], prompts: [], runs: [], delivered: [] };
  const now = Date.now();
  let state = from;

  for (const { fact, runId = state.run?.runId ?? '', at = now, path, trace, delivers, jobs } of given) {
    const entry = { seq: state.head + 1, runId, at, path, fact };
    const before = state.run;
    state = foldEntry(program, state, entry);
    batch.facts.push(toRow(entry));
    entries.push(entry);
    if (delivers) batch.delivered.push(...delivers);
    if (jobs) batch.jobs = jobs;
    if (trace && rules.trace) addTrace(batch, rules.storedPrompts, entry, trace);

    const { run } = state;
    if (path?.length || !run) continue;
    if (fact.type === 'run.start' || fact.type === 'run.end') {
      if (!rules.isCopy) batch.runs = [...batch.runs.filter((each) => each.runId !== run.runId), summaryOf(owner, run)];
      const safePoint = () => safePointOf(program.openCalls(state.program), before);
      if (run.result?.status === 'paused') batch.pause = pauseOf(owner, run, run.result, safePoint());
      else if (before?.result?.status === 'paused') batch.pause = null;
    }
    // A checkpoint after a run with subagents spares later loads their facts, which are no part of this agent's view.
    if (fact.type === 'compaction' || (fact.type === 'run.end' && (run.hasDelegated || program.forgetsRuns))) {
      batch.checkpoint = checkpointOf(program, state);
    }
  }
  batch.head = state.head;
  if (state.run && (state.run.hasWaited || from.run?.hasWaited)) addWaits(batch, owner, from.run, state.run);
  if (isOpen(state.run)) {
    batch.runId = state.run.runId;
    batch.status = state.run.result && !state.run.parked ? 'paused' : 'running';
  }
  return { batch, state, entries };
}

/** A run that is still going is listed as a pause too while it has waits, whose rows then say what is pending. */
function addWaits(batch: Batch, owner: Owner, before: RunState | undefined, run: RunState): void {
  const [had, has] = [waitsIn(before), waitsIn(run)];
  if (had.length + has.length === 0) return;
  const idsOf = (waits: Waiting[]) => new Set(waits.map(({ pending }) => pending.id));
  // A start writes them all again, since a run that was stored in format 1 has no rows.
  const hasStarted = !run.result && batch.runs.length > 0;
  const [stored, open] = [idsOf(hasStarted ? [] : had), idsOf(has)];
  const whose = { conversationId: owner.conversationId, agent: run.agent };
  const rowOf = ({ pending, seq }: Waiting): Wait => ({ ...whose, id: pending.id, kind: pending.kind, seq, pending });
  const opened = has.filter(({ pending }) => !stored.has(pending.id)).map(rowOf);
  batch.waits = { opened, closed: [...idsOf(had)].filter((id) => !open.has(id)) };

  if (run.result?.status === 'paused') return;
  const expiresAt = earliest(has.map(({ pending }) => pending.expiresAt));
  if (has.length === 0) batch.pause = null;
  else if (opened.length + batch.waits.closed.length > 0)
    batch.pause = pauseOf(owner, run, { reason: 'HITL_TOOL_REQUEST', pending: [], expiresAt }, 'tools');
}

function addTrace(
  batch: Batch,
  storedPrompts: Set<string>,
  { seq, runId, at }: Entry,
  { kind, name, startedAt, data, prompt }: NonNullable<NewEntry['trace']>,
): void {
  const durationMs = Math.max(0, at - startedAt);
  const columns = { seq, runId, kind, name: columnText(name), promptHash: prompt?.hash, startedAt, durationMs };
  batch.traces.push({ ...columns, data: JSON.stringify(data) });
  if (!prompt || storedPrompts.has(prompt.hash)) return;
  storedPrompts.add(prompt.hash);
  batch.prompts.push(prompt);
}

function summaryOf(owner: Owner, run: RunState): RunSummary {
  const { runId, agent, result, rounds, toolCalls, toolErrors, usage, startedAt } = run;
  return {
    ...owner,
    ...{ runId, agent, rounds, toolCalls, toolErrors, usage, startedAt },
    status: result?.status ?? 'running',
    question: columnText(run.question),
    answer: result?.status === 'completed' ? columnText(result.text) : undefined,
    error: result?.status === 'failed' ? result.error : undefined,
    endedAt: result && result.status !== 'paused' ? run.last.at : undefined,
  };
}

function pauseOf(
  owner: Owner,
  { runId, agent, rounds: round, last }: RunState,
  { reason, pending, expiresAt }: Pick<PausedResult, 'reason' | 'pending' | 'expiresAt'>,
  safePoint: Pause['safePoint'],
): Pause {
  return { ...owner, runId, agent, reason, safePoint, round, pending, seq: last.seq, pausedAt: last.at, expiresAt };
}

function safePointOf(openCalls: readonly ToolCall[], before: RunState | undefined): Pause['safePoint'] {
  if (openCalls.length > 0) return 'tools';
  return before?.last.type === 'round.abort' ? 'streaming' : 'before_model';
}

/** A plain text column cannot hold NUL or half a surrogate pair. The journal has the exact text. */
function columnText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}
