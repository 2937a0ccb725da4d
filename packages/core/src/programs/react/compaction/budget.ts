import { CEILING, WINDOW_SHARE } from './measure.js';

const SUMMARISER_SHARE = 0.6;
const SMALLEST_SUMMARISER_INPUT = 500;
/** How far the provider's count can pull our estimate of text that is known to be text. */
const TEXT_SCALE = { least: 0.5, most: 2 };

/** What is known about the request that is about to be sent. */
export interface Measures {
  /** The model's window, or Infinity if it is unknown. */
  window: number;
  /** The same for the summariser, if it is another model. */
  summariserWindow: number | undefined;
  /** The size at which compaction begins. */
  limit: number;
  /** By the provider's last count. */
  tokens: number;
  /** By our own. */
  estimated: { prefix: number; view: number };
  /** Whether the provider has just refused it as too large. */
  wasRefused: boolean;
}

/** Sizes in the provider's tokens. */
export interface Budget {
  /** The system prompt and the tools. */
  fixed: number;
  threshold: number;
  /** Past this, a request is thought not to fit at all. */
  ceiling: number;
  /** The provider's tokens for each one that we estimate in the view. */
  scale: number;
  /** The most that the summariser can read at once, by our estimate. */
  summariserInput: number;
  /** Whether the threshold had to be raised, because the fixed part leaves no room under it. */
  isCrowdedOut: boolean;
}

export function budgetFor(measures: Measures): Budget {
  const { window, summariserWindow, limit, tokens, estimated, wasRefused } = measures;
  const textScale = Math.min(Math.max(tokens / (estimated.prefix + estimated.view), TEXT_SCALE.least), TEXT_SCALE.most);
  const fixed = Math.ceil(estimated.prefix * textScale);
  // Files can cost far more than we can tell, so the view's scale has no upper bound.
  const scale = Math.max((tokens - fixed) / estimated.view, TEXT_SCALE.least);
  const isCrowdedOut = !wasRefused && fixed > limit * CEILING;

  let threshold = limit;
  if (wasRefused) threshold = Math.min(limit, fixed + (tokens - fixed) * WINDOW_SHARE);
  if (isCrowdedOut) threshold = Math.min(fixed + limit, fixed + (window - fixed) * WINDOW_SHARE);

  // A refusal shows that the real window is smaller than this request, whatever we were told.
  const realWindow = wasRefused ? Math.min(window, tokens * WINDOW_SHARE) : window;
  const readable = summariserWindow ?? realWindow;
  const input = Number.isFinite(readable) ? readable * SUMMARISER_SHARE : limit;
  const summariserInput = Math.max(input / Math.max(textScale, 1), SMALLEST_SUMMARISER_INPUT);
  return { fixed, threshold, ceiling: realWindow * CEILING, scale, summariserInput, isCrowdedOut };
}
