import type { CompactionReport } from '../../../extensions/plugin.js';
import type { CompactionFact } from '../../../journal/facts.js';
import { checkpointOf } from '../../../journal/load.js';
import { remembers } from '../../../journal/rows.js';
import { toldWindow } from '../../../models/window.js';
import type { ProgramContext } from '../../../runtime/run/program.js';
import { unlessAborted } from '../../../values/abort.js';
import { errorInfo } from '../../../values/errors.js';
import { usageSince } from '../../../values/usage.js';
import { type ReactRun, reactFolding } from '../state/fold.js';
import { referenceOf, type StoredPrefix } from '../state/view.js';
import { type Budget, budgetFor } from './budget.js';
import { EditedView } from './edited-view.js';
import type { CompactionLayerContext, Size } from './layer.js';
import { countTokens, estimatesOf, partsOf, tooLarge } from './measure.js';
import type { CompactionConfig } from './options.js';
import { withSmallerResults } from './result-caps.js';
import { Summariser } from './summariser.js';

interface Room {
  window: number;
  /** The size at which compaction begins. */
  limit: number;
  /** A request beyond this is not even sent. */
  certainWindow: number | undefined;
  /** The provider's words, if it has just refused the request as too large. */
  refusal: string | undefined;
}

/** Compacts a request that is too large, or that the provider has refused as such. Throws CONTEXT_OVERFLOW if it cannot fit. */
export async function makeRoom(
  run: ReactRun,
  config: CompactionConfig,
  prefix: StoredPrefix,
  { window, limit, certainWindow = Number.POSITIVE_INFINITY, refusal }: Room,
): Promise<void> {
  const state = run.programState;
  const hasTooMany = (state.view?.length ?? 0) > config.msgThreshold;
  const tokens = countTokens(state, prefix);
  const estimated = estimatesOf(state, prefix);
  const { model } = config;
  const summariserWindow = model && ((await unlessAborted(() => toldWindow(model), run.signal)) ?? Infinity);
  const budget = budgetFor({ window, summariserWindow, limit, tokens, estimated, wasRefused: refusal !== undefined });
  if (budget.isCrowdedOut) await warnOfPrompt(run, budget, limit);
  const hasGained =
    (hasTooMany || tokens > budget.threshold) &&
    (await run.hooks.observed({ type: 'compaction' }, () => compact(run, config, budget)));

  const parts = partsOf(run.programState, prefix);
  const total = Object.values(parts).reduce((sum, part) => sum + part);
  if (refusal && !hasGained) throw tooLarge(refusal, parts);
  if (total > certainWindow) throw tooLarge(`The request does not fit the window of ${certainWindow} tokens.`, parts);
}

function warnOfPrompt(run: ProgramContext, { fixed }: Budget, limit: number): Promise<void> {
  const message =
    `The system prompt and tools take about ${fixed} tokens of a compaction threshold of ${limit}. ` +
    'Shorten them, defer tools, or raise tokenThreshold.';
  return run.warn('PROMPT_TOO_LARGE', message);
}

const MEASURES = ['tokens', 'messages'] as const;

/** Runs layers until the view is well under the threshold, and commits once. Undefined if nothing could be gained. */
async function compact(run: ReactRun, config: CompactionConfig, budget: Budget): Promise<CompactionReport | undefined> {
  const startedAt = Date.now();
  const usageBefore = run.runState.usage;
  const summariser = new Summariser(run, config, budget.summariserInput);
  const summarise: CompactionLayerContext['summarise'] = (kind, messages, maxTokens) =>
    summariser.summarise(kind, messages, maxTokens / budget.scale);

  const before = EditedView.of(run, config, budget.scale);
  const { view, layers } = await throughLayers(before, config, budget, summarise);
  const after = withSmallerResults(view, budget, run.tools);
  if (after !== view) layers.push('cap');
  if (layers.length === 0) return undefined;

  const report = {
    layers,
    tokensBefore: budget.fixed + before.size.tokens,
    tokensAfter: budget.fixed + after.size.tokens,
    cost: usageSince(usageBefore, run.runState.usage),
  };
  const summariserError = summariser.failure && errorInfo(summariser.failure);
  const fact: CompactionFact = {
    type: 'compaction',
    ...report,
    summariserError,
    internal: {
      view: after.items.map(referenceOf),
      before: remembers(run.facts.path) ? checkpointOf(reactFolding, run.conversationState) : undefined,
    },
  };
  const trace = { kind: 'compaction', name: layers.join(' '), startedAt, data: report } as const;
  await run.commit({ fact: after.offloadFact() }, { fact, trace });
  return report;
}

async function throughLayers(
  before: EditedView,
  config: CompactionConfig,
  budget: Budget,
  summarise: CompactionLayerContext['summarise'],
) {
  const threshold: Size = { tokens: Math.max(budget.threshold - budget.fixed, 0), messages: config.msgThreshold };
  // Only a measure that is over its threshold has a target below it.
  const targetOf = (key: keyof Size) => threshold[key] * (before.size[key] > threshold[key] ? config.targetRatio : 1);
  const target: Size = { tokens: targetOf('tokens'), messages: targetOf('messages') };
  const { tokensOf, protectedMessages } = before.rules;
  const isProtected: CompactionLayerContext['isProtected'] = (message) => protectedMessages.has(message);
  const layers: string[] = [];
  let view = before;

  for (const layer of config.layers) {
    const { groups, size } = view;
    const over = MEASURES.filter((key) => size[key] > target[key]);
    if (over.length === 0) break;

    const isWorthIt = (gain: Size) => over.some((key) => gain[key] > threshold[key] * config.minGainRatio);
    const ctx = { groups, figures: config, size, threshold, target, tokensOf, isProtected, isWorthIt, summarise };
    const next = view.edited(await layer.propose(ctx));
    if (!isWorthIt({ tokens: size.tokens - next.size.tokens, messages: size.messages - next.size.messages })) continue;
    layers.push(layer.name);
    view = next;
  }
  return { view, layers };
}
