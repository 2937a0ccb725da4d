import type { Validator } from '@cfworker/json-schema';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { AgentError, messageOf } from '../errors.js';
import { isObject, type JsonObject, toJson } from '../json.js';
import { alternativesOf, itemSchema, portableSchema, propertySchema } from './json-schema.js';

/** A plain JSON Schema, or a schema object of the AI SDK. */
export type JsonSchema = (object | { [keyword: string]: unknown }) & { '~standard'?: never };

/** Any Standard Schema (zod, Valibot, ArkType and so on), or a plain JSON Schema. */
export type Schema = StandardSchemaV1 | JsonSchema;

/** The type of a value that has passed the schema. For a JSON Schema, which carries no type, it is `Fallback`. */
export type Infer<Source, Fallback = unknown> = Source extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Source>
  : Source extends { _type: infer Value }
    ? Value
    : Fallback;

export interface Issue {
  path: string[];
  message: string;
}

export type Validation = { value: unknown; issues?: undefined } | { issues: Issue[] };

export interface CompiledSchema {
  /** In a form that every provider accepts. */
  json: JsonObject;
  validate(value: unknown): Promise<Validation>;
}

const MAX_ISSUES_SHOWN = 10;
const AI_SDK_SCHEMA = Symbol.for('vercel.ai.schema');

const compiled = new WeakMap<object, CompiledSchema>();

/** `label` names the schema in an error, such as "The input schema of the tool refund". */
export async function compileSchema(schema: unknown, label: string): Promise<CompiledSchema> {
  try {
    if (!isObject(schema) && typeof schema !== 'function') throw new Error('it is not a Standard or JSON Schema');
    const result = compiled.get(schema) ?? (await compile(schema));
    compiled.set(schema, result);
    return result;
  } catch (cause) {
    throw new AgentError('INVALID_OPTIONS', `${label} cannot be used: ${messageOf(cause)}`, { cause });
  }
}

export function describeIssues(issues: Issue[]): string {
  const shown = issues.slice(0, MAX_ISSUES_SHOWN);
  const lines = shown.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  if (issues.length > shown.length) lines.push(`and ${issues.length - shown.length} more`);
  return lines.join('; ');
}

async function compile(schema: object): Promise<CompiledSchema> {
  if ('~standard' in schema) return fromStandard(schema as StandardSchemaV1);
  if (AI_SDK_SCHEMA in schema || typeof schema === 'function') return fromAiSdk(schema);
  return fromJsonSchema(schema);
}

async function fromStandard(schema: StandardSchemaV1): Promise<CompiledSchema> {
  const standard: StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props> = schema['~standard'];
  const options = describingOptions(standard.vendor);
  const described = standard.jsonSchema?.input(options) ?? (await (await asAiSdkSchema(schema)).jsonSchema);
  return takingNatives(portableSchema(toJson(described) as JsonObject), async (value) => {
    const result = await standard.validate(value);
    if (!result.issues) return { value: result.value };
    return { issues: result.issues.map(({ path = [], message }) => ({ path: path.map(keyOf), message })) };
  });
}

/** Lets a schema that wants dates or big integers take them as JSON has them. */
function takingNatives(json: JsonObject, check: CompiledSchema['validate']): CompiledSchema {
  return {
    json,
    async validate(given) {
      const asGiven = await check(given);
      if (!asGiven.issues) return asGiven;
      const paths = asGiven.issues.map(({ path }) => path);
      const { value, hasChanged, advice } = withNatives(json, given, paths);
      const result = hasChanged ? await check(value) : asGiven;
      if (!result.issues) return result;
      return {
        issues: result.issues.map(({ path, message }) => ({
          path,
          message: advice.get(JSON.stringify(path)) ?? message,
        })),
      };
    },
  };
}

function keyOf(segment: PropertyKey | StandardSchemaV1.PathSegment): string {
  return String(typeof segment === 'object' ? segment.key : segment);
}

async function fromAiSdk(source: object): Promise<CompiledSchema> {
  const schema = await asAiSdkSchema(source);
  const plain = await fromJsonSchema(await schema.jsonSchema);
  const { validate } = schema;
  if (!validate) return plain;
  return takingNatives(plain.json, async (value) => {
    const result = await validate(value);
    return result.success ? { value: result.value } : { issues: [{ path: [], message: result.error.message }] };
  });
}

/** The AI SDK also knows how to describe zod 3 and zod mini, which cannot describe themselves. */
async function asAiSdkSchema(schema: object) {
  const { asSchema } = await import('ai');
  return asSchema(schema as Parameters<typeof asSchema>[0]);
}

