import type { Model, ModelSettings } from '../../models/model.js';
import type { RetryPolicy } from '../../models/retry.js';
import type { Run } from '../../runtime/run/run.js';
import { guardContext } from '../../runtime/run/run-context.js';
import { AgentError, messageOf } from '../../values/errors.js';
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
