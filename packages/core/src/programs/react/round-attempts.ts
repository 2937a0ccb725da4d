import type { RetryFact, RoundAbortFact, RoundEndFact, WarningFact } from '../../journal/facts.js';
import { Attempt, type AttemptHandler } from '../../models/attempt.js';
import type { FinishReason } from '../../models/model.js';
import { finalError, impatient, retryDelay } from '../../models/retry.js';
import { readOutput } from '../../models/structured-output.js';
import { AgentError, errorInfo } from '../../values/errors.js';
import { toJson } from '../../values/json.js';
import { type AssistantMessage, textOf, toolCallsOf } from '../../values/messages.js';
import { attemptTrace, wrappedModel } from '../model-requests.js';
import { countTokens, estimatesOf, wasTrimmed } from './compaction/measure.js';
import type { ReactConfig } from './config.js';
import { learnWindow } from './fit-context.js';
import { checkAnswer, correctionFor, isBadAnswer } from './no-answer.js';
import { diagnose, mayBeCurable, type Refusal } from './refusals/diagnose.js';
import { filteredOut } from './refusals/prober.js';
import { currentModel, type Edited, editsByHooks, requestOf } from './request.js';
import { type ReactRun, type ReactState, wasFilteredOut } from './state/fold.js';
import { rewritten, type StoredPrefix } from './state/view.js';

const MAX_OVERFLOWS = 4;

type NextAttempt = { delayMs: number; remedy?: WarningFact } & RetryFact['internal'];
type Reply = { attempt: Attempt; fact: RoundEndFact };

/** The attempts at one round's request, and what follows each failure. If they end with no reply, the round starts again. */
export class RoundAttempts implements AttemptHandler<Reply> {
  #failures = 0;
  #unexplained: Refusal | undefined;

  constructor(
    private readonly run: ReactRun,
    private readonly config: ReactConfig,
    private readonly round: { number: number; prefix: StoredPrefix; edited: Edited | undefined },
  ) {}

