import {
  AgentError,
  type Diagram,
  type Json,
  type JsonObject,
  type ToolResult,
  type WorkflowMove,
  type WorkflowTurn,
} from 'agentx-ts';
import { type Issue, messageOf, toolNameFor } from 'agentx-ts/kit';
import { type ConfigSource, invalidConfig } from '../config-text.js';
import { transcriptOf } from '../transcript.js';
import {
  type ChainConfig,
  type ChainStep,
  CONFIG,
  issuesOfNames,
  issuesOfValues,
  methodOf,
  parseChainConfig,
  WHAT,
} from './config.js';
import type { Recogniser } from './recognisers.js';
import { referencesIn, resolve } from './references.js';
import { type Service, toolNameOf } from './services.js';

export type ChainOutput =
  /** `result` is the last step's, and `steps` has each by its id. `config` is there if a model wrote it. */
  | { status: 'done'; intent: string; result: Json; steps: JsonObject; config?: ChainConfig }
  | { status: 'no_match'; intents: string[] }
  | { status: 'refused'; reason: string };

export interface ChainState {
  config: ChainConfig;
  input: string;
  intent: string;
  /** The step whose failure has been reported. A resumed run tries it again. */
  retrying: string | null;
}

export interface ChainSetup<Context> {
  services: Service[];
  /** Absent in automatic mode. */
  load?(
    turn: WorkflowTurn<ChainState, Context>,
  ): ConfigSource<ChainConfig> | undefined | PromiseLike<ConfigSource<ChainConfig> | undefined>;
  recogniser: Recogniser;
  fallback: string | undefined;
  approveConfig: boolean;
  prompts: typeof CHAIN_PROMPTS;
}

type ChainMove = WorkflowMove<ChainState, ChainOutput>;
type ChainTurn = WorkflowTurn<ChainState, never>;

/** Stands for the config's `question` in a call that comes before the config is loaded. */
export const DEFAULT_INPUT = '(the default question)';
export const APPROVAL_TOOL = 'approve_config';

/** No step can have a dot in its id. */
const APPROVAL_KEY = '.approval';

export const CHAIN_PROMPTS = {
  writeConfig: (
    request: string,
    catalogue: string,
    history: string,
  ) => `Write the steps that carry out the request, with only these services:
${catalogue}

Give agentStepListMap one key, a short name for the request, with its steps in order. If the services cannot do it, leave the map empty.
useLastResult passes the result of the step before as the first parameter. params set the others by name, and a string there can hold {{input}} for the request, or {{steps.<id>.<field>}} for an earlier result.

${history}Request: ${JSON.stringify(request)}`,
  noMatch: (intents: string[]) =>
    intents.length > 0
      ? `That matches nothing that I can do. I can: ${intents.join('; ')}.`
      : 'The services that I have cannot do that.',
};

export function diagramOfChain(approveConfig: boolean | undefined): Diagram {
  return {
    LOAD_CONFIG: [approveConfig ? 'APPROVE_CONFIG' : 'JUDGE_INTENT'],
    ...(approveConfig && { APPROVE_CONFIG: ['JUDGE_INTENT'] }),
    JUDGE_INTENT: ['DO_CHAIN', 'FINISH'],
    DO_CHAIN: ['FINISH', 'ERROR'],
    FINISH: [],
    ERROR: [],
  };
}

/** LOAD_CONFIG, JUDGE_INTENT, DO_CHAIN for each step, and FINISH. Whatever goes wrong on the way leads to ERROR. */
export async function nextOfChain<Context>(
  setup: ChainSetup<Context>,
  turn: WorkflowTurn<ChainState, Context>,
): Promise<ChainMove> {
  const given = turn as ChainTurn;
  try {
    if (turn.stage === undefined) return { stage: 'LOAD_CONFIG' };
    if (turn.stage === 'LOAD_CONFIG')
      return setup.load ? await loadConfig(setup, given, await setup.load(turn)) : await writeConfig(setup, given);
    if (turn.stage === 'APPROVE_CONFIG' || turn.results.get(APPROVAL_KEY)?.status === 'refused')
      return await takeApproval(setup, given);
    return turn.state.intent === undefined ? await judgeIntent(setup, given) : doChain(setup, given, turn.state.intent);
  } catch (cause) {
    const error = AgentError.is(cause)
      ? cause
      : new AgentError('STEP_FAILED', `${turn.stage} failed: ${messageOf(cause)}`, { cause });
    return { stage: 'ERROR', error };
  }
}

async function issuesOf({ services }: ChainSetup<never>, { tools }: ChainTurn, config: ChainConfig) {
  const required = new Map(tools.map(({ name, inputSchema }) => [name, (inputSchema.required ?? []) as string[]]));
  const requiredOf = (step: ChainStep) =>
    required.get(toolNameFor(toolNameOf(step.needService, step.needMethod))) ?? [];
  return [...issuesOfNames(config, services), ...(await issuesOfValues(config, services, requiredOf))];
}

async function loadConfig(
  setup: ChainSetup<never>,
  turn: ChainTurn,
  source: ConfigSource<ChainConfig> | undefined,
): Promise<ChainMove> {
  if (source === undefined) throw new AgentError('INVALID_CONFIG', 'There is no config for this call.');
  const config = parseChainConfig(source);
  const issues = await issuesOf(setup, turn, config);
  if (issues.length > 0) throw invalidConfig(WHAT, issues);
  const input = turn.input === DEFAULT_INPUT ? config.question : turn.input;
  if (!input) throw new AgentError('INVALID_INPUT', 'The call has no input, and the config has no question.');
  return { stage: 'JUDGE_INTENT', set: { config, input } };
}

