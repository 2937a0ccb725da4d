import {
  type Diagram,
  type ToolResult,
  tool,
  type WithKeys,
  Workflow,
  type WorkflowMove,
  type WorkflowTurn,
} from 'agentx-ts';
import { checkCounts, type KeysOf } from 'agentx-ts/kit';
import type { PlanningOutput, StepReport } from './output.js';
import { type PlanStep, planSchema, type WrittenStep } from './plan.js';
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

export interface PlanAndExecuteOptions<Context = unknown> extends PlanningOptions<Context> {
  /** Pauses for a person to approve or edit each plan. Default false. */
  approvePlan?: boolean;
  /** In one plan. A call's `maxRounds` overrides it. Default 20. */
  maxSteps?: number;
  /** How often it plans again after a step has failed. Default 2. */
  maxReplans?: number;
}

interface PlanState {
  /** The last is the one in force. */
  plans: PlanStep[][];
  /** How many steering messages the latest plan knew of, and how many plans were made because of a failure. */
  heard: number;
  replans: number;
  outcome: Pick<PlanningOutput, 'status' | 'reason'>;
}

type PlanMove = WorkflowMove<PlanState, PlanningOutput>;
type Setup = PlanAndExecuteOptions<never> & { maxSteps: number; maxReplans: number; prompts: PlanningPrompts };

const OWN_KEYS: KeysOf<Omit<PlanAndExecuteOptions, keyof PlanningOptions>> = {
  approvePlan: true,
  maxSteps: true,
  maxReplans: true,
};

const APPROVAL_TOOL = 'approve_plan';

/** Makes a plan, runs its steps, the independent ones in parallel, and plans again if one fails. */
export class PlanAndExecute<
  Context = unknown,
  Keys extends keyof PlanAndExecuteOptions<Context> = 'context',
> extends Workflow<PlanState, PlanningOutput, Context, Keys & 'context'> {
  constructor(options: PlanAndExecuteOptions<Context> & WithKeys<Keys>) {
    const { maxSteps = 20, maxReplans = 2, approvePlan } = options;
    checkCounts({ maxSteps });
    checkCounts({ maxReplans }, 0);
    const prompts = { ...PLANNING_PROMPTS, ...options.prompts };
    const setup = { ...options, maxSteps, maxReplans, prompts } as Setup;
    const inputSchema = planSchema(Number.MAX_SAFE_INTEGER);
    const approval = tool({
      inputSchema,
      needsApproval: true,
      replay: 'safe',
      ignoresToolParams: true,
      execute: ({ steps }) => steps,
    });
    super({
      ...withExecutor({ kind: 'PlanAndExecute', own: OWN_KEYS }, options, prompts),
      definition: {
        outputIsRecord: true,
        next: (turn) => next(setup, turn as WorkflowTurn<PlanState, never>),
        diagram: diagramOf(approvePlan),
        tools: approvePlan ? { [APPROVAL_TOOL]: approval } : undefined,
      },
    });
  }
}

function diagramOf(approvePlan: boolean | undefined): Diagram {
  const afterPlanning = [approvePlan ? 'APPROVE_PLAN' : 'PLANNED'];
  return {
    PLAN: afterPlanning,
    ...(approvePlan && { APPROVE_PLAN: ['PLANNED'] }),
    PLANNED: ['EXECUTE'],
    EXECUTE: ['SUMMARISE', 'REPLAN'],
    REPLAN: afterPlanning,
    SUMMARISE: ['FINISH'],
    FINISH: [],
  };
}

