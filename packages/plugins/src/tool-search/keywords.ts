import type { Json, ToolSpec } from 'agentx-ts';
import { wordsIn } from 'agentx-ts/kit';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { eng, zho } from 'stopword';

const STOP_WORDS = new Set([...eng, ...zho]);

const indexes = new WeakMap<readonly ToolSpec[], MiniSearch>();

/** The best matches by BM25 over names, descriptions and parameters. The index lasts as long as the list does. */
export function searchByKeywords(tools: readonly ToolSpec[], query: string, limit: number): ToolSpec[] {
  const index = indexes.get(tools) ?? indexOf(tools);
  indexes.set(tools, index);
  const named = tools.filter(({ name }) => query.split(/[\s,]+/).includes(name));
  // MiniSearch multiplies a score by the number of terms matched, which favours long descriptions.
  const scored = index
    .search(query)
    .map(({ id, score, queryTerms }) => ({ tool: tools[id] as ToolSpec, score: score / queryTerms.length }));
  const ranked = scored.sort((a, b) => b.score - a.score).map(({ tool }) => tool);
  return [...new Set([...named, ...ranked])].slice(0, limit);
}

function indexOf(tools: readonly ToolSpec[]): MiniSearch {
  const index = new MiniSearch({
    fields: ['text'],
    tokenize: (text) => wordsIn(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')),
    processTerm: (word) => (STOP_WORDS.has(word) ? null : stemmer(word)),
    searchOptions: { bm25: { k: 1.2, b: 0.75, d: 0 }, prefix: (term) => term.length > 3 },
  });
  // What a tool says it does counts twice as much as what its parameters say.
  const textOf = ({ name, description, inputSchema }: ToolSpec) =>
    [name, description, name, description, ...wordingOf(inputSchema)].join(' ');
  index.addAll(tools.map((tool, id) => ({ id, text: textOf(tool) })));
  return index;
}

/** The names, descriptions and allowed values of a schema's parameters. */
function wordingOf(schema: Json | undefined): Json[] {
  if (typeof schema !== 'object' || schema === null || Array.isArray(schema)) return [];
  const { description = '', enum: values = [], properties, items } = schema;
  const below = Object.entries(properties ?? {}).flatMap(([name, property]) => [name, ...wordingOf(property)]);
  return [description, ...[values].flat(), ...below, ...wordingOf(items)];
}
