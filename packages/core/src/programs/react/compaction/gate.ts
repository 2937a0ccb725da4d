import { toldWindow } from '../../../models/window.js';
import { observed } from '../../../runtime/run/activities.js';
import type { Run } from '../../../runtime/run/run.js';
import type { ReactState } from '../state/fold.js';
import type { StoredPrefix } from '../state/prefix.js';
import { type Budget, budgetFor, limitFor } from './budget.js';
import { compact } from './compact.js';
import { countTokens, estimatesOf, isUnder } from './measure.js';
import { type CompactionConfig, thresholdFor } from './options.js';
import { partsOf, tooLarge } from './too-large.js';

interface Room {
  window: number | undefined;
  /** A request beyond this is not even sent. */
  certainWindow: number | undefined;
  /** The provider's words, if it has just refused the request as too large. */
  refusal: string | undefined;
}

/** Compacts if the gate is open or the provider has refused the request. Throws CONTEXT_OVERFLOW if it cannot fit. */
export async function passGate(
  run: Run<ReactState>,
  config: CompactionConfig,
  prefix: StoredPrefix,
  { window = Number.POSITIVE_INFINITY, certainWindow = Number.POSITIVE_INFINITY, refusal }: Room,
): Promise<void> {
  const state = run.folded.program;
  const hasTooMany = (state.view?.length ?? 0) > config.msgThreshold;
  const limit = limitFor(thresholdFor(config, window), window);
  if (!refusal && !hasTooMany && isUnder(state, prefix, limit)) return;

  const tokens = countTokens(state, prefix);
  const estimated = estimatesOf(state, prefix);
  const summariserWindow =
    config.model && ((await run.halts.unless(toldWindow(config.model))) ?? Number.POSITIVE_INFINITY);
  const budget = budgetFor({ window, summariserWindow, limit, tokens, estimated, wasRefused: refusal !== undefined });
  if (budget.isCrowdedOut) await warnOfPrompt(run, budget, limit);
  const hasGained =
    (hasTooMany || tokens > budget.threshold) &&
    (await observed(run, { type: 'compaction' }, () => compact(run, config, budget)));

  const parts = partsOf(run.folded.program, prefix);
  const total = Object.values(parts).reduce((sum, part) => sum + part);
  if (refusal && !hasGained) throw tooLarge(refusal, parts);
  if (total > certainWindow) throw tooLarge(`The request does not fit the window of ${certainWindow} tokens.`, parts);
}

function warnOfPrompt(run: Run, { fixed }: Budget, limit: number): Promise<void> {
  const message =
    `The system prompt and tools take about ${fixed} tokens of a compaction threshold of ${limit}. ` +
    'Shorten them, defer tools, or raise tokenThreshold.';
  return run.warn('PROMPT_TOO_LARGE', message);
}
