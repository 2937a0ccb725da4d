import type { ModelPrice, PriceCalculation } from '@pydantic/genai-prices';
import { cached } from '../values/maps.js';
import type { Price } from '../values/usage.js';
import type { Model } from './model.js';

type Catalogue = typeof import('@pydantic/genai-prices');
type Named = Pick<Model, 'provider' | 'modelId'>;

/** Only their makers serve these, so behind any gateway they have their maker's price. An open model's depends on its host. */
const CLOSED_MODELS = /^(claude-|gpt-\d|o\d|gemini-|grok-|deepseek-(chat|reasoner))/;
/** An address, `localhost` and the test kit are nobody's service. */
const NO_SERVICE = /^(localhost|scripted|[\d.]+|\[.*\])(\/|$)/;
/** The catalogue's names for the AI SDK's providers, where they differ. */
const PROVIDER_IDS: Record<string, string> = {
  'amazon-bedrock': 'aws',
  bedrock: 'aws',
  xai: 'x-ai',
  togetherai: 'together',
};
/** Some prices change with the time of day. */
const FRESH_FOR_MS = 60_000;

let catalogue: Catalogue | undefined;
const entries = new Map<string, { window?: number; prices?: ModelPrice }>();
let freshUntil = 0;

export async function windowInCatalogue(model: Named): Promise<number | undefined> {
  await load();
  return entryOf(model).window;
}

/** Await this before `priceInCatalogue`. Loading takes some 25 ms, so it is only done for a model that may be listed. */
export function loadPriceOf(model: Named): Promise<void> | undefined {
  const mayBeListed = !catalogue && (!NO_SERVICE.test(model.provider) || CLOSED_MODELS.test(nameAlone(model)));
  return mayBeListed ? load() : undefined;
}

/** The price of a request now. Many models charge more for a large one. */
export function priceInCatalogue(model: Named, inputTokens: number): Price | undefined {
  const prices = catalogue && entryOf(model).prices;
  if (!prices) return undefined;
  const of = (key: string) => {
    const price = prices[key];
    if (typeof price !== 'object') return price;
    return price.tiers.findLast(({ start }) => inputTokens > start)?.price ?? price.base;
  };
  return {
    input: of('input_mtok') ?? 0,
    output: of('output_mtok') ?? 0,
    cachedInput: of('cache_read_mtok'),
    cacheWrite: of('cache_write_mtok'),
    longCacheWrite: of('cache_write_1h_mtok'),
    webSearch: of('web_searches_kcount'),
  };
}

async function load(): Promise<void> {
  catalogue ??= await import('@pydantic/genai-prices');
}

function entryOf(model: Named) {
  if (Date.now() > freshUntil) {
    entries.clear();
    freshUntil = Date.now() + FRESH_FOR_MS;
  }
  return cached(entries, `${model.provider} ${model.modelId}`, () => {
    const atProvider = listedAtProvider(model);
    const byName = atProvider ?? catalogue?.calcPrice({}, nameAlone(model));
    const priced = atProvider ?? (CLOSED_MODELS.test(nameAlone(model)) ? byName : undefined);
    return { window: byName?.model.context_window, prices: priced?.model_price };
  });
}

/** Our own clients name their provider by its host, and the AI SDK's by a word such as `groq.chat`. */
function listedAtProvider({ provider, modelId }: Named): PriceCalculation | null | undefined {
  const [word = ''] = provider.split('.');
  const found =
    catalogue?.findProvider({ providerApiUrl: `https://${provider}` }) ??
    catalogue?.findProvider({ providerId: PROVIDER_IDS[word] ?? word });
  return found && catalogue?.calcPrice({}, modelId, { providerId: found.id });
}

function nameAlone({ modelId }: Named): string {
  return modelId.slice(modelId.lastIndexOf('/') + 1);
}
