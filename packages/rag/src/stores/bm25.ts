import type { IndexedChunk } from './chunk-store.js';

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;

/** How many chunks a space has, and how many terms they have in all. */
export interface Totals {
  chunks: number;
  terms: number;
}

export function totalsOf(chunks: readonly IndexedChunk[]): Totals {
  return { chunks: chunks.length, terms: chunks.reduce((sum, { terms }) => sum + terms.length, 0) };
}

/**
 * For each chunk, the half of each term's BM25 score that does not depend on the query. It uses the space's average
 * length as it is now, so that a search only has to multiply by rarity and add.
 */
export function termWeights(chunks: readonly IndexedChunk[], existing: Totals): [term: string, weight: number][][] {
  const added = totalsOf(chunks);
  const averageLength = (existing.terms + added.terms) / (existing.chunks + added.chunks);
  return chunks.map(({ terms }) => {
    const counts = new Map<string, number>();
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / averageLength);
    return Array.from(counts, ([term, count]) => [
      term,
      Math.round((1000 * count * (SATURATION + 1)) / (count + damping)) / 1000,
    ]);
  });
}
