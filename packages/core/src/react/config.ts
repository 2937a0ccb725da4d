import type { CompactionConfig } from '../compaction/options.js';
import { AgentError, messageOf } from '../errors.js';
import type { Model, ModelSettings } from '../models/model.js';
import type { RetryPolicy } from '../models/retry.js';
import { guardContext } from '../plugins/run-context.js';
import type { Run } from '../run/run.js';
import type { ReactState } from './fold.js';
import type { Prompts } from './prompts.js';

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

export function currentModel(run: Run<ReactState>, { models }: ReactConfig): Model {
  return models[run.folded.program.modelIndex] ?? models[0];
}

/** The model inside the plugins' `wrapModel`, the first outermost. */
export function wrappedModel(run: Run, model: Model): Model {
  return run.host.plugins.all.reduceRight((inner, plugin) => {
    try {
      return plugin.wrapModel ? plugin.wrapModel(inner, guardContext(run, plugin.name)) : inner;
    } catch (cause) {
      throw new AgentError('HOOK_FAILED', `wrapModel of ${plugin.name} threw: ${messageOf(cause)}`, { cause });
    }
  }, model);
}
