import { toModel } from '../models/ai-sdk.js';
import { askForText, type Witness } from '../models/generate-text.js';
import type { Model } from '../models/model.js';
import type { RetryPolicy } from '../models/retry.js';
import { runAfter } from '../runtime/run/hook-runner.js';
import type { SideRequest } from '../runtime/run/program.js';
import type { Run } from '../runtime/run/run.js';
import { errorInfo, invalidOptions } from '../values/errors.js';
import { checkKeys, type KeysOf } from '../values/known-keys.js';
import { wrappedModel } from './react/config.js';
import { attemptTrace } from './react/traces.js';

const KEYS: KeysOf<SideRequest> = {
  prompt: true,
  system: true,
  model: true,
  maxOutputTokens: true,
  purpose: true,
  signal: true,
};

/** A request beside the conversation, such as a search or a summary. It is retried, traced and counted like any other. */
export async function generate(
  run: Run,
  usual: { model: Model | undefined; retry: RetryPolicy },
  side: SideRequest,
): Promise<string> {
  checkKeys('generate', side, KEYS);
  const model = side.model ? toModel(side.model) : usual.model;
  if (!model) throw invalidOptions(`${run.host.name} needs a model for this.`);
  return askForText(wrappedModel(run, model), side, usual.retry, witnessOf(run, side.purpose));
}

/** Traces and counts the attempts at such a request. */
export function witnessOf(run: Run, purpose: string): Witness {
  return {
    halted: run.halts.raised,
    async record(attempt, error, willRetry) {
      const fact = {
        type: 'model.usage',
        purpose,
        usage: attempt.usage(error),
        error: error && errorInfo(error),
      } as const;
      if (run.journal.isWritable) {
        await run.commit({ fact, trace: attemptTrace(run, attempt, { ...fact, round: run.state.rounds }) });
      }
      if (!error || willRetry === undefined) return;
      await runAfter(run, 'error', () => ({ error, source: 'model', attempt: attempt.number, willRetry }) as const);
    },
  };
}
