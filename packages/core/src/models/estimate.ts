import { estimateTokenCount } from 'tokenx';
import { type AssistantPart, type Message, textOf } from '../journal/messages.js';
import type { ModelRequest, ReportedUsage } from './model.js';
import type { Usage } from './usage.js';

const TOKENS_PER_MESSAGE = 4;
/** About what providers charge for a picture of ordinary size. */
const TOKENS_PER_FILE = 1000;

const counted = new WeakMap<object, number>();

/** What the provider reported, with an estimate in place of each figure that it left out. */
export function completeUsage(given: ReportedUsage, request: ModelRequest, reply: Message): Usage {
  const isCount = ([, value]: [string, number]) => Number.isSafeInteger(value) && value >= 0;
  const reported: ReportedUsage = Object.fromEntries(Object.entries(given).filter(isCount));
  // No request is empty, so a server that reports zero input does not count at all.
  const inputTokens = reported.inputTokens || estimateRequest(request);
  const outputReported = reported.inputTokens ? reported.outputTokens : reported.outputTokens || undefined;
  const outputTokens = outputReported ?? estimateMessage(reply);
  return {
    inputTokens,
    outputTokens,
    totalTokens: inputTokens + outputTokens,
    cachedInputTokens: reported.cachedInputTokens ?? 0,
    reasoningTokens: reported.reasoningTokens ?? 0,
    estimated: !reported.inputTokens || outputReported === undefined,
  };
}

function estimateRequest({ system = '', tools, messages }: ModelRequest): number {
  let tokens = countOnce(tools, () => estimateTokenCount(JSON.stringify(tools))) + estimateTokenCount(system);
  for (const message of messages) tokens += TOKENS_PER_MESSAGE + countOnce(message, estimateMessage);
  return tokens;
}

function estimateMessage(message: Message): number {
  if (message.role !== 'tool') return message.content.reduce((sum, part) => sum + estimatePart(part), 0);
  return estimateTokenCount(textOf(message)) + (message.files?.length ?? 0) * TOKENS_PER_FILE;
}

function estimatePart(part: AssistantPart): number {
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return estimateTokenCount(part.text);
    case 'tool-call':
      return estimateTokenCount(`${part.toolName} ${part.broken?.text ?? JSON.stringify(part.input)}`);
    case 'file':
      return TOKENS_PER_FILE;
    case 'opaque':
      return 0;
  }
}

function countOnce<Value extends object>(value: Value, count: (value: Value) => number): number {
  const tokens = counted.get(value) ?? count(value);
  counted.set(value, tokens);
  return tokens;
}
