import { AgentError, messageOf } from '../errors.js';
import { type Json, tryParseJson } from '../json.js';
import type { FinishReason } from '../models/model.js';
import { type CompiledSchema, describeIssues } from '../schema/schema.js';

/** Finds, repairs and validates a structured answer. Throws OUTPUT_INVALID with what is wrong. */
export async function readOutput(text: string, finishReason: FinishReason, schema: CompiledSchema): Promise<unknown> {
  if (finishReason === 'length') throw invalid('it was cut off by the output limit (maxOutputTokens).');
  if (finishReason === 'content_filter') throw invalid("it was cut off by the provider's content filter.");

  let problem: string | undefined;
  for await (const candidate of candidatesIn(text.trim())) {
    const validation = await schema.validate(candidate).catch((error) => Promise.reject(invalid(messageOf(error))));
    if (!validation.issues) return validation.value;
    problem ??= describeIssues(validation.issues);
  }
  throw invalid(problem ?? 'it is not complete JSON.');
}

/** The whole text if it is JSON; otherwise a fenced block, or what lies between the outermost brackets. */
async function* candidatesIn(text: string): AsyncGenerator<Json> {
  const whole = tryParseJson(text);
  if (whole !== undefined) {
    yield whole;
    return;
  }
  const fenced = /```[a-z]*\s([\s\S]*)```/i.exec(text)?.[1]?.trim();
  const bracketed = text.slice(text.search(/[[{]/), Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1);
  for (const part of new Set([fenced, bracketed])) {
    const value = part ? (tryParseJson(part) ?? (await repair(part))) : undefined;
    if (value !== undefined) yield value;
  }
}

/** Mends quotes, commas and comments. A repair that closes a bracket would pass off half an answer as whole. */
async function repair(text: string): Promise<Json | undefined> {
  if (!/^[[{]/.test(text)) return undefined;
  const { jsonrepair } = await import('jsonrepair');
  const closers = (json: string) => json.replace(/[^\]}]/g, '').length;
  try {
    const repaired = jsonrepair(text);
    return closers(repaired) === closers(text) ? tryParseJson(repaired) : undefined;
  } catch {
    return undefined;
  }
}

function invalid(problem: string): AgentError {
  return new AgentError('OUTPUT_INVALID', problem);
}
