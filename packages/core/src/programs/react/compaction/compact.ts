import type { CompactionFact } from '../../../journal/facts.js';
import { checkpointOf } from '../../../journal/load.js';
import type { CompactionReport } from '../../../runtime/run/activities.js';
import type { Run } from '../../../runtime/run/run.js';
import { errorInfo } from '../../../values/errors.js';
import { usageSince } from '../../../values/usage.js';
import type { ReactState } from '../state/fold.js';
import { referenceOf } from '../state/view.js';
import type { Budget } from './budget.js';
import { DraftView } from './edited-view.js';
import type { CompactionLayerContext, Size } from './layer.js';
import type { CompactionConfig } from './options.js';
import { withSmallerResults } from './result-caps.js';
import { Summariser } from './summariser.js';

const MEASURES = ['tokens', 'messages'] as const;

/** Runs layers until the view is well under the threshold, and commits once. Undefined if nothing could be gained. */
export async function compact(
  run: Run<ReactState>,
  config: CompactionConfig,
  budget: Budget,
): Promise<CompactionReport | undefined> {
  const startedAt = Date.now();
  const usageBefore = run.state.usage;
  const summariser = new Summariser(run, config, budget.summariserInput);
  const summarise: CompactionLayerContext['summarise'] = (kind, messages, maxTokens) =>
    summariser.summarise(kind, messages, maxTokens / budget.scale);

  const before = DraftView.of(run, config, budget.scale);
  const { view, layers } = await throughLayers(before, config, budget, summarise);
  const after = withSmallerResults(view, budget, run.tools);
  if (after !== view) layers.push('cap');
  if (layers.length === 0) return undefined;

  const report = {
    layers,
    tokensBefore: budget.fixed + before.size.tokens,
    tokensAfter: budget.fixed + after.size.tokens,
    cost: usageSince(usageBefore, run.state.usage),
  };
  const summariserError = summariser.failure && errorInfo(summariser.failure);
  const fact: CompactionFact = {
    type: 'compaction',
    ...report,
    summariserError,
    internal: {
      view: after.items.map(referenceOf),
      before: remembers(run) ? checkpointOf(run.host.program, run.folded) : undefined,
    },
  };
  const trace = { kind: 'compaction', name: layers.join(' '), startedAt, data: report } as const;
  await run.commit({ fact: after.offloadFact() }, { fact, trace });
  return report;
}

async function throughLayers(
  before: DraftView,
  config: CompactionConfig,
  budget: Budget,
  summarise: CompactionLayerContext['summarise'],
) {
  const threshold: Size = { tokens: Math.max(budget.threshold - budget.fixed, 0), messages: config.msgThreshold };
  // Only a gate that has opened has a target below its threshold.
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

/** Only the events of a subagent that does not remember name a call. */
function remembers({ parent, journal }: Run): boolean {
  return parent !== undefined && journal.origin.parentCallId === undefined;
}