async function fromJsonSchema(schema: object): Promise<CompiledSchema> {
  if (holdsStandardSchema(schema))
    throw new Error('it is a plain object with schemas in it. Wrap it, as in z.object({ ... })');
  const json = toJson(schema) as JsonObject;
  // Of a server's hundreds of tools, few are ever called.
  let validator: Validator | undefined;
  return {
    json: portableSchema(json),
    async validate(value) {
      validator ??= new (await import('@cfworker/json-schema')).Validator(structuredClone(json), '2020-12', false);
      const { valid, errors } = validator.validate(value);
      if (valid) return { value };
      // These only say that something beneath them failed, which has an entry of its own.
      const causes = errors.filter(({ keyword }) => !['properties', 'items', '$ref', 'allOf'].includes(keyword));
      const issues = causes.map(({ instanceLocation, error }) => ({
        path: instanceLocation.split('/').slice(1).map(decodeURIComponent),
        message: error,
      }));
      return { issues };
    },
  };
}

/** As a JSON Schema, `{ paid: z.number() }` would have no keyword that is known, and so would allow anything. */
function holdsStandardSchema(schema: object): boolean {
  const parts = [...Object.values(schema), ...Object.values((schema as { properties?: object }).properties ?? {})];
  return parts.some((part) => part?.['~standard'] !== undefined);
}

// JSON has no dates and no big integers. The model is asked for text or digits, which are made into those for the schema.

const DATE = { type: 'string', format: 'date-time' };
const BIG_INTEGER = { type: 'integer', format: 'int64' };
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;
const DATE_ADVICE = 'expected a date such as 2030-01-31, or a time with its offset such as 2030-01-31T09:30:00Z';

/** What makes each library describe those two, and leave any other type that JSON lacks open instead of throwing. */
const LIBRARY_OPTIONS: Record<string, Record<string, unknown>> = {
  zod: {
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }: { zodSchema: { _zod: { def: { type: string } } }; jsonSchema: object }) {
      const { type } = zodSchema._zod.def;
      if (type === 'date') Object.assign(jsonSchema, DATE);
      if (type === 'bigint') Object.assign(jsonSchema, BIG_INTEGER);
    },
  },
  arktype: {
    fallback: {
      date: ({ base }: { base: object }) => ({ ...base, ...DATE }),
      domain: ({ base, domain }: { base: object; domain: string }) =>
        domain === 'bigint' ? { ...base, ...BIG_INTEGER } : base,
      default: ({ base }: { base: object }) => base,
    },
  },
  valibot: {
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema: { type } }: { valibotSchema: { type: string } }) =>
      ({ date: DATE, bigint: BIG_INTEGER })[type],
  },
};

/** The options with which a Standard Schema of that vendor is asked for its JSON Schema. */
export function describingOptions(vendor: string) {
  return { target: 'entry-07', libraryOptions: LIBRARY_OPTIONS[vendor] };
}

/**
 * Makes dates and big integers where the schema describes them, at or under the paths that it has refused. The same
 * description elsewhere is of a field that takes the text itself. `advice` says how to write those that are not readable.
 */
export function withNatives(root: JsonObject, value: unknown, refusedPaths: string[][]) {
  const refused = new Set(refusedPaths.map((path) => JSON.stringify(path)));
  const advice = new Map<string, string>();
  let hasChanged = false;

  function visit(item: unknown, described: unknown[], path: string[], isUnderRefusal: boolean): unknown {
    const schemas = described.flatMap((schema) => (isObject(schema) ? alternativesOf(root, schema as JsonObject) : []));
    if (schemas.length === 0) return item;
    const isRefused = isUnderRefusal || refused.has(JSON.stringify(path));
    const child = (each: unknown, key: string | number, schemaOf: (schema: JsonObject) => unknown) =>
      visit(each, [...new Set(schemas.map(schemaOf))], [...path, String(key)], isRefused);

    if (Array.isArray(item))
      return item.map((each, index) => child(each, index, (schema) => itemSchema(schema, index)));
    if (isObject(item) && Object.getPrototypeOf(item) === Object.prototype) {
      const entries = Object.entries(item);
      return Object.fromEntries(entries.map(([key, each]) => [key, child(each, key, (of) => propertySchema(of, key))]));
    }
    if (!isRefused) return item;

    // A pattern belongs to a field that takes text.
    const has = ({ format }: { format: string }) => schemas.some((each) => each.format === format && !each.pattern);
    const native = (has(DATE) ? dateOf(item) : undefined) ?? (has(BIG_INTEGER) ? bigIntegerOf(item) : undefined);
    if (native !== undefined) hasChanged = true;
    else if (has(DATE)) advice.set(JSON.stringify(path), DATE_ADVICE);
    return native ?? item;
  }

  const changed = visit(value, [root], [], false);
  return { value: changed, hasChanged, advice };
}

/** A time with no offset could be in any zone, and `Date` would make February 30 a day in March. */
function dateOf(value: unknown): Date | undefined {
  const day = typeof value === 'string' ? ISO_DATE.exec(value)?.[1] : undefined;
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  const date = new Date(value as string);
  return Number.isNaN(date.getTime()) ? undefined : date;
}

function bigIntegerOf(value: unknown): bigint | undefined {
  const digits = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return /^-?\d{1,1000}$/.test(digits) ? BigInt(digits) : undefined;
}
