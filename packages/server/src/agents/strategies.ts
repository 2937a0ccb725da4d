import { ReactAgent } from 'agentx-ts';
import { AutoLoop, GuidedFlow, IntentChain, PlanAndExecute, Team } from 'agentx-ts/workflow';
import { z } from 'zod';
import { checkKeys, invalidOptions } from '#core';
import type { Strategy, StrategyContext } from '../options.js';
import { type AgentRow, describeZodError } from './agent-table.js';

const names = z.array(z.string()).default([]);
const count = z.int().min(0).optional();
const DOLLARS = 'It must be a number of dollars above 0';
const TOOL_CHOICE = z.union(
  [z.enum(['auto', 'none', 'required']), z.strictObject({ type: z.literal('tool'), toolName: z.string() })],
  "It must be 'auto', 'none', 'required' or { type: 'tool', toolName }",
);
const COMMON = {
  model: z.string().optional(),
  plugins: names,
  needsApproval: z.array(z.string()).optional(),
  limits: z
    .strictObject({
      tokens: count,
      cost: z.number(DOLLARS).positive(DOLLARS).optional(),
      toolCalls: count,
      timeMs: count,
    })
    .optional(),
  pauseTtlMs: count,
};
const WITH_TOOLS = { ...COMMON, instructions: z.string().optional(), tools: names, askUser: z.boolean().optional() };
const DELEGATING = { ...WITH_TOOLS, subagents: names, maxDepth: count };
const TALKING = {
  maxRounds: count,
  temperature: z.number().optional(),
  maxOutputTokens: count,
  toolChoice: TOOL_CHOICE.optional(),
  compaction: z.strictObject({ tokenThreshold: count, msgThreshold: count, lastKeep: count }).optional(),
};

/** Each built-in strategy is its config's schema, and the class that takes it once names have been looked up. */
function strategy(shape: z.ZodRawShape, Kind: new (options: never) => Awaited<ReturnType<Strategy>>): Strategy {
  return async (row, context) => {
    const schema = z.strictObject(shape);
    checkConfigKeys('config', row.config, schema);
    const { data, error } = schema.safeParse(row.config);
    if (error) throw invalidOptions(describeZodError(error));
    return new Kind((await optionsOf(row, data, context)) as never);
  };
}

function checkConfigKeys(what: string, value: unknown, schema: unknown): void {
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  if (!(inner instanceof z.ZodObject) || typeof value !== 'object' || value === null) return;
  checkKeys(what, value, Object.fromEntries(Object.keys(inner.shape).map((key) => [key, true] as const)));
  for (const [key, each] of Object.entries(value)) checkConfigKeys(key, each, inner.shape[key]);
}

export const STRATEGIES: Record<string, Strategy> = {
  react: strategy({ ...DELEGATING, ...TALKING }, ReactAgent),
  auto: strategy({ ...DELEGATING, maxSteps: count }, AutoLoop),
  flow: strategy(
    { ...DELEGATING, maxSteps: count, maxReplans: count, approvePlan: z.boolean().optional() },
    PlanAndExecute,
  ),
  chain: strategy(
    {
      ...COMMON,
      services: names,
      config: z.unknown(),
      approveConfig: z.boolean().optional(),
      fallback: z.string().optional(),
    },
    IntentChain,
  ),
  guided: strategy({ ...DELEGATING, ...TALKING, flow: z.unknown(), stallLimit: count }, GuidedFlow),
  team: strategy({ ...WITH_TOOLS, ...TALKING, members: names, maxSpawned: count, maxDepth: count }, Team),
};

/** The limits of the built-in strategies' classes, for a config that states none. A chain does not repeat. */
const DEFAULT_STEPS: Record<string, number> = {
  react: 100,
  guided: 100,
  team: 100,
  auto: 5,
  flow: 20,
  chain: Number.POSITIVE_INFINITY,
};

/** An agent's limit on rounds or steps. Undefined if a strategy of the user's own has it only in code. */
export function stepLimitOf({ strategy: name, config }: AgentRow, used: Strategy | undefined): number | undefined {
  const stated = config.maxRounds ?? config.maxSteps;
  if (typeof stated === 'number') return stated;
  return used === STRATEGIES[name] ? DEFAULT_STEPS[name] : undefined;
}

async function optionsOf({ id, description }: AgentRow, config: Record<string, unknown>, context: StrategyContext) {
  const named = (kind: 'models' | 'tools' | 'plugins' | 'services', name: string) => {
    if (Object.hasOwn(context[kind], name)) return context[kind][name];
    throw invalidOptions(`${kind} has no "${name}". It has: ${Object.keys(context[kind]).join(', ') || '(none)'}.`);
  };
  const { tools, plugins, services, subagents, members } = config as Record<string, string[] | undefined>;
  return {
    ...config,
    name: id,
    description: description || undefined,
    store: context.store,
    toolParams: context.toolParams,
    model: config.model ? named('models', String(config.model)) : context.models.default,
    plugins: plugins?.map((name) => named('plugins', name)),
    ...(tools && { tools: Object.fromEntries(tools.map((name) => [name, named('tools', name)])) }),
    ...(services && { services: services.map((name) => named('services', name)) }),
    ...(subagents && { subagents: await Promise.all(subagents.map(context.agent)) }),
    ...(members && { members: await Promise.all(members.map(context.agent)) }),
  };
}
