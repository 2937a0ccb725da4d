import { shortened } from '../transcript.js';
import type { PlanningOutput } from './output.js';

const MAX_QUOTED_LENGTH = 300;

export const PLANNING_PROMPTS = {
  /** A step has failed if its answer begins with FAILED, so keep that part. */
  executor:
    'You carry out one step of a larger job. Do that step only, and reply with its result in full: nobody sees anything else of your work. ' +
    'If you could not do it, or a call that it needs was refused, begin your reply with FAILED: and say why.',
  step: (goal: string, task: string, earlier: string) =>
    `${goal}\n\n${earlier && `Results so far:\n${earlier}\n\n`}Your step: ${task}`,

  plan: (
    goal: string,
    tools: string,
    log: string,
  ) => `Plan how to reach the goal, in as few steps as will do. An agent with these tools carries out each step:
${tools}

A step sees only the goal, its own task, and the results of the steps in its dependsOn. Steps that do not depend on each other run at the same time.

${goal}${log && `\n\nAn earlier plan has got as far as below. Plan only what remains, in another way where a step failed, and repeat nothing that is done. The new steps see those results. Give no steps if nothing remains, or if there is no other way.\n${log}`}`,

  analyse: (
    goal: string,
    tools: string,
    log: string,
    feedback: string,
  ) => `Decide the next piece of work toward the goal. An agent with these tools will do it:
${tools}

${goal}${log && `\n\nDone so far, and not to be repeated:\n${log}\n\nWhat a check found lacking: ${feedback}`}`,
  check: (goal: string, log: string) =>
    `Judge strictly whether the work below reaches the goal in full. If it does not, say exactly what is lacking.\n\n${goal}\n\n${log}`,

  summary: (goal: string, log: string, reason: string | undefined) =>
    `Give the user the outcome of the work below, in their language. Claim nothing that it does not show, and say what failed or was not done.\n\n${goal}\n\n${log}${reason ? `\n\nThe goal was not reached: ${reason}` : ''}`,
  /** Follows the summary. It is empty if all went well. */
  problems: ({ reason, steps, toolErrors, toolRefusals }: PlanningOutput) =>
    [
      reason && `Not finished: ${reason}`,
      ...steps.map(
        ({ status, task, result = '' }) =>
          status === 'failed' && `Failed: ${task} (${shortened(result, MAX_QUOTED_LENGTH)})`,
      ),
      ...steps.map(({ status, task }) => status === 'not_run' && `Not run: ${task}`),
      toolErrors > 0 && `Calls that failed along the way: ${toolErrors}`,
      toolRefusals > 0 && `Calls that were refused: ${toolRefusals}`,
    ]
      .filter(Boolean)
      .join('\n'),
};

export type PlanningPrompts = typeof PLANNING_PROMPTS;
