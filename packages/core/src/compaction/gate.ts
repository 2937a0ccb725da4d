import { AgentError } from '../errors.js';
import { type Message, textOf } from '../journal/messages.js';
import { generousMessageTokens, leanMessageTokens, leanTokens } from '../models/estimate.js';
import type { ReactState } from '../react/fold.js';
import type { StoredPrefix } from '../react/prefix.js';
import { itemsOf } from '../react/view.js';
import type { Run } from '../run/run.js';
import { type Budget, capping, compact, draftOf, offloadDraft } from './compact.js';
import { countTokens, estimatedTokens, isSurelyUnder, tokensOfPrefix } from './measure.js';
import { type CompactionConfig, thresholdFor, WINDOW_SHARE } from './options.js';
import { unseenResults } from './protection.js';

/** The share of the window past which our count is too close to trust. */
const CEILING = 0.9;
const SUMMARISER_SHARE = 0.6;
/** How far the provider's count can pull our estimates. */
const SCALE = { least: 0.5, most: 3 };

/** Offloads the large results of the latest round before the model sees them. The prompt so far stays as it is. */
export async function capNewResults(run: Run<ReactState>, config: CompactionConfig): Promise<void> {
  const tail: Message[] = [];
  for (let node = run.folded.program.view; node && node.last.message.role !== 'assistant'; node = node.before) {
    tail.unshift(node.last.message);
  }
  const large = tail
    .filter((message) => message.role === 'tool')
    .filter((result) => {
      return !run.tools.get(result.toolName)?.definition.compaction && textOf(result).length > config.maxResultChars;
    });
  if (large.length === 0) return;

  const length = Math.min(config.resultPreviewChars, config.maxResultChars / 2);
  const view = draftOf(run, config).edited(
    large.map((result) => capping(result, length)),
    large,
  );
  await run.commit(offloadDraft(view, view.items.slice(-tail.length)));
}

/** Compacts if the gate is open or the provider has refused the request. Throws CONTEXT_OVERFLOW if it cannot fit. */
export async function passGate(
  run: Run<ReactState>,
  config: CompactionConfig,
  prefix: StoredPrefix,
  window: number | undefined,
) {
  const state = run.folded.program;
  const hasTooMany = (state.view?.length ?? 0) > config.msgThreshold;
  const limit = Math.min(thresholdFor(config, window), (window ?? Number.POSITIVE_INFINITY) * CEILING);
  if (!state.overflow && !hasTooMany && isSurelyUnder(state, prefix, limit)) return;

  const tokens = countTokens(state, prefix);
  if (!state.overflow && !hasTooMany && tokens <= limit) return;
  const budget = await budgetOf(run, config, { prefix, window, tokens, limit });
  const hasGained = (hasTooMany || tokens > budget.threshold) && (await compact(run, config, budget));

  if (state.overflow && !hasGained) throw tooLarge(run, prefix, state.overflow);
  const leanest = () =>
    itemsOf(run.folded.program.view).reduce(
      (sum, { message }) => sum + leanMessageTokens(message),
      leanTokens(prefix.data),
    );
  if (window && leanest() > window)
    throw tooLarge(run, prefix, `The request does not fit the window of ${window} tokens.`);
}

async function budgetOf(
  run: Run<ReactState>,
  config: CompactionConfig,
  {
    prefix,
    window = Number.POSITIVE_INFINITY,
    tokens,
    limit,
  }: { prefix: StoredPrefix; window?: number; tokens: number; limit: number },
): Promise<Budget> {
  const state = run.folded.program;
  const scale = Math.min(Math.max(tokens / estimatedTokens(state, prefix), SCALE.least), SCALE.most);
  const fixed = Math.ceil(tokensOfPrefix(prefix) * scale);
  // A refusal shows that the real window is smaller than this request, whatever we were told.
  const ceiling = Math.min(window * CEILING, state.overflow ? tokens * WINDOW_SHARE : Number.POSITIVE_INFINITY);
  let threshold = state.overflow ? Math.min(limit, fixed + (tokens - fixed) * WINDOW_SHARE) : limit;

  if (fixed > limit * CEILING && !state.overflow) {
    // Otherwise every round would compact, and none could get under the threshold.
    threshold = Math.min(fixed + limit, fixed + (window - fixed) * WINDOW_SHARE);
    await run.warn(
      'PROMPT_TOO_LARGE',
      `The system prompt and tools take about ${fixed} tokens of a compaction threshold of ${limit}. Shorten them, defer tools, or raise tokenThreshold.`,
    );
  }
  const readable = config.model ? config.model.contextWindow : state.overflow ? threshold : window;
  const summariserInput = Number.isFinite(readable) ? (readable as number) * SUMMARISER_SHARE : limit;
  return { fixed, threshold, ceiling, scale, summariserInput: Math.max(summariserInput / Math.max(scale, 1), 500) };
}

function tooLarge(run: Run<ReactState>, prefix: StoredPrefix, what: string): AgentError {
  const items = itemsOf(run.folded.program.view);
  const sum = (messages: Message[]) => messages.reduce((total, message) => total + generousMessageTokens(message), 0);
  const question = items.filter(
    ({ seq = 0, message }) => message.role === 'user' && seq >= (run.folded.program.questionSeq ?? 0),
  );
  const parts = {
    'the system prompt': leanTokens(prefix.system ?? ''),
    'the tool definitions': leanTokens(JSON.stringify(prefix.tools)),
    "the user's message": sum(question.map(({ message }) => message)),
    'the latest tool results': sum(unseenResults(items)),
  };
  const rest =
    sum(items.map(({ message }) => message)) - parts["the user's message"] - parts['the latest tool results'];
  const sizes = Object.entries({ ...parts, 'the rest of the conversation': rest }).sort(([, a], [, b]) => b - a);
  const list = sizes.filter(([, tokens]) => tokens > 1).map(([name, tokens]) => `${name} ${tokens}`);
  return new AgentError(
    'CONTEXT_OVERFLOW',
    `${what}\nCompaction can take out no more. In tokens, largest first: ${list.join(', ')}.`,
    { cause: { reason: what } },
  );
}
