import type { JsonObject } from 'agentx-ts';
import type { Issue } from 'agentx-ts/kit';
import { z } from 'zod';
import { type ConfigSource, readConfig } from '../config-text.js';
import { referencesIn } from './references.js';
import { type Service, validateParameter } from './services.js';

export interface ChainStep {
  id: string;
  needService: string;
  needMethod: string;
  /** Passes the result of the step before as the first parameter. */
  useLastResult?: boolean;
  /** By name. A string can hold `{{input}}`, `{{params.name}}` or `{{steps.id.field}}`. */
  params?: JsonObject;
  description?: string;
}

export interface ChainConfig {
  agentId?: string;
  agentName?: string;
  account?: string;
  /** The input of a call that gives none. */
  question?: string;
  /** The steps for each intent. */
  agentStepListMap: Record<string, ChainStep[]>;
}

export const WHAT = "The chain's config";
const MAX_STEPS = 1000;

const absentIfNull = <Value>(schema: z.ZodType<Value>) =>
  schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
const id = z.union([z.string().min(1), z.int()]).transform(String);

/** Strict, since a misspelt `useLastResult` would otherwise run the step with the wrong input. */
const step = z.strictObject({
  id: id.refine((text) => !/[.{}]/.test(text), 'An id cannot hold . { or }'),
  needService: z.string(),
  needMethod: z.string(),
  useLastResult: absentIfNull(z.boolean()),
  params: absentIfNull(z.record(z.string(), z.unknown()) as z.ZodType<JsonObject>),
  description: absentIfNull(z.string()),
});

export const CONFIG: z.ZodType<ChainConfig> = z.object({
  agentId: absentIfNull(id),
  agentName: absentIfNull(z.string()),
  account: absentIfNull(id),
  question: absentIfNull(z.string()),
  agentStepListMap: z.record(z.string().min(1), z.array(step).min(1).max(MAX_STEPS)),
});

/** Reads a config and checks its form. Throws INVALID_CONFIG, with the path of each problem. */
export function parseChainConfig(source: ConfigSource<ChainConfig>): ChainConfig {
  return JSON.parse(JSON.stringify(readConfig(source, CONFIG, WHAT)));
}

export function methodOf(services: readonly Service[], { needService, needMethod }: ChainStep) {
  return services.find(({ name }) => name === needService)?.methods.get(needMethod);
}

function placedSteps({ agentStepListMap }: ChainConfig) {
  return Object.entries(agentStepListMap).flatMap(([intent, steps]) =>
    steps.map((step, index) => ({
      step,
      earlier: steps.slice(0, index),
      path: ['agentStepListMap', intent, String(index)],
    })),
  );
}

/** The names in a config that lead nowhere. */
export function issuesOfNames(config: ChainConfig, services: readonly Service[]): Issue[] {
  const issues: Issue[] = [];
  for (const { step, earlier, path } of placedSteps(config)) {
    const report = (where: string[], message: string) => issues.push({ path: [...path, ...where], message });
    const oneOf = (what: string, name: string, known: Iterable<string>) =>
      `There is no ${what} "${name}". There are: ${[...known].join(', ') || '(none)'}`;
    const service = services.find(({ name }) => name === step.needService);
    const names = methodOf(services, step)?.params.map(({ name }) => name);

    if (earlier.some(({ id }) => id === step.id)) report(['id'], `An earlier step has the id "${step.id}"`);
    if (!service)
      report(
        ['needService'],
        oneOf(
          'service',
          step.needService,
          services.map(({ name }) => name),
        ),
      );
    else if (!names) report(['needMethod'], oneOf('declared method', step.needMethod, service.methods.keys()));
    if (step.useLastResult && earlier.length === 0) report(['useLastResult'], 'The first step has no result before it');
    else if (step.useLastResult && names?.length === 0) report(['useLastResult'], 'The method has no parameter');

    for (const [name, value] of Object.entries(step.params ?? {})) {
      if (names && !names.includes(name)) report(['params', name], oneOf('parameter', name, names));
      if (step.useLastResult && name === names?.[0])
        report(['params', name], 'useLastResult sets this parameter already');
      for (const keys of referencesIn(value)) {
        const [root, key] = keys;
        const isKnown =
          root === 'input' ? !key : root === 'params' || (root === 'steps' && earlier.some(({ id }) => id === key));
        if (!isKnown)
          report(
            ['params', name],
            `{{${keys.join('.')}}} must be {{input}}, {{params.name}} or {{steps.id}} of an earlier step`,
          );
      }
    }
  }
  return issues;
}

/** The parameters that are missing or whose fixed values are wrong. `requiredOf` leaves out those that `toolParams` set. */
export async function issuesOfValues(
  config: ChainConfig,
  services: readonly Service[],
  requiredOf: (step: ChainStep) => string[],
): Promise<Issue[]> {
  const issues: Issue[] = [];
  for (const { step, path } of placedSteps(config)) {
    for (const param of methodOf(services, step)?.params.slice(step.useLastResult ? 1 : 0) ?? []) {
      const value = step.params?.[param.name];
      const found: Issue[] = [];
      if (value === undefined && requiredOf(step).includes(param.name))
        found.push({ path: [param.name], message: 'It is required' });
      if (value !== undefined && referencesIn(value).length === 0)
        found.push(...(await validateParameter(param, value)).issues);
      issues.push(...found.map((issue) => ({ ...issue, path: [...path, 'params', ...issue.path] })));
    }
  }
  return issues;
}
