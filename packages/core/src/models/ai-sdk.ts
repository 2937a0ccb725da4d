import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { checkKeys } from '../values/checks.js';
import { AgentError, invalidOptions, messageOf } from '../values/errors.js';
import { isObject, type JsonObject, toJson } from '../values/json.js';
import { cached } from '../values/maps.js';
import type { ProviderMetadata } from '../values/messages.js';
import { forGrammars } from '../values/schemas/for-grammars.js';
import { markCacheBreakpoints, toSdkPrompt } from './ai-sdk-prompt.js';
import { classifyFailure, isClosedConnection, printableUrl } from './classify.js';
import type { Model, ModelChunk, ModelRequest, ToolSpec } from './model.js';
import { finishReasonOf, isDeepSeek, takingTurns } from './provider-rules.js';

/** Any AI SDK `LanguageModel`: a provider's model object, or a gateway id such as `openai/gpt-5`. */
export type AiSdkModel =
  | string
  | { specificationVersion: string; provider: string; modelId: string; doStream(options: never): PromiseLike<unknown> };

const mendedTools = new WeakMap<readonly ToolSpec[], ToolSpec[]>();

/** Agents take AI SDK models as they are. Wrap one yourself only to set these options. */
export function aiSdkModel(
  source: AiSdkModel,
  options: Pick<Model, 'contextWindow' | 'startsInReasoning'> = {},
): Model {
  checkKeys('aiSdkModel', options, { contextWindow: true, startsInReasoning: true });
  const { provider, modelId } = typeof source === 'string' ? { provider: 'gateway', modelId: source } : source;
  let current: Promise<LanguageModelV4> | undefined;

  return {
    ...options,
    provider,
    modelId,
    async stream(request, emit, signal) {
      current ??= toCurrentSpecification(source);
      const model = await current;
      try {
        const send = async () => model.doStream({ ...callOptions(model, request), abortSignal: signal });
        // A kept-alive connection may have been closed as it was being used again, as llama.cpp does after each stream.
        const { stream } = await send().catch((error) => (wasUnanswered(error) ? send() : Promise.reject(error)));
        const reader = stream.getReader();
        const translate = translator(emit);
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
  throw invalidOptions('model must be openaiCompatible(...), a preset, or an AI SDK language model.');
}

/** `ai` takes long to import, and is only needed for an id or an older provider. */
async function toCurrentSpecification(source: AiSdkModel): Promise<LanguageModelV4> {
  if (typeof source !== 'string' && source.specificationVersion === 'v4') return source as LanguageModelV4;
  const { gateway, wrapLanguageModel } = await import('ai');
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  const model = typeof source === 'string' ? provider.languageModel(source) : (source as LanguageModelV4);
  return wrapLanguageModel({ model, middleware: [] });
}

/** Behind a chat-completions provider there can be any server, with any chat template. */
function forAnyServer(request: ModelRequest): ModelRequest {
  const { messages, tools, outputSchema } = request;
  const mended = cached(mendedTools, tools, () =>
    tools.map((spec) => ({ ...spec, inputSchema: forGrammars(spec.inputSchema) })),
  );
  return {
    ...request,
    messages: takingTurns(messages),
    tools: mended,
    outputSchema: outputSchema && forGrammars(outputSchema),
  };
}

function callOptions(model: LanguageModelV4, given: ModelRequest): LanguageModelV4CallOptions {
  const request = model.provider.endsWith('.chat') ? forAnyServer(given) : given;
  const { settings, tools, toolsOff, outputSchema } = request;
  const options: LanguageModelV4CallOptions = { ...settings, prompt: toSdkPrompt(request, isDeepSeek(model.modelId)) };
  if (/anthropic/.test(model.provider + model.modelId) && !settings.providerOptions?.anthropic?.cacheControl) {
    markCacheBreakpoints(options.prompt);
  }
  if (tools.length > 0) {
    options.tools = tools.map((spec) => ({ type: 'function', ...spec }));
    options.toolChoice = { type: toolsOff ? 'none' : 'auto' };
  }
  const isStructured = outputSchema?.type === 'object';
  if (isStructured) options.responseFormat = { type: 'json', name: 'answer', schema: outputSchema };
  const defaults = {
    // OpenAI's strict mode refuses any schema with an optional field, and the answer is validated here anyway.
    ...(isStructured && { strictJsonSchema: false }),
    // Otherwise earlier replies go back as references to OpenAI's copies, which expire after 30 days.
    ...(model.provider.endsWith('.responses') && { store: false }),
  };
  if (Object.keys(defaults).length > 0) {
    const name = settings.providerOptions?.azure && model.provider.startsWith('azure') ? 'azure' : 'openai';
    options.providerOptions = {
      ...settings.providerOptions,
      [name]: { ...defaults, ...settings.providerOptions?.[name] },
    };
  }
  return options;
}

function translator(emit: (chunk: ModelChunk) => void): (part: LanguageModelV4StreamPart) => void {
  // Providers reuse a block's id once it has ended, so each start makes a new one.
  const blocks = new Map<string, string>();
  let started = 0;

  return (part) => {
    switch (part.type) {
      case 'text-start':
      case 'reasoning-start':
        blocks.set(`${part.type[0]}${part.id}`, String(started++));
        return emitBlock(part, '');
      case 'text-delta':
      case 'reasoning-delta':
        return emitBlock(part, part.delta);
      case 'text-end':
      case 'reasoning-end':
        return emitBlock(part, '');
      case 'tool-input-start':
        return emit({ type: 'progress', beginsCall: true });
      case 'tool-input-delta':
        return emit({ type: 'progress', length: part.delta.length });
      case 'tool-call': {
        if (part.providerExecuted) return emit({ type: 'progress' });
        const { toolCallId: providerId, toolName, input } = part;
        return emit({ type: 'tool-call', providerId, toolName, arguments: input, metadata: metadataOf(part) });
      }
      case 'file': {
        const file = { type: part.type, mediaType: part.mediaType, metadata: metadataOf(part) };
        if (part.data.type === 'url') return emit({ type: 'part', part: { ...file, url: String(part.data.url) } });
        const { data } = part.data;
        const base64 = typeof data === 'string' ? data : Buffer.from(data).toString('base64');
        return emit({ type: 'part', part: { ...file, base64 } });
      }
      case 'custom': {
        const value = toJson({ type: part.type, kind: part.kind, providerOptions: part.providerMetadata });
        return emit({ type: 'part', part: { type: 'opaque', value: value as JsonObject } });
      }
      case 'finish':
        return emitFinish(part, emit);
    }
  };

  function emitBlock(part: { type: string; id: string; providerMetadata?: object }, text: string): void {
    const metadata = metadataOf(part);
    if (!text && !metadata) return;
    const type = part.type[0] === 't' ? 'text' : 'reasoning';
    emit({ type, text, block: blocks.get(`${part.type[0]}${part.id}`) ?? part.id, metadata });
  }
}

function emitFinish(
  { usage, finishReason }: LanguageModelV4StreamPart & { type: 'finish' },
  emit: (chunk: ModelChunk) => void,
): void {
  emit({
    type: 'usage',
    usage: {
      inputTokens: usage.inputTokens.total,
      outputTokens: usage.outputTokens.total,
      cachedInputTokens: usage.inputTokens.cacheRead,
      reasoningTokens: usage.outputTokens.reasoning,
    },
  });
  if (endedProperly(finishReason)) {
    const { unified, raw } = finishReason;
    emit({ type: 'finish', reason: finishReasonOf(unified === 'other' ? (raw ?? unified) : unified) });
  }
}

/** Providers emit `finish` even when the connection just closed; then they have no reason to pass on. */
function endedProperly({ unified, raw }: LanguageModelV4FinishReason): boolean {
  return unified === 'other' ? raw !== undefined : unified !== 'error' && unified !== 'interrupted';
}

function metadataOf({ providerMetadata }: { providerMetadata?: object }): ProviderMetadata | undefined {
  return providerMetadata && (toJson(providerMetadata) as ProviderMetadata);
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
  const message = `${modelId} failed: ${messageOf(error)}`;
  if (error.name === 'AI_LoadAPIKeyError') return new AgentError('MODEL_AUTH', message, { cause: error });
  if (typeof error.statusCode === 'number') {
    return classifyFailure({ source: modelId, status: error.statusCode, body: messageOf(error), cause: error });
  }
  // This is how fetch reports a connection that broke while the body was being read.
  const brokeOff = error instanceof TypeError && error.cause !== undefined;
  return brokeOff ? new AgentError('MODEL_TRUNCATED', message, { cause: error }) : error;
}
