import type { ToolSpec } from '../models/model.js';
import type { Program } from '../run/program.js';
import { type AskModel, decide } from './decide.js';
import { type ReactState, reactFolding } from './fold.js';
import { type StoredPrefix, storedPrefix } from './request.js';
import { Round, type RoundConfig } from './round.js';

/** ReAct in its three parts: fold, decide and perform. */
export function reactProgram(system: string | undefined, config: RoundConfig): Program<ReactState, AskModel> {
  const prefixes = new WeakMap<ToolSpec[], StoredPrefix>();
  const prefixFor = (tools: ToolSpec[]) => {
    const prefix = prefixes.get(tools) ?? storedPrefix({ system, tools });
    prefixes.set(tools, prefix);
    return prefix;
  };
  return {
    ...reactFolding,
    decide: (state, run) => decide(state, run, config.prompts.roundLimit),
    perform: ({ toolsOff }, run) => new Round(run, config, prefixFor(run.toolSpecs)).perform(toolsOff),
  };
}
