import type { Usage } from 'agentx-ts';
import { formatCost, formatCount } from '#studio';

/** To a hundredth of a cent. Empty if the cost is not known. */
export function dollarsOf(cost: number | undefined, isEstimate = false): string {
  return cost === undefined ? '' : `${isEstimate ? '~' : ''}${formatCost(cost)}`;
}

/** Empty if nothing was used. */
export function costOf({ cost, estimated, totalTokens }: Usage): string {
  return totalTokens > 0 ? dollarsOf(cost, estimated) : '';
}

/** Such as `1,200 tokens, $0.0042`. */
export function tokensAndCost(tokens: number, cost: string): string {
  return `${formatCount(tokens)} tokens${cost && `, ${cost}`}`;
}
