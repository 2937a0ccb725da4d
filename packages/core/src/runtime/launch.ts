import type { Host } from '../agent/agent-options.js';
import { type AgentEvent, eventOf } from '../journal/events.js';
import type { RunOutcome, RunResult, Started } from '../journal/results.js';
import type { FactRow, Thread } from '../journal/store.js';
import { onAbort } from '../values/abort.js';
import { AgentError, asAgentError } from '../values/errors.js';
import { drive } from './driver.js';
import { keepLease } from './lease.js';
import { type Opened, openRun, type Request } from './opening.js';
import { afterEnd } from './plugin-lifecycle.js';
import { Halts } from './run/halts.js';
import { Run } from './run/run.js';

/** A run from the moment it is asked for. `call`, `stream` and `start` are three ways of listening to this. */
export interface Launch {
  /** Resolves once the run is committed and holds its lease. */
  started: Promise<Started>;
  result: Promise<RunResult<unknown>>;
  halts: Halts;
}

/** A committed event comes with its row. */
export type EventListener = (event: AgentEvent, row?: FactRow) => void;

export function launch<State>(host: Host<State>, request: Request<State>, listener?: EventListener): Launch {
  const halts = new Halts();
  const { signal } = request.options;
  const cancel = () => halts.raise({ type: 'stop' });
  if (signal?.aborted) cancel();
  const unlisten = signal && onAbort(signal, cancel);

  const opening = openRun(host, request, halts).catch((error) => Promise.reject(asAgentError(error)));
  const started = opening.then(startOf);
  const result = opening.then((opened) => runToItsEnd(host, opened, halts, listener)).finally(unlisten);
  // Callers await one of the two, and both reject for the same reason.
  started.catch(() => {});
  return { started, result, halts };
}

async function runToItsEnd<State>(host: Host<State>, opened: Opened<State>, halts: Halts, listener?: EventListener) {
  const { journal, inbox, plan, rows } = opened;
  const { conversationId, userId } = journal.thread;
  const run = new Run({
    host,
    journal,
    halts,
    equipment: plan.equipment,
    within: { conversationId, userId, onDelta: listener },
  });
  const { runId } = run;
  run.isBystander = plan.drafts.length === 0;
  journal.listener = {
    committed: (row) => listener?.(eventOf(conversationId, row), row),
    failed: (error) => halts.raise({ type: 'fail', error }),
  };
  for (const row of rows) {
    if (row.runId === runId) journal.listener.committed(row);
  }
  if (plan.halt) halts.raise(plan.halt);

  const upkeep = keepLease(host.store, journal, inbox);
  const driving = drive(run, inbox);
  upkeep.add(halts.raised.subscribe(() => void host.local.closing.track(conversationId, driving)));
  try {
    const outcome = await driving;
    if (host.sessions) host.local.recent.keep(journal.thread, host.program, journal.state);
    return resultOf(run, outcome);
  } catch (thrown) {
    if (journal.isWritable) abandon(host, journal.thread);
    throw Object.assign(asAgentError(thrown), { conversationId, runId });
  } finally {
    upkeep.unsubscribe();
    await afterEnd(run);
  }
}

function resultOf<State>({ halts, output }: Run<State>, result: RunOutcome): RunResult<unknown> {
  if (result.status === 'failed') {
    throw halts.current?.type === 'fail'
      ? halts.current.error
      : new AgentError(result.error.code, result.error.message);
  }
  return result.status === 'completed' && output ? { ...result, output: output.value } : result;
}

/** This process knows that the run is dead, so it need not wait for the lease to expire before resuming it. */
function abandon<State>(host: Host<State>, { conversationId, token }: Thread): void {
  const { abandoned } = host.local;

  abandoned.set(conversationId, token);
  const forget = () => abandoned.get(conversationId) === token && abandoned.delete(conversationId);
  setTimeout(forget, Math.min(host.store.leaseMs, 60_000)).unref();
}

/** Commits the start of a run and gives the lease up at once, for any process with the agent to `recover`. */
export async function handOff<State>(host: Host<State>, request: Request<State>): Promise<Started> {
  const plan: typeof request.plan = async (found) => {
    const planned = await request.plan(found);
    for (const { fact } of planned.drafts) if (fact.type === 'run.start') fact.queued = true;
    return planned;
  };
  const opened = await openRun(host, { ...request, plan }, new Halts()).catch((error) =>
    Promise.reject(asAgentError(error)),
  );
  // Commands that have come meanwhile stay in the inbox for whoever takes it up.
  await opened.journal.release([], Number.POSITIVE_INFINITY);
  return startOf(opened);
}

function startOf<State>({ journal: { thread, state }, rows }: Opened<State>): Started {
  const runId = state.run?.runId ?? '';
  return {
    conversationId: thread.conversationId,
    runId,
    seq: rows.find((row) => row.runId === runId)?.seq ?? thread.head,
  };
}
