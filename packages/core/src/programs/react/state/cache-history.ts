import type { Entry, RunSetup } from '../../../journal/facts.js';
import type { Folding } from '../../../journal/fold.js';
import type { Usage } from '../../../values/usage.js';
import { type ReactState, reactFolding } from './fold.js';

/** An agent's state, with what its earlier requests tell of the provider's cache. Only the reader of traces folds it. */
export interface TracedState {
  react: ReactState;
  setup?: RunSetup;
  /** The latest request that the provider counted. */
  lastCounted?: { seq: number; usage: Usage; react: ReactState; setup: RunSetup };
  /** What has rewritten the working view since then. */
  rewrittenBy?: 'compaction' | 'repair';
  /** The providers that have reported any caching, and the models that have reported a write. */
  cachingProviders: readonly (string | undefined)[];
  writingModels: readonly (string | undefined)[];
}

export const tracedFolding: Folding<TracedState> = {
  name: 'traced',
  version: 1,
  initial: { react: reactFolding.initial, cachingProviders: [], writingModels: [] },
  fold: (state, entry) => ({ ...state, ...changeBy(entry, state), react: reactFolding.fold(state.react, entry) }),
  openCalls: ({ react }) => reactFolding.openCalls(react),
  messages: ({ react }) => reactFolding.messages(react),
};

export function isCounted({ estimated, inputTokens }: Usage): boolean {
  return !estimated && inputTokens > 0;
}

export function showsCaching({ cachedInputTokens, cacheWriteTokens }: Usage): boolean {
  return cachedInputTokens > 0 || cacheWriteTokens > 0;
}

function changeBy({ seq, fact }: Entry, state: TracedState): Partial<TracedState> | undefined {
  switch (fact.type) {
    case 'run.start':
      return fact.message && { setup: fact.internal };
    case 'compaction':
      return { rewrittenBy: 'compaction' };
    case 'offload':
      return { rewrittenBy: state.rewrittenBy ?? 'compaction' };
    case 'warning':
      return fact.internal && fact.code !== 'REPEATED_CALL' ? { rewrittenBy: 'repair' } : undefined;
    case 'retry':
    case 'round.abort':
      return isCounted(fact.usage) ? afterRequest(state, seq, fact.usage) : undefined;
    case 'round.end': {
      const { usage, message } = fact;
      const cachingProviders = including(state.cachingProviders, message.provider, showsCaching(usage));
      // With its own tools a provider reads the prompt several times, so its count is not the prompt's size.
      const isMeasure = isCounted(usage) && !message.content.some(({ type }) => type === 'opaque');
      return { ...afterRequest(state, seq, usage), cachingProviders, ...(!isMeasure && { lastCounted: undefined }) };
    }
    default:
      return undefined;
  }
}

function afterRequest({ react, setup, writingModels }: TracedState, seq: number, usage: Usage): Partial<TracedState> {
  return {
    lastCounted: setup && { seq, usage, react, setup },
    rewrittenBy: undefined,
    writingModels: including(writingModels, usage.model, usage.cacheWriteTokens > 0),
  };
}

function including<Item>(items: readonly Item[], item: Item, belongs: boolean): readonly Item[] {
  return belongs && !items.includes(item) ? [...items, item] : items;
}
