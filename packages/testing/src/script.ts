import type { FinishReason, ReportedUsage } from 'agentx-ts';
import { checkKeys, type KeysOf } from '#core';

export interface ScriptedCall {
  name: string;
  /** Default `{}`. */
  input?: object;
  /** The raw text instead of `input`, to script arguments that are cut off or malformed. */
  arguments?: string;
  id?: string;
}

export interface ReplyScript {
  /** A list is streamed piece by piece. A string is streamed word by word. */
  text?: string | string[];
  reasoning?: string;
  toolCalls?: ScriptedCall[];
  /** Default: `tool_calls` if there are calls, otherwise `stop`. */
  finishReason?: FinishReason;
  /** Null reports none. */
  usage?: ReportedUsage | null;
  /** A wait before each piece of text. */
  delayMs?: number;
}

const REPLY_KEYS: KeysOf<ReplyScript> = {
  text: true,
  reasoning: true,
  toolCalls: true,
  finishReason: true,
  usage: true,
  delayMs: true,
};
const USAGE_KEYS: KeysOf<ReportedUsage> = {
  inputTokens: true,
  cacheWriteTokens: true,
  longCacheWriteTokens: true,
  webSearches: true,
  cost: true,
  outputTokens: true,
  cachedInputTokens: true,
  reasoningTokens: true,
};
export const CALL_KEYS: KeysOf<ScriptedCall> = { name: true, input: true, arguments: true, id: true };

export function checkReply(reply: ReplyScript, callKeys: Record<string, true> = CALL_KEYS): void {
  checkKeys('A scripted reply', reply, REPLY_KEYS);
  checkKeys("A scripted reply's usage", reply.usage ?? undefined, USAGE_KEYS);
  for (const call of reply.toolCalls ?? []) checkKeys('A scripted call', call, callKeys);
}

/** Replies in order, or a function that chooses each one from the request. */
export type Script<Request, Reply> = readonly Reply[] | ((request: Request, index: number) => Reply | Promise<Reply>);

export async function replyFrom<Request, Reply>(script: Script<Request, Reply>, request: Request, index: number) {
  if (typeof script === 'function') return script(request, index);
  const reply = script[index];
  if (reply === undefined) throw new Error(`The script has ${script.length} replies, and request ${index + 1} came.`);
  return reply;
}

export function piecesOf(text: string | string[] = []): string[] {
  return typeof text === 'string' ? (text.match(/\s*\S+|\s+$/g) ?? []) : text;
}

export function argumentsOf(call: ScriptedCall): string {
  return call.arguments ?? JSON.stringify(call.input ?? {});
}

export function finishReasonOf({ finishReason, toolCalls }: ReplyScript): FinishReason {
  return finishReason ?? (toolCalls?.length ? 'tool_calls' : 'stop');
}
