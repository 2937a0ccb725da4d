import { from, lastValueFrom, mergeMap, toArray } from 'rxjs';
import { type Message, textOf } from '../../../values/messages.js';
import type { CompactionEdit, CompactionLayer, CompactionLayerContext, MessageGroup, Size } from './layer.js';
import { digest, head } from './render.js';

const HEADINGS = {
  calls: 'Tool calls that you made here:',
  history: 'Summary of the conversation before this point:',
  task: 'Summary of your work on this task so far:',
};

/** The latest messages fit if, with the task and a summary, they come to no more than this share of the threshold. */
const FITS = 0.8;
/** No summary takes more of the target than this, so a rolling one cannot grow without end. */
const MAX_SUMMARY_SHARE = 0.3;
const SUMMARIES_AT_ONCE = 4;

/** The six layers, cheapest and least lossy first. */
export const LAYERS = {
  /** Replaces each long run of old calls and results with a list. */
  L1: { name: 'L1', propose: (ctx) => toolRuns(ctx).map((groups) => asDigest(groups, ctx)) },
  /** Offloads large messages in old history. */
  L2: { name: 'L2', propose: (ctx) => offloadLarge(ctx, ['old']) },
  /** The same in all history. */
  L3: { name: 'L3', propose: (ctx) => offloadLarge(ctx, ['old', 'recent']) },
  /** Summarises old turns, the previous summary among them. */
  L4: { name: 'L4', propose: (ctx) => summariseGroups(ctx, 'history', historyToSummarise(ctx)) },
  /** Summarises large messages of the current task, one by one. */
  L5: { name: 'L5', propose: summariseLarge },
  /** Summarises the current task so far. */
  L6: {
    name: 'L6',
    propose: (ctx) =>
      summariseGroups(
        ctx,
        'task',
        ctx.groups.filter(({ zone }) => zone === 'task'),
      ),
  },
} satisfies Record<string, CompactionLayer>;

function sizeOf(groups: readonly MessageGroup[]): Size {
  return {
    tokens: groups.reduce((sum, { tokens }) => sum + tokens, 0),
    messages: groups.flatMap(({ messages }) => messages).length,
  };
}

function hasCalls(group: MessageGroup): boolean {
  return group.messages.length > 1;
}

function toolRuns({ groups, figures }: CompactionLayerContext): MessageGroup[][] {
  const runs: MessageGroup[][] = [[]];
  for (const group of groups) {
    if (group.zone === 'old' && hasCalls(group) && !group.isProtected) runs.at(-1)?.push(group);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0 && sizeOf(run).messages >= figures.minToolRun);
}

function asDigest(groups: readonly MessageGroup[], { figures }: CompactionLayerContext): CompactionEdit {
  const messages = groups.flatMap((group) => group.messages);
  return { replace: groups, text: `${HEADINGS.calls}\n${digest(messages, figures.previewChars)}` };
}

/** A large message with calls can only go with its results, so there the whole group is what is large. */
function largeIn(ctx: CompactionLayerContext, zones: MessageGroup['zone'][]): (MessageGroup | Message)[] {
  const isLarge = (message: Message) =>
    !ctx.isProtected(message) && ctx.tokensOf(message) > ctx.figures.largeMessageTokens;
  return ctx.groups
    .filter(({ zone }) => zones.includes(zone))
    .flatMap((group): (MessageGroup | Message)[] => {
      const large = group.messages.filter(isLarge);
      if (!hasCalls(group) || large[0] !== group.messages[0]) return large;
      return group.isProtected ? large.slice(1) : [group];
    });
}

function offloadLarge(ctx: CompactionLayerContext, zones: MessageGroup['zone'][]): CompactionEdit[] {
  return largeIn(ctx, zones).map((large) =>
    'role' in large ? { shorten: large, text: head(textOf(large), ctx.figures.previewChars) } : asDigest([large], ctx),
  );
}

async function summariseLarge(ctx: CompactionLayerContext): Promise<CompactionEdit[]> {
  const { figures, size, target } = ctx;
  const tokensOf = (large: MessageGroup | Message) => ('role' in large ? ctx.tokensOf(large) : large.tokens);
  const budgetOf = (large: MessageGroup | Message) =>
    Math.min(tokensOf(large) * figures.summaryRatio, figures.largeMessageTokens / 2);
  // Oldest first, and only as many as it takes.
  let gain = 0;
  const chosen = largeIn(ctx, ['task']).filter((large) => {
    const isNeeded = size.tokens - gain > target.tokens;
    if (isNeeded) gain += tokensOf(large) - budgetOf(large);
    return isNeeded;
  });
  if (!ctx.isWorthIt({ tokens: gain, messages: 0 })) return [];

  const summarise = async (large: MessageGroup | Message): Promise<CompactionEdit> => {
    const text = await ctx.summarise('message', 'role' in large ? [large] : large.messages, budgetOf(large));
    return 'role' in large ? { shorten: large, text } : { replace: [large], text: `${HEADINGS.task}\n${text}` };
  };
  return lastValueFrom(from(chosen).pipe(mergeMap(summarise, SUMMARIES_AT_ONCE), toArray()));
}

/** Old history and, if the latest messages do not fit, as many of those as must give way to reach the target. */
function historyToSummarise({ groups, threshold, target }: CompactionLayerContext): MessageGroup[] {
  const chosen = groups.filter(({ zone }) => zone === 'old');
  const left = sizeOf(groups.filter(({ zone, isProtected }) => zone !== 'old' || isProtected));
  const summary = Math.min(sizeOf(chosen).tokens, target.tokens) * MAX_SUMMARY_SHARE;
  const limit = {
    tokens:
      left.tokens + summary > threshold.tokens * FITS
        ? target.tokens * (1 - MAX_SUMMARY_SHARE)
        : Number.POSITIVE_INFINITY,
    messages: left.messages + 1 > threshold.messages * FITS ? target.messages - 1 : Number.POSITIVE_INFINITY,
  };
  for (const group of groups.filter(({ zone, isProtected }) => zone === 'recent' && !isProtected)) {
    if (left.tokens <= limit.tokens && left.messages <= limit.messages) break;
    chosen.push(group);
    left.tokens -= group.tokens;
    left.messages -= group.messages.length;
  }
  return chosen;
}

async function summariseGroups(
  ctx: CompactionLayerContext,
  kind: 'history' | 'task',
  candidates: readonly MessageGroup[],
): Promise<CompactionEdit[]> {
  const groups = candidates.filter(({ isProtected }) => !isProtected);
  const { tokens, messages } = sizeOf(groups);
  const budget = Math.min(tokens * ctx.figures.summaryRatio, ctx.target.tokens * MAX_SUMMARY_SHARE);
  if (groups.length === 0 || !ctx.isWorthIt({ tokens: tokens - budget, messages: messages - 1 })) return [];
  const originals = groups.flatMap((group) => group.messages);
  const summary = await ctx.summarise(kind, originals, budget);
  return [{ replace: groups, text: `${HEADINGS[kind]}\n${summary}` }];
}
