import { concat, concatMap, defer, EMPTY, from, ignoreElements, Observable, retry, throwError, timer } from 'rxjs';
import { unlessAborted } from '../values/abort.js';
import { AgentError, asAgentError, messageOf } from '../values/errors.js';
import type { AssistantMessage } from '../values/messages.js';
import { NO_USAGE, type Usage } from '../values/usage.js';
import { loadPriceOf } from './catalogue.js';
import { priced } from './cost.js';
import { completeUsage } from './estimate.js';
import type { FinishReason, Model, ModelChunk, ModelRequest } from './model.js';
import { type DeltaListener, Reply } from './reply.js';
import type { RetryPolicy } from './retry.js';
import { slowDown, throttleOf } from './throttle.js';
import { type StallLimits, Watchdog } from './watchdog.js';

type Accept<Result> = (reason: FinishReason) => Result | Promise<Result>;

/** One request to one model, and what came of it. */
export class Attempt {
  /** When it was sent, after any wait for a rate limit. */
  startedAt = Date.now();
  /** Milliseconds until the model first produced something. */
  firstChunkMs: number | undefined;

  /** What lay behind its error, such as the network's. */
  failure: unknown;

  readonly #reply: Reply;
  #wasSent = false;

  constructor(
    readonly number: number,
    readonly model: Model,
    readonly request: ModelRequest,
    onDelta: DeltaListener,
  ) {
    this.#reply = new Reply(model, request, onDelta);
  }

  /** Whatever has arrived: the whole reply once `send` has emitted. */
  get message(): AssistantMessage {
    return this.#reply.message;
  }

  get warnings(): readonly string[] {
    return this.#reply.warnings;
  }

  /** Emits once, what `accept` makes of the whole reply. Unsubscribing closes the connection. */
  send<Result>(policy: RetryPolicy, accept: Accept<Result>): Observable<Result> {
    const reply = this.#exchange(policy, accept);
    const pricing = this.model.price ? undefined : loadPriceOf(this.model);
    // Whoever allows no retry wants to hear of a rate limit, and not to wait for it.
    const turn = policy.maxRateLimitAttempts > 1 ? throttleOf(this.model)?.turn() : undefined;
    return pricing || turn ? concat(from(pricing ?? EMPTY).pipe(ignoreElements()), turn ?? EMPTY, reply) : reply;
  }

  /** Providers do not bill a request that they turned away, but they do bill one that we gave up on. */
  usage(error?: AgentError): Usage {
    const gaveUp = this.#wasSent && (error?.code === 'ABORTED' || error?.code === 'MODEL_STALLED');
    const { usage } = this.#reply;
    const wasAnswered = this.firstChunkMs !== undefined || usage.outputTokens !== undefined;
    if (error && !gaveUp && !wasAnswered) return { ...NO_USAGE, estimated: true, model: this.model.modelId };
    return priced(completeUsage(usage, this.request, this.message), usage, this.model);
  }

