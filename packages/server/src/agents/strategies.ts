import { ReactAgent } from 'agentx-ts';
import { AutoLoop, GuidedFlow, IntentChain, PlanAndExecute, Team } from 'agentx-ts/workflow';
import { z } from 'zod';
import { invalidOptions } from '#core';
import type { Strategy, StrategyContext } from '../options.js';
import { type AgentRow, describeZodError } from './agent-table.js';

const names = z.array(z.string()).default([]);
const count = z.int().min(0).optional();
const COMMON = {
  model: z.string().optional(),
  plugins: names,
  needsApproval: z.array(z.string()).optional(),
  limits: z.strictObject({ tokens: count, toolCalls: count, timeMs: count }).optional(),
  pauseTtlMs: count,
};
const WITH_TOOLS = { ...COMMON, instructions: z.string().optional(), tools: names, askUser: z.boolean().optional() };
const DELEGATING = { ...WITH_TOOLS, subagents: names, maxDepth: count };
const TALKING = {
  maxRounds: count,
  temperature: z.number().optional(),
  maxOutputTokens: count,
  compaction: z.strictObject({ tokenThreshold: count, msgThreshold: count, lastKeep: count }).optional(),
};

/** Each built-in strategy is its config's schema, and the class that takes it once names have been looked up. */
function strategy(shape: z.ZodRawShape, Kind: new (options: never) => Awaited<ReturnType<Strategy>>): Strategy {
  return async (row, context) => {
    const { data, error } = z.strictObject(shape).safeParse(row.config);
    if (error) throw invalidOptions(describeZodError(error));
    return new Kind((await optionsOf(row, data, context)) as never);
  };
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

async function optionsOf({ id, description }: AgentRow, config: Record<string, unknown>, context: StrategyContext) {
  const named = (kind: 'models' | 'tools' | 'plugins' | 'services', name: string) => {
    if (Object.hasOwn(context[kind], name)) return context[kind][name];
    throw invalidOptions(`${kind} has no "${name}". It has: ${Object.keys(context[kind]).join(', ') || '(none)'}.`);
  };
  const listed = (key: string) => (config[key] ?? []) as string[];
  return {
    ...config,
    name: id,
    description: description || undefined,
    store: context.store,
    toolParams: context.toolParams,
    model: config.model ? named('models', String(config.model)) : context.models.default,
    tools: Object.fromEntries(listed('tools').map((name) => [name, named('tools', name)])),
    plugins: listed('plugins').map((name) => named('plugins', name)),
    services: listed('services').map((name) => named('services', name)),
    subagents: await Promise.all(listed('subagents').map(context.agent)),
    members: await Promise.all(listed('members').map(context.agent)),
  };
}
