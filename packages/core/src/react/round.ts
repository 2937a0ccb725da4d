import { wasTrimmed } from '../compaction/measure.js';
import { AgentError, errorInfo } from '../errors.js';
import type { RetryFact, RoundAbortFact, RoundEndFact } from '../journal/facts.js';
import { type Message, textOf, toolCallsOf } from '../journal/messages.js';
import { toJson } from '../json.js';
import { Attempt } from '../models/attempt.js';
import { type Asker, attemptUntilDone } from '../models/attempts.js';
import type { FinishReason } from '../models/model.js';
import { finalError, retryDelay } from '../models/retry.js';
import { NO_USAGE } from '../models/usage.js';
import { itsTurn } from '../pacing.js';
import { takeNotes } from '../plugins/notes.js';
import { runAfter, runBefore } from '../plugins/run-hooks.js';
import type { Run } from '../run/run.js';
import { currentModel, type ReactConfig, wrappedModel } from './config.js';
import { fitContext } from './context.js';
import type { ReactState } from './fold.js';
import { editsBetween } from './message-edits.js';
import { readOutput } from './output.js';
import type { StoredPrefix } from './prefix.js';
import { messagesOf, requestOf } from './request.js';
import { type AttemptData, attemptTrace } from './traces.js';

const MAX_OVERFLOWS = 4;

type NextAttempt = { delayMs: number } & RetryFact['internal'];
type Reply = { attempt: Attempt; fact: RoundEndFact };

/** One request to the model, through as many attempts as it takes. */
export async function performRound(run: Run<ReactState>, config: ReactConfig, toolsOff: boolean): Promise<void> {
  const number = run.state.rounds + 1;
  if (run.host.plugins.noting.length > 0) await takeNotes(run);
  const fitted = await fitContext(run, config).catch((error) => tryLargerModel(run, config, error));
  if (!fitted) return;
  const { prefix, maxOutputTokens } = fitted;
  const edited = await editsByHooks(run, number);
  // An edit is for one request, so it breaks the prefix as a change of instructions does.
  const promptHash = edited ? `${prefix.hash} edited in ${run.journal.head}` : prefix.hash;
  await run.commit({
    fact: { type: 'round.start', round: number, internal: { promptHash, toolsOff, maxOutputTokens } },
  });

  const round = new Round(run, config, { number, prefix, edited });
  const reply = await attemptUntilDone(round, config.retry, run.halts.raised);
  if (!reply) return;
  await itsTurn();
  await round.record(reply.attempt, reply.fact);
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

async function editsByHooks(run: Run<ReactState>, round: number): Promise<AttemptData['edited']> {
  if (run.host.plugins.hooks('beforeReasoning').length === 0) return undefined;
  const original = messagesOf(run.folded.program, run.state.setup);
  const { messages } = await runBefore(run, 'beforeReasoning', { round, messages: original }, (event, change) => {
    if (change.messages !== undefined) event.messages = change.messages as Message[];
  });
  const edits = editsBetween(original, messages);
  return edits && { edits, length: original.length };
}

class Round implements Asker<Reply> {
  #failuresOfModel = 0;

  constructor(
    private readonly run: Run<ReactState>,
    private readonly config: ReactConfig,
    private readonly round: { number: number; prefix: StoredPrefix; edited: AttemptData['edited'] },
  ) {}

  get #state(): ReactState {
    return this.run.folded.program;
  }

  begin(number: number): Attempt {
    const { run, config, round } = this;
    const model = wrappedModel(run, currentModel(run, config));
    const request = requestOf(this.#state, run.state.setup, round.prefix, {
      provider: model.provider,
      edited: round.edited,
    });
    return new Attempt(number, model, request, (type, text) => run.emit({ type, text }));
  }

  async accept(attempt: Attempt, finishReason: FinishReason): Promise<Reply> {
    const { message } = attempt;
    const usage = attempt.usage();
    const fact: RoundEndFact = { type: 'round.end', round: this.round.number, message, finishReason, usage };
    if (!usage.estimated && wasTrimmed(attempt.request.messages, usage.inputTokens)) {
      fact.internal = { wasTrimmed: true };
    }
    const { outputSchema } = this.run;
    const isAnswer = this.#state.toolsOff || toolCallsOf(message).length === 0;
    if (!outputSchema || !isAnswer) return { attempt, fact };

    const value = await readOutput(textOf(message), finishReason, outputSchema);
    this.run.output = { value };
    return { attempt, fact: { ...fact, output: toJson(value) } };
  }

  async failed(attempt: Attempt, error: AgentError): Promise<number | undefined> {
    const { modelIndex } = this.#state;
    const next = error.code === 'OUTPUT_INVALID' ? this.#askAgain(attempt, error) : this.#tryAgain(error);
    if (next) {
      const { delayMs, ...internal } = next;
      await this.record(attempt, {
        ...this.#failure(attempt, error),
        type: 'retry',
        attempt: attempt.number,
        delayMs,
        internal,
      });
    } else {
      await this.aborted(attempt, error);
    }
    const event = { source: 'model', attempt: attempt.number, willRetry: next !== undefined } as const;
    const reported = next ? error : givingUp(attempt, error);
    this.run.reported.add(reported);
    await runAfter(this.run, 'error', () => ({ error: reported, ...event }));
    if (!next) throw reported;
    // The round starts again, so that its context is fitted afresh.
    const hasOtherWindow = currentModel(this.run, this.config).contextWindow !== attempt.model.contextWindow;
    return next.mustShrink || (hasOtherWindow && next.modelIndex !== modelIndex) ? undefined : next.delayMs;
  }

  aborted(attempt: Attempt, error: AgentError): Promise<void> {
    return this.record(attempt, { type: 'round.abort', ...this.#failure(attempt, error) });
  }

  /** Commits what came of an attempt, with its trace. */
  record(attempt: Attempt, fact: RoundEndFact | RetryFact | RoundAbortFact): Promise<void> {
    const { prefix, edited } = this.round;
    const trace = {
      ...attemptTrace(this.run, attempt, fact, edited),
      prompt: { hash: prefix.hash, data: prefix.data },
    };
    return this.run.commit({ fact, trace });
  }

  #failure(attempt: Attempt, error: AgentError) {
    return { round: this.round.number, error: errorInfo(error), usage: attempt.usage(error) };
  }

  #tryAgain(error: AgentError): NextAttempt | undefined {
    const { modelIndex, overflows } = this.#state;
    const canShrink = this.config.compaction && overflows < MAX_OVERFLOWS;
    if (error.code === 'CONTEXT_OVERFLOW' && canShrink) return { delayMs: 0, modelIndex, mustShrink: true };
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
}

function givingUp(attempt: Attempt, error: AgentError): AgentError {
  if (error.code !== 'OUTPUT_INVALID') return finalError(error, attempt.number);
  const message = `The model's answer does not fit the output schema: ${error.message}\nSimplify the schema, or raise retry.maxOutputAttempts.`;
  return new AgentError(error.code, message, { cause: { text: textOf(attempt.message) } });
}
