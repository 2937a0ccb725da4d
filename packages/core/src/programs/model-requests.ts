import type { NewEntry } from '../journal/batch.js';
import { toModel } from '../models/ai-sdk.js';
import type { Attempt } from '../models/attempt.js';
import { type AttemptRecorder, askForText, TEXT_KEYS } from '../models/generate-text.js';
import type { Model } from '../models/model.js';
import type { RetryPolicy } from '../models/retry.js';
import type { ProgramContext, SideRequest } from '../runtime/run/program.js';
import { checkKeys, type KeysOf } from '../values/checks.js';
import { describeCause, type ErrorInfo, errorInfo, hookFailed, invalidOptions } from '../values/errors.js';
import type { AssistantMessage } from '../values/messages.js';
import type { Usage } from '../values/usage.js';

const KEYS: KeysOf<SideRequest> = { ...TEXT_KEYS, model: true, purpose: true };

/** A request beside the conversation, such as a search or a summary. It is retried, traced and counted like any other. */
export async function generate(
  run: ProgramContext,
  usual: { model: Model | undefined; retry: RetryPolicy },
  side: SideRequest,
): Promise<string> {
  checkKeys('generate', side, KEYS);
  const model = side.model ? toModel(side.model) : usual.model;
  if (!model) throw invalidOptions(`${run.runState.agent} needs a model for this.`);
  return askForText(wrappedModel(run, model), side, usual.retry, recorderFor(run, side.purpose));
}

/** Traces and counts the attempts at such a request. */
export function recorderFor(run: ProgramContext, purpose: string): AttemptRecorder {
  return {
    signal: run.signal,
    async record(attempt, error, willRetry) {
      const usage = attempt.usage(error);
      const fact = { type: 'model.usage', purpose, usage, error: error && errorInfo(error) } as const;
      const trace = attemptTrace(attempt, { ...fact, round: run.runState.rounds });
      if (!run.hasEnded) await run.commit({ fact, trace });
      if (!error || willRetry === undefined) return;
      await run.hooks.after('error', () => ({ error, source: 'model', attempt: attempt.number, willRetry }) as const);
      if (willRetry && run.isOverspent) throw error;
    },
  };
}

/** What a model attempt's trace row holds. The rest is rebuilt from the journal. */
export interface AttemptData {
  round: number;
  attempt: number;
  provider: string;
  firstChunkMs?: number;
  usage: Usage;
  error?: ErrorInfo;
  cause?: string;
  /** Set for a request beside the conversation, whose prompt is not kept. */
  purpose?: string;
  /** What such a request, or a failed attempt, produced. */
  partial?: AssistantMessage;
}

/** The trace row for what came of an attempt. */
export function attemptTrace(
  { model, number: attempt, startedAt, firstChunkMs, message, failure }: Attempt,
  { type, round, usage, error, purpose }: { type: string } & Pick<AttemptData, 'round' | 'usage' | 'error' | 'purpose'>,
): NonNullable<NewEntry['trace']> {
  const cause = failure instanceof Error ? describeCause(failure) : undefined;
  const partial = type !== 'round.end' && message.content.length > 0 ? message : undefined;
  const data: AttemptData = {
    round,
    attempt,
    provider: model.provider,
    firstChunkMs,
    usage,
    error,
    purpose,
    cause,
    partial,
  };
  return { kind: 'model', name: model.modelId, startedAt, data };
}

/** The model inside the plugins' `wrapModel`, the first outermost. */
export function wrappedModel(run: ProgramContext, model: Model): Model {
  return run.hooks.plugins.all.reduceRight((inner, plugin) => {
    try {
      return plugin.wrapModel
        ? withTermsOf(inner, plugin.wrapModel(inner, run.hooks.guardContext(plugin.name)))
        : inner;
    } catch (cause) {
      throw hookFailed(`wrapModel of ${plugin.name} threw`, cause);
    }
  }, model);
}

/** A wrapper that still names the same model has its price and shares its rate limit, whether or not it has copied them. */
function withTermsOf(inner: Model, outer: Model): Model {
  const { provider, modelId, contextWindow, startsInReasoning } = outer;
  if (provider !== inner.provider || modelId !== inner.modelId) return outer;
  const { price = inner.price, rateLimitKey = inner.rateLimitKey ?? inner } = outer;
  return { provider, modelId, contextWindow, startsInReasoning, price, rateLimitKey, stream: outer.stream.bind(outer) };
}
