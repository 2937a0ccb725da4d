import type { RoundContext } from '../../extensions/plugin.js';
import type { NoteFact } from '../../journal/facts.js';
import { attemptUntilDone } from '../../models/attempt.js';
import { suggestion } from '../../values/checks.js';
import { AgentError, errorInfo, invalidOptions } from '../../values/errors.js';
import { toUserMessage } from '../../values/input.js';
import { type Message, storedTextOf, type ToolMessage } from '../../values/messages.js';
import { itsTurn } from '../../values/pacing.js';
import { NO_USAGE } from '../../values/usage.js';
import type { Prompts } from '../prompts.js';
import type { ReactConfig } from './config.js';
import { fitContext } from './fit-context.js';
import { editsByHooks } from './request.js';
import { RoundAttempts } from './round-attempts.js';
import { type ReactRun, reactFolding } from './state/fold.js';
import type { Repeat } from './state/repeats.js';
import { itemsOf, type Prefix, type Rewrite } from './state/view.js';

/** One request to the model, through as many attempts as it takes. */
export async function performRound(run: ReactRun, config: ReactConfig, toolsOff: boolean): Promise<void> {
  const number = run.runState.rounds + 1;
  await run.refreshTools();
  if (run.programState.repeats?.latest.length) await guardAgainstLoops(run, config.prompts);
  if (run.hooks.plugins.noting.length > 0) await takeNotes(run);
  const fitted = await fitContext(run, config).catch((error) => tryLargerModel(run, config, error));
  if (!fitted || run.signal.aborted) return;
  const { prefix, maxOutputTokens } = fitted;
  checkChosenTool(run, prefix);
  const edited = await editsByHooks(run, run.programState);
  // An edit is for one request, so it breaks the prefix as a change of instructions does.
  const promptHash = edited ? `${prefix.hash} edited in ${run.facts.head}` : prefix.hash;
  await run.commit({
    fact: { type: 'round.start', round: number, internal: { promptHash, toolsOff, maxOutputTokens } },
  });

  const attempts = new RoundAttempts(run, config, { number, prefix, edited });
  const reply = await attemptUntilDone(attempts, config.retry, run.signal);
  if (!reply) return attempts.lookIntoRefusal();
  await itsTurn();
  await attempts.record(reply.attempt, reply.fact);
  const { message, finishReason, usage, internal } = reply.fact;
  for (const warning of reply.attempt.warnings) await run.warn('PROVIDER_WARNING', warning, warning);
  if (internal?.wasTrimmed) {
    const counted = `The provider counted only ${usage.inputTokens} tokens of a much larger request.`;
    const advice = "Raise the server's window, or set the model's contextWindow.";
    await run.warn('INPUT_TRIMMED', `${counted} The server may be dropping part of it. ${advice}`);
  }
  await run.hooks.after('afterReasoning', () => ({ round: number, message, finishReason, usage }));
}

function checkChosenTool({ runState, programState }: ReactRun, { tools }: Prefix): void {
  const { toolChoice } = runState.setup.settings;
  if (typeof toolChoice !== 'object' || programState.hasCalled) return;
  const names = tools.map(({ name }) => name);
  if (names.includes(toolChoice.toolName)) return;
  throw invalidOptions(
    `toolChoice names "${toolChoice.toolName}", which the model is not shown. ${suggestion(toolChoice.toolName, names)}`,
  );
}

/** What does not fit one model may fit its fallback. */
async function tryLargerModel(run: ReactRun, { models }: ReactConfig, error: unknown): Promise<undefined> {
  const modelIndex = run.programState.modelIndex + 1;
  if (!AgentError.is(error, 'CONTEXT_OVERFLOW') || modelIndex === models.length) throw error;
  const failure = { round: run.runState.rounds + 1, attempt: 0, error: errorInfo(error), usage: NO_USAGE };
  await run.commit({ fact: { type: 'retry', ...failure, delayMs: 0, internal: { modelIndex } } });
}

const TELL_EVERY = 3;
/** By then it has been told twice. */
const MAX_REPEATS = 9;

/** Before a round, tells a model that keeps repeating a call so, in that call's result, and in the end stops it. */
async function guardAgainstLoops(run: ReactRun, prompts: Prompts): Promise<void> {
  const { repeats, view } = run.programState;
  const isStuck = ({ times, toolName }: Repeat) =>
    times % TELL_EVERY === 0 && !run.tools.get(toolName)?.definition.polls;
  const worst = repeats?.latest
    .filter(isStuck)
    .sort((a, b) => a.times - b.times)
    .at(-1);
  if (!worst) return;

  const message = `The model has called ${worst.toolName} ${worst.times} times with the same input and the same result.`;
  if (worst.times >= MAX_REPEATS) {
    throw new AgentError('MODEL_LOOPING', `${message} If the tool is meant to be called so, give it polls: true.`);
  }
  const items = itemsOf(view);
  const place = items.findLastIndex((item) => item.message.role === 'assistant') + 1 + worst.place;
  const result = items[place]?.message as ToolMessage;
  const told = { ...result, output: `${storedTextOf(result)}\n\n${prompts.repeatedCall(worst.times)}` };
  const rewrites: Rewrite[] = [[place, told]];
  await run.commit({ fact: { type: 'warning', code: 'REPEATED_CALL', message, internal: { rewrites } } });
}

/** Asks the plugins what they have to add before a round, and commits it. */
async function takeNotes(run: ReactRun): Promise<void> {
  for (const plugin of run.hooks.plugins.noting) {
    const { name } = plugin;
    const ask = () => plugin.beforeRound?.(roundContext(run, name));
    const { text, state } = (await run.hooks.guarded(`The plugin ${name}`, ask)) ?? {};

    const fact: NoteFact = { type: 'note', plugin: name };
    if (text) fact.message = { ...toUserMessage(text), plugin: name };
    if (state) fact.internal = run.hooks.stateChange(name, state);
    if (text || state) await run.commit({ fact });
  }
}

function roundContext(run: ReactRun, purpose: string): RoundContext {
  const generate: RoundContext['generate'] = (request) => run.generate({ ...request, purpose });
  const isOthersNote = (message: Message) => message.role === 'user' && message.plugin && message.plugin !== purpose;
  const last = reactFolding.messages(run.programState).findLast((message) => !isOthersNote(message));
  const newMessage = last?.role === 'user' && !last.plugin ? structuredClone(last) : undefined;
  return Object.assign(run.hooks.context(purpose), { signal: run.signal, generate, newMessage });
}