/** The model is told all that is wrong with a config, and writes it again. */
async function writeConfig(setup: ChainSetup<never>, turn: ChainTurn): Promise<ChainMove> {
  const specs = new Map(turn.tools.map((spec) => [spec.name, spec]));
  const catalogue = setup.services.flatMap(({ name, methods }) =>
    Array.from(methods.keys(), (method) => {
      const spec = specs.get(toolNameFor(toolNameOf(name, method)));
      return JSON.stringify({
        needService: name,
        needMethod: method,
        description: spec?.description,
        parameters: spec?.inputSchema,
      });
    }),
  );
  const schema = CONFIG.superRefine(async (config, ctx) => {
    if (Object.keys(config.agentStepListMap).length > 1)
      ctx.addIssue({ code: 'custom', path: ['agentStepListMap'], message: 'Give it one key' });
    for (const issue of await issuesOf(setup, turn, config)) ctx.addIssue({ code: 'custom', ...issue });
  });
  const prompt = setup.prompts.writeConfig(turn.input, catalogue.join('\n'), transcriptOf(turn.history));
  const config = await turn.generateObject({ prompt, schema });
  if (!setup.approveConfig || Object.keys(config.agentStepListMap).length === 0) return loadConfig(setup, turn, config);
  return askApproval(config);
}

function askApproval(config: ChainConfig, issues: Issue[] = []): ChainMove {
  const call = { key: APPROVAL_KEY, toolName: APPROVAL_TOOL, input: { ...config } };
  return { stage: 'APPROVE_CONFIG', data: { config, issues }, calls: [call] };
}

/** The person may have edited the config. If it now lacks something, they are asked again. */
async function takeApproval(setup: ChainSetup<never>, turn: ChainTurn): Promise<ChainMove> {
  const result = turn.results.get(APPROVAL_KEY) as ToolResult;
  if (result.status === 'ok') {
    const config = result.output as unknown as ChainConfig;
    const issues = await issuesOf(setup, turn, config);
    return issues.length > 0 ? askApproval(config, issues) : loadConfig(setup, turn, config);
  }
  const reason = describe(result);
  return { stage: 'FINISH', answer: { text: `Nothing was run. ${reason}`, output: { status: 'refused', reason } } };
}

async function judgeIntent(setup: ChainSetup<never>, turn: ChainTurn): Promise<ChainMove> {
  const { config, input } = turn.state as ChainState;
  const { history, generateObject, signal } = turn;
  const intents = Object.keys(config.agentStepListMap);
  const recognised =
    setup.load && intents.length > 0
      ? await setup.recogniser({ input, intents, history, generateObject, signal })
      : intents[0];
  const intent = recognised ?? setup.fallback;
  if (intent === undefined)
    return {
      stage: 'FINISH',
      answer: { text: setup.prompts.noMatch(intents), output: { status: 'no_match', intents } },
    };
  if (!intents.includes(intent))
    throw new AgentError(
      'INVALID_CONFIG',
      `"${intent}" was chosen, and the config's intents are: ${intents.join(', ')}.`,
    );
  checkParams(config.agentStepListMap[intent] as ChainStep[], turn.params);
  const move = doChain(setup, turn, intent);
  return { ...move, set: { ...move.set, intent } };
}

/** Before the first step, since a call's params cannot be given later. */
function checkParams(steps: ChainStep[], params: JsonObject): void {
  const references = steps.flatMap((step) => referencesIn(step.params ?? {})).filter(([root]) => root === 'params');
  try {
    for (const keys of references) resolve(`{{${keys.join('.')}}}`, { params });
  } catch (cause) {
    throw new AgentError('INVALID_INPUT', `${messageOf(cause)} Nothing was run.`, { cause });
  }
}

function doChain(
  { services, load }: ChainSetup<never>,
  { state, results, params }: ChainTurn,
  intent: string,
): ChainMove {
  const { config, input, retrying } = state as ChainState;
  const steps = config.agentStepListMap[intent] as ChainStep[];
  const index = steps.findIndex(({ id }) => results.get(id)?.status !== 'ok');
  const done = steps
    .slice(0, index === -1 ? undefined : index)
    .map(({ id }) => [id, results.get(id)?.output as Json] as const);
  const last = done.at(-1)?.[1] ?? null;

  const step = steps[index];
  if (!step) {
    const output = {
      status: 'done',
      intent,
      result: last,
      steps: Object.fromEntries(done),
      config: load ? undefined : config,
    } as const;
    return {
      stage: 'FINISH',
      data: { intent },
      answer: { text: last === null ? 'Done.' : describe({ output: last }), output },
    };
  }
  const data = { intent, step: step.id };
  const fail = (why: string): ChainMove => {
    const before = done.length > 0 ? `\nThe steps before it stand: ${done.map(([id]) => id).join(', ')}.` : '';
    const message = `The step ${step.id} (${step.needService}.${step.needMethod}) failed: ${why}${before}`;
    return { stage: 'ERROR', data, set: { retrying: step.id }, error: new AgentError('STEP_FAILED', message) };
  };
  const failed = results.get(step.id);
  if (failed && failed.status !== 'skipped' && retrying !== step.id) return fail(describe(failed));

  try {
    const given = resolve(step.params ?? {}, { input, params, steps: Object.fromEntries(done) }) as JsonObject;
    const first = step.useLastResult && methodOf(services, step)?.params[0]?.name;
    const call = {
      key: step.id,
      toolName: toolNameOf(step.needService, step.needMethod),
      input: first ? { [first]: last, ...given } : given,
    };
    return { stage: 'DO_CHAIN', data, set: { retrying: null }, calls: [call] };
  } catch (error) {
    return fail(messageOf(error));
  }
}

function describe({ output }: Pick<ToolResult, 'output'>): string {
  return typeof output === 'string' ? output : JSON.stringify(output);
}
