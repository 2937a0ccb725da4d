import { priced } from './cost.js';
import { completeUsage } from './estimate.js';
import type { Model, ModelRequest, ReportedUsage } from './model.js';

/** Dollars for a request, for a plugin's `wrapModel`. Undefined if the model has no price, or did not report its tokens. */
export function reportedCost(model: Model, request: ModelRequest, reported: ReportedUsage): number | undefined {
  const usage = completeUsage(reported, request, { role: 'assistant', content: [], provider: model.provider });
  return usage.estimated ? undefined : priced(usage, reported, model).cost;
}
