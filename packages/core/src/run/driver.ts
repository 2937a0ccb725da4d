import { EMPTY, expand, lastValueFrom, of, Subscription } from 'rxjs';
import { asAgentError } from '../errors.js';
import type { Draft } from '../journal/batch.js';
import { storeFailure } from '../journal/journal.js';
import type { Folded } from '../journal/load.js';
import { leaseLost } from '../journal/thread.js';
import { MAX_TIMER_MS } from '../limits.js';
import { closeCall } from '../tools/results.js';
import { runTools } from '../tools/run-tools.js';
import { closing, completing, pausing, type Standing, steering } from './endings.js';
import type { Inbox } from './inbox.js';
import { type DriverStep, nextStep, overLimit } from './next-step.js';
import type { Run } from './run.js';

const RENEWALS_PER_LEASE = 3;

/** The loop: decide, perform, commit, and again, until the run has given up its lease. Rejects if a write fails. */
export async function drive<State>(run: Run<State>, inbox: Inbox): Promise<void> {
  const upkeep = keepAlive(run, inbox);
  const states = of(run.journal.state).pipe(expand(() => (run.journal.holdsLease ? takeStep(run, inbox) : EMPTY)));
  try {
    await lastValueFrom(states);
  } finally {
    upkeep.unsubscribe();
  }
}

/** Resolves to exactly one value, the state after its commits. Events leave on their own channel. */
async function takeStep<State>(run: Run<State>, inbox: Inbox): Promise<Folded<State>> {
  const { journal, halts, host } = run;
  await inbox.catchUp(journal.thread);
  await journal.settled();

  const outside = { halt: halts.current, hasSteering: inbox.steering.length > 0 };
  const step = nextStep(host.program, journal.state.program, run.state, outside);
  try {
    await perform(step, run, inbox);
  } catch (error) {
    if (journal.failure || outside.halt) throw journal.failure ?? error;
    halts.raise({ type: 'fail', error: asAgentError(error) });
  }
  return journal.state;
}

async function perform<State>(step: DriverStep, run: Run<State>, inbox: Inbox): Promise<void> {
  const { program, pauseTtlMs: ttlMs } = run.host;
  const end = (draftsFor: (standing: Standing) => Draft[]) => {
    const openCalls = program.openCalls(run.journal.state.program);
    const standing = { conversationId: run.conversationId, run: run.state, openCalls, inbox: inbox.items };
    return run.journal.release(draftsFor(standing), inbox.commandsRead);
  };

  switch (step.type) {
    case 'perform':
      return program.perform(step.action, run);
    case 'run-tools':
      return runTools(run, step.calls);
    case 'skip-tools':
      return run.commit(...step.calls.map((call) => ({ fact: closeCall(call, run.state.calls[call.id], step.why) })));
    case 'steer': {
      const items = inbox.steering;
      await run.commit(...steering(items));
      return inbox.delivered(items);
    }
    case 'finish':
      return end((standing) => completing(standing, step.answer));
    case 'pause':
      return end((standing) => pausing(standing, 'HITL_TOOL_REQUEST', { ttlMs }));
    case 'interrupt':
      return end((standing) => pausing(standing, 'USER_INTERRUPT', { ttlMs, park: step.park }));
    case 'stop':
      return end((standing) => closing(standing, step, 'the run was stopped.'));
    case 'fail':
      run.halts.raise(step);
      return end((standing) => closing(standing, step, `the run failed (${step.error.code}).`));
  }
}

/** What goes on beside the steps: renewing the lease, listening for commands, and the time limit. */
function keepAlive<State>({ journal, halts, host, state, conversationId }: Run<State>, inbox: Inbox): Subscription {
  const fail = (error: unknown) => journal.fail(storeFailure(error));
  const { token } = journal.thread;
  const upkeep = new Subscription(
    host.store.subscribe(conversationId, (thread) => {
      if (!thread) return;
      if (thread.token > token && journal.holdsLease) fail(leaseLost(conversationId));
      else if (thread.commands > inbox.commandsRead) inbox.catchUp(thread).catch(fail);
    }),
  );

  const renewEvery = Math.min(host.store.leaseMs / RENEWALS_PER_LEASE, MAX_TIMER_MS);
  const renewal = setInterval(() => journal.commit().catch(fail), renewEvery);
  upkeep.add(() => clearInterval(renewal));

  const { timeMs } = state.setup.limits;
  if (timeMs !== undefined && timeMs <= MAX_TIMER_MS) {
    const timeIsUp = () => halts.raise(overLimit('timeMs', timeMs));
    if (state.activeMs >= timeMs) timeIsUp();
    const deadline = setTimeout(timeIsUp, Math.max(0, timeMs - state.activeMs));
    upkeep.add(() => clearTimeout(deadline));
  }
  return upkeep;
}
