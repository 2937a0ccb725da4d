import type { GivenAnswer } from '../extensions/hooks.js';
import { conversationNotFound } from '../journal/access.js';
import type { NewEntry } from '../journal/batch.js';
import type { RunLimits } from '../journal/facts.js';
import { busy, noActiveRun } from '../journal/leases.js';
import { isOpen, type RunState, waitsIn } from '../journal/state.js';
import type { Thread, Wait } from '../journal/store.js';
import { AgentError } from '../values/errors.js';
import { isObject, type JsonObject } from '../values/json.js';
import { textOf, type UserMessage } from '../values/messages.js';
import { checkAnswers, checkUnexpired, notPending } from './answers.js';
import { checkLimits, checkPrices, pluginsWithDataIn } from './run/config.js';
import { HookRunner, type HookScope } from './run/hook-runner.js';
import { answersIn, type Halt } from './run/inbox.js';
import type { StoredOptions } from './run/program.js';
import { gatherResources, type LiveOptions, noResources, type RunResources } from './run/resources.js';
import { endingEntries, type OpenRun } from './run-endings.js';

/** A conversation, or a subagent's part of one, as it was read. */
export interface Found extends OpenRun {
  /** The owner, or who will be. */
  userId: string | undefined;
  agentPath: string[];
  thread?: Thread;
  /** While another holds the lease: the waits that no answer has consumed yet. */
  waits?: Wait[];
  /** Aborts if the call is cancelled. */
  signal: AbortSignal;
}

/** What to commit along with taking the lease. Making a plan changes nothing, so one that throws loses nothing. */
export interface Plan {
  entries: NewEntry[];
  resources: RunResources;
  /** Set when the run is to end without doing anything more. */
  halt?: Halt;
  /** The run before, if this plan ends it. */
  closes?: RunState;
}

export type Planner = (found: Found) => Promise<Plan>;

export interface NewRun {
  runId: string;
  message: UserMessage;
  params: JsonObject | undefined;
  options: StoredOptions;
  parentCallId?: string;
}

/** Opens a new run, and first closes the one before it if that was paused or had crashed. */
export async function planNewRun(found: Found, resources: RunResources, newRun: NewRun): Promise<Plan> {
  const { conversationId, config, state } = found;
  const { runId, params, options, parentCallId } = newRun;
  if (state.run?.isQueued && !state.run.result) throw busy(conversationId);

  const pluginsWithData = pluginsWithDataIn(config);
  const internal = {
    ...config.program.setup(options, resources.outputSchema),
    limits: mergeLimits(config.limits, options.limits),
    toolParamNames: resources.hidden.names,
    hasContext: resources.context !== undefined || undefined,
    program: config.program.name,
    fingerprint: config.fingerprint,
    pluginsWithData: pluginsWithData.length > 0 ? pluginsWithData : undefined,
  };

  await checkPrices(config, internal.limits);
  const unbegun = { ...found, state: { ...state, run: undefined } };
  const { hooks, posted } = plannedHooks(unbegun, resources, { runId, input: textOf(newRun.message), params });
  const message = (await hooks.beforeCall({ trigger: 'call', message: newRun.message })) ?? newRun.message;

  const closes = isOpen(state.run) ? state.run : undefined;
  const earlier = closes ? endingEntries(found, { type: 'stop' }, 'a new message came instead.') : [];
  const fact = { type: 'run.start', agent: config.name, message, parentCallId, internal } as const;
  return { entries: [...earlier, { fact, runId }, ...posted], resources, closes };
}

export type Resumption = LiveOptions & { answers?: Record<string, unknown>; limits?: RunLimits };

/** Goes back into the latest run, with any answers consumed in the same transaction. */
export async function planResume(found: Found, options: Resumption): Promise<Plan> {
  const { config } = found;
  const { answers = {} } = options;
  if (!isObject(answers)) throw new AgentError('INVALID_ANSWER', 'answers must be an object of answers by pending id.');
  const run = resumableRun(found, answers);
  const request = { ...found, params: run.params, setup: run.setup };
  const resources = await gatherResources(request, options);
  // Answers that were sent to a process which has since died have consumed their waits all the same.
  const sent = answersIn(found.inbox, run);
  const consumed = new Set(sent.map(({ fact }) => fact.type === 'tool.answer' && fact.pendingId));
  const stored = found.waits && new Set(found.waits.map(({ id }) => id));
  const waiting = waitsIn(run).filter(({ pending: { id } }) => !consumed.has(id) && (stored?.has(id) ?? true));
  const answered = await checkAnswers({ run, resources, request }, waiting, answers, options);
  const limits = options.limits && mergeLimits(run.setup.limits, options.limits);
  if (limits) await checkPrices(config, limits);
  const reentry = await planReentry(found, resources, { params: run.params, limits, answers: answered.checked });
  const entries = [...reentry.entries, ...sent, ...answered.entries];
  if (run.result || run.recoveries < config.maxRecoveries) return { entries, resources };

  const message = `The run has crashed ${run.recoveries + 1} times in a row, so it was failed. Fix the cause, then resume it.`;
  return { entries, resources, halt: { type: 'fail', error: new AgentError('RECOVERY_LIMIT', message) } };
}

