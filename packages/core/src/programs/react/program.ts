import type { RunState } from '../../journal/state.js';
import { type ModelSettings, mergeSettings } from '../../models/model.js';
import type { Program, Step } from '../../runtime/run/program.js';
import { checkCounts } from '../../values/checks.js';
import { toJson } from '../../values/json.js';
import { generate } from '../model-requests.js';
import { thresholdFor } from './compaction/measure.js';
import { RELOAD_TOOL, reloadTool } from './compaction/reload.js';
import type { ReactConfig } from './config.js';
import { windowOf } from './fit-context.js';
import { currentModel } from './request.js';
import { performRound } from './round.js';
import { type ReactRun, type ReactState, reactFolding } from './state/fold.js';

const MAX_PAGE_CHARS = 16_000;

/** ReAct in its three parts: fold, decide and perform. */
export function reactProgram(config: ReactConfig): Program<ReactState, AskModel> {
  return {
    ...reactFolding,
    tools: { [RELOAD_TOOL]: reloadTool((run) => pageCharsOf(run, config)) },
    model: config.models[0],
    decide: (state, run) => decide(state, run, config.prompts.roundLimit),
    perform: ({ toolsOff }, run) => performRound(run, config, toolsOff),
    generate: (run, request) => generate(run, { model: currentModel(run, config), retry: config.retry }, request),
    setup(call, outputSchema) {
      const { maxRounds = config.maxRounds } = call;
      checkCounts({ maxRounds });
      return {
        maxRounds: Number.isFinite(maxRounds) ? maxRounds : undefined,
        settings: toJson(mergeSettings(config.settings, call)) as ModelSettings,
        output: outputSchema && { schema: outputSchema.json, prompt: config.prompts.output(outputSchema.json) },
      };
    },
  };
}

interface AskModel {
  toolsOff: boolean;
}

/** ReAct: run the calls that are open, give the answer if there is one, and otherwise ask the model. */
function decide(state: ReactState, run: RunState, roundLimitPrompt: string): Step<AskModel> {
  const calls = reactFolding.openCalls(state);
  const { maxRounds = Number.POSITIVE_INFINITY } = run.setup;
  const roundsAreUsedUp = run.rounds >= maxRounds;

  if (calls.length > 0 && roundsAreUsedUp) return { type: 'skip-tools', calls, why: roundLimitPrompt };
  if (calls.length > 0) return { type: 'run-tools', calls };
  if (state.answer) return { type: 'finish', answer: state.answer };
  return { type: 'perform', action: { toolsOff: roundsAreUsedUp } };
}

/** A page must fit beside the rest even where a character is a token. */
async function pageCharsOf(run: ReactRun, config: ReactConfig): Promise<number> {
  if (!config.compaction) return MAX_PAGE_CHARS;
  const threshold = thresholdFor(config.compaction, await windowOf(run, currentModel(run, config)));
  return Math.ceil(Math.min(threshold / 2, MAX_PAGE_CHARS));
}