/** PLAN, APPROVE_PLAN, PLANNED, EXECUTE for each group of steps, REPLAN, SUMMARISE and FINISH. */
async function next(setup: Setup, turn: WorkflowTurn<PlanState, never>): Promise<PlanMove> {
  const { plans = [], heard = 0, outcome } = turn.state;
  switch (turn.stage) {
    case undefined:
      return { stage: 'PLAN', data: { tools: turn.tools.map(({ name }) => name) } };
    case 'PLAN':
    case 'REPLAN': {
      const prompt = setup.prompts.plan(goalOf(turn), catalogueOf(turn, setup), logOf(reportsOf(turn, plans)));
      const written = await turn.generateObject({
        system: setup.instructions,
        prompt,
        schema: planSchema(turn.maxRounds ?? setup.maxSteps),
      });
      const steps = written.steps.map((step) => ({
        ...step,
        id: String(step.id),
        dependsOn: step.dependsOn.map(String),
      }));
      const approval = {
        stage: 'APPROVE_PLAN',
        data: { steps },
        calls: [{ key: APPROVAL_TOOL, toolName: APPROVAL_TOOL, input: { steps } }],
      };
      const move: PlanMove = setup.approvePlan && steps.length > 0 ? approval : adopt(steps, turn);
      return { ...move, set: { ...move.set, heard: turn.steering.length } };
    }
    case 'APPROVE_PLAN': {
      const { status, output } = turn.results.get(APPROVAL_TOOL) as ToolResult;
      return status === 'ok' ? adopt(output as unknown as WrittenStep[], turn) : conclude('refused', String(output));
    }
    case 'PLANNED':
    case 'EXECUTE':
      return execute(setup, turn, plans);
    default:
      if (turn.steering.length > heard) return { stage: 'REPLAN', data: { steering: turn.steering.slice(heard) } };
      return summarise(turn, setup, setup.prompts, {
        ...(outcome as PlanState['outcome']),
        steps: reportsOf(turn, plans),
      });
  }
}

/** Models number each plan's steps from 1, so ids get the number of their plan. */
function adopt(given: WrittenStep[], turn: WorkflowTurn<PlanState, never>): PlanMove {
  const { plans = [] } = turn.state;
  if (given.length === 0 && plans.length === 0) return conclude('incomplete', 'The plan has no steps.');
  if (given.length === 0) {
    const isDone = reportsOf(turn, plans.slice(-1)).every(({ status }) => status === 'done');
    return isDone ? conclude('done') : conclude('incomplete', 'A step failed, and there is no other way.');
  }
  const numbered = (id: string | number) => `${plans.length + 1}.${id}`;
  const steps = given.map(({ id, task, dependsOn }) => ({
    id: numbered(id),
    task,
    dependsOn: dependsOn.map(numbered),
  }));
  return { stage: 'PLANNED', data: { steps }, set: { plans: [...plans, steps] } };
}

function execute({ prompts, maxReplans }: Setup, turn: WorkflowTurn<PlanState, never>, plans: PlanStep[][]): PlanMove {
  const plan = plans.at(-1) as PlanStep[];
  const reports = plan.map((step) => reportOf(step, turn.results.get(step.id)));
  const failed = reports.filter(({ status }) => status === 'failed');
  if (failed.length > 0) {
    const { replans = 0 } = turn.state;
    return replans >= maxReplans
      ? conclude('incomplete', 'A step failed, and no more plans are allowed.')
      : { stage: 'REPLAN', data: { failed }, set: { replans: replans + 1 } };
  }
  const ready = plan.filter(
    ({ id, dependsOn }) => !turn.results.has(id) && dependsOn.every((each) => turn.results.has(each)),
  );
  if (ready.length === 0) return conclude('done');

  const before = reportsOf(turn, plans.slice(0, -1)).filter(({ status }) => status !== 'not_run');
  const calls = ready.map(({ id, task, dependsOn }) => {
    const needed = reports.filter((report) => dependsOn.includes(report.id));
    return stepCall(id, prompts.step(goalOf(turn), task, logOf([...before, ...needed])));
  });
  return { stage: 'EXECUTE', data: { steps: ready.map(({ id }) => id) }, calls };
}

function conclude(status: PlanningOutput['status'], reason?: string): PlanMove {
  return { stage: 'SUMMARISE', set: { outcome: { status, reason } } };
}

/** What a replaced plan never got to is left out, since the next plan has taken it over. */
function reportsOf({ results }: WorkflowTurn<PlanState, never>, plans: PlanStep[][]): StepReport[] {
  const isKept = (step: PlanStep, index: number) => results.has(step.id) || index === plans.length - 1;
  return plans.flatMap((plan, index) =>
    plan.filter((step) => isKept(step, index)).map((step) => reportOf(step, results.get(step.id))),
  );
}
