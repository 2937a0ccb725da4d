import { windowInCatalogue } from './catalogue.js';
import type { Model } from './model.js';

/** No model in use has a smaller window, so a request that is well under this needs none looked up. */
export const SMALLEST_WINDOW = 2048;
/** Lower figures in a refusal are status codes and the like. */
const SMALLEST_STATED = 1000;
const FIGURE = /(?<![\w.,/:-])\d{1,3}(,\d{3})+(?![\d,])|(?<![\w./-])\d+(?![\w-]|\.\d)/g;

const lookedUp = new WeakSet<Model>();

export function isWindowAtHand(model: Model): boolean {
  return model.contextWindow !== undefined || lookedUp.has(model);
}

/** A model's window as its options give it, else as its server tells, else as the catalogue has it. */
export async function toldWindow(model: Model): Promise<number | undefined> {
  lookedUp.add(model);
  return model.contextWindow ?? (await model.findContextWindow?.()) ?? (await windowInCatalogue(model));
}

/**
 * The window that a refusal states, in any words or language. Its other figures are sizes of the request, which are
 * arbitrary numbers, while a window is a round one in decimal or in binary.
 */
export function windowStatedIn(
  refusal: string,
  request: { tokens: number; maxOutputTokens?: number },
): number | undefined {
  const { tokens, maxOutputTokens = 0 } = request;
  const figures = (refusal.replace(/\S+:\/\/\S+/g, '').match(FIGURE) ?? []).map((text) =>
    Number(text.replaceAll(',', '')),
  );
  if (figures.includes(maxOutputTokens)) figures.splice(figures.indexOf(maxOutputTokens), 1);
  const plausible = figures.filter((figure) => figure >= SMALLEST_STATED && figure <= (tokens + maxOutputTokens) * 2);
  return plausible.sort((a, b) => oddPartOf(a) - oddPartOf(b) || a - b)[0];
}

/** What is left of a number without its factors of two and five: 1 for 4,096 and 200,000, and 5,009 for 5,009. */
function oddPartOf(figure: number): number {
  if (figure % 2 === 0) return oddPartOf(figure / 2);
  return figure % 5 === 0 ? oddPartOf(figure / 5) : figure;
}
