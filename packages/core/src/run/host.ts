import { AgentError } from '../errors.js';
import type { RunLimits } from '../journal/facts.js';
import { memoryStore } from '../journal/memory-store.js';
import type { Store } from '../journal/store.js';
import type { JsonObject } from '../json.js';
import { checkCounts, checkId, MAX_TIMER_MS } from '../limits.js';
import { ASK_USER } from '../tools/ask-user.js';
import type { Tools } from '../tools/tool.js';
import type { ToolParams } from '../tools/tool-params.js';
import { Toolbox } from '../tools/toolbox.js';
import { type Local, localFor } from './local.js';
import type { Program } from './program.js';

export interface ToolParamsRequest<Context> {
  conversationId: string;
  userId: string | undefined;
  params: JsonObject;
  context: Context;
}

/** The options of anything that the driver runs. */
export interface HostOptions<Context = unknown> {
  /** Runs are stored under it. Only an agent of the same name resumes or recovers them. Default `agent`. */
  name?: string;
  /** Default: a store of its own, in memory. */
  store?: Store;
  tools?: Tools<Context>;
  /** Names of tools that need approval, for tools that you did not write. `*` stands for any characters. */
  needsApproval?: readonly string[];
  /** Adds the input tool `ask_user(question, options?)`. */
  askUser?: boolean;
  /**
   * Values for tools' arguments of the same name, which the model neither sees nor sets. They are never stored, so a
   * run that is recovered, or resumed elsewhere, gets them from here. A call's `toolParams` win.
   */
  toolParams?: ToolParams | ((run: ToolParamsRequest<Context>) => ToolParams | PromiseLike<ToolParams>);
  /** How many of a round's calls run at once. Default 8. */
  toolConcurrency?: number;
  /** Default 300,000. */
  toolTimeoutMs?: number;
  /** After a stop or an interrupt, how long a signalled tool has to return a result that is kept. Default 1,000. */
  toolGraceMs?: number;
  limits?: RunLimits;
  /** How long a pause can be resumed. Default: for ever. */
  pauseTtlMs?: number;
  /** How often in a row a crashed run is picked up again before it is failed. Default 3. */
  maxRecoveries?: number;
  /** Set to false to store no timing, usage or prompt for model attempts and tool calls. */
  trace?: boolean;
  /** Set to false to store no messages. Each run then starts afresh, and cannot pause or be recovered. */
  sessions?: boolean;
}

export const DEFAULT_NAME = 'agent';

/** Those options, checked and with defaults, beside the program that they run. */
export type Host<State = unknown> = Required<
  Omit<HostOptions, 'tools' | 'needsApproval' | 'askUser' | 'pauseTtlMs'>
> & {
  program: Program<State>;
  toolbox: Toolbox;
  pauseTtlMs: number | undefined;
  local: Local;
};

export function createHost<State, Context>(options: HostOptions<Context>, program: Program<State>): Host<State> {
  const { name = DEFAULT_NAME, store = memoryStore(), limits = {}, trace = true, sessions = true } = options;
  const { toolConcurrency = 8, toolTimeoutMs = 300_000, toolGraceMs = 1000, maxRecoveries = 3, pauseTtlMs } = options;
  checkId('name', name);
  checkCounts({ toolConcurrency, toolTimeoutMs, pauseTtlMs });
  checkCounts({ toolGraceMs, maxRecoveries }, 0);
  checkLimits(limits);
  if (typeof store.commit !== 'function') {
    throw new AgentError('INVALID_OPTIONS', 'store is not a store. Pass the result of `await openStore(...)`.');
  }

  const toolbox = new Toolbox(toolsOf(options), options.needsApproval ?? []);
  if (!sessions && toolbox.pausingTool) throw sessionsOff(`The tool ${toolbox.pausingTool} can pause a run, which`);
  return {
    name,
    store,
    program,
    toolbox,
    toolParams: (options.toolParams ?? {}) as Host['toolParams'],
    toolConcurrency,
    toolTimeoutMs,
    toolGraceMs: Math.min(toolGraceMs, MAX_TIMER_MS),
    limits,
    pauseTtlMs: Number.isFinite(pauseTtlMs) ? pauseTtlMs : undefined,
    maxRecoveries,
    trace,
    sessions,
    local: localFor(store),
  };
}

/** A misspelt limit would be no limit, so it is refused. */
export function checkLimits(limits: RunLimits): void {
  const { tokens, toolCalls, timeMs, ...others } = limits;
  const [unknown] = Object.keys(others);
  if (unknown) throw new AgentError('INVALID_OPTIONS', `limits has no "${unknown}". Use tokens, toolCalls or timeMs.`);
  checkCounts({ 'limits.tokens': tokens, 'limits.timeMs': timeMs });
  checkCounts({ 'limits.toolCalls': toolCalls }, 0);
}

export function sessionsOff(what: string): AgentError {
  return new AgentError('SESSIONS_OFF', `${what} needs stored sessions. Remove \`sessions: false\` from the agent.`);
}

function toolsOf({ tools = {}, askUser }: { tools?: Record<string, object>; askUser?: boolean }) {
  if (!askUser) return tools;
  if ('ask_user' in tools) throw new AgentError('INVALID_OPTIONS', 'askUser adds ask_user, and tools already has one.');
  return { ...tools, ask_user: ASK_USER };
}
