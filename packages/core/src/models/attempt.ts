import { Observable } from 'rxjs';
import { AgentError, messageOf } from '../values/errors.js';
import type { AssistantMessage } from '../values/messages.js';
import { NO_USAGE, type Usage } from '../values/usage.js';
import { completeUsage } from './estimate.js';
import type { FinishReason, Model, ModelChunk, ModelRequest } from './model.js';
import { type DeltaListener, Reply } from './reply.js';
import { type StallLimits, Watchdog } from './watchdog.js';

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
