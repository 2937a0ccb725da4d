import type { Hooks } from '../extensions/hooks.js';
import type { Plugin } from '../extensions/plugin.js';
import type { Tools } from '../extensions/tool.js';
import type { RunLimits } from '../journal/facts.js';
import { memoryStore } from '../journal/memory-store.js';
import type { Store } from '../journal/store.js';
import type { ToolParams } from '../runtime/run/hidden-params.js';
import { BUILT_IN, OWN, PluginSet } from '../runtime/run/plugin-set.js';
import { type Local, localFor } from '../runtime/run/process-state.js';
import type { Program } from '../runtime/run/program.js';
import { toolNameFor } from '../runtime/run/ready-tool.js';
import { Toolbox } from '../runtime/run/toolbox.js';
import { checkCounts, checkId, MAX_TIMER_MS } from '../values/checks.js';
import { AgentError, invalidOptions } from '../values/errors.js';
import type { JsonObject } from '../values/json.js';
import { checkKeys, type KeysOf } from '../values/known-keys.js';
import { NameRules } from '../values/name-rules.js';
import { ASK_USER } from './ask-user.js';
import { fingerprintOf } from './fingerprint.js';
import type { Runnable } from './runnable.js';
import {
  buildSubagents,
  lineFinder,
  type Subagent,
  type SubagentOptions,
  subagentOptionsOf,
  subagentTools,
} from './subagents.js';

export interface ToolParamsRequest<Context> {
  conversationId: string;
  userId: string | undefined;
  params: JsonObject;
  context: Context;
}

