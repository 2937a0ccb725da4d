import { checkKeys, type KeysOf } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import { textOf } from '../values/messages.js';
import { type AiSdkModel, toModel } from './ai-sdk.js';
import { Attempt, attemptUntilDone } from './attempt.js';
import type { Model, ModelRequest } from './model.js';
import { finalError, type RetryOptions, type RetryPolicy, retryDelay, retryPolicy } from './retry.js';
import { sendableMessages } from './sendable.js';

export interface TextRequest {
  prompt: string;
  system?: string;
  maxOutputTokens?: number;
  signal?: AbortSignal;
}

const KEYS: KeysOf<TextRequest & { model: unknown; retry: unknown }> = {
  prompt: true,
  system: true,
  maxOutputTokens: true,
  signal: true,
  model: true,
  retry: true,
};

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
  checkKeys('generateText', request, KEYS);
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
  const request: ModelRequest = {
    system,
    messages,
    intactFrom: 0,
    tools: [],
    toolsOff: false,
    settings: { maxOutputTokens },
  };

  signal?.throwIfAborted();
  const answer = await attemptUntilDone(
    {
      begin: (number) => new Attempt(number, model, request, () => {}),
      async accept(attempt, finishReason) {
        const isBlank = !textOf(attempt.message).trim();
        if (finishReason === 'stop' && isBlank) throw emptyReply(model);
        if (finishReason === 'stop') return attempt;
        throw new AgentError(
          'MODEL_REJECTED',
          `The reply from ${model.modelId} is not whole: it ended with ${finishReason}.`,
        );
      },
      aborted: async (attempt, error) => recorder?.record(attempt, error),
      async failed(attempt, error) {
        const delayMs = retryDelay(policy, error, attempt.number);
        await recorder?.record(attempt, error, delayMs !== undefined);
        if (delayMs === undefined) throw finalError(error, attempt.number);
        return delayMs;
      },
    },
    policy,
    AbortSignal.any([recorder?.signal, signal].filter((each) => each !== undefined)),
  );
  if (!answer) throw new AgentError('ABORTED', 'The request was cut off.');
  await recorder?.record(answer);
  return textOf(answer.message);
}

export function emptyReply({ modelId }: Model): AgentError {
  return new AgentError('MODEL_NO_ANSWER', `${modelId} gave an empty reply.`);
}
