import { concatMap, defer, from, lastValueFrom, type Observable, retry, takeUntil, throwError, timer } from 'rxjs';
import { AgentError, asAgentError, errorInfo } from '../errors.js';
import type { Draft } from '../journal/batch.js';
import type { RetryFact, RoundAbortFact, RoundEndFact } from '../journal/facts.js';
import { type Message, textOf, toolCallsOf } from '../journal/messages.js';
import { toJson } from '../json.js';
import { Attempt } from '../models/attempt.js';
import type { FinishReason, Model } from '../models/model.js';
import { finalError, type RetryPolicy, retryDelay } from '../models/retry.js';
import type { Run } from '../run/run.js';
import type { ReactState } from './fold.js';
import { readOutput } from './output.js';
import type { Prompts } from './prompts.js';
import { requestOf, type StoredPrefix } from './request.js';
import type { AttemptData } from './traces.js';

export interface RoundConfig {
  /** The main model, then its fallbacks. */
  models: [Model, ...Model[]];
  retry: RetryPolicy;
  prompts: Prompts;
}

type NextAttempt = { delayMs: number } & RetryFact['internal'];

/** One request to the model, through as many attempts as it takes. This is the only layer that retries. */
export class Round {
  readonly #number: number;
  #attempts = 0;
  #failuresOfModel = 0;
  /** The attempt whose usage has not been committed yet. */
  #unrecorded: Attempt | undefined;

  constructor(
    private readonly run: Run<ReactState>,
    private readonly config: RoundConfig,
    private readonly prefix: StoredPrefix,
  ) {
    this.#number = run.state.rounds + 1;
  }

  async perform(toolsOff: boolean): Promise<void> {
    const { run } = this;
    const internal = { promptHash: this.prefix.hash, toolsOff };
    await run.commit({ fact: { type: 'round.start', round: this.#number, internal } });

    const replies = defer(() => this.#attempt()).pipe(
      retry({ delay: (error) => this.#beforeRetry(asAgentError(error)) }),
      takeUntil(run.halts.raised),
    );
    try {
      const reply = await lastValueFrom(replies, { defaultValue: undefined });
      if (reply) await this.#record(reply);
      else await this.#abort(new AgentError('ABORTED', 'The run was halted during this request.'));
    } catch (error) {
      await this.#abort(asAgentError(error));
      throw error;
    }
  }

  get #state(): ReactState {
    return this.run.journal.state.program;
  }

  #attempt(): Observable<RoundEndFact> {
    const { run, config } = this;
    const model = config.models[this.#state.modelIndex] ?? config.models[0];
    const request = requestOf(this.#state, run.state.setup, this.prefix, model.provider);
    const attempt = new Attempt(++this.#attempts, model, request, (type, text) => run.emit({ type, text }));
    this.#unrecorded = attempt;
    return attempt.send(config.retry).pipe(concatMap((finishReason) => this.#accept(attempt, finishReason)));
  }

  async #accept(attempt: Attempt, finishReason: FinishReason): Promise<RoundEndFact> {
    const { message } = attempt;
    const fact = { type: 'round.end', round: this.#number, message, finishReason, usage: attempt.usage() } as const;
    const { outputSchema } = this.run;
    const isAnswer = this.#state.toolsOff || toolCallsOf(message).length === 0;
    if (!outputSchema || !isAnswer) return fact;

    const value = await readOutput(textOf(message), finishReason, outputSchema);
    this.run.output = { value };
    return { ...fact, output: toJson(value) };
  }

  #beforeRetry(error: AgentError): Observable<unknown> {
    const attempt = this.#unrecorded;
    if (!attempt) return throwError(() => error);
    const next = error.code === 'OUTPUT_INVALID' ? this.#askAgain(attempt, error) : this.#tryAgain(error);
    if (!next) return throwError(() => this.#givingUp(error));

    const { delayMs, ...internal } = next;
    const failure = { round: this.#number, error: errorInfo(error), usage: attempt.usage(error) };
    const recorded = this.#record({ type: 'retry', ...failure, attempt: attempt.number, delayMs, internal });
    return from(recorded).pipe(concatMap(() => timer(delayMs)));
  }

  #tryAgain(error: AgentError): NextAttempt | undefined {
    const { modelIndex } = this.#state;
    const delayMs = retryDelay(this.config.retry, error, ++this.#failuresOfModel);
    if (delayMs !== undefined) return { delayMs, modelIndex };
    this.#failuresOfModel = 0;
    return modelIndex + 1 < this.config.models.length ? { delayMs: 0, modelIndex: modelIndex + 1 } : undefined;
  }

  #askAgain({ message }: Attempt, error: AgentError): NextAttempt | undefined {
    const { modelIndex, notes: earlier } = this.#state;
    if (earlier.length + 1 >= this.config.retry.maxOutputAttempts) return undefined;
    const notes: Message[] = [
      { ...message, content: message.content.filter(({ type }) => type !== 'tool-call') },
      { role: 'user', content: [{ type: 'text', text: this.config.prompts.invalidOutput(error.message) }] },
    ];
    return { delayMs: 0, modelIndex, notes };
  }

  #givingUp(error: AgentError): AgentError {
    if (error.code !== 'OUTPUT_INVALID') return finalError(error, this.#attempts);
    const message = `The model's answer does not fit the output schema: ${error.message}\nSimplify the schema, or raise retry.maxOutputAttempts.`;
    return new AgentError(error.code, message, {
      cause: { text: this.#unrecorded && textOf(this.#unrecorded.message) },
    });
  }

  async #abort(error: AgentError): Promise<void> {
    const usage = this.#unrecorded?.usage(error);
    if (usage) await this.#record({ type: 'round.abort', round: this.#number, error: errorInfo(error), usage });
  }

  /** Commits what came of the current attempt, with its trace. */
  #record(fact: RoundEndFact | RetryFact | RoundAbortFact): Promise<void> {
    const attempt = this.#unrecorded as Attempt;
    this.#unrecorded = undefined;
    const { model, startedAt, firstChunkMs, message } = attempt;
    const data: AttemptData = {
      round: this.#number,
      attempt: attempt.number,
      provider: model.provider,
      firstChunkMs,
      usage: fact.usage,
    };
    if (fact.type !== 'round.end') {
      data.error = fact.error;
      if (this.run.host.sessions && message.content.length > 0) data.partial = message;
    }
    const { hash, data: prompt } = this.prefix;
    const trace: Draft['trace'] = {
      kind: 'model',
      name: model.modelId,
      startedAt,
      data,
      prompt: { hash, data: prompt },
    };
    return this.run.commit({ fact, trace });
  }
}
