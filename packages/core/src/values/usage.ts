export interface Usage {
  /** Cached tokens included. */
  inputTokens: number;
  /** Reasoning tokens included. */
  outputTokens: number;
  totalTokens: number;
  cachedInputTokens: number;
  reasoningTokens: number;
  /** True when part of it is our estimate, because the provider reported nothing. */
  estimated: boolean;
}

export const NO_USAGE: Usage = Object.freeze({
  inputTokens: 0,
  outputTokens: 0,
  totalTokens: 0,
  cachedInputTokens: 0,
  reasoningTokens: 0,
  estimated: false,
});

/** Adds `more` or, with a `sign` of -1, takes it away. */
export function addUsage(total: Usage, more: Usage, sign: 1 | -1 = 1): Usage {
  return {
    inputTokens: total.inputTokens + sign * more.inputTokens,
    outputTokens: total.outputTokens + sign * more.outputTokens,
    totalTokens: total.totalTokens + sign * more.totalTokens,
    cachedInputTokens: total.cachedInputTokens + sign * more.cachedInputTokens,
    reasoningTokens: total.reasoningTokens + sign * more.reasoningTokens,
    estimated: total.estimated || (more.estimated && more.totalTokens > 0),
  };
}

export function usageSince(before: Usage, now: Usage): Usage {
  return { ...addUsage(now, before, -1), estimated: now.estimated && now.totalTokens > before.totalTokens };
}
