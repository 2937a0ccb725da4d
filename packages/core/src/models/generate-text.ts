import { checkKeys, type KeysOf } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import { textOf } from '../values/messages.js';
import { type AiSdkModel, toModel } from './ai-sdk.js';
import { Attempt, type AttemptHandler, attemptUntilDone } from './attempt.js';
import type { Model } from './model.js';
import { finalError, type RetryOptions, type RetryPolicy, retryDelay, retryPolicy } from './retry.js';
import { sendableMessages } from './sendable.js';

export interface TextRequest {
  prompt: string;
  system?: string;
  maxOutputTokens?: number;
  signal?: AbortSignal;
}

export const TEXT_KEYS: KeysOf<TextRequest> = { prompt: true, system: true, maxOutputTokens: true, signal: true };

/** Lets a run halt, trace and count a request that is no part of its conversation. */
export interface AttemptRecorder {
  signal: AbortSignal;
  /** After each attempt. `willRetry` is set for one that failed, and not for one that was cut off. */
  record(attempt: Attempt, error?: AgentError, willRetry?: boolean): Promise<void>;
}

/** Asks a model for a whole text outside any run, with retries. Inside one use `ctx.generate`, which is traced. */
export async function generateText(
  request: TextRequest & { model: Model | AiSdkModel; retry?: RetryOptions | false },
): Promise<string> {
  checkKeys('generateText', request, { ...TEXT_KEYS, model: true, retry: true });
  return askForText(toModel(request.model), request, retryPolicy(request.retry));
}

export async function askForText(
  model: Model,
  asked: TextRequest,
  policy: RetryPolicy,
  recorder?: AttemptRecorder,
): Promise<string> {
  const { prompt: text, system, maxOutputTokens, signal } = asked;
  const messages = sendableMessages([{ role: 'user', content: [{ type: 'text', text }] }], model.provider);
  const request = { system, messages, intactFrom: 0, tools: [], toolsOff: false, settings: { maxOutputTokens } };

  signal?.throwIfAborted();
  const handler: AttemptHandler<Attempt> = {
    begin: (number) => new Attempt(number, model, request, () => {}),
    accept(attempt, finishReason) {
      const message = `The reply from ${model.modelId} is not whole: it ended with ${finishReason}.`;
      if (finishReason !== 'stop') throw new AgentError('MODEL_REJECTED', message);
      if (!textOf(attempt.message).trim()) throw emptyReply(model);
      return attempt;
    },
    aborted: async (attempt, error) => recorder?.record(attempt, error),
    async failed(attempt, error) {
      const delayMs = retryDelay(policy, error, attempt.number);
      await recorder?.record(attempt, error, delayMs !== undefined);
      if (delayMs === undefined) throw finalError(error, attempt.number);
      return delayMs;
    },
  };
  const signals = [recorder?.signal, signal].filter((each) => each !== undefined);
  const answer = await attemptUntilDone(handler, policy, AbortSignal.any(signals));
  if (!answer) throw new AgentError('ABORTED', 'The request was cut off.');
  await recorder?.record(answer);
  return textOf(answer.message);
}

export function emptyReply({ modelId }: Model): AgentError {
  return new AgentError('MODEL_NO_ANSWER', `${modelId} gave an empty reply.`);
}
