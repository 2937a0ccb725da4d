import type { Model, ModelSettings } from '../../models/model.js';
import type { RetryPolicy } from '../../models/retry.js';
import type { Prompts } from '../prompts.js';
import type { CompactionConfig } from './compaction/options.js';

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
