export interface StepReport {
  id: string;
  task: string;
  status: 'done' | 'failed' | 'not_run';
  result?: string;
}

export interface PlanningOutput {
  /** `done` means that the last plan's steps all succeeded, or that the quality check passed. */
  status: 'done' | 'incomplete' | 'refused';
  steps: StepReport[];
  /** Why it is not done. */
  reason?: string;
  /** Tool calls that failed on the way, even in steps that then succeeded. */
  toolErrors: number;
  /** And those that a person or a guard refused. */
  toolRefusals: number;
}
