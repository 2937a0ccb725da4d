import { randomUUID } from 'node:crypto';
import type { GenerateRequest } from '../extensions/tool.js';
import type { Job, JobUsage, Thread } from '../journal/store.js';
import { toModel } from '../models/ai-sdk.js';
import { type AttemptRecorder, askForText } from '../models/generate-text.js';
import { retryPolicy } from '../models/retry.js';
import { checkKeys, type KeysOf, keysOf } from '../values/checks.js';
import { AgentError, invalidOptions } from '../values/errors.js';
import type { AgentConfig } from './run/config.js';

const KEYS: KeysOf<GenerateRequest> = keysOf('prompt', 'system', 'model', 'maxOutputTokens');

/** A job under way, and its conversation as it was when the job began. */
interface RunningJob {
  job: Job;
  seen: Thread;
  signal: AbortSignal;
}

/** A job's request to a model. The job holds no lease on the conversation, so its attempts are stored beside the journal. */
export async function generateForJob(config: AgentConfig, running: RunningJob, request: GenerateRequest) {
  checkKeys('generate', request, KEYS);
  const { models, retry = retryPolicy(undefined) } = config.program;
  const model = request.model ? toModel(request.model) : models?.[0];
  if (!model) throw invalidOptions(`The plugin ${running.job.plugin} needs a \`model\`, since the agent has none.`);
  running.signal.throwIfAborted();
  return askForText(model, request, retry, recorderFor(config, running));
}

function recorderFor({ store }: AgentConfig, { job, seen, signal }: RunningJob): AttemptRecorder {
  const { conversationId, runId, userId, agent, plugin } = job;
  return {
    signal,
    async record(attempt, error) {
      const { startedAt } = attempt;
      const spent: JobUsage = {
        ...{ id: randomUUID(), conversationId, runId, userId, agent, plugin, startedAt },
        durationMs: Math.max(0, Date.now() - startedAt),
        usage: attempt.usage(error),
        errorCode: error?.code,
      };
      await store.commit({ type: 'spend', conversationId, seen, spent }).catch(ignoreDeleted);
    },
  };
}

function ignoreDeleted(error: unknown): void {
  if (!AgentError.is(error, 'CONVERSATION_NOT_FOUND')) throw error;
}
