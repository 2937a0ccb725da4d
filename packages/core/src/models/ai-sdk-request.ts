import type { LanguageModelV4, LanguageModelV4CallOptions } from '@ai-sdk/provider';
import { type Message, textOf, toolCallsOf } from '../values/messages.js';
import { withFilesAtHand } from './ai-sdk-files.js';
import { markCacheBreakpoints, toSdkPrompt } from './ai-sdk-prompt.js';
import { withoutStaleSignatures } from './claude.js';
import { type ChunkListener, type ModelRequest, USER_AGENT } from './model.js';
import { forAnyServer, forcedChoice, isClaude, isDeepSeek, providerToolsOn } from './provider-rules.js';

/** A request as that model's `doStream` takes it. */
export async function callOptions(
  model: LanguageModelV4,
  given: ModelRequest,
  emit: ChunkListener,
  abortSignal: AbortSignal,
) {
  const request = await withFilesAtHand(mendedFor(model, given), model, abortSignal);
  const { toolChoice: _choice, ...settings } = request.settings;
  const prompt = toSdkPrompt(request, isDeepSeek(model.modelId));
  if (cachesByMarks(model) && !settings.providerOptions?.anthropic?.cacheControl) markCacheBreakpoints(prompt);
  const headers = { 'user-agent': USER_AGENT };
  const options: LanguageModelV4CallOptions = { ...settings, prompt, ...toolsOf(request, emit), headers, abortSignal };

  const { outputSchema } = request;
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

/** Bedrock takes calls and results only beside tools that may be called, so its package would drop them. */
export function needsCallsInWords({ provider }: LanguageModelV4, request: ModelRequest): boolean {
  if (provider !== 'amazon-bedrock') return false;
  const hasTools = request.tools.length > 0 || request.providerTools !== undefined;
  return hasTools ? request.toolsOff : request.messages.some(({ role }) => role === 'tool');
}

function mendedFor(model: LanguageModelV4, given: ModelRequest): ModelRequest {
  if (needsCallsInWords(model, given)) {
    return { ...given, messages: given.messages.map(inWords), tools: [], providerTools: undefined };
  }
  const request = { ...given, messages: withoutStaleSignatures(given) };
  // Behind a chat-completions provider there can be any server.
  return model.provider.endsWith('.chat') ? forAnyServer(request) : request;
}

function inWords(message: Message): Message {
  if (message.role === 'user') return message;
  if (message.role === 'tool') {
    const text = `Result of ${message.toolName}:\n${textOf(message)}`;
    return { role: 'user', content: [{ type: 'text', text }, ...(message.files ?? [])] };
  }
  const calls = toolCallsOf(message).map(
    ({ toolName, input }) => `(I called ${toolName} with ${JSON.stringify(input)}.)`,
  );
  return { ...message, content: [{ type: 'text', text: [textOf(message), ...calls].join('\n').trim() }] };
}

/** Bedrock refuses marks for the oldest of them. */
function cachesByMarks({ provider, modelId }: LanguageModelV4): boolean {
  const isTooOld = provider === 'amazon-bedrock' && /claude-(instant|v2|3-(haiku|sonnet|opus|5-sonnet))/.test(modelId);
  return (provider.includes('anthropic') || isClaude(modelId)) && !isTooOld;
}

function toolsOf(request: ModelRequest, emit: ChunkListener): Pick<LanguageModelV4CallOptions, 'tools' | 'toolChoice'> {
  const builtIn = providerToolsOn('aiSdk', request, emit);
  const tools = [
    ...request.tools.map((spec) => ({ type: 'function' as const, ...spec })),
    ...builtIn.map(({ name, definition }) => ({ type: 'provider' as const, name, ...definition })),
  ];
  const choice = request.toolsOff ? 'none' : (forcedChoice(request, 'aiSdk') ?? 'auto');
  if (tools.length === 0) return {};
  return {
    tools,
    toolChoice: typeof choice === 'string' ? { type: choice } : { type: 'tool', toolName: choice.toolName },
  };
}
