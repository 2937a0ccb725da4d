import type {
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import { type AssistantPart, type FilePart, type Message, type ToolMessage, textOf } from '../values/messages.js';
import { cacheMarksIn } from './claude.js';
import type { ModelRequest } from './model.js';

type SdkAssistantPart = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'][number];

/** Our messages as an AI SDK prompt. `needsReasoningField` is DeepSeek's rule, for the SDK's compatible provider. */
export function toSdkPrompt(
  { system, messages }: Pick<ModelRequest, 'system' | 'messages'>,
  needsReasoningField = false,
): LanguageModelV4Message[] {
  const prompt: LanguageModelV4Message[] = system ? [{ role: 'system', content: system }] : [];
  for (const message of messages) {
    const converted = toSdkMessage(message);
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

const CACHE_MARKS = {
  anthropic: { cacheControl: { type: 'ephemeral' } },
  bedrock: { cachePoint: { type: 'default' } },
};

/** Marks the system prompt and the ends of the last two requests, in the words of each package that reaches Claude. */
export function markCacheBreakpoints(prompt: LanguageModelV4Message[]): void {
  for (const index of [prompt.findIndex(({ role }) => role === 'system'), ...cacheMarksIn(prompt)]) {
    const message = prompt[index];
    if (message) message.providerOptions = { ...message.providerOptions, ...CACHE_MARKS };
  }
}

function hasReasoning(parts: SdkAssistantPart[]): boolean {
  return parts.some((part) => part.type === 'reasoning' && part.text);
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
