import { isDeepStrictEqual } from 'node:util';
import type { Proposal } from '../../journal/state.js';
import { suggestion } from '../../values/checks.js';
import { isObject, type Json, type JsonObject, resultToJson } from '../../values/json.js';
import { alternativesOf, itemSchema, propertySchema } from '../../values/schemas/json-schema.js';
import type { HiddenParams } from '../run/hidden-params.js';
import type { ReadyTool } from '../run/toolbox.js';

/** A validated value as a person sees it, without the hidden parameters. */
function asShown(hidden: HiddenParams, tool: ReadyTool, value: unknown, source: JsonObject): JsonObject {
  const json = resultToJson(isObject(value) ? hidden.without(tool, value as JsonObject) : value);
  return hidden.redactBeyond(isObject(json) ? json : { value: json }, source) as JsonObject;
}

/** An edit may leave out a field, provided that the tool gets the value which was shown for it. */
export function isAsApproved(
  hidden: HiddenParams,
  tool: ReadyTool,
  { input, source = input, shown, schemaHash }: Proposal & { shown: JsonObject; schemaHash?: string },
  value: unknown,
): boolean {
  const actual = asShown(hidden, tool, value, source);
  const stillThere = Object.entries(shown).filter(([name]) => Object.hasOwn(actual, name));
  const approved = hidden.without(tool, { ...Object.fromEntries(stillThere), ...input });
  return schemaHash === hidden.schemaHashOf(tool) && isDeepStrictEqual(actual, approved);
}

/** Throws if the schema would not make the same of it a second time. */
export async function propose(
  hidden: HiddenParams,
  tool: ReadyTool,
  given: JsonObject,
  value: unknown,
): Promise<Proposal> {
  const input = asShown(hidden, tool, value, given);
  // The last keeps a default that is made afresh each time, such as an id, beside a field that is converted.
  for (const source of [input, given, { ...input, ...given }]) {
    const again = await hidden.validate(tool, source).catch(() => undefined);
    const isSame = again && !again.issues && isDeepStrictEqual(asShown(hidden, tool, again.value, source), input);
    if (isSame) return source === input ? { input } : { input, source };
  }
  throw new Error('its schema makes something different of the input each time, so no approval could hold for it');
}

/** Says which field of a person's edit the schema does not have. It would be dropped, and a default would run instead. */
export function unknownFieldIn(
  root: JsonObject,
  edit: Json,
  shown: unknown,
  described: unknown[] = [root],
): string | undefined {
  if (typeof edit !== 'object' || edit === null) return undefined;
  const schemas = described.flatMap((schema) => (isObject(schema) ? alternativesOf(root, schema as JsonObject) : []));
  const names = schemas.flatMap(({ properties }) => Object.keys(properties ?? {}));
  const isOpen = names.length === 0 || schemas.some((each) => each.additionalProperties || each.patternProperties);

  for (const [key, item] of Object.entries(edit)) {
    const before = typeof shown === 'object' && shown !== null ? shown[key as keyof object] : undefined;
    const isKnown = Array.isArray(edit) || isOpen || names.includes(key) || before !== undefined;
    if (!isKnown) return `there is no field "${key}". ${suggestion(key, names)}`;
    const below = schemas.map((each) =>
      Array.isArray(edit) ? itemSchema(each, Number(key)) : propertySchema(each, key),
    );
    const problem = unknownFieldIn(root, item, before, [...new Set(below)]);
    if (problem) return problem;
  }
  return undefined;
}
