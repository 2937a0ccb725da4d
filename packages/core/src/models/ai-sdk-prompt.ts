import type {
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import { isObject } from '../values/json.js';
import { type AssistantPart, type FilePart, type Message, type ToolMessage, textOf } from '../values/messages.js';
import type { ModelRequest } from './model.js';

type SdkAssistantPart = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'][number];

/** Our messages as an AI SDK prompt. `needsReasoningField` is DeepSeek's rule, for the SDK's compatible provider. */
export function toSdkPrompt(
  { system, messages, intactFrom }: Pick<ModelRequest, 'system' | 'messages' | 'intactFrom'>,
  needsReasoningField = false,
): LanguageModelV4Message[] {
  const prompt: LanguageModelV4Message[] = system ? [{ role: 'system', content: system }] : [];
  for (const [index, message] of messages.entries()) {
    const converted = toSdkMessage(index < intactFrom ? withoutBoundThinking(message) : message);
    const previous = prompt.at(-1);
    if (converted.role === 'tool' && previous?.role === 'tool') {
      // Gemini wants all the results of a round in one turn.
      previous.content.push(...converted.content);
      continue;
    }
    if (needsReasoningField && converted.role === 'assistant' && !hasReasoning(converted.content)) {
      converted.providerOptions = { openaiCompatible: { reasoning_content: '' } };
    }
    prompt.push(converted);
  }
  return prompt;
}

/**
 * Anthropic caches only up to marks. These end the system prompt, this request, and the request before it, which a
 * round of many calls would put beyond the twenty blocks that a mark looks back over.
 */
export function markCacheBreakpoints(prompt: LanguageModelV4Message[]): void {
  const beforeLastReply = prompt[prompt.findLastIndex(({ role }) => role === 'assistant') - 1];
  for (const message of [prompt.find(({ role }) => role === 'system'), beforeLastReply, prompt.at(-1)]) {
    if (message) {
      message.providerOptions = { ...message.providerOptions, anthropic: { cacheControl: { type: 'ephemeral' } } };
    }
  }
}

function hasReasoning(parts: SdkAssistantPart[]): boolean {
  return parts.some((part) => part.type === 'reasoning' && part.text);
}

/** Anthropic signs a thinking block together with all that precedes it, and refuses it once that has changed. */
function withoutBoundThinking(message: Message): Message {
  if (message.role !== 'assistant') return message;
  const isBound = (part: AssistantPart) =>
    part.type === 'reasoning' &&
    Object.values(part.metadata ?? {}).some((data) => isObject(data) && (data.signature || data.redactedData));
  return { ...message, content: message.content.filter((part) => !isBound(part)) };
}

function toSdkMessage(message: Message): LanguageModelV4Message {
  switch (message.role) {
    case 'user':
      return {
        role: 'user',
        content: message.content.map((part) =>
          part.type === 'file' ? toSdkFile(part) : { type: 'text', text: part.text },
        ),
      };
    case 'assistant':
      return { role: 'assistant', content: message.content.map(toSdkPart) };
    case 'tool': {
      const { callId: toolCallId, toolName } = message;
      return { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output: toSdkOutput(message) }] };
    }
  }
}

function toSdkPart(part: AssistantPart): SdkAssistantPart {
  if (part.type === 'opaque') return part.value as unknown as SdkAssistantPart;
  const providerOptions = part.metadata as SharedV4ProviderOptions | undefined;
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return { type: part.type, text: part.text, providerOptions };
    case 'tool-call':
      return { type: 'tool-call', toolCallId: part.id, toolName: part.toolName, input: part.input, providerOptions };
    case 'file':
      return { ...toSdkFile(part), providerOptions };
  }
}

function toSdkFile(file: FilePart): LanguageModelV4FilePart {
  const { mediaType, filename } = file;
  if (file.url !== undefined) {
    return { type: 'file', mediaType, filename, data: { type: 'url', url: new URL(file.url) } };
  }
  return { type: 'file', mediaType, filename, data: { type: 'data', data: file.base64 } };
}

function toSdkOutput(message: ToolMessage): LanguageModelV4ToolResultOutput {
  const text = textOf(message);
  if (message.files) return { type: 'content', value: [{ type: 'text', text }, ...message.files.map(toSdkFile)] };
  return { type: message.status === 'ok' ? 'text' : 'error-text', value: text };
}
