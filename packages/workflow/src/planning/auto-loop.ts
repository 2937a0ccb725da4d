import { type WithKeys, Workflow, type WorkflowMove, type WorkflowTurn } from 'agentx-ts';
import { checkCounts, type KeysOf } from 'agentx-ts/kit';
import { z } from 'zod';
import type { PlanningOutput, StepReport } from './output.js';
import { PLANNING_PROMPTS, type PlanningPrompts } from './prompts.js';
import {
  catalogueOf,
  goalOf,
  logOf,
  type PlanningOptions,
  reportOf,
  stepCall,
  summarise,
  withExecutor,
} from './steps.js';

export interface Verdict {
  passed: boolean;
  /** What is lacking. */
  feedback?: string;
}

export interface AutoLoopOptions<Context = unknown> extends PlanningOptions<Context> {
  /** How often it analyses, executes and checks. A call's `maxRounds` overrides it. Default 5. */
  maxSteps?: number;
  /** Judges the work in place of the model. It can be called again after a crash. */
  check?(work: {
    goal: string;
    steps: StepReport[];
    context: Context;
  }): Verdict | boolean | PromiseLike<Verdict | boolean>;
}

interface LoopState {
  tasks: string[];
  verdict: Verdict;
  /** How many steering messages the latest check knew of. */
  heard: number;
}

type Setup<Context> = AutoLoopOptions<Context> & { maxSteps: number; prompts: PlanningPrompts };

const OWN_KEYS: KeysOf<Omit<AutoLoopOptions, keyof PlanningOptions>> = { maxSteps: true, check: true };

const ANALYSIS = z.object({ analysis: z.string().default(''), task: z.string().trim().min(1) });
const VERDICT = z.object({ passed: z.boolean(), feedback: z.string().nullish() });

const DIAGRAM = {
  ANALYSE: ['EXECUTE'],
  EXECUTE: ['CHECK'],
  CHECK: ['SUMMARISE', 'ANALYSE'],
  SUMMARISE: ['FINISH'],
  FINISH: [],
};

/** Analyses, executes and checks the quality, until the check passes or `maxSteps` is reached. */
export class AutoLoop<Context = unknown, Keys extends keyof AutoLoopOptions<Context> = 'context'> extends Workflow<
  LoopState,
  PlanningOutput,
  Context,
  Keys & 'context'
> {
  constructor(options: AutoLoopOptions<Context> & WithKeys<Keys>) {
    const { maxSteps = 5 } = options;
    checkCounts({ maxSteps });
    const setup = { ...options, maxSteps, prompts: { ...PLANNING_PROMPTS, ...options.prompts } };
    super({
      ...withExecutor({ kind: 'AutoLoop', own: OWN_KEYS }, options, setup.prompts),
      definition: { outputIsRecord: true, next: (turn) => next(setup, turn), diagram: DIAGRAM },
    });
  }
}

/** ANALYSE, EXECUTE and CHECK in a loop, and then SUMMARISE and FINISH. */
async function next<Context>(
  setup: Setup<Context>,
  turn: WorkflowTurn<LoopState, Context>,
): Promise<WorkflowMove<LoopState, PlanningOutput>> {
  const { prompts, instructions: system } = setup;
  const { tasks = [], verdict, heard = 0 } = turn.state;
  const steps = tasks.map((task, index) => reportOf({ id: `${index + 1}`, task }, turn.results.get(`${index + 1}`)));
  const [goal, log] = [goalOf(turn), logOf(steps)];

  switch (turn.stage) {
    case undefined:
      return { stage: 'ANALYSE' };
    case 'ANALYSE': {
      const prompt = prompts.analyse(goal, catalogueOf(turn, setup), log, verdict?.feedback ?? '');
      const data = await turn.generateObject({ system, prompt, schema: ANALYSIS });
      const call = stepCall(`${tasks.length + 1}`, prompts.step(goal, data.task, log));
      return { stage: 'EXECUTE', data, set: { tasks: [...tasks, data.task] }, calls: [call] };
    }
    case 'EXECUTE':
      return { stage: 'CHECK', data: steps.at(-1) };
    case 'CHECK': {
      const given = setup.check
        ? await setup.check({ goal, steps, context: turn.context })
        : await turn.generateObject({ system, prompt: prompts.check(goal, log), schema: VERDICT });
      const passed = (typeof given === 'boolean' ? given : given?.passed) === true;
      const data = { passed, feedback: (typeof given === 'object' && given?.feedback) || undefined };
      const isOver = passed || tasks.length >= (turn.maxRounds ?? setup.maxSteps);
      return { stage: isOver ? 'SUMMARISE' : 'ANALYSE', data, set: { verdict: data, heard: turn.steering.length } };
    }
    default: {
      if (turn.steering.length > heard) return { stage: 'CHECK' };
      const reason =
        `The quality check had not passed when the step limit (${tasks.length}) was reached. ${verdict?.feedback ?? ''}`.trim();
      return summarise(
        turn,
        setup,
        prompts,
        verdict?.passed ? { status: 'done', steps } : { status: 'incomplete', steps, reason },
      );
    }
  }
}
