import type { Model } from '../../models/model.js';
import { isWindowAtHand, SMALLEST_WINDOW } from '../../models/window.js';
import type { ProgramContext } from '../../runtime/run/program.js';
import { makeRoom } from './compaction/compact.js';
import { countTokens, isSurelyUnder, isUnder, limitFor, thresholdFor, WINDOW_SHARE } from './compaction/measure.js';
import { RELOAD_TOOL } from './compaction/reload.js';
import { capNewResults } from './compaction/result-caps.js';
import { currentModel, type ReactConfig } from './config.js';
import { prefixOf } from './request.js';
import type { ReactState } from './state/fold.js';
import type { StoredPrefix } from './state/view.js';
import { windowOf } from './window.js';

/** Our count of the input may be this much too low. */
const MARGIN = 1.2;
const SMALLEST_ALLOWANCE = 256;

/** Makes the next request fit: compacts if need be, and lowers an output allowance that the window has no room for. */
export async function fitContext(
  run: ProgramContext<ReactState>,
  config: ReactConfig,
): Promise<{ prefix: StoredPrefix; maxOutputTokens?: number }> {
  const { compaction } = config;
  const model = currentModel(run, config);
  const mayReload = compaction?.reloadTool !== false && run.programState.takesNoTools !== model.modelId;
  // Until something has been taken out there is nothing to reload, and an agent without tools stays without.
  const hasOffloads = () => run.programState.offloads > 0 && mayReload;
  const currentPrefix = () => prefixOf(run, config.instructions, hasOffloads() ? [RELOAD_TOOL] : []);

  if (compaction) await capNewResults(run, compaction);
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

/** A short conversation is spared the first look-up. Later ones cost less than counting to see if it is short. */
function windowMatters(
  run: ProgramContext<ReactState>,
  { compaction }: ReactConfig,
  model: Model,
  prefix: StoredPrefix,
): boolean {
  const state = run.programState;
  const { maxOutputTokens = 0 } = run.runState.setup.settings;
  if (!compaction && !maxOutputTokens) return false;
  const wasRefused = state.overflow !== undefined || state.window !== undefined;
  return (
    wasRefused || isWindowAtHand(model) || !isUnder(state, prefix, SMALLEST_WINDOW * WINDOW_SHARE - maxOutputTokens)
  );
}

function loweredAllowance(
  run: ProgramContext<ReactState>,
  prefix: StoredPrefix,
  window: number | undefined,
): number | undefined {
  const asked = run.runState.setup.settings.maxOutputTokens;
  const state = run.programState;
  if (!asked || !window || isSurelyUnder(state, prefix, window - asked)) return undefined;
  const room = Math.max(window - Math.ceil(countTokens(state, prefix) * MARGIN), SMALLEST_ALLOWANCE);
  return room < asked ? room : undefined;
}

/** A provider can refuse a request for the output that it reserves, and then nothing need be compacted. */
function isCuredByLowerAllowance(
  run: ProgramContext<ReactState>,
  prefix: StoredPrefix,
  window: number | undefined,
): boolean {
  const { overflow, maxOutputTokens: refused = run.runState.setup.settings.maxOutputTokens } = run.programState;
  if (!overflow || !refused) return false;
  const lowered = loweredAllowance(run, prefix, window) ?? refused;
  return lowered < refused && lowered > SMALLEST_ALLOWANCE;
}
