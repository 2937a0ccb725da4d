import { literalPattern } from '../values/patterns.js';
import type { ToolSpec } from './model.js';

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
  const untagged = tools.length > 0 ? untaggedCallTo(tools) : undefined;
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
  const known = untaggedCalls.get(tools);
  if (known) return known;
  const name = `(${tools.map((tool) => literalPattern(tool.name)).join('|')})`;
  const pattern = anyOf([
    String.raw`"(name|tool|function)"\s*:\s*"${name}"\s*,\s*"(arguments|parameters|input|args)"\s*:`,
    String.raw`(^|\n)(functions\.|call:)?${name}(:\d+|\[ARGS\])?\{`,
    String.raw`(^|\n)Action: ${name}\s+Action Input:`,
    String.raw`^\s*\[?${name}\([\s\S]*\)\]?\s*$`,
  ]);
  untaggedCalls.set(tools, pattern);
  return pattern;
}

function anyOf(sources: string[]): RegExp {
  return new RegExp(sources.join('|'), 'i');
}
