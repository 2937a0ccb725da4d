import type { RunState } from '../../journal/run-state.js';
import type { Step } from '../../runtime/run/program.js';
import { type ReactState, reactFolding } from './state/fold.js';

export interface AskModel {
  toolsOff: boolean;
}

/** ReAct: run the calls that are open, give the answer if there is one, and otherwise ask the model. */
export function decide(state: ReactState, run: RunState, roundLimitPrompt: string): Step<AskModel> {
  const calls = reactFolding.openCalls(state);
  const { maxRounds = Number.POSITIVE_INFINITY } = run.setup;
  const roundsAreUsedUp = run.rounds >= maxRounds;

  if (calls.length > 0 && roundsAreUsedUp) return { type: 'skip-tools', calls, why: roundLimitPrompt };
  if (calls.length > 0) return { type: 'run-tools', calls };
  if (state.answer) return { type: 'finish', answer: state.answer };
  return { type: 'perform', action: { toolsOff: roundsAreUsedUp } };
}
