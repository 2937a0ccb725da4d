import type { LearntWindow } from '../../journal/facts.js';
import type { Model, ModelRequest } from '../../models/model.js';
import { isWindowAtHand, SMALLEST_WINDOW, toldWindow, windowStatedIn } from '../../models/window.js';
import type { ProgramContext } from '../../runtime/run/program.js';
import { unlessAborted } from '../../values/abort.js';
import type { AgentError } from '../../values/errors.js';
import { storedTextOf } from '../../values/messages.js';
import { makeRoom } from './compaction/compact.js';
import { countTokens, isSurelyUnder, isUnder, limitFor, thresholdFor, WINDOW_SHARE } from './compaction/measure.js';
import type { CompactionConfig } from './compaction/options.js';
import { RELOAD_TOOL } from './compaction/reload.js';
import { filesOf } from './compaction/render.js';
import { capNewResults } from './compaction/result-caps.js';
import type { ReactConfig } from './config.js';
import { currentModel, prefixOf } from './request.js';
import type { ReactRun } from './state/fold.js';
import { type StoredPrefix, sinceLastReply, unseenResults } from './state/view.js';

/** Our count of the input may be this much too low. */
const MARGIN = 1.2;
const SMALLEST_ALLOWANCE = 256;

type Fitted = { prefix: StoredPrefix; maxOutputTokens?: number };

/** Makes the next request fit: compacts if need be, and lowers an output allowance that the window has no room for. */
export async function fitContext(run: ReactRun, config: ReactConfig): Promise<Fitted> {
  const { compaction } = config;
  const model = currentModel(run, config);
  const mayReload = compaction?.reloadTool !== false && run.programState.takesNoTools !== model.modelId;
  // Until something has been taken out there is nothing to reload, and an agent without tools stays without.
  const hasOffloads = () => run.programState.offloads > 0 && mayReload;
  const currentPrefix = () => prefixOf(run, config.instructions, hasOffloads() ? [RELOAD_TOOL] : []);

  const large = compaction ? largeResults(run, compaction) : [];
  if (compaction && large.length > 0) await capNewResults(run, compaction, large);
  let prefix = await currentPrefix();
  const window = windowMatters(run, config, model, prefix) ? await windowOf(run, model) : model.contextWindow;

  const hadOffloads = hasOffloads();
  if (compaction) {
    const refusal = isCuredByLowerAllowance(run, prefix, window) ? undefined : run.programState.overflow;
    const limit = limitFor(thresholdFor(compaction, window), window ?? Infinity);
    const hasTooMany = (run.programState.view?.length ?? 0) > compaction.msgThreshold;
    // A window that was looked up or learnt could be too low, so there the provider judges what cannot fit.
    const room = { window: window ?? Infinity, limit, refusal, certainWindow: model.contextWindow };
    if (refusal || hasTooMany || !isUnder(run.programState, prefix, limit))
      await makeRoom(run, compaction, prefix, room);
  }
  if (hasOffloads() !== hadOffloads) prefix = await currentPrefix();
  return { prefix, maxOutputTokens: loweredAllowance(run, prefix, window) };
}

/** The latest round's results that are over the cap, unless their tool says how they are to be compacted. */
function largeResults({ programState, tools }: ReactRun, { maxResultChars }: CompactionConfig) {
  return unseenResults(sinceLastReply(programState.view)).filter(
    (result) => !tools.get(result.toolName)?.definition.compaction && storedTextOf(result).length > maxResultChars,
  );
}

/** A short conversation is spared the first look-up. Later ones cost less than counting to see if it is short. */
function windowMatters(run: ReactRun, { compaction }: ReactConfig, model: Model, prefix: StoredPrefix): boolean {
  const state = run.programState;
  const { maxOutputTokens = 0 } = run.runState.setup.settings;
  if (!compaction && !maxOutputTokens) return false;
  const wasRefused = state.overflow !== undefined || state.window !== undefined;
  const isShort = () => isUnder(state, prefix, SMALLEST_WINDOW * WINDOW_SHARE - maxOutputTokens);
  return wasRefused || isWindowAtHand(model) || !isShort();
}

function loweredAllowance(run: ReactRun, prefix: StoredPrefix, window: number | undefined): number | undefined {
  const asked = run.runState.setup.settings.maxOutputTokens;
  const state = run.programState;
  if (!asked || !window || isSurelyUnder(state, prefix, window - asked)) return undefined;
  const room = Math.max(window - Math.ceil(countTokens(state, prefix) * MARGIN), SMALLEST_ALLOWANCE);
  return room < asked ? room : undefined;
}

/** A provider can refuse a request for the output that it reserves, and then nothing need be compacted. */
function isCuredByLowerAllowance(run: ReactRun, prefix: StoredPrefix, window: number | undefined): boolean {
  const { overflow, maxOutputTokens: refused = run.runState.setup.settings.maxOutputTokens } = run.programState;
  if (!overflow || !refused) return false;
  const lowered = loweredAllowance(run, prefix, window) ?? refused;
  return lowered < refused && lowered > SMALLEST_ALLOWANCE;
}

/** Other conversations share what one has learnt for this long, after which the server may have been given more. */
const SHARED_FOR_MS = 3_600_000;

const shared = new WeakMap<Model, { window: LearntWindow; until: number }>();

/** The window that the model is said to have, unless a refusal has shown it to be smaller. */
export async function windowOf(run: ReactRun, model: Model): Promise<number | undefined> {
  const told = model.contextWindow ?? (await unlessAborted(() => toldWindow(model), run.signal));
  const { window: ofOthers, until = 0 } = shared.get(model) ?? {};
  // What was learnt holds only while the model is said to have what it was said to have then.
  const learnt = [run.programState.window, Date.now() < until ? ofOthers : undefined].flatMap((window) =>
    window?.modelId === model.modelId && window.told === told ? window.tokens : [],
  );
  return learnt.length > 0 ? Math.min(...learnt, told ?? Number.POSITIVE_INFINITY) : told;
}

/** What a refusal of a request of about `tokens` shows: the window that it states, or else that it is less than that. */
export async function learnWindow(
  run: ProgramContext,
  model: Model,
  { error, request, tokens }: { error: AgentError; request: ModelRequest; tokens: number },
): Promise<LearntWindow | undefined> {
  const { maxOutputTokens } = request.settings;
  const stated = windowStatedIn(error.message, { tokens, maxOutputTokens });
  // A request with files may have been refused for its bytes.
  const hasFiles = request.messages.some((message) => filesOf(message).length > 0);
  const size = tokens + (maxOutputTokens ?? 0);
  if (!stated && (hasFiles || size < SMALLEST_WINDOW)) return undefined;

  const told = await unlessAborted(() => toldWindow(model), run.signal);
  const window = { modelId: model.modelId, tokens: stated ?? size, told };
  shared.set(model, { window, until: Date.now() + SHARED_FOR_MS });
  return window;
}
