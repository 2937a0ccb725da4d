import type { LanguageModelV4 } from '@ai-sdk/provider';
import { checkKeys, keysOf } from '../values/checks.js';
import { AgentError, invalidOptions, messageOf } from '../values/errors.js';
import { isObject } from '../values/json.js';
import { translator } from './ai-sdk-reply.js';
import { callOptions, needsCallsInWords } from './ai-sdk-request.js';
import { classifyFailure, isClosedConnection, printableUrl } from './classify.js';
import { checkPrice } from './cost.js';
import type { ChunkListener, Model } from './model.js';

/** Any AI SDK `LanguageModel`: a provider's model object, or a gateway id such as `openai/gpt-5`. */
export type AiSdkModel =
  | string
  | { specificationVersion: string; provider: string; modelId: string; doStream(options: never): PromiseLike<unknown> };

/** Agents take AI SDK models as they are. Wrap one yourself only to set these options. */
export function aiSdkModel(
  source: AiSdkModel,
  options: Pick<Model, 'contextWindow' | 'price' | 'startsInReasoning'> = {},
): Model {
  checkKeys('aiSdkModel', options, keysOf('contextWindow', 'price', 'startsInReasoning'));
  checkPrice(options.price);
  const { provider, modelId } = typeof source === 'string' ? { provider: 'gateway', modelId: source } : source;
  let current: Promise<LanguageModelV4> | undefined;

  return {
    ...options,
    provider,
    modelId,
    // Its key is hidden, so only agents that were given the same model are known to share one.
    rateLimitKey: source,
    async stream(request, emit, signal) {
      current ??= toCurrentSpecification(source);
      const model = await current;
      try {
        const options = await callOptions(model, request, emit, signal);
        const send = async () => model.doStream(options);
        // A kept-alive connection may have been closed as it was being used again, as llama.cpp does after each stream.
        const { stream } = await send().catch((error) => (wasUnanswered(error) ? send() : Promise.reject(error)));
        const reader = stream.getReader();
        const translate = translator(needsCallsInWords(model, request) ? withoutSignatures(emit) : emit);
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
          if (next.value.type === 'error') throw errorInStream(next.value.error, modelId);
          translate(next.value);
        }
      } catch (error) {
        throw explain(error, modelId);
      }
    },
  };
}

export function toModel(model: Model | AiSdkModel): Model {
  if (typeof model === 'string' || (isObject(model) && 'doStream' in model)) return aiSdkModel(model as AiSdkModel);
  if (isObject(model) && typeof model.stream === 'function') return model as unknown as Model;
  throw invalidOptions(
    'model must be anthropic(...), openai(...), openaiCompatible(...), a preset, or an AI SDK language model.',
  );
}

/** `ai` takes long to import, and is only needed for an id or an older provider. */
async function toCurrentSpecification(source: AiSdkModel): Promise<LanguageModelV4> {
  if (typeof source !== 'string' && source.specificationVersion === 'v4') return source as LanguageModelV4;
  const { gateway, wrapLanguageModel } = await import('ai');
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  const model = typeof source === 'string' ? provider.languageModel(source) : (source as LanguageModelV4);
  return wrapLanguageModel({ model, middleware: [] });
}

/** For thinking that is signed under a prompt which no later request will begin with. */
function withoutSignatures(emit: ChunkListener): ChunkListener {
  return (chunk) => emit(chunk.type === 'reasoning' ? { ...chunk, metadata: undefined } : chunk);
}

function errorInStream(error: unknown, source: string): unknown {
  if (isCallError(error)) return error;
  const body = error instanceof Error ? error.message : JSON.stringify(error);
  return classifyFailure({ source, body, cause: error });
}

interface CallError {
  url: string;
  message: string;
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
}

function isCallError(error: unknown): error is CallError {
  return isObject(error) && error.name === 'AI_APICallError';
}

function wasUnanswered(error: unknown): boolean {
  return isCallError(error) && error.statusCode === undefined && isClosedConnection(error);
}

function explain(error: unknown, modelId: string): unknown {
  if (isCallError(error)) {
    const { url, statusCode, responseHeaders: headers, responseBody, message } = error;
    const status = statusCode === 200 ? undefined : statusCode;
    return classifyFailure({ source: printableUrl(url), status, headers, body: responseBody || message, cause: error });
  }
  if (AgentError.is(error) || !isObject(error)) return error;
  // A gateway wraps the error of its call, which has the headers.
  if (isCallError(error.cause) && error.cause.statusCode !== undefined) return explain(error.cause, modelId);
  const message = `${modelId} failed: ${messageOf(error)}`;
  if (error.name === 'AI_LoadAPIKeyError') return new AgentError('MODEL_AUTH', message, { cause: error });
  if (typeof error.statusCode === 'number') {
    return classifyFailure({ source: modelId, status: error.statusCode, body: messageOf(error), cause: error });
  }
  // This is how fetch reports a connection that broke while the body was being read.
  const brokeOff = error instanceof TypeError && error.cause !== undefined;
  return brokeOff ? new AgentError('MODEL_TRUNCATED', message, { cause: error }) : error;
}
