/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  /** For tokens that were read from the prompt cache. Default: `input`. */
  cachedInput?: number;
  /** For tokens that were written to it. Default: `input`. */
  cacheWrite?: number;
  /** The same, where they are kept for an hour. Default: `cacheWrite`. */
  longCacheWrite?: number;
  /** Dollars for a thousand web searches that the provider runs. Default 0. */
  webSearch?: number;
}

export interface ModelUsage {
  /** Tokens that were read from the cache, or written to it, included. */
  inputTokens: number;
  /** Reasoning tokens included. */
  outputTokens: number;
  totalTokens: number;
  cachedInputTokens: number;
  cacheWriteTokens: number;
  reasoningTokens: number;
  /** Dollars. Undefined if a request had no price. */
  cost?: number;
  /** True when part of it is our estimate, because the provider reported nothing. */
  estimated: boolean;
}

export interface Usage extends ModelUsage {
  /** On a total: its parts, by model id. */
  byModel?: Record<string, ModelUsage>;
  /** On one attempt: its model's id, and the price at the time. */
  model?: string;
  price?: Price;
}

export const NO_USAGE: Usage = Object.freeze({
  inputTokens: 0,
  outputTokens: 0,
  totalTokens: 0,
  cachedInputTokens: 0,
  cacheWriteTokens: 0,
  reasoningTokens: 0,
  cost: 0,
  estimated: false,
});

/** Adds `more` or, with a `sign` of -1, takes it away. */
export function addUsage(total: Usage, more: Usage, sign: 1 | -1 = 1): Usage {
  const sum: Usage = addFigures(total, more, sign);
  sum.byModel = total.byModel;
  const parts = more.model === undefined ? Object.entries(more.byModel ?? {}) : [[more.model, more] as const];
  for (const [model, part] of parts) {
    if (part.totalTokens === 0) continue;
    const before = sum.byModel && Object.hasOwn(sum.byModel, model) ? sum.byModel[model] : undefined;
    sum.byModel = { ...sum.byModel, [model]: addFigures(before ?? NO_USAGE, part, sign) };
  }
  return sum;
}

export function usageSince(before: Usage, now: Usage): Usage {
  return { ...addUsage(now, before, -1), estimated: now.estimated && now.totalTokens > before.totalTokens };
}

/** Sheds the error of binary fractions, so that a sum reads as it would on paper. */
export function roundDollars(dollars: number): number {
  return Math.round(dollars * 1e12) / 1e12;
}

function addFigures(total: ModelUsage, more: ModelUsage, sign: 1 | -1): ModelUsage {
  const cost = costOf(total) + sign * costOf(more);
  return {
    inputTokens: total.inputTokens + sign * more.inputTokens,
    outputTokens: total.outputTokens + sign * more.outputTokens,
    totalTokens: total.totalTokens + sign * more.totalTokens,
    cachedInputTokens: total.cachedInputTokens + sign * more.cachedInputTokens,
    // Format 1 stored none.
    cacheWriteTokens: (total.cacheWriteTokens ?? 0) + sign * (more.cacheWriteTokens ?? 0),
    reasoningTokens: total.reasoningTokens + sign * more.reasoningTokens,
    cost: Number.isNaN(cost) ? undefined : roundDollars(cost),
    estimated: total.estimated || (more.estimated && more.totalTokens > 0),
  };
}

/** NaN if it is unknown. */
function costOf({ cost, totalTokens }: ModelUsage): number {
  return cost ?? (totalTokens === 0 ? 0 : Number.NaN);
}
