import { inspect } from 'node:util';
import type { Plugin } from '../../extensions/plugin.js';
import type { ToolParams, ToolParamsRequest } from '../../extensions/tool.js';
import type { RunLimits } from '../../journal/facts.js';
import type { Journals } from '../../journal/journals.js';
import type { Store } from '../../journal/store.js';
import { checkIsPriced } from '../../models/cost.js';
import { checkCounts, checkKeys, type KeysOf } from '../../values/checks.js';
import { AgentError, hookFailed, invalidOptions } from '../../values/errors.js';
import { cached } from '../../values/maps.js';
import type { ToolCall } from '../../values/messages.js';
import type { Schema } from '../../values/schemas/schema.js';
import type { PluginSet } from './plugin-set.js';
import { processStateOf } from './process-state.js';
import type { Program } from './program.js';
import type { NameRules, Toolbox } from './toolbox.js';

/** An agent's options, checked and with defaults, beside the program that it runs. `AgentOptions` explains them. */
export interface AgentConfig<State = unknown> {
  name: string;
  /** Stands for the name of an agent that has none. */
  fingerprint: string | undefined;
  program: Program<State>;
  store: Store;
  journals: Journals;
  plugins: PluginSet;
  /** With those of its subagents, each once. */
  allPlugins: Plugin[];
  toolbox: Toolbox;
  subagents: Map<string, Subagent>;
  /** Calls in the same line go one at a time, each after the one before has its result. Undefined for a call in none. */
  lineOf: ((call: ToolCall) => string | undefined) | undefined;
  /** The names in `needsApproval`: with those of its parents, and its own alone. */
  approvalRules: NameRules;
  ownApprovalRules: NameRules;
  toolParams: ToolParams | ((run: ToolParamsRequest<unknown>) => ToolParams | PromiseLike<ToolParams>);
  contextFor: ((run: Omit<ToolParamsRequest<never>, 'context'>) => unknown) | undefined;
  limits: RunLimits;
  toolConcurrency: number;
  toolTimeoutMs: number;
  toolGraceMs: number;
  pauseTtlMs: number | undefined;
  maxRecoveries: number;
}

export interface Subagent {
  config: AgentConfig;
  remember: boolean;
  instances: boolean;
  output: Schema | boolean;
}

const LIMIT_KEYS: KeysOf<RunLimits> = { tokens: true, cost: true, toolCalls: true, timeMs: true };

export function checkLimits(limits: RunLimits): void {
  const { tokens, cost = 1, toolCalls, timeMs } = limits;
  checkKeys('limits', limits, LIMIT_KEYS);
  checkCounts({ 'limits.tokens': tokens, 'limits.timeMs': timeMs });
  checkCounts({ 'limits.toolCalls': toolCalls }, 0);
  if (typeof cost !== 'number' || !(cost > 0))
    throw invalidOptions(`limits.cost must be a number of dollars above 0, not ${inspect(cost)}.`);
}

/** A limit on cost must be able to count every model of the agent that has it, and of its subagents. */
export async function checkPrices(config: AgentConfig, limits: RunLimits): Promise<void> {
  if (limits.cost !== undefined) {
    for (const model of configsUnder(config).flatMap(({ program }) => program.models ?? [])) await checkIsPriced(model);
  }
  for (const { config: below } of config.subagents.values()) await checkPrices(below, below.limits);
}

/** Sets up the plugins of an agent and its subagents: each once for a store, however many agents share it. */
export async function setUpPlugins(config: AgentConfig): Promise<void> {
  const { store } = config;
  const { setUps } = processStateOf(store);
  for (const { plugins, name } of configsUnder(config)) {
    for (const plugin of plugins.all.filter(({ setup }) => setup)) {
      const setting = cached(setUps, plugin, () => (async () => plugin.setup?.({ name, store }))());
      await setting.catch((cause) => {
        setUps.delete(plugin);
        throw failed('setup', cause);
      });
    }
  }
}

/** Calls each plugin of an agent and its subagents once. All are called, even if one throws. */
export async function tellPlugins(config: AgentConfig, what: string, tell: (plugin: Plugin) => unknown): Promise<void> {
  const outcomes = await Promise.allSettled(config.allPlugins.map(async (plugin) => tell(plugin)));
  const rejected = outcomes.find((outcome) => outcome.status === 'rejected');
  if (rejected) throw failed(what, rejected.reason);
}

/** The names of the plugins that keep data of their own for a conversation. */
export function pluginsWithDataIn(config: AgentConfig): string[] {
  return config.allPlugins.flatMap(({ name, onDelete }) => (onDelete ? name : []));
}

export function configsUnder(config: AgentConfig): AgentConfig[] {
  return [config, ...[...config.subagents.values()].flatMap((subagent) => configsUnder(subagent.config))];
}

function failed(what: string, cause: unknown): AgentError {
  return AgentError.is(cause) ? cause : hookFailed(`A plugin's ${what} threw`, cause);
}