  get #state(): ReactState {
    return this.run.programState;
  }

  begin(number: number): Attempt {
    const { run, config, round } = this;
    const model = wrappedModel(run, currentModel(run, config));
    const request = requestOf(this.#state, run.runState.setup, round.prefix, {
      provider: model.provider,
      edited: round.edited,
    });
    return new Attempt(number, model, request, (delta) => run.emit(delta));
  }

  async accept(attempt: Attempt, finishReason: FinishReason): Promise<Reply> {
    const { message } = attempt;
    const usage = attempt.usage();
    const fact: RoundEndFact = { type: 'round.end', round: this.round.number, message, finishReason, usage };
    if (!usage.estimated && wasTrimmed(this.#state, attempt.request.messages, usage.inputTokens)) {
      fact.internal = { wasTrimmed: true };
    }
    // Twice in a row, it is more likely the conversation than the reply that the filter blocks.
    if (this.#state.hasFailed && wasFilteredOut(fact)) throw filteredOut(attempt.model);
    if (finishReason === 'pause') return { attempt, fact };
    const { outputSchema } = this.run;
    const hasCalls = toolCallsOf(message).length > 0;
    if (outputSchema && finishReason === 'content_filter') throw refused(attempt);
    if (!hasCalls && !this.#state.pausedText) checkAnswer(attempt, finishReason);
    if (!outputSchema || (hasCalls && !this.#state.toolsOff)) return { attempt, fact };

    const value = await readOutput((this.#state.pausedText ?? '') + finalTextOf(message), finishReason, outputSchema);
    this.run.output = { value };
    return { attempt, fact: { ...fact, output: toJson(value) } };
  }

  async failed(attempt: Attempt, error: AgentError): Promise<number | undefined> {
    const next = isBadAnswer(error) ? this.#askAgain(attempt, error) : this.#tryAgain(error);
    if (next || error.code === 'OUTPUT_INVALID') return this.#goOn(attempt, error, next);
    // What follows can take requests of its own, so it waits until the attempts have ended.
    this.#unexplained = this.#refusal(attempt, error);
    return undefined;
  }

  aborted(attempt: Attempt, error: AgentError): Promise<void> {
    return this.record(attempt, { type: 'round.abort', ...this.#failure(attempt, error) });
  }

  /** After a failure that no retry mends: compacts, takes out what is refused, or turns to a fallback. Else it throws. */
  async lookIntoRefusal(): Promise<void> {
    const refusal = this.#unexplained;
    if (!refusal) return;
    const { run, config } = this;
    const { modelIndex, hasFailed } = this.#state;
    const cause = mayBeCurable(refusal, this.#state) ? await diagnose(run, refusal, config.retry) : undefined;
    const { attempt } = refusal;
    const error = cause?.type === 'size' ? asOverflow(refusal.error) : refusal.error;
    if (run.signal.aborted) return this.aborted(attempt, error);

    if (cause?.type === 'reload-tool') {
      await this.#goOn(attempt, error, { delayMs: 0, modelIndex, takesNoTools: currentModel(run, config).modelId });
      return;
    }
    const fallback = this.#fallback();
    // A fallback may be able to see what this model refuses, so it gets its chance first.
    const takesOut = cause?.type === 'content' && (!fallback || hasFailed);
    const next = takesOut ? { delayMs: 0, modelIndex, remedy: cause.remedy } : await this.#shrink(refusal, error);
    await this.#goOn(attempt, error, next ?? fallback);
  }

  /** Commits what came of an attempt, with its trace. */
  record(attempt: Attempt, fact: RoundEndFact | RetryFact | RoundAbortFact): Promise<void> {
    const { prefix, edited } = this.round;
    const trace = attemptTrace(attempt, fact);
    const prompt = { hash: prefix.hash, data: prefix.data };
    return this.run.commit({ fact, trace: { ...trace, data: { ...trace.data, edited }, prompt } });
  }

  /** Records a failure and what follows it. Resolves to the wait before another attempt, if this round makes one. */
  async #goOn(attempt: Attempt, error: AgentError, next: NextAttempt | undefined): Promise<number | undefined> {
    const { modelIndex } = this.#state;
    if (next) {
      const { delayMs, remedy, ...internal } = next;
      const failure = this.#failure(attempt, error);
      await this.record(attempt, { ...failure, type: 'retry', attempt: attempt.number, delayMs, internal });
      if (remedy) await this.run.commit({ fact: remedy });
    } else {
      await this.aborted(attempt, error);
    }
    const event = { source: 'model', attempt: attempt.number, willRetry: next !== undefined } as const;
    const reported = next ? error : givingUp(attempt, error);
    this.run.reported.add(reported);
    await this.run.hooks.after('error', () => ({ error: reported, ...event }));
    if (!next) throw reported;
    // Another model has another window, so the context is fitted afresh. Before that, the driver checks the limits.
    return next.modelIndex === modelIndex && !this.run.isOverspent ? next.delayMs : undefined;
  }

  #failure(attempt: Attempt, error: AgentError) {
    return { round: this.round.number, error: errorInfo(error), usage: attempt.usage(error) };
  }

  #askAgain(attempt: Attempt, error: AgentError): NextAttempt | undefined {
    const { modelIndex, notes, view } = this.#state;
    const tries = notes.filter(({ after }) => after === view?.length).length + 1;
    if (tries >= this.config.retry.maxOutputAttempts) return undefined;
    return { delayMs: 0, modelIndex, notes: correctionFor(attempt, error, this.config.prompts) };
  }

  #tryAgain(error: AgentError): NextAttempt | undefined {
    const { retry } = this.config;
    const delayMs = retryDelay(this.#fallback() ? impatient(retry) : retry, error, ++this.#failures);
    return delayMs === undefined ? undefined : { delayMs, modelIndex: this.#state.modelIndex };
  }

  #fallback(): NextAttempt | undefined {
    const modelIndex = this.#state.modelIndex + 1;
    return modelIndex < this.config.models.length ? { delayMs: 0, modelIndex } : undefined;
  }

  async #shrink({ attempt: { request }, tokens }: Refusal, error: AgentError): Promise<NextAttempt | undefined> {
    const { run, config } = this;
    const { modelIndex, overflows } = this.#state;
    if (error.code !== 'CONTEXT_OVERFLOW' || !config.compaction || overflows >= MAX_OVERFLOWS) return undefined;
    const window = await learnWindow(run, currentModel(run, config), { error, request, tokens: tokens.all });
    return { delayMs: 0, modelIndex, mustShrink: true, window };
  }

  #refusal(attempt: Attempt, error: AgentError): Refusal {
    const { run, round } = this;
    const state = this.#state;
    const counted = countTokens(state, round.prefix);
    const { prefix, view } = estimatesOf(state, round.prefix);
    return {
      attempt,
      error,
      tokens: { all: counted, messages: Math.max(view, counted - prefix) },
      async requestWith(rewrites) {
        const changed = { ...state, view: rewritten(state.view, rewrites) };
        if (rewrites.length > 0) changed.intactFrom = state.view?.length ?? 0;
        const edited = await editsByHooks(run, changed);
        return requestOf(changed, run.runState.setup, round.prefix, { provider: attempt.model.provider, edited });
      },
    };
  }
}

/** OpenAI's models can say what they are about to do before they answer. */
function finalTextOf(message: AssistantMessage): string {
  const final = message.content.filter((part) => part.type === 'text' && part.metadata?.phase === 'final_answer');
  return textOf(final.length > 0 ? { ...message, content: final } : message);
}

/** Asking again would be paid for, and refused again. */
function refused({ model, message, warnings }: Attempt): AgentError {
  const reason = [...warnings, textOf(message).slice(0, 500)].join(' ').trim();
  return new AgentError(
    'MODEL_REJECTED',
    `${model.modelId} refused to answer, or a content filter stopped it. ${reason}`.trim(),
  );
}

function asOverflow({ message, cause }: AgentError): AgentError {
  const [said] = message.split('\n');
  return new AgentError('CONTEXT_OVERFLOW', `${said}\nThe request is too large: a short one is accepted.`, { cause });
}

function givingUp(attempt: Attempt, error: AgentError): AgentError {
  if (error.code !== 'OUTPUT_INVALID') return finalError(error, attempt.number);
  const message = `The model's answer does not fit the output schema: ${error.message}\nSimplify the schema, or raise retry.maxOutputAttempts.`;
  return new AgentError(error.code, message, { cause: { text: textOf(attempt.message) } });
}
