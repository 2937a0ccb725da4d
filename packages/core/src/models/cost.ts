import { checkKeys, type KeysOf, keysOf } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { isObject } from '../values/json.js';
import { type ModelUsage, type Price, roundDollars, type Usage } from '../values/usage.js';
import { loadPriceOf, priceInCatalogue } from './catalogue.js';
import type { Model, ReportedUsage } from './model.js';

const PRICE_KEYS: KeysOf<Price> = keysOf('input', 'output', 'cachedInput', 'cacheWrite', 'longCacheWrite', 'webSearch');

export function checkPrice(price: Price | undefined): void {
  if (price === undefined) return;
  if (!isObject(price))
    throw invalidOptions('price must be such as { input: 3, output: 15 }, in dollars a million tokens.');
  checkKeys('price', price, PRICE_KEYS);
  for (const [name, value] of Object.entries({ input: undefined, output: undefined, ...(price as object) })) {
    const isOptional = name !== 'input' && name !== 'output';
    if ((value === undefined && isOptional) || (Number.isFinite(value) && Number(value) >= 0)) continue;
    throw invalidOptions(`price.${name} must be a number of dollars that is 0 or more, not ${value}.`);
  }
}

/** Refuses a model whose requests `limits.cost` could not count. */
export async function checkIsPriced(model: Model): Promise<void> {
  await loadPriceOf(model);
  if (model.price ?? priceInCatalogue(model, 0)) return;
  const advice = 'Give the model a price, such as { input: 3, output: 15 } in dollars a million tokens.';
  throw invalidOptions(`limits.cost cannot hold, since no price is known for ${model.modelId}. ${advice}`);
}

/** An attempt's usage with its cost: at the model's own `price`, else as the provider says, else as the catalogue has it. */
export function priced(usage: ModelUsage, reported: ReportedUsage, model: Model): Usage {
  const price = model.price ?? priceInCatalogue(model, usage.inputTokens);
  const charged = model.price ? undefined : reported.cost;
  return { ...usage, cost: charged ?? (price && costAt(price, usage, reported)), model: model.modelId, price };
}

function costAt(price: Price, usage: ModelUsage, reported: ReportedUsage): number {
  const { input, output, cachedInput = input, cacheWrite = input, longCacheWrite = cacheWrite, webSearch = 0 } = price;
  const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens } = usage;
  const { longCacheWriteTokens = 0, webSearches = 0 } = reported;
  const forTokens =
    Math.max(inputTokens - cachedInputTokens - cacheWriteTokens, 0) * input +
    cachedInputTokens * cachedInput +
    Math.max(cacheWriteTokens - longCacheWriteTokens, 0) * cacheWrite +
    longCacheWriteTokens * longCacheWrite +
    outputTokens * output;
  return roundDollars(forTokens / 1e6 + (webSearches * webSearch) / 1e3);
}
