import type { ModelUsage } from 'agentx-ts';
import { formatCost, formatCount } from '../../src/format.js';

type Named = Record<string, string | 0 | undefined>;

/** Those without a value are left out. */
export function Figures({ figures }: { figures: Named }) {
  return (
    <dl className="figures">
      {Object.entries(figures)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A tilde marks an estimate, where the provider reported nothing. */
export function usageFigures(usage: ModelUsage): Named {
  const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens, estimated } = usage;
  const tokens = (count: number) => `${estimated ? '~' : ''}${formatCount(count)}`;
  return {
    'Tokens in': tokens(inputTokens),
    'Cache hits':
      (estimated ? cachedInputTokens : inputTokens) && `${Math.round((100 * cachedInputTokens) / inputTokens)}%`,
    'Cache writes': cacheWriteTokens && tokens(cacheWriteTokens),
    'Tokens out': tokens(outputTokens),
    Reasoning: reasoningTokens && tokens(reasoningTokens),
    Cost: costOf(usage),
  };
}

/** Undefined if a request had no price, or none was made. */
export function costOf({ cost, totalTokens, estimated }: ModelUsage): string | undefined {
  return cost === undefined || totalTokens === 0 ? undefined : `${estimated ? '~' : ''}${formatCost(cost)}`;
}