/** Goes on with a run that was found due, unless another process has since taken it on to a pause or an end. */
export function planRecovery(due: Thread, options: LiveOptions): Planner {
  return (found) => {
    const { status, runId, token } = found.thread ?? {};
    if (runId !== due.runId || (status !== 'running' && token !== due.token)) throw noActiveRun(due.conversationId);
    return planResume(found, options);
  };
}

export async function planReentry(
  found: Found,
  resources: RunResources,
  { params, limits, answers }: { params: JsonObject | undefined; limits?: RunLimits; answers?: GivenAnswer[] },
): Promise<Plan> {
  const { runId, question, result, isQueued } = found.state.run as RunState;
  const { hooks, posted } = plannedHooks(found, resources, { runId, input: question, params });
  const resumed = (result?.status as 'paused' | 'failed' | undefined) ?? (isQueued ? 'queued' : 'crashed');
  // The hooks have seen a queued run's call, in the process that handed it off.
  if (resumed !== 'queued' || answers?.length)
    await hooks.beforeCall({ trigger: 'resume', ...(answers?.length && { answers }) });
  return {
    entries: [
      { fact: { type: 'run.start', agent: found.config.name, resumed, internal: limits && { limits } } },
      ...posted,
    ],
    resources,
  };
}

/** Takes a run that no process holds, only to carry out the stop or interrupt in its inbox. */
export async function planPendingHalt({ conversationId, state, inbox }: Found): Promise<Plan> {
  const hasHalt = inbox.some(({ command }) => command.type === 'stop' || command.type === 'interrupt');
  if (!isOpen(state.run) || !hasHalt) throw noActiveRun(conversationId);
  return { entries: [], resources: noResources() };
}

/** The hooks of a run that has no lease yet. What they emit is committed with its start. */
export function plannedHooks(
  found: Found,
  { hidden, context }: RunResources,
  run: Pick<HookScope, 'runId' | 'input' | 'params'>,
) {
  const { config, conversationId, userId, agentPath, signal, state: conversationState } = found;
  const posted: NewEntry[] = [];
  const post = (entry: NewEntry) => void posted.push(entry);
  const scope = { config, signal, hidden, conversationId, userId, agentPath, context, conversationState, post, ...run };
  return { hooks: new HookRunner(scope), posted };
}

/** JSON has no Infinity, so no limit is stored as none. */
function mergeLimits(base: RunLimits, overrides: RunLimits | undefined): RunLimits {
  const limits = { ...base, ...overrides };
  checkLimits(limits);
  return Object.fromEntries(Object.entries(limits).filter(([, limit]) => Number.isFinite(limit)));
}

function resumableRun(found: Found, answers: Record<string, unknown>): RunState {
  const { config, conversationId, thread } = found;
  const { run } = found.state;
  if (!thread) throw conversationNotFound(conversationId);
  if (!run || run.result?.status === 'completed' || run.result?.status === 'cancelled') {
    const [pendingId] = Object.keys(answers);
    throw pendingId === undefined ? noActiveRun(conversationId) : notPending(pendingId);
  }
  if (run.agent !== config.name) {
    const message = `This run belongs to the agent "${run.agent}", not "${config.name}". Resume it with that agent.`;
    throw new AgentError('WRONG_AGENT', message);
  }
  if (run.setup.program && run.setup.program !== config.program.name) {
    const message = `This run of "${run.agent}" was begun by a ${run.setup.program} program, and only one of that kind can resume it.`;
    throw new AgentError('WRONG_AGENT', message);
  }
  if (config.fingerprint && run.setup.fingerprint && config.fingerprint !== run.setup.fingerprint) {
    const message =
      'This run was begun by an agent with no name, whose instructions or tools were not the same as these. ' +
      `If this is a later version of that agent, give it name: '${config.name}', and give any others names of their own.`;
    throw new AgentError('WRONG_AGENT', message);
  }
  if (run.result?.status === 'paused') checkUnexpired(run.result.expiresAt);
  return run;
}
