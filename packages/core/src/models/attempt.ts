import { concatMap, defer, EMPTY, from, Observable, retry, throwError, timer } from 'rxjs';
import { unlessAborted } from '../values/abort.js';
import { AgentError, asAgentError, messageOf } from '../values/errors.js';
import type { AssistantMessage } from '../values/messages.js';
import { NO_USAGE, type Usage } from '../values/usage.js';
import { completeUsage } from './estimate.js';
import type { FinishReason, Model, ModelChunk, ModelRequest } from './model.js';
import { type DeltaListener, Reply } from './reply.js';
import type { RetryPolicy } from './retry.js';

/** One request to one model, and what came of it. */
export class Attempt {
  readonly startedAt = Date.now();
  /** Milliseconds until the model first produced something. */
  firstChunkMs: number | undefined;

  /** What lay behind its error, such as the network's. */
  failure: unknown;

  readonly #reply: Reply;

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

  /** Emits once, what `accept` makes of the whole reply. Unsubscribing closes the connection. */
  send<Result>(limits: StallLimits, accept: (reason: FinishReason) => Result | Promise<Result>): Observable<Result> {
    return new Observable((subscriber) => {
      const controller = new AbortController();
      let failure: unknown;
      const fail = (error: unknown) => {
        failure ??= ended ? error : this.#explain(error);
        this.failure = (failure as Error).cause;
        subscriber.error(failure);
      };
      const watchdog = new Watchdog(limits, (option) => fail(this.#tooSlow(option, limits[option])));
      let ended = false;

      const receive = (chunk: ModelChunk) => {
        if (subscriber.closed) return;
        this.firstChunkMs ??= Date.now() - this.startedAt;
        watchdog.feed();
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

  /** Providers do not bill a request that they turned away, but they do bill one that we gave up on. */
  usage(error?: AgentError): Usage {
    const gaveUp = error?.code === 'ABORTED' || error?.code === 'MODEL_STALLED';
    if (error && !gaveUp && this.firstChunkMs === undefined) return { ...NO_USAGE, estimated: true };
    return completeUsage(this.#reply.usage, this.request, this.message);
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

type StallLimits = Pick<RetryPolicy, 'firstChunkMs' | 'idleMs' | 'replyMs'>;

const CHECKS_PER_LIMIT = 4;
const LONGEST_CHECK_MS = 1000;

/** Notices a stream that is silent or never ends. It looks at a flag now and then, where the `timeout` operator would set a timer for each delta. */
class Watchdog {
  readonly #timer: NodeJS.Timeout;
  #wasFed = false;

  constructor(limits: StallLimits, onStall: (limit: keyof StallLimits) => void) {
    const shortest = Math.min(limits.firstChunkMs, limits.idleMs, limits.replyMs);
    const checkMs = Math.ceil(Math.min(shortest / CHECKS_PER_LIMIT, LONGEST_CHECK_MS));
    let silence: keyof StallLimits = 'firstChunkMs';
    let silentMs = 0;
    let totalMs = 0;
    this.#timer = setInterval(() => {
      if (this.#wasFed) silence = 'idleMs';
      silentMs = this.#wasFed ? 0 : silentMs + checkMs;
      totalMs += checkMs;
      this.#wasFed = false;
      if (silentMs >= limits[silence]) onStall(silence);
      else if (totalMs >= limits.replyMs) onStall('replyMs');
    }, checkMs);
  }

  feed(): void {
    this.#wasFed = true;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
