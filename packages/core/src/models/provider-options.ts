import { isObject, type Json, type JsonObject } from '../values/json.js';
import type { ChunkListener } from './model.js';

/** How the options of the AI SDK's provider differ from a wire's fields, apart from their camel case. */
export interface OptionNames {
  /** Options that the wire has inside another field, under the given name. */
  nested: Record<string, [field: string, name: string]>;
  /** Options that only steer the AI SDK's own code, which the provider would refuse. */
  unused: string[];
  /** Fields whose keys are the user's own. */
  verbatim: string[];
}

/** A client's `extraBody`, with `providerOptions` over it. Those may have the wire's names or the AI SDK's. */
export function extraFields(
  extraBody: JsonObject | undefined,
  options: JsonObject = {},
  { nested, unused, verbatim }: OptionNames,
  emit: ChunkListener,
): JsonObject {
  const fields = { ...extraBody };
  for (const [name, value] of Object.entries(options)) {
    if (unused.includes(name)) {
      emit({ type: 'warning', message: `Only the AI SDK's provider takes ${name}, so it was left out.` });
    } else if (value !== null && value !== undefined) {
      const [field, inner] = nested[name] ?? [snakeCase(name)];
      const given = verbatim.includes(field) ? value : withSnakeCaseKeys(value, verbatim);
      fields[field] = inner ? { ...(fields[field] as JsonObject), [inner]: given } : given;
    }
  }
  return fields;
}

function withSnakeCaseKeys(value: Json, verbatim: string[]): Json {
  if (Array.isArray(value)) return value.map((each) => withSnakeCaseKeys(each, verbatim));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => [
    snakeCase(key),
    verbatim.includes(key) ? each : withSnakeCaseKeys(each, verbatim),
  ]);
  return Object.fromEntries(entries);
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
