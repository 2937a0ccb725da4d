import type { RunState } from '../../journal/state.js';
import { type ModelSettings, mergeSettings } from '../../models/model.js';
import type { Program, Step } from '../../runtime/run/program.js';
import { toolNameFor } from '../../runtime/run/toolbox.js';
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
    models: config.compaction?.model ? [...config.models, config.compaction.model] : config.models,
    retry: config.retry,
    decide: (state, run) => decide(state, run, config.prompts.roundLimit),
    perform: ({ toolsOff }, run) => performRound(run, config, toolsOff),
    generate: (run, request) => generate(run, { model: currentModel(run, config), retry: config.retry }, request),
    setup(call, outputSchema) {
      const { maxRounds = config.maxRounds } = call;
      checkCounts({ maxRounds });
      return {
        maxRounds: Number.isFinite(maxRounds) ? maxRounds : undefined,
        settings: toJson(withWireName(mergeSettings(config.settings, call))) as ModelSettings,
        output: outputSchema && { schema: outputSchema.json, prompt: config.prompts.output(outputSchema.json) },
      };
    },
  };
}

/** A tool is chosen by the name under which it was given, which the model may know by another. */
function withWireName(settings: ModelSettings): ModelSettings {
  const { toolChoice } = settings;
  if (typeof toolChoice !== 'object') return settings;
  return { ...settings, toolChoice: { type: 'tool', toolName: toolNameFor(toolChoice.toolName) } };
}

interface AskModel {
  toolsOff: boolean;
}

/** ReAct: run the calls that are open, give the answer if there is one, and otherwise ask the model. */
function decide(state: ReactState, run: RunState, roundLimitPrompt: string): Step<AskModel> {
  const calls = reactFolding.openCalls(state);
  const { maxRounds = Number.POSITIVE_INFINITY } = run.setup;
  const roundsAreUsedUp = run.rounds >= maxRounds;

  if (calls.length > 0) {
    const why = roundsAreUsedUp ? roundLimitPrompt : reasonToSkip(state, run);
    return why === undefined ? { type: 'run-tools', calls } : { type: 'skip-tools', calls, why };
  }
  if (state.answer) return { type: 'finish', answer: state.answer };
  return { type: 'perform', action: { toolsOff: roundsAreUsedUp } };
}

function reasonToSkip({ answer }: ReactState, { setup }: RunState): string | undefined {
  if (answer?.stopReason === 'content_filter') return 'the provider refused the reply that made it.';
  return setup.settings.toolChoice === 'none' ? 'tools are off for this message, so answer without them.' : undefined;
}

/** A page must fit beside the rest even where a character is a token. */
async function pageCharsOf(run: ReactRun, config: ReactConfig): Promise<number> {
  if (!config.compaction) return MAX_PAGE_CHARS;
  const threshold = thresholdFor(config.compaction, await windowOf(run, currentModel(run, config)));
  return Math.ceil(Math.min(threshold / 2, MAX_PAGE_CHARS));
}
