// JSON has no dates and no big integers. The model is asked for text or digits, which are made into those for the schema.
import { isObject, type JsonObject } from '../json.js';
import { alternativesOf, itemSchema, propertySchema } from './json-schema.js';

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
