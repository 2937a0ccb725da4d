import { filter, first, map, merge, Subscription } from 'rxjs';
import { type AgentEvent, eventOf } from '../journal/events.js';
import { ignoreLostRace, keepRenewing, leaseLost } from '../journal/leases.js';
import type { RunOutcome, RunResult, Started } from '../journal/results.js';
import type { FactRow, Store, Thread } from '../journal/store.js';
import { type JournalWriter, storeFailure } from '../journal/writer.js';
import { onAbort, unlessAborted } from '../values/abort.js';
import { AgentError, asAgentError } from '../values/errors.js';
import { drive } from './driver.js';
import { type Opened, openRun, type RunRequest } from './opening.js';
import { type Planner, planRecovery, type Resumption } from './plans.js';
import { type AgentConfig, tellPlugins } from './run/config.js';
import { Halts, type Inbox } from './run/inbox.js';
import { processStateOf } from './run/process-state.js';
import { Run } from './run/run.js';
import { abandonSubagents } from './run-endings.js';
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

type Caller = { config: AgentConfig; request: RunRequest; halts: Halts; listener: EventListener | undefined };

export function launch(config: AgentConfig, request: RunRequest, listener?: EventListener): Launch {
  const halts = new Halts();
  const { signal } = request.options;
  const stopListening = signal && onAbort(signal, () => halts.raise({ type: 'stop' }));

  const opening = openRun(config, request, halts);
  const started = opening.then((opened) => opened.started);
  const caller = { config, request, halts, listener };
  const result = opening
    .then((opened) => (opened.writer ? runToItsEnd(opened, caller) : follow(opened.started, caller)))
    .finally(() => stopListening?.());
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
  if (opened.writer && opened.plan.closes) await abandonSubagents(config, opened.plan.closes, opened.writer);
  // Commands that have come meanwhile stay in the inbox for whoever takes it up.
  await opened.writer?.release([], Number.POSITIVE_INFINITY);
  return opened.started;
}

async function runToItsEnd({ writer, inbox, plan, rows }: Opened, { config, halts, listener }: Caller) {
  const place = { inbox, onDelta: listener, isOnlyClosing: plan.entries.length === 0 };
  const run = new Run(config, writer, halts, plan.resources, place);
  const { conversationId, runId } = run;
  writer.listener = {
    committed: (row) => listener?.(eventOf(conversationId, row), row),
    failed: (error) => halts.raise({ type: 'fail', error }),
  };
  for (const row of rows) if (row.runId === runId) writer.listener.committed(row);
  if (plan.halt) halts.raise(plan.halt);

  const upkeep = keepLease(config.store, writer, inbox);
  const { closing } = processStateOf(config.store);
  const abandoning = plan.closes && abandonSubagents(config, plan.closes, writer);
  const driving = abandoning ? abandoning.then(() => drive(run)) : drive(run);
  upkeep.add(onAbort(halts.signal, () => void closing.track(conversationId, driving)));
  try {
    const outcome = await driving;
    config.journals.remember(config.program.name, writer);
    return resultOf(outcome, halts, run.output);
  } catch (thrown) {
    if (writer.isWritable) abandon(config.store, writer.thread);
    throw Object.assign(asAgentError(thrown), { conversationId, runId });
  } finally {
    upkeep.unsubscribe();
    if (config.allPlugins.some((plugin) => plugin.afterEnd)) await afterEnd(run);
  }
}

/** Watches a run that another holds until it ends or pauses, and takes it on if its holder dies. Halting leaves it alone. */
async function follow({ conversationId, runId, seq }: Started, caller: Caller) {
  const { config, request, halts, listener } = caller;
  if (request.isDetached) halts.raise({ type: 'stop' });
  let after = seq - 1;
  const passOn = (event: AgentEvent) => {
    after = event.seq ?? after;
    listener?.(event);
    return event;
  };
  for (;;) {
    const events = watchConversation(config.store, conversationId, { admin: true, after }).pipe(map(passOn));
    const ended = events.pipe(first((event) => event.type === 'run.end'));
    const isOrphaned = (thread?: Thread) => thread?.status === 'running' && thread.runId === runId;
    const orphaned = whenFree(config.store, conversationId).pipe(filter(isOrphaned));
    const found = await unlessAborted(() => merge(ended, orphaned), halts.signal);
    if (!found) throw new AgentError('ABORTED', 'The answers were accepted, and the run goes on without this call.');
    if ('result' in found) return resultOf(found.result, halts);

    const plan = planRecovery(found, { ...request.options, answers: undefined } as Resumption);
    const opened = await openRun(config, { ...request, plan, isAnswer: false }, halts).catch(ignoreLostRace);
    if (opened?.writer) return runToItsEnd(opened, caller);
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

function resultOf(result: RunOutcome, { current: halt }: Halts, output?: Run['output']): RunResult<unknown> {
  if (result.status === 'completed' && output) return { ...result, output: output.value };
  if (result.status !== 'failed') return result;
  throw halt?.type === 'fail' ? halt.error : new AgentError(result.error.code, result.error.message);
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
