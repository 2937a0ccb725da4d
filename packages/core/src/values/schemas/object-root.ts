import { isObject, type Json, type JsonObject } from '../json.js';
import { branchesOf, resolveReference } from './json-schema.js';

/** OpenAI and Anthropic refuse a request in which any tool has one of these at its root. */
const REFUSED_AT_ROOT = ['anyOf', 'oneOf', 'allOf', 'not', 'enum', 'const', '$ref'];
const CHOICE_HEADING = 'Give one of these sets of arguments:';

interface Shape {
  /** For each name, what the alternatives say of it. */
  properties: Map<string, Json[]>;
  required: string[];
}

/** A tool's schema as one plain object. It allows more than a union did, so input is still validated by the original. */
export function withObjectRoot(schema: JsonObject): JsonObject {
  if (!REFUSED_AT_ROOT.some((keyword) => keyword in schema)) return { properties: {}, ...schema, type: 'object' };

  const { properties, required } = shapeOf(schema, schema, []);
  const kept = Object.entries(schema).filter(([keyword]) => !REFUSED_AT_ROOT.includes(keyword));
  const choices = branchesOf(schema, 'anyOf', 'oneOf').map((branch) => describe(branch, schema));
  const description = [schema.description, choices.length > 1 && `${CHOICE_HEADING} ${choices.join('; ')}`];
  return {
    ...Object.fromEntries(kept),
    ...(description.some(Boolean) && { description: description.filter(Boolean).join('\n') }),
    type: 'object',
    properties: Object.fromEntries(Array.from(properties, ([name, schemas]) => [name, anyOf(schemas)])),
    required,
  };
}

function shapeOf(schema: JsonObject, root: JsonObject, within: JsonObject[]): Shape {
  const shapesOf = (parts: unknown[]) =>
    parts.flatMap((part) =>
      isObject(part) && !within.includes(part as JsonObject)
        ? shapeOf(part as JsonObject, root, [...within, schema])
        : [],
    );
  const own: Shape = {
    properties: new Map(Object.entries(schema.properties ?? {}).map(([name, each]) => [name, [each]])),
    required: Array.isArray(schema.required) ? schema.required.map(String) : [],
  };
  const all = [own, ...shapesOf([resolveReference(root, schema.$ref), ...branchesOf(schema, 'allOf')])];
  const choices = shapesOf(branchesOf(schema, 'anyOf', 'oneOf'));
  const inEveryChoice = choices[0]?.required.filter((name) => choices.every((each) => each.required.includes(name)));

  const properties = new Map<string, Json[]>();
  for (const [name, schemas] of [...all, ...choices].flatMap((shape) => [...shape.properties])) {
    properties.set(name, [...(properties.get(name) ?? []), ...schemas]);
  }
  return { properties, required: [...new Set([...all.flatMap((shape) => shape.required), ...(inEveryChoice ?? [])])] };
}

/** The values of a discriminator become one list. */
function anyOf(schemas: Json[]): Json {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  const [first] = distinct as [JsonObject];
  if (distinct.length === 1) return first;
  const isConstant = (schema: Json) => isObject(schema) && 'const' in schema && schema.type === first.type;
  if (!distinct.every(isConstant)) return { anyOf: distinct };
  const { const: _constant, ...rest } = first;
  return { ...rest, enum: distinct.map((schema) => (schema as JsonObject).const as Json) };
}

/** Such as `{ action: "move", to, note? }`. */
function describe(branch: JsonObject, root: JsonObject): string {
  const { properties, required } = shapeOf(branch, root, []);
  const fields = [...new Set([...properties.keys(), ...required])].map((name) => {
    const [schema] = properties.get(name) ?? [];
    if (isObject(schema) && 'const' in schema) return `${name}: ${JSON.stringify(schema.const)}`;
    return required.includes(name) ? name : `${name}?`;
  });
  return [`{ ${fields.join(', ')} }`, branch.description && `(${branch.description})`].filter(Boolean).join(' ');
}
