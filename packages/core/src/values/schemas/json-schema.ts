import { isObject, type Json, type JsonObject } from '../json.js';

const COMBINATORS = ['allOf', 'anyOf', 'oneOf'];
/** Keywords whose value is a schema or a list of schemas. */
const HOLD_SCHEMAS = new Set([
  ...COMBINATORS,
  'items',
  'prefixItems',
  'additionalProperties',
  'not',
  'if',
  'then',
  'else',
]);
/** Keywords whose value is schemas by name. */
const HOLD_NAMED_SCHEMAS = new Set(['properties', 'patternProperties', '$defs', 'definitions']);

/** Fills in what JSON Schema lets one leave out and providers do not. The meaning stays the same. */
export function portableSchema({ $schema: _dialect, ...schema }: JsonObject): JsonObject {
  return mapSchemas(schema, fill);
}

/** Whether a JSON Schema can be a tool's input: providers want an object at its root. */
export function describesObject(schema: JsonObject): boolean {
  const isOtherType = (branch: JsonObject) => branch.type !== undefined && ![branch.type].flat().includes('object');
  return isObject(schema) && !rootBranches(schema).some(isOtherType);
}

/** The names of the arguments that a schema declares, in any of its branches. */
export function propertyNames(schema: JsonObject): Set<string> {
  return new Set(rootBranches(schema).flatMap(({ properties }) => Object.keys(properties ?? {})));
}

export function withoutProperties(schema: JsonObject, names: readonly string[]): JsonObject {
  const copy = structuredClone(schema);
  for (const branch of rootBranches(copy)) {
    for (const name of names) {
      if (isObject(branch.properties)) delete branch.properties[name];
    }
    if (Array.isArray(branch.required)) branch.required = branch.required.filter((name) => !names.includes(`${name}`));
  }
  return copy;
}

/** Copies a schema with itself and each schema in it passed through `change`, the innermost first. */
export function mapSchemas(schema: JsonObject, change: (schema: JsonObject) => JsonObject): JsonObject {
  const visit = (each: Json): Json => {
    if (Array.isArray(each)) return each.map(visit);
    return isObject(each) ? mapSchemas(each, change) : each;
  };
  return change(
    mapValues(schema, (value, keyword) => {
      if (HOLD_SCHEMAS.has(keyword)) return visit(value);
      return HOLD_NAMED_SCHEMAS.has(keyword) && isObject(value) ? mapValues(value, visit) : value;
    }),
  );
}

function fill(schema: JsonObject): JsonObject {
  const filled = { ...schema };
  // Servers write `required: null`, or `required: true` on a property as the oldest entries did.
  if (!Array.isArray(filled.required)) delete filled.required;
  const types = [schema.type].flat();
  if (types.includes('object')) filled.properties ??= {};
  if (types.includes('array')) filled.items ??= {};
  return filled;
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

function rootBranches(root: JsonObject): JsonObject[] {
  return alternativesOf(root, root);
}

/** A schema, and each one that describes the same value through a combinator or a local reference. */
export function alternativesOf(root: JsonObject, schema: JsonObject): JsonObject[] {
  const branches = new Set([schema]);
  for (const branch of branches) {
    for (const child of [resolveReference(root, branch.$ref), ...branchesOf(branch, ...COMBINATORS)]) {
      if (isObject(child)) branches.add(child as JsonObject);
    }
  }
  return [...branches];
}

export function branchesOf(schema: JsonObject, ...combinators: string[]): JsonObject[] {
  return combinators.flatMap((keyword) => schema[keyword] ?? []).filter(isObject) as JsonObject[];
}

export function propertySchema(
  { properties, patternProperties, additionalProperties }: JsonObject,
  key: string,
): unknown {
  if (isObject(properties) && Object.hasOwn(properties, key)) return properties[key];
  return patternProperties ? undefined : additionalProperties;
}

/** Drafts differ in where they put the schemas of a tuple. */
export function itemSchema({ prefixItems, items, additionalItems }: JsonObject, index: number): unknown {
  if (Array.isArray(items)) return items[index] ?? additionalItems;
  return (Array.isArray(prefixItems) ? prefixItems[index] : undefined) ?? items;
}

export function resolveReference(root: JsonObject, reference: Json | undefined): unknown {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined;
  const keys = reference.split('/').slice(1);
  return keys.reduce<unknown>((node, key) => (isObject(node) ? node[key] : undefined), root);
}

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
