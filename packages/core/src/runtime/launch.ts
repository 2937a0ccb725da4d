import { filter, first, firstValueFrom, merge, Subscription, takeUntil, tap } from 'rxjs';
import { type AgentEvent, eventOf } from '../journal/events.js';
import { hasLostRace, keepRenewing, leaseLost } from '../journal/leases.js';
import type { RunOutcome, RunResult, Started } from '../journal/results.js';
import type { FactRow, Store, Thread } from '../journal/store.js';
import { type JournalWriter, storeFailure } from '../journal/writer.js';
import { whenAborted } from '../values/abort.js';
import { AgentError, asAgentError } from '../values/errors.js';
import { drive } from './driver.js';
import { type Opened, type Opening, openRun, type RunRequest } from './opening.js';
import { type Planner, planRecovery } from './plans.js';
import { type AgentConfig, tellPlugins } from './run/config.js';
import { Halts, type Inbox } from './run/inbox.js';
import { processStateOf } from './run/process-state.js';
import type { LiveOptions } from './run/resources.js';
import { Run } from './run/run.js';
import { watchConversation, whenFree } from './watch.js';

/** A run from the moment it is asked for. `call`, `stream` and `start` are three ways of listening to this. */
export interface Launch {
  /** Resolves once the run's start is committed. */
  started: Promise<Started>;
  result: Promise<RunResult<unknown>>;
  halts: Halts;
}

/** A committed event comes with its row. */
export type EventListener = (event: AgentEvent, row?: FactRow) => void;

export function launch(config: AgentConfig, request: RunRequest, listener?: EventListener): Launch {
  const halts = new Halts();
  const { signal } = request.options;
  const cancelling = signal && whenAborted(signal).subscribe(() => halts.raise({ type: 'stop' }));

  const opening = openRun(config, request, halts);
  const started = opening.then(startOf);
  const result = opening
    .then((opened) =>
      'sentTo' in opened
        ? follow(config, request, opened.sentTo, halts, listener)
        : runToItsEnd(config, opened, halts, listener),
    )
    .finally(() => cancelling?.unsubscribe());
  // Callers await one of the two, and both reject for the same reason.
  started.catch(() => {});
  return { started, result, halts };
}

/** Commits the start of a run and gives the lease up at once, for any process with the agent to `recover`. */
export async function handOff(config: AgentConfig, request: RunRequest): Promise<Started> {
  const plan: Planner = async (found) => {
    const planned = await request.plan(found);
    for (const { fact } of planned.entries) if (fact.type === 'run.start') fact.queued = true;
    return planned;
  };
  const opened = await openRun(config, { ...request, plan }, new Halts());
  // Commands that have come meanwhile stay in the inbox for whoever takes it up.
  if ('writer' in opened) await opened.writer.release([], Number.POSITIVE_INFINITY);
  return startOf(opened);
}

function startOf(opening: Opening): Started {
  if ('sentTo' in opening) {
    const { conversationId, runId = '', head } = opening.sentTo;
    return { conversationId, runId, seq: head + 1 };
  }
  const {
    writer: { thread, conversationState },
    rows,
  } = opening;
  const runId = conversationState.run?.runId ?? '';
  const seq = rows.find((row) => row.runId === runId)?.seq ?? thread.head;
  return { conversationId: thread.conversationId, runId, seq };
}

async function runToItsEnd(config: AgentConfig, opened: Opened, halts: Halts, listener?: EventListener) {
  const { writer, inbox, plan, rows } = opened;
  const isOnlyClosing = plan.entries.length === 0;
  const run = new Run({
    config,
    journal: writer,
    halts,
    resources: plan.resources,
    inbox,
    isOnlyClosing,
    onDelta: listener,
  });
  const { conversationId, runId } = run;
  writer.listener = {
    committed: (row) => listener?.(eventOf(conversationId, row), row),
    failed: (error) => halts.raise({ type: 'fail', error }),
  };
  for (const row of rows) if (row.runId === runId) writer.listener.committed(row);
  if (plan.halt) halts.raise(plan.halt);

  const upkeep = keepLease(config.store, writer, inbox);
  const driving = drive(run);
  upkeep.add(halts.raised.subscribe(() => void processStateOf(config.store).closing.track(conversationId, driving)));
  try {
    const outcome = await driving;
    config.journals.remember(config.program.name, writer);
    return resultOf(run, outcome);
  } catch (thrown) {
    if (writer.isWritable) abandon(config.store, writer.thread);
    throw Object.assign(asAgentError(thrown), { conversationId, runId });
  } finally {
    upkeep.unsubscribe();
    if (config.allPlugins.some((plugin) => plugin.afterEnd)) await afterEnd(run);
  }
}

