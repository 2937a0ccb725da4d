import { roundDollars, type Usage } from '../../values/usage.js';
import { isCounted, showsCaching, type TracedState } from './state/cache-history.js';

/** Providers cache no prompt that is shorter than their minimum, which lies between these. */
const MINIMUM_TOKENS = { lowest: 1024, highest: 4096 };
/** They cache whole blocks, so a hit can fall short by this much. */
const BLOCK_TOKENS = 256;
/** These report every hit, so a conversation that has had none has missed each time. */
const ALWAYS_CACHING = /(^|\.)api\.(openai|deepseek)\.com(\/|$)/;

/** How many tokens the request before had left in the cache that this attempt did not read. Zero unless that is known. */
export function lostTokensOf(usage: Usage, provider: string, before: TracedState): number {
  const previous = before.lastCounted?.usage;
  if (!previous || !isCounted(usage) || !isKnownToCache(usage, provider, before)) return 0;

  // A model that reports its writes has cached only those. Any other caches the whole prompt.
  const reportsWrites =
    before.writingModels.includes(previous.model) || (usage.model === previous.model && usage.cacheWriteTokens > 0);
  const inCache = reportsWrites ? previous.cachedInputTokens + previous.cacheWriteTokens : previous.inputTokens;
  const hasShrunkOutOfCache =
    reportsWrites && !showsCaching(usage) && usage.inputTokens < Math.min(inCache, MINIMUM_TOKENS.highest);
  const readable = Math.min(inCache, usage.inputTokens);
  if (readable < MINIMUM_TOKENS.lowest || hasShrunkOutOfCache) return 0;

  const lostTokens = readable - usage.cachedInputTokens;
  return lostTokens > BLOCK_TOKENS ? lostTokens : 0;
}

/** What the attempt paid for those tokens, less what reading them from the cache would have cost. */
export function costOfLosing(lostTokens: number, { price, cacheWriteTokens }: Usage): number | undefined {
  if (!price) return undefined;
  const { input, cachedInput = input, cacheWrite = input } = price;
  const written = Math.min(lostTokens, cacheWriteTokens);
  return roundDollars((written * cacheWrite + (lostTokens - written) * input - lostTokens * cachedInput) / 1e6);
}

function isKnownToCache(usage: Usage, provider: string, { cachingProviders }: TracedState): boolean {
  if (showsCaching(usage) || cachingProviders.includes(provider)) return true;
  return ALWAYS_CACHING.test(provider) && usage.price?.cachedInput !== undefined;
}
