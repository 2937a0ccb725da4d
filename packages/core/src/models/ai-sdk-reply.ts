import type { LanguageModelV4FinishReason, LanguageModelV4StreamPart, SharedV4Warning } from '@ai-sdk/provider';
import { type JsonObject, toJson, tryParseJson } from '../values/json.js';
import type { ProviderMetadata } from '../values/messages.js';
import type { ChunkListener } from './model.js';
import { finishReasonOf } from './provider-rules.js';

/** Some providers' packages take these for an ordinary end. */
const FLATTENED_REASONS = new Set<unknown>(['pause_turn', 'model_context_window_exceeded']);

/** Turns the parts of one AI SDK stream into model chunks. */
export function translator(emit: ChunkListener): (part: LanguageModelV4StreamPart) => void {
  // Providers reuse a block's id once it has ended, so each start makes a new one.
  const blocks = new Map<string, string>();
  const toolNames = new Map<string, string>();
  let started = 0;

  return (part) => {
    switch (part.type) {
      case 'text-start':
      case 'reasoning-start':
        blocks.set(`${part.type[0]}${part.id}`, String(started++));
        emitBlock(part, '');
        return part.type === 'reasoning-start' ? emit({ type: 'working' }) : undefined;
      case 'text-delta':
      case 'reasoning-delta':
        return emitBlock(part, part.delta);
      case 'text-end':
      case 'reasoning-end':
        return emitBlock(part, '');
      case 'tool-input-start':
        if (part.providerExecuted) return emit({ type: 'working' });
        toolNames.set(part.id, part.toolName);
        return emit({ type: 'tool-delta', block: part.id, toolName: part.toolName, text: '' });
      case 'tool-input-delta': {
        const toolName = toolNames.get(part.id);
        if (toolName === undefined) return emit({ type: 'progress', length: part.delta.length });
        return emit({ type: 'tool-delta', block: part.id, toolName, text: part.delta });
      }
      case 'tool-call': {
        const { toolCallId, toolName, input, providerExecuted } = part;
        if (providerExecuted)
          return keep(part, { toolCallId, toolName, input: tryParseJson(input) ?? {}, providerExecuted });
        const ids = { block: toolCallId, providerId: toolCallId };
        return emit({ type: 'tool-call', ...ids, toolName, arguments: input, metadata: metadataOf(part) });
      }
      case 'tool-result': {
        const { toolCallId, toolName, result: value, isError, preliminary } = part;
        const output = { type: isError ? 'error-json' : 'json', value };
        return preliminary ? emit({ type: 'working' }) : keep(part, { toolCallId, toolName, output });
      }
      case 'source':
        return emit({
          type: 'source',
          source: { url: part.sourceType === 'url' ? part.url : undefined, title: part.title },
        });
      case 'stream-start':
        return part.warnings.forEach((warning) => void emit({ type: 'warning', message: describeWarning(warning) }));
      case 'file': {
        const file = { type: part.type, mediaType: part.mediaType, metadata: metadataOf(part) };
        if (part.data.type === 'url') return emit({ type: 'part', part: { ...file, url: String(part.data.url) } });
        const { data } = part.data;
        const base64 = typeof data === 'string' ? data : Buffer.from(data).toString('base64');
        return emit({ type: 'part', part: { ...file, base64 } });
      }
      case 'custom':
        // It comes with every reply of Claude's, before anything is written, and holds only the usage so far.
        return part.kind === 'anthropic.message_start' ? undefined : keep(part, { kind: part.kind });
      case 'finish':
        return emitFinish(part, emit);
    }
  };

  /** Keeps what only the provider understands, such as its own tool's call or result, in the form in which it goes back. */
  function keep({ type, providerMetadata }: { type: string; providerMetadata?: object }, fields: object): void {
    const value = toJson({ type, ...fields, providerOptions: providerMetadata }) as JsonObject;
    emit({ type: 'part', part: { type: 'opaque', value } });
    emit({ type: 'working' });
  }

  function emitBlock(part: { type: string; id: string; providerMetadata?: object }, text: string): void {
    const metadata = metadataOf(part);
    if (!text && !metadata) return;
    const type = part.type[0] === 't' ? 'text' : 'reasoning';
    emit({ type, text, block: blocks.get(`${part.type[0]}${part.id}`) ?? part.id, metadata });
  }
}

function describeWarning(warning: SharedV4Warning): string {
  if ('message' in warning) return warning.message;
  return warning.details
    ? `${warning.feature}: ${warning.details}`
    : `${warning.feature} is not supported, so it was left out.`;
}

function emitFinish(
  { usage, finishReason }: LanguageModelV4StreamPart & { type: 'finish' },
  emit: ChunkListener,
): void {
  emit({
    type: 'usage',
    usage: {
      inputTokens: usage.inputTokens.total,
      outputTokens: usage.outputTokens.total,
      cachedInputTokens: usage.inputTokens.cacheRead,
      cacheWriteTokens: usage.inputTokens.cacheWrite,
      reasoningTokens: usage.outputTokens.reasoning,
    },
  });
  if (endedProperly(finishReason)) {
    const { unified, raw } = finishReason;
    const isFlattened = unified === 'other' || unified === 'error' || FLATTENED_REASONS.has(raw);
    emit({ type: 'finish', reason: finishReasonOf(raw && isFlattened ? raw : unified) });
  }
}

/** Providers emit `finish` even when the connection just closed; then they have no reason to pass on. */
function endedProperly({ unified, raw }: LanguageModelV4FinishReason): boolean {
  return unified === 'other' || unified === 'error' ? raw !== undefined : unified !== 'interrupted';
}

function metadataOf({ providerMetadata }: { providerMetadata?: object }): ProviderMetadata | undefined {
  return providerMetadata && (toJson(providerMetadata) as ProviderMetadata);
}
