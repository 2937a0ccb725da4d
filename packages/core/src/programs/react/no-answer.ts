import type { Attempt } from '../../models/attempt.js';
import type { FinishReason, ToolSpec } from '../../models/model.js';
import { PLACEHOLDER_REPLY } from '../../models/provider-rules.js';
import { AgentError } from '../../values/errors.js';
import { tryParseJson } from '../../values/json.js';
import { cached } from '../../values/maps.js';
import { type Message, textOf } from '../../values/messages.js';
import { literalPattern } from '../../values/patterns.js';
import type { Prompts } from '../prompts.js';

/** Invisible characters, stray think tags, and Mistral's thoughts. */
const NOT_WORDS = /\p{Cf}|<\/think>|^\s*\[THINK\].*?(\[\/THINK\]|$)/gsu;

/** Throws MODEL_NO_ANSWER for a reply without calls that says nothing, or that has a call in its text. */
export function checkAnswer({ message, model, request }: Attempt, finishReason: FinishReason): void {
  const text = textOf(message);
  // A structured answer may well look like a call, or hold markup in a string. Its schema judges it, and an empty one too.
  const isStructured = request.outputSchema !== undefined;
  const hasCall = isStructured
    ? hasLeakedCall(text, []) && tryParseJson(text) === undefined
    : hasLeakedCall(text, request.tools);
  if (hasCall) {
    const advice = request.toolsOff
      ? 'It had been told to answer, since it had reached maxRounds.'
      : "Check that the server's chat template and tool-call parser fit the model.";
    throw noAnswer(`${model.modelId} wrote a tool call as text, which is never run. ${advice}`, text);
  }
  const isEmpty = saysNothing(text) && !message.content.some(({ type }) => type === 'file');
  if (!isEmpty || isStructured || finishReason === 'content_filter') return;
  const wasCut = finishReason === 'length';
  const why = wasCut
    ? 'reached its output limit before it had answered. Raise maxOutputTokens.'
    : 'gave an empty reply.';
  throw noAnswer(`${model.modelId} ${why}`, text);
}

export function isBadAnswer({ code }: AgentError): boolean {
  return code === 'MODEL_NO_ANSWER' || code === 'OUTPUT_INVALID';
}

/** What the model is shown when it is asked again. Markup is not quoted back, which would only teach the habit. */
export function correctionFor({ message, request }: Attempt, error: AgentError, prompts: Prompts): Message[] {
  const fromUser = (text: string): Message => ({ role: 'user', content: [{ type: 'text', text }] });
  if (error.code === 'OUTPUT_INVALID') {
    const said = { ...message, content: message.content.filter(({ type }) => type !== 'tool-call') };
    return [said, fromUser(prompts.invalidOutput(error.message))];
  }
  const mayCall = request.tools.length > 0 && !request.toolsOff;
  return [fromUser(saysNothing(textOf(message)) ? prompts.emptyReply : prompts.callInText(mayCall))];
}

function saysNothing(text: string): boolean {
  return ['', PLACEHOLDER_REPLY].includes(text.replace(NOT_WORDS, '').trim());
}

function noAnswer(message: string, text: string): AgentError {
  return new AgentError('MODEL_NO_ANSWER', message, { cause: { text } });
}

/**
 * How the families of open models write a call. A server whose parser misses one leaves it in the text. Each must be
 * followed by the rest of a call, so that a sentence which only names a tag is not taken for one.
 */
const CALL_MARKUP = anyOf([
  // Hermes and Qwen, GLM, MiniMax, Seed, Granite and others.
  /<(\w+:)?(tool_?calls?|tool_use|function_?calls?)>\s*([{[<]|[\w.-]+\s*([<({]|$)|$)/.source,
  /[}>]\s*<\/(\w+:)?(tool_?call|function_?calls?)>\s*$/.source,
  // Qwen3-Coder and Llama, then Claude's style.
  /<(function=[\w.-]+|(\w+:)?invoke name="[\w.-]+")>?\s*([<{]|$)/.source,
  // Mistral.
  /\[TOOL_CALLS\]\s*([{[]|[\w.-]+[[{])/.source,
  // The special tokens of Kimi, DeepSeek, Gemma, Llama and gpt-oss.
  /<[|｜](tool[_▁]calls?|DSML|python_tag)[^<>]{0,60}>(?![ .,;:)])/.source,
  /<start_function_call>\w|<\|channel\|>\w|\bto=functions\.\w/.source,
]);
/** Fenced, inline, HTML and indented code, and block quotes. */
const QUOTED = /```[\s\S]*?```|~~~[\s\S]*?~~~|`[^`\n]+`|<code>.{0,2000}?<\/code>|^(> | {4}|\t).*/gm;
const ONE_FENCE = /^```(\w*)\s((?:(?!```)[\s\S])*)```$/;
/** A longer reply is not one call in a fence, and is not worth matching as one. */
const MAX_FENCE_LENGTH = 100_000;

const untaggedCalls = new WeakMap<readonly ToolSpec[], RegExp>();

/** Whether a reply's text holds a call that its server failed to parse. One that it quotes amid other words does not count. */
export function hasLeakedCall(reply: string, tools: readonly ToolSpec[]): boolean {
  const untagged = tools.length > 0 ? cached(untaggedCalls, tools, untaggedCallTo) : undefined;
  const [, language, fenced] = (untagged && reply.length < MAX_FENCE_LENGTH && ONE_FENCE.exec(reply.trim())) || [];
  if (language === 'tool_code' || language === 'tool_call') return true;
  if (fenced !== undefined) {
    const namesTool = () => tools.some(({ name }) => fenced.includes(name));
    return untagged?.test(fenced) || (CALL_MARKUP.test(fenced) && namesTool());
  }
  const hasCall = (text: string) => CALL_MARKUP.test(text) || (untagged?.test(text) ?? false);
  // JSON has indented lines of its own.
  return hasCall(reply) && (/^\s*[[{]/.test(reply) || hasCall(reply.replace(QUOTED, '…')));
}

/** Some calls have no tags, or have lost them as special tokens. Those are known by the name of a real tool. */
function untaggedCallTo(tools: readonly ToolSpec[]): RegExp {
  const name = `(${tools.map((tool) => literalPattern(tool.name)).join('|')})`;
  return anyOf([
    String.raw`"(name|tool|function)"\s*:\s*"${name}"\s*,\s*"(arguments|parameters|input|args)"\s*:`,
    String.raw`(^|\n)(functions\.|call:)?${name}(:\d+|\[ARGS\])?\{`,
    String.raw`(^|\n)Action: ${name}\s+Action Input:`,
    String.raw`^\s*\[?${name}\([\s\S]*\)\]?\s*$`,
  ]);
}

function anyOf(sources: string[]): RegExp {
  return new RegExp(sources.join('|'), 'i');
}
