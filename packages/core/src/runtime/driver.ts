import { EMPTY, expand, lastValueFrom, of } from 'rxjs';
import type { Draft } from '../journal/batch.js';
import type { RunEndFact } from '../journal/facts.js';
import type { Folded } from '../journal/load.js';
import type { RunOutcome } from '../journal/results.js';
import { MAX_TIMER_MS } from '../values/checks.js';
import { AgentError, asAgentError } from '../values/errors.js';
import { itsTurn } from '../values/pacing.js';
import { type DriverStep, nextStep, overLimit, overTokens } from './next-step.js';
import { beforeEnd } from './plugin-lifecycle.js';
import { observed } from './run/activities.js';
import { runAfter } from './run/hook-runner.js';
import type { Mailbox } from './run/inbox.js';
import type { Run } from './run/run.js';
import { closing, completing, pausing, type Standing, steering } from './run-endings.js';
import { closeCall } from './tools/endings.js';
import { runTools } from './tools/run-tools.js';

/** Takes a run on until it has ended or paused. Rejects if a write fails. */
export function drive<State>(run: Run<State>, inbox: Mailbox): Promise<RunOutcome> {
  const { name: agent, program } = run.host;
  if (run.isBystander) return loop(run, inbox);
  return observed(run, { type: 'run', agent, isWorkflow: program.isScripted === true }, () => loop(run, inbox));
}

/** Decide, perform, commit, and again. */
async function loop<State>(run: Run<State>, inbox: Mailbox): Promise<RunOutcome> {
  const deadline = timeLimit(run);
  const states = of(run.folded).pipe(expand(() => (run.journal.isWritable ? takeStep(run, inbox) : EMPTY)));
  await lastValueFrom(states).finally(() => clearTimeout(deadline));
  return JSON.parse(JSON.stringify(run.state.result));
}

/** Resolves to exactly one value, the state after its commits. Events leave on their own channel. */
async function takeStep<State>(run: Run<State>, inbox: Mailbox): Promise<Folded<State>> {
  const { journal, halts, host } = run;
  await itsTurn();
  await inbox.catchUp();
  await journal.settled();
  haltSpentParents(run);

  const outside = { halt: halts.current, hasSteering: inbox.steering.length > 0 };
  const step = nextStep(host, run.folded.program, run.state, outside);
  try {
    await perform(step, run, inbox);
  } catch (error) {
    if (journal.failure || outside.halt) throw journal.failure ?? error;
    const wasHalted = halts.current && AgentError.is(error, 'ABORTED');
    if (!wasHalted) halts.raise({ type: 'fail', error: asAgentError(error) });
  }
  return run.folded;
}

async function perform<State>(step: DriverStep, run: Run<State>, inbox: Mailbox): Promise<void> {
  const { program, pauseTtlMs: ttlMs } = run.host;
  switch (step.type) {
    case 'perform':
      return program.perform(step.action, run);
    case 'run-tools':
      return runTools(run, step.calls);
    case 'skip-tools':
      return run.commit(...step.calls.map((call) => ({ fact: closeCall(call, run.state, step.why) })));
    case 'steer': {
      const items = inbox.steering;
      await run.commit(...steering(items));
      return inbox.delivered(items);
    }
    case 'finish':
      return end(run, inbox, (standing) => completing(standing, step.answer));
    case 'pause':
      return end(run, inbox, (standing) => pausing(standing, 'HITL_TOOL_REQUEST', { ttlMs }));
    case 'interrupt':
      return end(run, inbox, (standing) => pausing(standing, 'USER_INTERRUPT', { ttlMs, park: step.park }));
    case 'stop':
      return end(run, inbox, (standing) => closing(standing, step, 'the run was stopped.'));
    case 'fail':
      run.halts.raise(step);
      await reportFailure(run, step.error);
      return end(run, inbox, (standing) => closing(standing, step, `the run failed (${step.error.code}).`));
  }
}

async function end<State>(run: Run<State>, inbox: Mailbox, draftsFor: (standing: Standing) => Draft[]): Promise<void> {
  // Commands that come while the hooks run are not in these drafts, so they must count as unread.
  const { items, commandsRead } = inbox;
  const openCalls = run.host.program.openCalls(run.folded.program);
  const drafts = draftsFor({ conversationId: run.conversationId, run: run.state, openCalls, inbox: [...items] });
  const ending = drafts.at(-1) as Draft;
  const { result } = ending.fact as RunEndFact;
  if (!run.isBystander) {
    ending.jobs = await beforeEnd(run, result);
    await runAfter(run, 'afterCall', () => ({ result }));
  }
  await run.journal.release(drafts, commandsRead);
}

async function reportFailure(run: Run, error: AgentError): Promise<void> {
  if (run.reported.has(error)) return;
  run.reported.add(error);
  await runAfter(run, 'error', () => ({ error, source: 'run', attempt: 1, willRetry: false }) as const);
}

/** A subagent spends its parents' tokens too. */
function haltSpentParents({ parent }: Run): void {
  for (const { state, halts } of parent?.lineage ?? []) {
    const halt = overTokens(state);
    if (halt) halts.raise(halt);
  }
}

function timeLimit({ state, halts }: Run): NodeJS.Timeout | undefined {
  const { timeMs } = state.setup.limits;
  if (timeMs === undefined || timeMs > MAX_TIMER_MS) return undefined;
  const timeIsUp = () => halts.raise(overLimit('timeMs', timeMs));
  if (state.activeMs >= timeMs) timeIsUp();
  return setTimeout(timeIsUp, Math.max(0, timeMs - state.activeMs));
}
