import {
  generousMessageTokens,
  generousTokens,
  leanMessageTokens,
  leanTokens,
  roughMessageTokens,
  roughTokens,
} from '../../../models/estimate.js';
import { AgentError } from '../../../values/errors.js';
import { cached } from '../../../values/maps.js';
import type { Message } from '../../../values/messages.js';
import type { ReactState } from '../state/fold.js';
import { itemsOf, type StoredPrefix, unseenResults, type View } from '../state/view.js';
import type { CompactionConfig } from './options.js';
import { withoutReasoning } from './render.js';

/** Leaves room for the answer, and for what the next tools return. */
export const WINDOW_SHARE = 0.7;
/** Models attend less well, and cost more, long before a very large window is full. */
const MAX_DEFAULT_THRESHOLD = 90_000;
/** The share of the window past which our count is too close to trust. */
export const CEILING = 0.9;
/** No tokenizer makes more than a token of each byte. */
const WORST_CASE_FACTOR = 4;

const prefixTokens = new WeakMap<StoredPrefix, number>();

/** Our own estimate of the request's two parts. */
export function estimatesOf({ view }: ReactState, prefix: StoredPrefix): { prefix: number; view: number } {
  const tokens = cached(prefixTokens, prefix, () => generousTokens(prefix.data));
  return { prefix: tokens, view: sumAfter(view, 0, generousMessageTokens) };
}

function estimatedTokens(state: ReactState, prefix: StoredPrefix): number {
  const estimates = estimatesOf(state, prefix);
  return estimates.prefix + estimates.view;
}

/** The size of the next request: what the provider last reported, plus an estimate of what has been added since. */
export function countTokens(state: ReactState, prefix: StoredPrefix): number {
  const { view, measured } = state;
  if (!measured) return estimatedTokens(state, prefix);
  const counted = measured.tokens + sumAfter(view, measured.length, generousMessageTokens);
  return state.promptHash === prefix.hash ? counted : Math.max(counted, estimatedTokens(state, prefix));
}

/** A bound that needs no tokenizer, which spares most rounds the count. */
export function isSurelyUnder(state: ReactState, prefix: StoredPrefix, tokens: number): boolean {
  const { view, measured, promptHash } = state;
  const inView = sumAfter(view, measured?.length ?? 0, roughMessageTokens);
  const inPrefix = measured && promptHash === prefix.hash ? 0 : roughTokens(prefix.data);
  return (measured?.tokens ?? 0) + (inView + inPrefix) * WORST_CASE_FACTOR < tokens;
}

export function isUnder(state: ReactState, prefix: StoredPrefix, tokens: number): boolean {
  return isSurelyUnder(state, prefix, tokens) || countTokens(state, prefix) <= tokens;
}

const sentTokens = new WeakMap<Message, number>();

/** Whether a provider reported so much less input than was sent that it must have dropped some, as Ollama does. */
export function wasTrimmed(
  { view, measured }: ReactState,
  messages: readonly Message[],
  reportedTokens: number,
): boolean {
  const isPlausible = (sent: number, reported: number) => reported >= sent / 2;
  // Most often the count has grown by about what was added, and then the rest need not be looked at.
  if (measured && isPlausible(sumAfter(view, measured.length, roughMessageTokens), reportedTokens - measured.tokens))
    return false;
  // Many providers leave earlier reasoning out of the count by design.
  const tokensOf = (message: Message) => roughMessageTokens(withoutReasoning(message), 0);
  const sent = messages.reduce((sum, message) => sum + cached(sentTokens, message, tokensOf), 0);
  return !isPlausible(sent, reportedTokens) && sent - reportedTokens > 2000;
}

function sumAfter(view: View, length: number, tokensOf: (message: Message) => number): number {
  let sum = 0;
  for (let node = view; node && node.length > length; node = node.before) sum += tokensOf(node.last.message);
  return sum;
}

/** The parts of a request, by our lower estimate, so that nothing which might fit is turned away. */
export function partsOf({ view, questionSeq = 0 }: ReactState, prefix: StoredPrefix): Record<string, number> {
  const items = itemsOf(view);
  const sum = (messages: Message[]) => messages.reduce((total, message) => total + leanMessageTokens(message), 0);
  const ofThisRun = items.filter(({ seq = 0 }) => seq >= questionSeq).map(({ message }) => message);
  const question = sum(ofThisRun.filter(({ role }) => role === 'user'));
  const results = sum(unseenResults(items));
  return {
    'the system prompt': leanTokens(prefix.system ?? ''),
    'the tool definitions': prefix.tools.length > 0 ? leanTokens(JSON.stringify(prefix.tools)) : 0,
    "the user's message": question,
    'the latest tool results': results,
    'the rest of the conversation': sum(items.map(({ message }) => message)) - question - results,
  };
}

export function tooLarge(reason: string, parts: Record<string, number>): AgentError {
  const sizes = Object.entries(parts).filter(([, tokens]) => tokens > 0);
  const list = sizes.sort(([, a], [, b]) => b - a).map(([name, tokens]) => `${name} ${tokens}`);
  const message = `${reason}\nCompaction can take out no more. In tokens, largest first: ${list.join(', ')}.`;
  return new AgentError('CONTEXT_OVERFLOW', message, { cause: { reason, parts } });
}

export function thresholdFor({ tokenThreshold }: CompactionConfig, window = Number.POSITIVE_INFINITY): number {
  return tokenThreshold ?? Math.min(Math.floor(window * WINDOW_SHARE), MAX_DEFAULT_THRESHOLD);
}

export function limitFor(threshold: number, window: number): number {
  return Math.min(threshold, window * CEILING);
}
