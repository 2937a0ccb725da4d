import { AgentError } from 'agentx-ts';
import { describeIssues, type Issue, messageOf } from 'agentx-ts/kit';
import { decodeBuffer } from 'encoding-sniffer';
import json5 from 'json5';
import type { z } from 'zod';

/** An object, or JSON as text or as a file's bytes. Trailing commas, comments and single quotes are all right. */
export type ConfigSource<Config> = Config | string | Uint8Array;

const MAX_CONFIG_LENGTH = 4 * 1024 * 1024;

/** `what` names the thing in an error, such as "The chain's config". */
export function readConfig<Config>(source: unknown, schema: z.ZodType<Config>, what: string): Config {
  const isText = typeof source === 'string' || source instanceof Uint8Array;
  const result = schema.safeParse(isText ? parse(source, what) : source);
  if (result.success) return result.data;
  throw invalidConfig(
    what,
    result.error.issues.map(({ path, message }) => ({ path: path.map(String), message })),
  );
}

export function invalidConfig(what: string, issues: Issue[]): AgentError {
  return new AgentError('INVALID_CONFIG', `${what} is not valid. ${describeIssues(issues)}`, { cause: { issues } });
}

function parse(source: string | Uint8Array, what: string): unknown {
  try {
    if (source.length > MAX_CONFIG_LENGTH) throw new Error(`it is longer than the limit of ${MAX_CONFIG_LENGTH}`);
    const text =
      typeof source === 'string'
        ? source
        : decodeBuffer(Buffer.from(source), { defaultEncoding: 'utf-8', maxBytes: 3 });
    if (text.includes('\uFFFD')) throw new Error('it is not UTF-8');
    // As it comes when it is copied from a chat or a README.
    return json5.parse(text.replace(/^\s*```\w*|```\s*$/g, ''), onlyFinite);
  } catch (cause) {
    throw new AgentError('INVALID_CONFIG', `${what} cannot be read: ${messageOf(cause).replace('JSON5: ', '')}.`, {
      cause,
    });
  }
}

/** JSON5 allows NaN and Infinity, which would be stored as null. */
function onlyFinite(key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
  return value;
}
