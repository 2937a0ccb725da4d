import type { NewEntry } from '../journal/batch.js';
import type { RunEndFact } from '../journal/facts.js';
import type { RunOutcome } from '../journal/results.js';
import { type ConversationState, earliest, isOpen, pendingOf, type RunState } from '../journal/state.js';
import type { InboxItem, NewJob } from '../journal/store.js';
import type { Journal } from '../journal/writer.js';
import { checkId } from '../values/checks.js';
import { type AgentError, errorInfo, messageOf } from '../values/errors.js';
import { toJson } from '../values/json.js';
import { type AgentConfig, tellPlugins } from './run/config.js';
import { answersIn, type Halt, steeringIn } from './run/inbox.js';
import type { Step } from './run/program.js';
import type { Run } from './run/run.js';
import { closeCall } from './tools/tool-results.js';

type Place = Pick<Journal<unknown>, 'writer' | 'path'>;
type Ending = Halt | Extract<Step<never>, { type: 'finish' | 'pause' }>;

/** A conversation's latest run, with the commands that were sent to it and not carried out. */
export interface OpenRun {
  conversationId: string;
  config: AgentConfig;
  state: ConversationState<unknown>;
  inbox: InboxItem[];
}

/** Tells the hooks, commits the run's end or pause, and gives up the lease unless a command has come meanwhile. */
export async function endRun(run: Run, state: ConversationState<unknown>, ending: Ending): Promise<void> {
  if (ending.type === 'fail' && !run.reported.has(ending.error)) {
    run.reported.add(ending.error);
    await run.hooks.reportError('run', () => ending.error);
  }
  // The end would drop an answer that has been read and not yet committed, so the driver takes another step first.
  if (run.inbox?.answers.length) return;
  // Commands that come while the hooks run are not in these entries, so they must count as unread.
  const { items = [], commandsRead = 0 } = run.inbox ?? {};
  const { conversationId, config, journal } = run;
  const entries = endingEntries({ conversationId, config, state, inbox: items }, ending);
  const last = entries.at(-1) as NewEntry;
  const { result } = last.fact as RunEndFact;
  if (!run.isOnlyClosing) {
    last.jobs = await beforeEnd(run, result);
    await run.hooks.after('afterCall', () => ({ result }));
  }
  if (result.status !== 'paused') await abandonSubagents(config, run.runState, journal);
  await journal.release(entries, commandsRead);
}

/** Tells the subagents, at any depth, that a run leaves unfinished. */
export async function abandonSubagents(config: AgentConfig, run: RunState, at: Place) {
  for (const [segment, child] of Object.entries(run.children)) {
    const subagent = isOpen(child) ? config.subagents.get(child.agent)?.config : undefined;
    const path = [...at.path, segment];
    await subagent?.program.abandon?.(at.writer.thread, path);
    if (subagent) await abandonSubagents(subagent, child, { writer: at.writer, path });
  }
}

/** The facts with which a run ends or pauses. They leave the journal valid, whichever process writes them. */
export function endingEntries(open: OpenRun, ending: Ending, why = 'the run was stopped.'): NewEntry[] {
  const { conversationId, config, state, inbox } = open;
  const run = state.run as RunState;
  const openCalls = config.program.openCalls(state.program);
  const base = { conversationId, runId: run.runId, usage: run.usage };
  const end = (result: RunOutcome, delivered = inbox, parked?: boolean): NewEntry => ({
    fact: { type: 'run.end', result, ...(parked && { parked }) },
    runId: run.runId,
    delivers: delivered.map(({ number }) => number),
  });
  // When a run ends early, every open call gets a result, and no answer or steering message is lost.
  const closeAll = (reason: string) => [
    ...answersIn(inbox, run),
    ...openCalls.map((call) => ({ fact: closeCall(call, run, reason) })),
    ...steeringIn(inbox),
  ];

  if (ending.type === 'finish') return [end({ status: 'completed', ...base, ...ending.answer })];
  if (ending.type === 'stop') return [...closeAll(why), end({ status: 'cancelled', ...base })];
  if (ending.type === 'fail') {
    const error = errorInfo(ending.error);
    return [...closeAll(`the run failed (${error.code}).`), end({ status: 'failed', ...base, error })];
  }

  // At a pause the calls stay open, and steering stays in the inbox until they have their results.
  const isParked = ending.type === 'interrupt' && ending.park;
  const pending = pendingOf(run, openCalls);
  const ownDeadline = isParked || config.pauseTtlMs === undefined ? [] : [Date.now() + config.pauseTtlMs];
  const expiresAt = earliest([...ownDeadline, ...pending.map((each) => each.expiresAt)]);
  const reason = ending.type === 'pause' ? 'HITL_TOOL_REQUEST' : 'USER_INTERRUPT';
  const delivered = inbox.filter(({ command }) => command.type !== 'steer' && command.type !== 'stop');
  // A run that someone asked to interrupt stays paused, even if a shutdown got to it first.
  const wasAsked = inbox.some(({ command }) => command.type === 'interrupt');
  return [end({ status: 'paused', ...base, reason, pending, expiresAt }, delivered, isParked && !wasAsked)];
}

/** Lets plugins save their work before a call ends, and gathers their jobs. A halted run ends as it was going to. */
async function beforeEnd(run: Run, result: RunOutcome): Promise<NewJob[] | undefined> {
  const { conversationId, runId, userId, config, runState } = run;
  if (run.parent || !config.allPlugins.some((plugin) => plugin.beforeEnd)) return undefined;
  const seqs = { firstSeq: runState.firstSeq, lastSeq: run.facts.head };
  const jobs: NewJob[] = [];
  try {
    await tellPlugins(config, 'beforeEnd', async (plugin) => {
      const { job } = (await plugin.beforeEnd?.(structuredClone(result), run.hooks.context(plugin.name))) ?? {};
      if (!job) return;
      const { key = conversationId, data = null } = job;
      checkId("A job's key", key);
      const origin = { conversationId, runId, userId, agent: config.name, plugin: plugin.name };
      jobs.push({ ...origin, ...seqs, key, data: JSON.stringify(toJson(data)) });
    });
  } catch (error) {
    if (!run.halts.current) throw error;
    await run.commit({ fact: { type: 'hook.error', hook: 'beforeEnd', message: messageOf(error) } });
    process.emitWarning(error as AgentError);
  }
  return jobs;
}
