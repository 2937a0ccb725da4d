import {
  ReactAgent,
  type ReactAgentOptions,
  type SubagentOptions,
  type ToolResult,
  type WorkflowMove,
  type WorkflowOptions,
  type WorkflowTurn,
} from 'agentx-ts';
import { checkKeys, type KeysOf } from 'agentx-ts/kit';
import { withoutOwn } from '../own-options.js';
import { shortened, transcriptOf } from '../transcript.js';
import type { PlanningOutput, StepReport } from './output.js';
import { PLANNING_PROMPTS, type PlanningPrompts } from './prompts.js';

// What `PlanAndExecute` and `AutoLoop` share: an agent that carries out one step, and an honest account of the steps.

export interface PlanningOptions<Context = unknown> extends WorkflowOptions<Context> {
  model: ReactAgentOptions['model'];
  /** For the planner and for each step. */
  instructions?: string;
  /** For the agent that carries out each step, which also gets the `tools`, `plugins`, `subagents` and `askUser`. */
  executor?: Partial<Omit<ReactAgentOptions<Context>, keyof WorkflowOptions> & Pick<ReactAgentOptions, 'model'>>;
  prompts?: Partial<PlanningPrompts>;
}

const PLANNING_KEYS: KeysOf<Omit<PlanningOptions, keyof WorkflowOptions>> = {
  instructions: true,
  executor: true,
  prompts: true,
};

const EXECUTOR = 'executor';
/** Of a longer result, later steps and the summary get the start. The output has all of it. */
const MAX_RESULT_LENGTH = 12_000;
/** An answer that is empty, that owns up, or that ends as a subagent's does when it is not whole. */
const FAILURES = [
  /^\s*$/,
  /^\W*FAILED\b/,
  /^\W*(step\s+)?failed[*\s]*[:：]/i,
  /\n\n\((This answer was cut off|The agent reached its round limit)[^\n]*\)$/,
];

/** The workflow's options, less the `own` ones of that `kind`, with the executor as its only subagent. */
export function withExecutor<Context>(
  { kind, own }: { kind: string; own: Record<string, true> },
  options: PlanningOptions<Context>,
  prompts: PlanningPrompts,
): WorkflowOptions<Context> {
  const others = withoutOwn(kind, options, { ...own, ...PLANNING_KEYS }, ['definition']);
  checkKeys(`${kind}'s prompts`, options.prompts, PLANNING_PROMPTS);
  const {
    model,
    retry,
    subagents,
    askUser,
    instructions = '',
    toolConcurrency,
    toolTimeoutMs,
    toolGraceMs,
    maxDepth,
  } = options;
  const agent = new ReactAgent<Context>({
    ...{ model, retry, subagents, askUser, toolConcurrency, toolTimeoutMs, toolGraceMs, maxDepth },
    ...options.executor,
    name: EXECUTOR,
    instructions: [options.executor?.instructions ?? instructions, prompts.executor].join('\n\n').trim(),
  });
  return { ...others, askUser: false, subagents: [{ agent, inheritTools: true, countsAsLevel: false }] };
}

/** What a planner is told that the executor can use. */
export function catalogueOf<Context>(
  { tools }: WorkflowTurn<unknown, Context>,
  { subagents = [] }: PlanningOptions<Context>,
): string {
  const agents = subagents.map((each): SubagentOptions<Context> => ('agent' in each ? each : { agent: each }));
  const helpers = agents.map(({ agent, description = agent.description }) => ({
    name: `call_${agent.name}`,
    description,
  }));
  return (
    [...tools, ...helpers]
      .map(({ name, description = '' }) => `- ${name}: ${description.replace(/\s+/g, ' ')}`)
      .join('\n') || '(none)'
  );
}

export function goalOf({ input, params, history, steering }: WorkflowTurn<unknown, unknown>): string {
  const given = Object.keys(params).length > 0 ? [`With: ${JSON.stringify(params)}`] : [];
  return [
    `${transcriptOf(history)}Goal: ${input}`,
    ...given,
    ...steering.map((text) => `The user has added: ${text}`),
  ].join('\n');
}

export function stepCall(key: string, task: string) {
  return { key, toolName: `call_${EXECUTOR}`, input: { task } };
}

export function reportOf({ id, task }: { id: string; task: string }, ending: ToolResult | undefined): StepReport {
  if (!ending) return { id, task, status: 'not_run' };
  const result = typeof ending.output === 'string' ? ending.output : JSON.stringify(ending.output);
  return {
    id,
    task,
    status: ending.status === 'ok' && !FAILURES.some((each) => each.test(result)) ? 'done' : 'failed',
    result,
  };
}

export function logOf(steps: readonly StepReport[]): string {
  return steps
    .map(({ id, task, status, result = '' }) => `[${id}] ${task}\n${status}: ${shortened(result, MAX_RESULT_LENGTH)}`)
    .join('\n\n');
}

/** The model words the summary, and what went wrong is added after it, whatever the model has said. */
export async function summarise<State>(
  turn: WorkflowTurn<State, unknown>,
  { instructions: system }: Pick<PlanningOptions, 'instructions'>,
  prompts: PlanningPrompts,
  outcome: Omit<PlanningOutput, 'toolErrors' | 'toolRefusals'>,
): Promise<WorkflowMove<State, PlanningOutput>> {
  const output = { ...outcome, toolErrors: turn.toolErrors, toolRefusals: turn.toolRefusals };
  const summary = await turn.generate({
    system,
    prompt: prompts.summary(goalOf(turn), logOf(output.steps), output.reason),
  });
  const text = [summary.trim(), prompts.problems(output)].filter(Boolean).join('\n\n');
  return { stage: 'FINISH', data: { status: output.status }, answer: { text, output } };
}
