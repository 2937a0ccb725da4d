import { checkLimits, type Host } from '../agent/agent-options.js';
import type { LiveOptions, StoredOptions } from '../agent/call-options.js';
import type { GivenAnswer } from '../extensions/hooks.js';
import { conversationNotFound } from '../journal/access.js';
import type { Draft } from '../journal/batch.js';
import type { RunLimits } from '../journal/facts.js';
import { busy, noActiveRun } from '../journal/leases.js';
import type { Folded } from '../journal/load.js';
import { isOpen, type RunState } from '../journal/run-state.js';
import type { InboxItem, Thread } from '../journal/store.js';
import { AgentError } from '../values/errors.js';
import { isObject, type JsonObject } from '../values/json.js';
import { textOf, type UserMessage } from '../values/messages.js';
import { keepersUnder } from './plugin-lifecycle.js';
import { equip } from './resources.js';
import type { Halt, Halts } from './run/halts.js';
import { HiddenParams } from './run/hidden-params.js';
import { runBeforeCall } from './run/hook-runner.js';
import type { Equipment } from './run/run.js';
import type { Scene } from './run/run-context.js';
import { closing } from './run-endings.js';
import { answerDrafts, notPending } from './waits.js';

/** A conversation, or a subagent's part of one, as it was read. */
export interface Found<State = unknown> {
  conversationId: string;
  /** The owner, or who will be. */
  userId: string | undefined;
  agentPath: string[];
  thread?: Thread;
  state: Folded<State>;
  inbox: InboxItem[];
  halts: Halts;
}

/** What to commit along with taking the lease. Making a plan changes nothing, so one that throws loses nothing. */
export interface Plan {
  drafts: Draft[];
  equipment: Equipment;
  /** Set when the run is to end without doing anything more. */
  halt?: Halt;
}

export type Planner<State> = (found: Found<State>) => Promise<Plan>;

export interface NewRun {
  runId: string;
  message: UserMessage;
  params: JsonObject | undefined;
  options: StoredOptions;
  parentCallId?: string;
}

/** Opens a new run, and first closes the one before it if that was paused or had crashed. */
export async function planNewRun(host: Host, found: Found, equipment: Equipment, newRun: NewRun): Promise<Plan> {
  const { conversationId, state, inbox } = found;
  const { runId, params, options, parentCallId } = newRun;
  if (state.run?.isQueued && !state.run.result) throw busy(conversationId);

  const keepers = keepersUnder(host);
  const internal = {
    ...host.program.setup(options, equipment),
    limits: mergeLimits(host.limits, options.limits),
    toolParamNames: equipment.hidden.names,
    hasContext: equipment.context !== undefined || undefined,
    program: host.program.name,
    fingerprint: host.fingerprint,
    keepers: keepers.length > 0 ? keepers : undefined,
  };

  const unbegun = { ...found, state: { ...state, run: undefined } };
  const { scene, posted } = plannedScene(host, unbegun, equipment, { runId, input: textOf(newRun.message), params });
  const message = (await runBeforeCall(scene, { trigger: 'call', message: newRun.message })) ?? newRun.message;

  const standing = isOpen(state.run) && {
    conversationId,
    run: state.run,
    openCalls: host.program.openCalls(state.program),
    inbox,
  };
  const earlier = standing ? closing(standing, { type: 'stop' }, 'a new message came instead.') : [];
  const fact = { type: 'run.start', agent: host.name, message, parentCallId, internal } as const;
  return { drafts: [...earlier, { fact, runId }, ...posted], equipment };
}

/** Goes back into the latest run, with any answers consumed in the same transaction. */
export async function planResume(
  host: Host,
  found: Found,
  options: LiveOptions & { answers?: Record<string, unknown>; limits?: RunLimits },
): Promise<Plan> {
  const { answers = {} } = options;
  if (!isObject(answers)) throw new AgentError('INVALID_ANSWER', 'answers must be an object of answers by pending id.');
  const run = resumableRun(host, found, answers);
  const request = { ...found, params: run.params, setup: run.setup };
  const equipment = await equip(host, request, options);
  const answered = await answerDrafts({ host, run, equipment, request }, answers, options);
  const limits = options.limits && mergeLimits(run.setup.limits, options.limits);
  const reentry = await planReentry(host, found, equipment, { params: run.params, limits, answers: answered.checked });
  const drafts = [...reentry.drafts, ...answered.drafts];
  if (run.result || run.recoveries < host.maxRecoveries) return { drafts, equipment };

  const message = `The run has crashed ${run.recoveries + 1} times in a row, so it was failed. Fix the cause, then resume it.`;
  return { drafts, equipment, halt: { type: 'fail', error: new AgentError('RECOVERY_LIMIT', message) } };
}

