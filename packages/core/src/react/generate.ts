import { fromEvent, merge, NEVER } from 'rxjs';
import { AgentError, errorInfo } from '../errors.js';
import { textOf } from '../journal/messages.js';
import { Attempt } from '../models/attempt.js';
import { attemptUntilDone } from '../models/attempts.js';
import type { ModelRequest } from '../models/model.js';
import { finalError, retryDelay } from '../models/retry.js';
import { sendableMessages } from '../models/sendable.js';
import { runAfter } from '../plugins/run-hooks.js';
import type { SideRequest } from '../run/program.js';
import type { Run } from '../run/run.js';
import { currentModel, type ReactConfig, toModel, wrappedModel } from './config.js';
import type { ReactState } from './fold.js';
import { attemptTrace } from './traces.js';

/** A request beside the conversation, such as a search or a summary. It is retried, traced and counted like any other. */
export async function generate(run: Run<ReactState>, config: ReactConfig, side: SideRequest): Promise<string> {
  const { purpose, signal, prompt: text, system, maxOutputTokens } = side;
  const chosen = side.model ? toModel(side.model) : currentModel(run, config);
  const model = wrappedModel(run, chosen);
  const messages = sendableMessages([{ role: 'user', content: [{ type: 'text', text }] }], model.provider);
  const request: ModelRequest = {
    system,
    messages,
    intactFrom: 0,
    tools: [],
    toolsOff: false,
    settings: { maxOutputTokens },
  };

  const record = async (attempt: Attempt, error?: AgentError) => {
    const fact = {
      type: 'model.usage',
      purpose,
      usage: attempt.usage(error),
      error: error && errorInfo(error),
    } as const;
    if (run.journal.isWritable) {
      await run.commit({ fact, trace: attemptTrace(run, attempt, { ...fact, round: run.state.rounds }) });
    }
  };
  signal?.throwIfAborted();
  const answer = await attemptUntilDone(
    {
      begin: (number) => new Attempt(number, model, request, () => {}),
      async accept(attempt, finishReason) {
        if (finishReason === 'stop') return attempt;
        throw new AgentError(
          'MODEL_REJECTED',
          `The reply from ${model.modelId} is not whole: it ended with ${finishReason}.`,
        );
      },
      aborted: record,
      async failed(attempt, error) {
        const delayMs = retryDelay(config.retry, error, attempt.number);
        await record(attempt, error);
        const willRetry = delayMs !== undefined;
        await runAfter(run, 'error', () => ({ error, source: 'model', attempt: attempt.number, willRetry }) as const);
        if (delayMs === undefined) throw finalError(error, attempt.number);
        return delayMs;
      },
    },
    config.retry,
    merge(run.halts.raised, signal ? fromEvent(signal, 'abort') : NEVER),
  );
  if (!answer) throw new AgentError('ABORTED', 'The request was cut off.');
  await record(answer);
  return textOf(answer.message);
}
