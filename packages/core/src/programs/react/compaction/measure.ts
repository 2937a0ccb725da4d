import { generousMessageTokens, generousTokens, roughMessageTokens, roughTokens } from '../../../models/estimate.js';
import type { Message } from '../../../values/messages.js';
import type { ReactState } from '../state/fold.js';
import type { StoredPrefix } from '../state/prefix.js';
import type { View } from '../state/view.js';
import { withoutReasoning } from './render.js';

/** No tokenizer makes more than a token of each byte. */
const WORST_CASE_FACTOR = 4;

const prefixTokens = new WeakMap<StoredPrefix, number>();

/** Our own estimate of the request's two parts. */
export function estimatesOf({ view }: ReactState, prefix: StoredPrefix): { prefix: number; view: number } {
  const tokens = prefixTokens.get(prefix) ?? generousTokens(prefix.data);
  prefixTokens.set(prefix, tokens);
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
export function isSurelyUnder(
  { view, measured, promptHash }: ReactState,
  prefix: StoredPrefix,
  tokens: number,
): boolean {
  const unmeasured = sumAfter(view, measured?.length ?? 0, roughMessageTokens);
  const prefixIsMeasured = measured && promptHash === prefix.hash;
  return (
    (measured?.tokens ?? 0) + (unmeasured + (prefixIsMeasured ? 0 : roughTokens(prefix.data))) * WORST_CASE_FACTOR <
    tokens
  );
}

export function isUnder(state: ReactState, prefix: StoredPrefix, tokens: number): boolean {
  return isSurelyUnder(state, prefix, tokens) || countTokens(state, prefix) <= tokens;
}

const sentTokens = new WeakMap<Message, number>();

/** Whether a provider reported so much less input than was sent that it must have dropped some, as Ollama does. */
export function wasTrimmed(messages: readonly Message[], reportedTokens: number): boolean {
  let sent = 0;
  for (const message of messages) {
    // Many providers leave earlier reasoning out of the count by design.
    const tokens = sentTokens.get(message) ?? roughMessageTokens(withoutReasoning(message), 0);
    sentTokens.set(message, tokens);
    sent += tokens;
  }
  return reportedTokens < sent / 2 && sent - reportedTokens > 2000;
}

function sumAfter(view: View, length: number, tokensOf: (message: Message) => number): number {
  let sum = 0;
  for (let node = view; node && node.length > length; node = node.before) sum += tokensOf(node.last.message);
  return sum;
}
