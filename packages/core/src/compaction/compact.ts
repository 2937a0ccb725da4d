import { errorInfo } from '../errors.js';
import type { Draft } from '../journal/batch.js';
import type { CompactionFact } from '../journal/facts.js';
import { type ToolMessage, textOf } from '../journal/messages.js';
import { generousMessageTokens } from '../models/estimate.js';
import { usageSince } from '../models/usage.js';
import type { ReactState } from '../react/fold.js';
import { itemsOf, referenceOf } from '../react/view.js';
import type { Run } from '../run/run.js';
import { DraftView } from './draft-view.js';
import type { Edit, LayerContext, Size } from './layer.js';
import type { CompactionConfig } from './options.js';
import { latestUserMessage, protectedIn, unseenResults } from './protection.js';
import { headAndTail } from './render.js';
import { Summariser } from './summariser.js';

const SMALLEST_RESULT_PREVIEW = 400;

/** Sizes in the provider's tokens. */
export interface Budget {
  /** The system prompt and the tools. */
  fixed: number;
  threshold: number;
  /** Past this, a request is thought not to fit at all. */
  ceiling: number;
  /** The provider's tokens for each one that we estimate. */
  scale: number;
  /** The most that the summariser can read at once. */
  summariserInput: number;
}

export function draftOf(run: Run<ReactState>, { lastKeep }: CompactionConfig, scale = 1): DraftView {
  const { view, questionSeq = 0, offloads } = run.folded.program;
  const items = itemsOf(view);
  const protectedMessages = protectedIn(items, questionSeq, run.tools);
  const tokensOf = (message: Parameters<typeof generousMessageTokens>[0]) =>
    Math.ceil(generousMessageTokens(message) * scale);
  return new DraftView(
    items,
    { tokensOf, protectedMessages, latestUser: latestUserMessage(items), lastKeep },
    offloads,
  );
}

/** Runs layers until the view is well under the threshold, and commits once. False if nothing could be gained. */
export async function compact(run: Run<ReactState>, config: CompactionConfig, budget: Budget): Promise<boolean> {
  const [startedAt, usageBefore] = [Date.now(), run.state.usage];
  const summariser = new Summariser(run, config, budget.summariserInput);
  const before = draftOf(run, config, budget.scale);
  const layers: string[] = [];
  let view = before;

  for (const layer of config.layers) {
    const ctx = layerContext(view, before, config, budget, summariser);
    if (view.size.tokens <= ctx.target.tokens && view.size.messages <= ctx.target.messages) break;
    const next = view.edited(await layer.propose(ctx));
    if (
      !ctx.isWorthIt({ tokens: view.size.tokens - next.size.tokens, messages: view.size.messages - next.size.messages })
    )
      continue;
    layers.push(layer.name);
    view = next;
  }
  const capped = budget.fixed + view.size.tokens > budget.ceiling ? withSmallerResults(view, budget) : view;
  if (capped !== view) layers.push('cap');
  if (layers.length === 0) return false;

  const report = {
    layers,
    tokensBefore: budget.fixed + before.size.tokens,
    tokensAfter: budget.fixed + capped.size.tokens,
    cost: usageSince(usageBefore, run.state.usage),
    summariserError: summariser.failure && errorInfo(summariser.failure),
  };
  const fact: CompactionFact = { type: 'compaction', ...report, internal: { view: capped.items.map(referenceOf) } };
  const { summariserError: _quotesTheProvider, ...data } = report;
  await run.commit(offloadDraft(capped), {
    fact,
    trace: { kind: 'compaction', name: layers.join(' '), startedAt, data },
  });
  return true;
}

export function offloadDraft({ offloads }: DraftView, tail?: DraftView['items']): Draft {
  return {
    fact: { type: 'offload', ids: Object.keys(offloads), internal: { offloads, tail: tail?.map(referenceOf) } },
  };
}

/** Leaves a result's head, tail and size. */
export function capping(result: ToolMessage, length: number): Edit {
  const text = textOf(result);
  return { shorten: result, text: `${headAndTail(text, length)}\n[The whole result has ${text.length} characters.]` };
}

function layerContext(
  view: DraftView,
  before: DraftView,
  config: CompactionConfig,
  budget: Budget,
  summariser: Summariser,
): LayerContext {
  const threshold: Size = { tokens: Math.max(budget.threshold - budget.fixed, 0), messages: config.msgThreshold };
  // Only the gate that opened has a target.
  const targetOf = (key: keyof Size) =>
    before.size[key] > threshold[key] ? threshold[key] * config.targetRatio : threshold[key];
  const target = { tokens: targetOf('tokens'), messages: targetOf('messages') };
  const enough = (key: keyof Size, gain: Size) =>
    view.size[key] > target[key] && gain[key] > threshold[key] * config.minGainRatio;
  return {
    groups: view.groups,
    figures: config,
    size: view.size,
    threshold,
    target,
    tokensOf: view.rules.tokensOf,
    isProtected: (message) => view.rules.protectedMessages.has(message),
    isWorthIt: (gain) => enough('tokens', gain) || enough('messages', gain),
    summarise: (kind, messages, maxTokens) => summariser.summarise(kind, messages, maxTokens / budget.scale),
  };
}

/** The last resort, when one round's results do not fit together: their cap comes down to a share of the room. */
function withSmallerResults(view: DraftView, { threshold, fixed }: Budget): DraftView {
  const results = unseenResults(view.items);
  const tokens = results.reduce((sum, result) => sum + view.rules.tokensOf(result), 0);
  const share = Math.max(threshold - fixed - (view.size.tokens - tokens), 0) / 2 / results.length;
  const edits = results.flatMap((result) => {
    const { length } = textOf(result);
    const allowed = Math.max(Math.floor((length * share) / view.rules.tokensOf(result)), SMALLEST_RESULT_PREVIEW);
    return allowed * 2 < length ? capping(result, allowed) : [];
  });
  return edits.length > 0 ? view.edited(edits, results) : view;
}
