import { passGate } from '../compaction/gate.js';
import { countTokens, isSurelyUnder } from '../compaction/measure.js';
import { RELOAD_TOOL } from '../compaction/reload.js';
import { capNewResults } from '../compaction/result-caps.js';
import type { Run } from '../run/run.js';
import { currentModel, type ReactConfig } from './config.js';
import type { ReactState } from './fold.js';
import { prefixOf, type StoredPrefix } from './prefix.js';

/** Our count of the input may be this much too low. */
const MARGIN = 1.2;
const SMALLEST_ALLOWANCE = 256;

/** Makes the next request fit: compacts if need be, and lowers an output allowance that the window has no room for. */
export async function fitContext(
  run: Run<ReactState>,
  config: ReactConfig,
): Promise<{ prefix: StoredPrefix; maxOutputTokens?: number }> {
  const { compaction } = config;
  const { contextWindow } = currentModel(run, config);
  // Until something has been taken out there is nothing to reload, and an agent without tools stays without.
  const hasOffloads = () => run.folded.program.offloads > 0 && compaction?.reloadTool !== false;
  const currentPrefix = () => prefixOf(run, config.instructions, hasOffloads() ? [RELOAD_TOOL] : []);

  await run.refreshTools();
  if (compaction) await capNewResults(run, compaction);
  let prefix = await currentPrefix();
  const hadOffloads = hasOffloads();
  if (compaction) await passGate(run, compaction, prefix, contextWindow);
  if (hasOffloads() !== hadOffloads) prefix = await currentPrefix();

  const asked = run.state.setup.settings.maxOutputTokens;
  const state = run.folded.program;
  if (!asked || !contextWindow || isSurelyUnder(state, prefix, contextWindow - asked)) return { prefix };
  const room = Math.max(contextWindow - Math.ceil(countTokens(state, prefix) * MARGIN), SMALLEST_ALLOWANCE);
  return room < asked ? { prefix, maxOutputTokens: room } : { prefix };
}
