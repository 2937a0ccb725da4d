import { type AiSdkModel, toModel } from '../../../models/ai-sdk.js';
import type { Model } from '../../../models/model.js';
import { checkCounts, withDefaults } from '../../../values/checks.js';
import { invalidOptions } from '../../../values/errors.js';
import type { CompactionFigures, CompactionLayer } from './layer.js';
import { LAYERS } from './layers.js';
import { DEFAULT_SUMMARY_PROMPTS, type SummaryPrompts } from './prompts.js';

export interface CompactionOptions extends Partial<CompactionFigures> {
  /** Default: 70% of the model's window, and at most 90,000. */
  tokenThreshold?: number;
  /** Default: none. */
  msgThreshold?: number;
  /** Default: `Object.values(LAYERS)`. */
  layers?: readonly CompactionLayer[];
  /** The summariser. Default: the agent's model. */
  model?: Model | AiSdkModel;
  prompts?: Partial<SummaryPrompts>;
  /** Set to false for a model that cannot take tools. It then cannot get back what was taken out. */
  reloadTool?: boolean;
}

export interface CompactionConfig extends CompactionFigures {
  tokenThreshold: number | undefined;
  msgThreshold: number;
  layers: readonly CompactionLayer[];
  model: Model | undefined;
  prompts: SummaryPrompts;
  reloadTool: boolean;
}

const COUNTS = { lastKeep: 50, minToolRun: 6, largeMessageTokens: 2000, previewChars: 200 };
const RESULT_COUNTS = { maxResultChars: 20_000, resultPreviewChars: 4000 };
const RATIOS = { targetRatio: 0.5, minGainRatio: 0.05, summaryRatio: 0.3 };

export function compactionConfig(options: CompactionOptions): CompactionConfig {
  const others = { tokenThreshold: undefined, msgThreshold: Infinity, model: undefined, prompts: {}, reloadTool: true };
  const defaults = { ...COUNTS, ...RESULT_COUNTS, ...RATIOS, ...others, layers: Object.values(LAYERS) };
  const config = withDefaults('compaction', options, defaults);
  const { tokenThreshold, msgThreshold, model } = config;
  checkCounts({ tokenThreshold, msgThreshold });
  for (const [name, value] of Object.entries(config)) {
    if (name in COUNTS || name in RESULT_COUNTS) checkCounts({ [name]: value }, 0);
    if (name in RATIOS && !(Number(value) >= 0 && Number(value) < 1))
      throw invalidOptions(`${name} must be at least 0 and below 1.`);
  }
  const prompts = withDefaults('compaction.prompts', config.prompts, DEFAULT_SUMMARY_PROMPTS);
  return { ...config, prompts, model: model ? toModel(model) : undefined };
}
