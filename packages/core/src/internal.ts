// What the other packages share with core, as `#core`. Users cannot import it, so it can change in any release.

export type { Checkpoint } from './journal/facts.js';
export { DEFAULT_LEASE_MS, nextThread } from './journal/leases.js';
export type * from './journal/store.js';
export { storeFailure } from './journal/writer.js';
export { isOutput } from './models/attempt.js';
export { checkPrice } from './models/cost.js';
export { OPENAI_HOSTS } from './models/provider-rules.js';
export { reportedCost } from './models/reported-cost.js';
export { readOutput } from './models/structured-output.js';
export { DueWork, dueRuns } from './runtime/due-work.js';
export { type PlacedDelta, relayDeltas } from './runtime/run/process-state.js';
export { NameRules, toolNameFor } from './runtime/run/toolbox.js';
export { checkCounts, checkId, checkKeys, type KeysOf, MAX_TIMER_MS, suggestion } from './values/checks.js';
export { invalidOptions, messageOf } from './values/errors.js';
export { contentHash, tryParseJson } from './values/json.js';
export { Listeners } from './values/maps.js';
export { validateFromModel } from './values/schemas/from-model.js';
export { describesObject } from './values/schemas/json-schema.js';
export {
  type CompiledSchema,
  compileSchema,
  describeIssues,
  describingOptions,
  type Issue,
  type Validation,
} from './values/schemas/schema.js';
