import { Attempt, attemptUntilDone } from '../../../models/attempt.js';
import { statusOf } from '../../../models/classify.js';
import { type AttemptRecorder, emptyReply } from '../../../models/generate-text.js';
import type { Model, ModelRequest } from '../../../models/model.js';
import { type RetryPolicy, retryDelay } from '../../../models/retry.js';
import { AgentError } from '../../../values/errors.js';

/** A probe that meets a passing fault, or is halted, shows nothing. */
export class Inconclusive extends Error {}

export function filteredOut({ modelId }: Model): AgentError {
  return new AgentError('MODEL_REJECTED', `The provider's content filter removed the whole reply from ${modelId}.`);
}

/** Finds out whether a model takes a request. It hangs up at the reply's first word, and the reply is never used. */
export class Prober {
  constructor(
    private readonly model: Model,
    private readonly refusal: AgentError,
    private readonly policy: RetryPolicy,
    private readonly recorder: AttemptRecorder,
  ) {}

  /** An error that might pass counts as a refusal only if it is the original one, and outlasts the retries. */
  async accepts(request: ModelRequest, policy = this.policy): Promise<boolean> {
    const failure = await this.#failureOf(request, policy);
    if (!failure) return true;
    if ([this.refusal.code, 'MODEL_REJECTED', 'CONTEXT_OVERFLOW'].includes(failure.code)) return false;
    throw new Inconclusive();
  }

  async refusesAlike(request: ModelRequest): Promise<boolean> {
    const failure = await this.#failureOf(request, this.policy);
    return failure?.code === this.refusal.code && statusOf(failure) === statusOf(this.refusal);
  }

  async #failureOf(request: ModelRequest, policy: RetryPolicy): Promise<AgentError | undefined> {
    const { recorder } = this;
    const spoke = new AbortController();
    let failure: AgentError | undefined;

    const whole = await attemptUntilDone(
      {
        begin: (number) => new Attempt(number, this.model, request, () => spoke.abort()),
        accept(attempt, finishReason) {
          if (attempt.message.content.length > 0) return attempt;
          if (finishReason === 'content_filter') throw filteredOut(attempt.model);
          throw emptyReply(attempt.model);
        },
        aborted: (attempt, error) => recorder.record(attempt, spoke.signal.aborted ? undefined : error),
        async failed(attempt, error) {
          const delayMs = retryDelay(policy, error, attempt.number);
          if (delayMs === undefined) failure = error;
          await recorder.record(attempt, error);
          return delayMs;
        },
      },
      policy,
      AbortSignal.any([recorder.signal, spoke.signal]),
    );
    if (whole) await recorder.record(whole);
    if (whole || spoke.signal.aborted) return undefined;
    if (failure) return failure;
    throw new Inconclusive();
  }
}
