import { digest } from '../digest.js';
import type { Chunk } from '../splitting/split.js';
import type { Hit } from '../stores/chunk-store.js';
import type { Metadata } from '../stores/labels.js';

/** A parent chunk that a search has found. */
export interface Passage extends Chunk {
  /** Short, and the same for as long as the passage is. Answers cite it. */
  id: string;
  source: string;
  metadata: Metadata;
  /** The child chunk that matched best. */
  match: Chunk;
  /** From the fusion of ranks, or from the reranker. It only orders the passages of one search. */
  score: number;
  /** Cosine similarity to the query, if it was found by its vector. */
  similarity?: number;
}

export interface Ranking {
  hits: Hit[];
  byVector: boolean;
}

/** The usual constant of reciprocal rank fusion. It keeps one list's first place from outweighing agreement. */
const DAMPING = 60;
const ID_LENGTH = 6;

/** Fuses rankings of children into one of their parents. In each ranking a parent has the place of its best child. */
export function fuse(rankings: readonly Ranking[]): Passage[] {
  const passages = new Map<string, Passage>();
  for (const { hits, byVector } of rankings) {
    const seen = new Set<string>();
    for (const { document, parent, chunk: match, score } of hits) {
      const key = `${document.id} ${document.hash} ${parent.start}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const { source, metadata } = document;
      const passage = passages.get(key) ?? {
        id: digest(key).slice(0, ID_LENGTH),
        source,
        ...parent,
        metadata,
        match,
        score: 0,
      };
      passage.score += 1 / (DAMPING + seen.size);
      if (byVector) passage.similarity = Math.max(score, passage.similarity ?? score);
      passages.set(key, passage);
    }
  }
  return [...passages.values()].sort((a, b) => b.score - a.score);
}
