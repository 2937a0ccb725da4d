import type { LanguageModelV4, LanguageModelV4CallOptions } from '@ai-sdk/provider';
import { MAX_VALUE_LENGTH } from '../values/checks.js';
import { AgentError, messageOf } from '../values/errors.js';
import { type AssistantPart, type FilePart, type Message, textOf, toolCallsOf } from '../values/messages.js';
import { markCacheBreakpoints, toSdkPrompt } from './ai-sdk-prompt.js';
import { printableUrl } from './classify.js';
import { type ChunkListener, type ModelRequest, USER_AGENT } from './model.js';
import {
  checkOpenAIChatTools,
  forAnyServer,
  forcedChoice,
  isClaude,
  isDeepSeek,
  providerToolsOn,
} from './provider-rules.js';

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

function mendedFor({ provider }: LanguageModelV4, request: ModelRequest): ModelRequest {
  if (provider === 'openai.chat') checkOpenAIChatTools(request);
  // Behind a chat-completions provider there can be any server.
  if (provider.endsWith('.chat')) return forAnyServer(request);
  // Bedrock takes calls and results only beside tools that may be called, so its package would drop them.
  const wouldDropResults = provider === 'amazon-bedrock' && (request.toolsOff || request.tools.length === 0);
  return wouldDropResults ? { ...request, messages: request.messages.map(inWords), tools: [] } : request;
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
  const choice = request.toolsOff ? 'none' : (forcedChoice(request) ?? 'auto');
  return tools.length > 0 ? { tools, toolChoice: typeof choice === 'string' ? { type: choice } : choice } : {};
}

const downloads = new WeakMap<FilePart, FilePart>();

/** Fetches each file whose address the provider does not take. The AI SDK refuses addresses on a private network. */
async function withFilesAtHand(request: ModelRequest, model: LanguageModelV4, abortSignal: AbortSignal) {
  const isLink = (part: AssistantPart): part is FilePart & { url: string } =>
    part.type === 'file' && part.url !== undefined;
  const links = request.messages.flatMap((message) =>
    (message.role === 'tool' ? (message.files ?? []) : message.content).filter(isLink),
  );
  if (links.length === 0) return request;

  const supported = Object.entries((await model.supportedUrls) ?? {});
  const isTaken = ({ mediaType, url = '' }: FilePart) =>
    supported.some(
      ([type, patterns]) =>
        mediaType.startsWith(type.replace(/\*(\/\*)?$/, '')) && patterns.some((each) => each.test(url.toLowerCase())),
    );
  const untaken = new Set<FilePart>(links.filter((link) => !isTaken(link)));
  for (const link of untaken) if (!downloads.has(link)) downloads.set(link, await download(link, abortSignal));

  const atHand = <Part>(part: Part) =>
    untaken.has(part as FilePart) ? (downloads.get(part as FilePart) as Part) : part;
  const messages = request.messages.map((message) =>
    message.role === 'tool'
      ? { ...message, files: message.files?.map(atHand) }
      : { ...message, content: message.content.map(atHand) },
  );
  return { ...request, messages: messages as Message[] };
}

async function download({ url = '', mediaType, filename }: FilePart, abortSignal: AbortSignal): Promise<FilePart> {
  const { createDownload } = await import('ai');
  const file = await createDownload({ maxBytes: MAX_VALUE_LENGTH })({ url: new URL(url), abortSignal }).catch(
    (cause) => {
      throw new AgentError(
        'MODEL_REJECTED',
        `The file at ${printableUrl(url)} could not be fetched: ${messageOf(cause)}`,
        { cause },
      );
    },
  );
  const type = mediaType.endsWith('/*') ? (file.mediaType?.split(';')[0] ?? mediaType) : mediaType;
  return { type: 'file', mediaType: type, filename, base64: Buffer.from(file.data).toString('base64') };
}