export async function planReentry(
  host: Host,
  found: Found,
  equipment: Equipment,
  { params, limits, answers }: { params: JsonObject | undefined; limits?: RunLimits; answers?: GivenAnswer[] },
): Promise<Plan> {
  const { runId, question, result, isQueued } = found.state.run as RunState;
  const { scene, posted } = plannedScene(host, found, equipment, { runId, input: question, params });
  const resumed = (result?.status as 'paused' | 'failed' | undefined) ?? (isQueued ? 'queued' : 'crashed');
  // The hooks have seen a queued run's call, in the process that handed it off.
  if (resumed !== 'queued') await runBeforeCall(scene, { trigger: 'resume', ...(answers?.length && { answers }) });
  return {
    drafts: [{ fact: { type: 'run.start', agent: host.name, resumed, internal: limits && { limits } } }, ...posted],
    equipment,
  };
}

/** Takes a run that no process holds, only to carry out the stop or interrupt in its inbox. */
export async function planDelivery({ conversationId, state, inbox }: Found): Promise<Plan> {
  const hasHalt = inbox.some(({ command }) => command.type !== 'steer');
  if (!isOpen(state.run) || !hasHalt) throw noActiveRun(conversationId);
  return { drafts: [], equipment: unequipped() };
}

export function unequipped(context?: unknown): Equipment {
  return { tools: new Map(), hidden: new HiddenParams({}), context };
}

/** What hooks see of a run that has no lease yet. What they emit is committed with its start. */
export function plannedScene(
  host: Host,
  found: Found,
  { hidden, context }: Equipment,
  run: Pick<Scene, 'runId' | 'input' | 'params'>,
) {
  const { conversationId, userId, agentPath, halts, state: folded } = found;
  const posted: Draft[] = [];
  const post = (draft: Draft) => void posted.push(draft);
  const scene: Scene = { host, halts, hidden, conversationId, userId, agentPath, context, folded, post, ...run };
  return { scene, posted };
}

/** JSON has no Infinity, so no limit is stored as none. */
function mergeLimits(base: RunLimits, overrides: RunLimits | undefined): RunLimits {
  const limits = { ...base, ...overrides };
  checkLimits(limits);
  return Object.fromEntries(Object.entries(limits).filter(([, limit]) => Number.isFinite(limit)));
}

function resumableRun(host: Host, found: Found, answers: Record<string, unknown>): RunState {
  const { conversationId, thread } = found;
  const { run } = found.state;
  if (!thread) throw conversationNotFound(conversationId);
  if (!run || run.result?.status === 'completed' || run.result?.status === 'cancelled') {
    const [pendingId] = Object.keys(answers);
    throw pendingId === undefined ? noActiveRun(conversationId) : notPending(pendingId);
  }
  if (run.agent !== host.name) {
    const message = `This run belongs to the agent "${run.agent}", not "${host.name}". Resume it with that agent.`;
    throw new AgentError('WRONG_AGENT', message);
  }
  if (run.setup.program && run.setup.program !== host.program.name) {
    const message = `This run of "${run.agent}" was begun by a ${run.setup.program} program, and only one of that kind can resume it.`;
    throw new AgentError('WRONG_AGENT', message);
  }
  if (host.fingerprint && run.setup.fingerprint && host.fingerprint !== run.setup.fingerprint) {
    const message =
      'This run was begun by an agent with no name, whose instructions or tools were not the same as these. ' +
      `If this is a later version of that agent, give it name: '${host.name}', and give any others names of their own.`;
    throw new AgentError('WRONG_AGENT', message);
  }
  const expiresAt = run.result?.status === 'paused' ? run.result.expiresAt : undefined;
  if (expiresAt !== undefined && expiresAt <= Date.now()) {
    const message = `This pause expired at ${new Date(expiresAt).toISOString()}. Send a new message, or discard it.`;
    throw new AgentError('PAUSE_EXPIRED', message);
  }
  return run;
}
