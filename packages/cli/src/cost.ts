import type { Usage } from 'agentx-ts';
import { formatCount } from '#studio';

/** To a hundredth of a cent. Empty if the cost is not known. */
export function formatCost(dollars: number | undefined, isEstimate = false): string {
  if (dollars === undefined) return '';
  if (dollars > 0 && dollars < 0.0001) return '<$0.0001';
  return `${isEstimate ? '~' : ''}$${dollars.toFixed(4)}`;
}

/** Empty if nothing was used. */
export function costOf({ cost, estimated, totalTokens }: Usage): string {
  return totalTokens > 0 ? formatCost(cost, estimated) : '';
}

/** Such as `1,200 tokens, $0.0042`. */
export function tokensAndCost(tokens: number, cost: string): string {
  return `${formatCount(tokens)} tokens${cost && `, ${cost}`}`;
}
