import type { Usage } from 'agentx-ts';
import { formatCount } from '../../src/format.js';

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
export function usageFigures({
  inputTokens,
  outputTokens,
  cachedInputTokens,
  reasoningTokens,
  estimated,
}: Usage): Named {
  const tokens = (count: number) => `${estimated ? '~' : ''}${formatCount(count)}`;
  return {
    'Tokens in': tokens(inputTokens),
    'Cache hits':
      (estimated ? cachedInputTokens : inputTokens) && `${Math.round((100 * cachedInputTokens) / inputTokens)}%`,
    'Tokens out': tokens(outputTokens),
    Reasoning: reasoningTokens && tokens(reasoningTokens),
  };
}
