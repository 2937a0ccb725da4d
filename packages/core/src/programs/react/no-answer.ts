import type { Attempt } from '../../models/attempt.js';
import { hasLeakedCall } from '../../models/leaked-calls.js';
import type { FinishReason } from '../../models/model.js';
import { PLACEHOLDER_REPLY } from '../../models/turns.js';
import { AgentError } from '../../values/errors.js';
import { tryParseJson } from '../../values/json.js';
import { type Message, textOf } from '../../values/messages.js';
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
