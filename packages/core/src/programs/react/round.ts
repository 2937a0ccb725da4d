import { attemptUntilDone } from '../../models/attempts.js';
import { runAfter } from '../../runtime/run/hook-runner.js';
import type { Run } from '../../runtime/run/run.js';
import { AgentError, errorInfo } from '../../values/errors.js';
import { itsTurn } from '../../values/pacing.js';
import { NO_USAGE } from '../../values/usage.js';
import type { ReactConfig } from './config.js';
import { fitContext } from './fit-context.js';
import { guardAgainstLoops } from './loop-guard.js';
import { takeNotes } from './notes.js';
import { editsByHooks } from './request.js';
import { RoundAttempts } from './round-attempts.js';
import type { ReactState } from './state/fold.js';

/** One request to the model, through as many attempts as it takes. */
export async function performRound(run: Run<ReactState>, config: ReactConfig, toolsOff: boolean): Promise<void> {
  const number = run.state.rounds + 1;
  await run.refreshTools();
  await guardAgainstLoops(run, config.prompts);
  if (run.host.plugins.noting.length > 0) await takeNotes(run);
  const fitted = await fitContext(run, config).catch((error) => tryLargerModel(run, config, error));
  if (!fitted || run.halts.current) return;
  const { prefix, maxOutputTokens } = fitted;
  const edited = await editsByHooks(run, run.folded.program);
  // An edit is for one request, so it breaks the prefix as a change of instructions does.
  const promptHash = edited ? `${prefix.hash} edited in ${run.journal.head}` : prefix.hash;
  await run.commit({
    fact: { type: 'round.start', round: number, internal: { promptHash, toolsOff, maxOutputTokens } },
  });

  const attempts = new RoundAttempts(run, config, { number, prefix, edited });
  const reply = await attemptUntilDone(attempts, config.retry, run.halts.raised);
  if (!reply) return attempts.lookIntoRefusal();
  await itsTurn();
  await attempts.record(reply.attempt, reply.fact);
  const { message, finishReason, usage, internal } = reply.fact;
  if (internal?.wasTrimmed) {
    const advice =
      "The server may be dropping part of it. Raise the server's window, or set the model's contextWindow.";
    await run.warn(
      'INPUT_TRIMMED',
      `The provider counted only ${usage.inputTokens} tokens of a much larger request. ${advice}`,
    );
  }
  await runAfter(run, 'afterReasoning', () => ({ round: number, message, finishReason, usage }));
}

/** What does not fit one model may fit its fallback. */
async function tryLargerModel(run: Run<ReactState>, { models }: ReactConfig, error: unknown): Promise<undefined> {
  const modelIndex = run.folded.program.modelIndex + 1;
  if (!AgentError.is(error, 'CONTEXT_OVERFLOW') || modelIndex === models.length) throw error;
  const failure = { round: run.state.rounds + 1, attempt: 0, error: errorInfo(error), usage: NO_USAGE };
  await run.commit({ fact: { type: 'retry', ...failure, delayMs: 0, internal: { modelIndex } } });
}
