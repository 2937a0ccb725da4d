import { AgentError, messageOf } from '../values/errors.js';
import { hasRespeltInteger, type Json, quoteLongNumbers, toJson, tryParseExactJson } from '../values/json.js';
import { validateFromModel } from '../values/schemas/from-model.js';
import { type CompiledSchema, describeIssues } from '../values/schemas/schema.js';
import type { FinishReason } from './model.js';

/** Finds, repairs and validates a structured answer. Throws OUTPUT_INVALID with what is wrong. */
export async function readOutput(text: string, finishReason: FinishReason, schema: CompiledSchema): Promise<unknown> {
  if (finishReason === 'length') throw invalid('it was cut off by the output limit (maxOutputTokens).');
  if (finishReason === 'content_filter') throw invalid("it was cut off by the provider's content filter.");

  const options = { isSpeltAsParsed: !hasRespeltInteger(text) };
  let problem: string | undefined;
  for (const candidate of await candidatesIn(text.trim())) {
    const validation = await validateFromModel(schema, candidate, options).catch((error) =>
      Promise.reject(invalid(messageOf(error))),
    );
    if (!validation.issues) return validation.value;
    problem ??= describeIssues(validation.issues);
  }
  throw invalid(problem ?? 'it is not one complete, valid JSON value.');
}

/** The whole text, a fenced block, an object amid prose, or a list on lines of its own: prose has brackets too. */
async function candidatesIn(text: string): Promise<Json[]> {
  const whole = tryParseExactJson(text);
  if (whole !== undefined) return [whole];

  // JSON5 forgives quotes, commas and comments. Unlike a repair, it never makes up a value or an ending.
  const { default: json5 } = await import('json5');
  const fenced = /```[a-z]*\s([\s\S]*)```/i.exec(text)?.[1];
  const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const list = /^\[[\s\S]*\]\r?$/m.exec(text)?.[0];
  return [text, fenced, list, object].flatMap((part = '') => {
    try {
      if (hasUnknownEscape(part)) return [];
      json5.parse(part);
      return [toJson(json5.parse(quoteLongNumbers(part)))];
    } catch {
      return [];
    }
  });
}

/** JSON5 drops the backslash of an escape that it does not know, as in a Windows path or a regular expression. */
function hasUnknownEscape(text: string): boolean {
  return text.replace(/\\["'\\/bfnrtu]/g, '').includes('\\');
}

function invalid(problem: string): AgentError {
  return new AgentError('OUTPUT_INVALID', problem);
}
