import { thresholdFor } from '../compaction/options.js';
import { RELOAD_TOOL, reloadTool } from '../compaction/reload.js';
import { toJson } from '../json.js';
import { checkCounts } from '../limits.js';
import { type ModelSettings, mergeSettings } from '../models/model.js';
import type { Program } from '../run/program.js';
import { currentModel, type ReactConfig } from './config.js';
import { type AskModel, decide } from './decide.js';
import { type ReactState, reactFolding } from './fold.js';
import { generate } from './generate.js';
import { performRound } from './round.js';

const MAX_PAGE_CHARS = 16_000;

/** ReAct in its three parts: fold, decide and perform. */
export function reactProgram(config: ReactConfig): Program<ReactState, AskModel> {
  return {
    ...reactFolding,
    tools: { [RELOAD_TOOL]: reloadTool(pageCharsOf(config)) },
    model: config.models[0],
    decide: (state, run) => decide(state, run, config.prompts.roundLimit),
    perform: ({ toolsOff }, run) => performRound(run, config, toolsOff),
    generate: (run, request) => generate(run, { model: currentModel(run, config), retry: config.retry }, request),
    setup(call, { outputSchema }) {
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

/** A page must fit beside the rest even where a character is a token. */
function pageCharsOf({ compaction, models: [model] }: ReactConfig): number {
  return Math.ceil(
    Math.min(compaction ? thresholdFor(compaction, model.contextWindow) / 2 : MAX_PAGE_CHARS, MAX_PAGE_CHARS),
  );
}
