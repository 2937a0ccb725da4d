import type { Model, ModelSettings } from '../../models/model.js';
import type { RetryPolicy } from '../../models/retry.js';
import type { ProgramContext } from '../../runtime/run/program.js';
import type { Prompts } from '../prompts.js';
import type { CompactionConfig } from './compaction/options.js';
import type { ReactState } from './state/fold.js';

/** A ReAct agent's own options, checked and with defaults. */
export interface ReactConfig {
  instructions: string;
  /** The main model, then its fallbacks. */
  models: [Model, ...Model[]];
  settings: ModelSettings;
  maxRounds: number;
  retry: RetryPolicy;
  prompts: Prompts;
  compaction: CompactionConfig | undefined;
}

export function currentModel(run: ProgramContext<ReactState>, { models }: ReactConfig): Model {
  return models[run.programState.modelIndex] ?? models[0];
}
