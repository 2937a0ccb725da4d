import type { AiSdkModel } from '../../../models/ai-sdk.js';
import type { Model } from '../../../models/model.js';
import { checkCounts, checkKeys, type KeysOf } from '../../../values/checks.js';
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

/** Leaves room for the answer, and for what the next tools return. */
export const WINDOW_SHARE = 0.7;
/** Models attend less well, and cost more, long before a very large window is full. */
const MAX_DEFAULT_THRESHOLD = 90_000;

const OTHER_KEYS: KeysOf<Omit<CompactionOptions, keyof CompactionFigures>> = {
  tokenThreshold: true,
  msgThreshold: true,
  layers: true,
  model: true,
  prompts: true,
  reloadTool: true,
};

export function compactionConfig(options: CompactionOptions, model: Model | undefined): CompactionConfig {
  const {
    tokenThreshold,
    msgThreshold = Number.POSITIVE_INFINITY,
    layers = Object.values(LAYERS),
    reloadTool = true,
  } = options;
  const { lastKeep = 50, minToolRun = 6, largeMessageTokens = 2000, previewChars = 200 } = options;
  const { maxResultChars = 20_000, resultPreviewChars = 4000 } = options;
  const { targetRatio = 0.5, minGainRatio = 0.05, summaryRatio = 0.3 } = options;

  const counts = { lastKeep, minToolRun, largeMessageTokens, previewChars, maxResultChars, resultPreviewChars };
  const ratios = { targetRatio, minGainRatio, summaryRatio };
  checkKeys('compaction', options, { ...counts, ...ratios, ...OTHER_KEYS });
  checkKeys('compaction.prompts', options.prompts, DEFAULT_SUMMARY_PROMPTS);
  checkCounts({ tokenThreshold, msgThreshold });
  checkCounts(counts, 0);
  for (const [name, ratio] of Object.entries(ratios)) {
    if (!(ratio >= 0 && ratio < 1)) throw invalidOptions(`${name} must be at least 0 and below 1.`);
  }
  const prompts = { ...DEFAULT_SUMMARY_PROMPTS, ...options.prompts };
  return { ...counts, ...ratios, tokenThreshold, msgThreshold, layers, model, prompts, reloadTool };
}

export function thresholdFor({ tokenThreshold }: CompactionConfig, window = Number.POSITIVE_INFINITY): number {
  return tokenThreshold ?? Math.min(Math.floor(window * WINDOW_SHARE), MAX_DEFAULT_THRESHOLD);
}