  #exchange<Result>(policy: RetryPolicy, accept: Accept<Result>): Observable<Result> {
    return new Observable((subscriber) => {
      this.startedAt = Date.now();
      this.#wasSent = true;
      const controller = new AbortController();
      let failure: unknown;
      const fail = (error: unknown) => {
        failure ??= ended ? error : this.#explain(error);
        this.failure = (failure as Error).cause;
        this.#shareRateLimit(failure, policy);
        subscriber.error(failure);
      };
      const watchdog = new Watchdog(policy, (option) => fail(this.#tooSlow(option, policy[option])));
      let ended = false;

      const receive = (chunk: ModelChunk) => {
        if (subscriber.closed) return;
        if (isOutput(chunk)) {
          if (this.firstChunkMs === undefined) this.#noteFirstChunk();
          watchdog.feed('idleMs');
        } else if (chunk.type === 'working') {
          watchdog.feed('firstChunkMs');
        }
        try {
          this.#reply.add(chunk);
        } catch (error) {
          fail(error);
        }
      };
      const stream = async () => {
        await this.model.stream(this.request, receive, controller.signal);
        ended = true;
        watchdog.stop();
        if (subscriber.closed) return;
        subscriber.next(await accept(this.#reply.end()));
        subscriber.complete();
      };
      stream().catch(fail);

      return () => {
        watchdog.stop();
        if (!ended) controller.abort(failure);
      };
    });
  }

  /** Tells the other requests on the same key. A wait that is too long for this one is not forced on them. */
  #shareRateLimit(error: unknown, { baseDelayMs, maxRetryAfterMs }: RetryPolicy): void {
    if (!AgentError.is(error, 'MODEL_RATE_LIMITED')) return;
    const pauseMs = error.retryAfterMs ?? baseDelayMs / 2;
    if (pauseMs <= maxRetryAfterMs) slowDown(this.model, this.startedAt, pauseMs);
  }

  #noteFirstChunk(): void {
    this.firstChunkMs = Date.now() - this.startedAt;
    throttleOf(this.model)?.answered();
  }

  #tooSlow(option: keyof StallLimits, ms: number): AgentError {
    const advice = `If it needs longer, raise retry.${option}.`;
    // A reply that never ends would most likely do the same again, so that is not retried.
    return option === 'replyMs'
      ? new AgentError('LIMIT_EXCEEDED', `${this.model.modelId} had not finished its reply after ${ms} ms. ${advice}`)
      : new AgentError('MODEL_STALLED', `${this.model.modelId} sent nothing for ${ms} ms. ${advice}`);
  }

  /** Adapters mark what is worth retrying. Anything else is a fault that a second try would repeat. */
  #explain(error: unknown): AgentError {
    if (AgentError.is(error)) return error;
    return new AgentError('MODEL_REJECTED', `${this.model.modelId} failed: ${messageOf(error)}`, { cause: error });
  }
}

/** Whether the model has written something. A reply's opening, such as its input's size or an empty block, comes before it has. */
export function isOutput(chunk: ModelChunk): boolean {
  if (chunk.type === 'text' || chunk.type === 'reasoning') return chunk.text !== '';
  return chunk.type !== 'usage' && chunk.type !== 'warning' && chunk.type !== 'working';
}

/** What one request to a model needs to know from whoever makes it. */
export interface AttemptHandler<Result> {
  begin(number: number): Attempt;
  /** Turns a whole reply into the result. If it throws, the attempt has failed. */
  accept(attempt: Attempt, finishReason: FinishReason): Result | Promise<Result>;
  /** Records a failure, and resolves to the wait before the next attempt. With undefined, or if it throws, there is none. */
  failed(attempt: Attempt, error: AgentError): Promise<number | undefined>;
  /** Records an attempt that was cut off. */
  aborted(attempt: Attempt, error: AgentError): Promise<void>;
}

/** Makes attempts until one succeeds. This is the only layer that retries. Undefined if it was given up. */
export async function attemptUntilDone<Result>(
  handler: AttemptHandler<Result>,
  policy: RetryPolicy,
  signal: AbortSignal,
): Promise<Result | undefined> {
  let count = 0;
  let unrecorded: Attempt | undefined;

  const results = defer(() => {
    const attempt = handler.begin(++count);
    unrecorded = attempt;
    return attempt.send(policy, (finishReason) => handler.accept(attempt, finishReason));
  }).pipe(
    retry({
      delay(error) {
        const attempt = unrecorded;
        unrecorded = undefined;
        if (!attempt) return throwError(() => error);
        return from(handler.failed(attempt, asAgentError(error))).pipe(
          concatMap((delayMs) => (delayMs === undefined ? EMPTY : timer(delayMs))),
        );
      },
    }),
  );

  const result = await unlessAborted(() => results, signal);
  if (result === undefined && unrecorded) {
    await handler.aborted(unrecorded, new AgentError('ABORTED', 'The run was halted during this request.'));
  }
  return result;
}