/** Watches a run that another holds until it ends or pauses, and takes it on if its holder dies. Halting leaves it alone. */
async function follow(
  config: AgentConfig,
  { options, isDetached }: RunRequest,
  sentTo: Thread,
  halts: Halts,
  listener?: EventListener,
) {
  const { conversationId, runId } = sentTo;
  if (isDetached) halts.raise({ type: 'stop' });
  for (let after = sentTo.head; ; ) {
    const ended = watchConversation(config.store, conversationId, { admin: true, after }).pipe(
      tap((event) => {
        after = event.seq ?? after;
        listener?.(event);
      }),
      first((event) => event.type === 'run.end'),
    );
    const orphaned = whenFree(config.store, conversationId).pipe(
      filter((thread) => thread?.status === 'running' && thread.runId === runId),
    );
    const found = await firstValueFrom(merge(ended, orphaned).pipe(takeUntil(halts.raised)), {
      defaultValue: undefined,
    });
    if (!found) throw new AgentError('ABORTED', 'The answers were accepted, and the run goes on without this call.');
    if ('result' in found) return resultOf({ halts, output: undefined }, found.result);

    const plan = planRecovery(config, found, { ...options, answers: undefined } as LiveOptions);
    const opening = openRun(config, { conversationId, options: { admin: true }, plan, keepsPause: true }, halts);
    const opened = await opening.catch((error) => (hasLostRace(error) ? undefined : Promise.reject(error)));
    if (opened) return runToItsEnd(config, opened as Opened, halts, listener);
  }
}

/** What goes on beside a run's steps: renewing its lease, and listening for commands and for a takeover. */
function keepLease(store: Store, writer: JournalWriter<unknown>, inbox: Inbox): Subscription {
  const fail = (error: unknown) => writer.fail(storeFailure(error));
  const { conversationId, token } = writer.thread;
  const upkeep = new Subscription(
    store.subscribe(conversationId, (thread) => {
      if (!thread) return;
      if (thread.token > token && writer.isWritable) fail(leaseLost(conversationId));
      else if (thread.commands > inbox.commandsRead) inbox.catchUp(thread).catch(fail);
    }),
  );
  const renewal = keepRenewing(store, () => writer.commit().catch(fail));
  upkeep.add(() => clearInterval(renewal));
  return upkeep;
}

function resultOf({ halts, output }: Pick<Run, 'halts' | 'output'>, result: RunOutcome): RunResult<unknown> {
  if (result.status !== 'failed')
    return result.status === 'completed' && output ? { ...result, output: output.value } : result;
  throw halts.current?.type === 'fail' ? halts.current.error : new AgentError(result.error.code, result.error.message);
}

/** This process knows that the run is dead, so it need not wait for the lease to expire before resuming it. */
function abandon(store: Store, { conversationId, token }: Thread): void {
  const { abandoned } = processStateOf(store);
  abandoned.set(conversationId, token);
  const forget = () => abandoned.get(conversationId) === token && abandoned.delete(conversationId);
  setTimeout(forget, Math.min(store.leaseMs, 60_000)).unref();
}

/** The run's outcome is settled by now, so an error has nowhere to go but a warning. */
function afterEnd({ config, conversationId, userId, runId }: Run): Promise<void> {
  const conversation = { conversationId, userId, runId, store: config.store };
  return tellPlugins(config, 'afterEnd', (plugin) => plugin.afterEnd?.(conversation)).catch(process.emitWarning);
}
