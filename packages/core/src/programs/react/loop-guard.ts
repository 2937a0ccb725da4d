import type { Run } from '../../runtime/run/run.js';
import { AgentError } from '../../values/errors.js';
import { storedTextOf, type ToolMessage } from '../../values/messages.js';
import type { Prompts } from '../prompts.js';
import type { ReactState } from './state/fold.js';
import type { Repeat } from './state/repeats.js';
import { itemsOf, type Rewrite } from './state/view.js';

const TELL_EVERY = 3;
/** By then it has been told twice. */
const MAX_REPEATS = 9;

/** Before a round, tells a model that keeps repeating a call so, in that call's result, and in the end stops it. */
export async function guardAgainstLoops(run: Run<ReactState>, prompts: Prompts): Promise<void> {
  const { repeats = [], view } = run.folded.program;
  const isStuck = ({ place, times, toolName }: Repeat) =>
    place !== undefined && times % TELL_EVERY === 0 && !run.tools.get(toolName)?.definition.polls;
  const [worst] = repeats.filter(isStuck).sort((a, b) => b.times - a.times);
  if (!worst) return;

  const message = `The model has called ${worst.toolName} ${worst.times} times with the same input and the same result.`;
  if (worst.times >= MAX_REPEATS) {
    throw new AgentError('MODEL_LOOPING', `${message} If the tool is meant to be called so, give it polls: true.`);
  }
  const items = itemsOf(view);
  const place = items.findLastIndex((item) => item.message.role === 'assistant') + 1 + (worst.place ?? 0);
  const result = items[place]?.message as ToolMessage;
  const told = { ...result, output: `${storedTextOf(result)}\n\n${prompts.repeatedCall(worst.times)}` };
  const rewrites: Rewrite[] = [[place, told]];
  await run.commit({ fact: { type: 'warning', code: 'REPEATED_CALL', message, internal: { rewrites } } });
}