/** The options of anything that the driver runs. */
export interface HostOptions<Context = unknown> {
  /** Runs are stored under it. Only an agent of the same name resumes or recovers them. Without one, only the very same agent does. */
  name?: string;
  /** What the agent is for. Parents and MCP clients read it. */
  description?: string;
  /** Default: a store of its own, in memory. */
  store?: Store;
  tools?: Tools<Context>;
  hooks?: Hooks<Context> | readonly Hooks<Context>[];
  plugins?: readonly Plugin<Context>[];
  /** Each becomes a tool named `call_<name>`. They run in this agent's store, under its limits and guards. */
  subagents?: readonly (Runnable<Context> | SubagentOptions<Context>)[];
  /** How many levels of subagents there may be. Default 1: children, but no grandchildren. */
  maxDepth?: number;
  /** Names of tools that need approval, in subagents too, for tools that you did not write. `*` stands for any characters. */
  needsApproval?: readonly string[];
  /** Adds the input tool `ask_user(question, options?)`. */
  askUser?: boolean;
  /**
   * Values for tools' arguments of the same name, which the model neither sees nor sets. They are never stored, so a
   * run that is recovered, or resumed elsewhere, gets them from here. A call's `toolParams` win.
   */
  toolParams?: ToolParams | ((run: ToolParamsRequest<Context>) => ToolParams | PromiseLike<ToolParams>);
  /** Makes the `context` for a call that gives none, as from the command line or in `recover`. */
  context?(run: Omit<ToolParamsRequest<never>, 'context'>): Context | PromiseLike<Context>;
  /** How many of a round's calls run at once. Default 8. */
  toolConcurrency?: number;
  /** Runs a round's calls strictly in order: none starts while one before it is running or waits for a person. */
  toolsInOrder?: boolean;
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

type Scalars =
  | 'name'
  | 'store'
  | 'toolParams'
  | 'toolConcurrency'
  | 'toolTimeoutMs'
  | 'toolGraceMs'
  | 'limits'
  | 'maxRecoveries'
  | 'trace'
  | 'sessions';

/** Those options, checked and with defaults, beside the program that they run. */
export interface Host<State = unknown> extends Required<Pick<HostOptions, Scalars>> {
  program: Program<State>;
  /** Set for an agent that has no name. */
  fingerprint: string | undefined;
  plugins: PluginSet;
  toolbox: Toolbox;
  subagents: Map<string, Subagent>;
  lineOf: ReturnType<typeof lineFinder>;
  /** With those of its parents. */
  approvalRules: NameRules;
  ownApprovalRules: NameRules;
  pauseTtlMs: number | undefined;
  contextFor: HostOptions['context'];
  local: Local;
}

/** What a parent imposes on a subagent. */
export interface Inheritance extends Pick<Host, 'store' | 'sessions' | 'trace' | 'pauseTtlMs'> {
  plugins: readonly Plugin[];
  needsApproval: readonly string[];
  depthLeft: number;
}

export function createHost<State>(options: HostOptions, program: Program<State>, parent?: Inheritance): Host<State> {
  const { name = DEFAULT_NAME, limits = {}, toolParams = {}, maxDepth = 1 } = options;
  const { toolConcurrency = 8, toolTimeoutMs = 300_000, toolGraceMs = 1000, maxRecoveries = 3 } = options;
  const { store = memoryStore(), trace = true, sessions = true, pauseTtlMs } = parent ?? options;
  checkId('name', name);
  checkCounts({ toolConcurrency, toolTimeoutMs, pauseTtlMs });
  checkCounts({ toolGraceMs, maxRecoveries, maxDepth }, 0);
  checkLimits(limits);
  if (options.context !== undefined && typeof options.context !== 'function') {
    throw invalidOptions("An agent's context is a function, such as () => services.");
  }
  if (typeof store.commit !== 'function') {
    throw invalidOptions('store is not a store. Pass the result of `await openStore(...)`.');
  }

  const children = subagentOptionsOf(options.subagents ?? []);
  const plugins = new PluginSet(
    pluginsOf(options, { ...subagentTools(children), ...program.tools }),
    parent?.plugins ?? [],
  );
  const ownApprovalRules = new NameRules(options.needsApproval ?? [], 'needsApproval');
  const needsApproval = [...(parent?.needsApproval ?? []), ...ownApprovalRules.patterns];
  const shared = { store, sessions, trace, pauseTtlMs: Number.isFinite(pauseTtlMs) ? pauseTtlMs : undefined };
  const depthLeft = parent?.depthLeft ?? maxDepth;

  const host: Host<State> = {
    name,
    program,
    plugins,
    limits,
    toolParams,
    toolConcurrency,
    toolTimeoutMs,
    maxRecoveries,
    ownApprovalRules,
    ...shared,
    toolbox: new Toolbox(plugins.all),
    fingerprint: fingerprintOf(options),
    subagents: buildSubagents(children, { ...shared, needsApproval, depthLeft }, plugins),
    lineOf: options.toolsInOrder ? () => 'all' : lineFinder(children),
    approvalRules: new NameRules(needsApproval, 'needsApproval'),
    toolGraceMs: Math.min(toolGraceMs, MAX_TIMER_MS),
    contextFor: options.context,
    local: localFor(store),
  };
  checkTools(host);
  return host;
}

/** The agent's own tools and hooks are plugins like any other. */
function pluginsOf(
  { tools, hooks, askUser, plugins = [] }: HostOptions,
  runtimeTools: Record<string, object>,
): Plugin[] {
  const builtIn = { ...(askUser && { ask_user: ASK_USER }), ...runtimeTools } as Tools;
  return [{ name: OWN, tools, hooks }, { name: BUILT_IN, tools: builtIn }, ...plugins];
}

/** What can be checked now. The rest waits for the first run, when plugins have listed their tools. */
function checkTools({ toolbox, subagents, ownApprovalRules, sessions }: Host): void {
  const names = toolbox.fixedNames;
  if (names && subagents.size === 0) ownApprovalRules.checkAgainst([...names, ...names.map(toolNameFor)]);
  const pausing = toolbox.pausingTool ?? ownApprovalRules.patterns[0];
  if (!sessions && pausing) throw sessionsOff(`The tool ${pausing} can pause a run, which`);
}

const LIMIT_KEYS: KeysOf<RunLimits> = { tokens: true, toolCalls: true, timeMs: true };

export function checkLimits(limits: RunLimits): void {
  const { tokens, toolCalls, timeMs } = limits;
  checkKeys('limits', limits, LIMIT_KEYS);
  checkCounts({ 'limits.tokens': tokens, 'limits.timeMs': timeMs });
  checkCounts({ 'limits.toolCalls': toolCalls }, 0);
}

export function sessionsOff(what: string): AgentError {
  return new AgentError('SESSIONS_OFF', `${what} needs stored sessions. Remove \`sessions: false\` from the agent.`);
}
