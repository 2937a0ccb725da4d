import type { Validator } from '@cfworker/json-schema';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { AgentError, messageOf } from '../errors.js';
import { isObject, type JsonObject, toJson } from '../json.js';
import { portableSchema } from './json-schema.js';
import { describingOptions, withNatives } from './natives.js';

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
