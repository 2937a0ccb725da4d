import { isDeepStrictEqual } from 'node:util';
import { MAX_NESTING } from '../checks.js';
import { exactNumber, isObject, type Json, type JsonObject, tryParseExactJson, wouldBeRounded } from '../json.js';
import { branchesOf, itemSchema, propertyNames, propertySchema, resolveReference } from './json-schema.js';
import type { CompiledSchema, Issue, Validation } from './schema.js';

const TOO_MANY_DIGITS = 'this number has more digits than can be passed on exactly, and it must not be rounded';

/**
 * Validates what a model wrote, and forgives a slip of form that has just one reading. `input` is the JSON that was
 * validated: the very same value if nothing had to be forgiven.
 */
export async function validateFromModel<Given extends Json>(
  schema: CompiledSchema,
  given: Given,
  { isSpeltAsParsed = true } = {},
): Promise<Validation & { input: Given }> {
  const whole = unwrapped(schema.json, given) as Given;
  let input = whole;
  let validation = await schema.validate(input);
  if (validation.issues) input = readAgainst(schema.json, whole, isSpeltAsParsed) as Given;
  if (input !== whole) validation = await schema.validate(input);

  const long = longNumbersIn(input, []);
  if (long.length === 0) return { ...validation, input };
  if (validation.issues) return { input, issues: explained(validation.issues, long) };
  // A schema that coerces would round them without a word.
  const { value } = validation;
  const parts = partsOf(value);
  const rounded = long.filter(({ digits }) => parts.has(Number(digits)));
  return rounded.length > 0
    ? { input, issues: rounded.map(({ path }) => ({ path, message: TOO_MANY_DIGITS })) }
    : { input, value };
}

interface LongNumber {
  path: string[];
  digits: string;
}

/** `path` is changed on the way down, and is as it was afterwards. */
function longNumbersIn(value: Json, path: string[], found: LongNumber[] = []): LongNumber[] {
  if (typeof value === 'string' && wouldBeRounded(value)) found.push({ path: [...path], digits: value });
  if (typeof value !== 'object' || value === null) return found;
  for (const [key, item] of Object.entries(value)) {
    path.push(key);
    longNumbersIn(item, path, found);
    path.pop();
  }
  return found;
}

function explained(issues: Issue[], long: LongNumber[]): Issue[] {
  const paths = new Set(long.map(({ path }) => path.join()));
  return issues.map(({ path, message }) => {
    const isAboutOne = paths.has(path.join()) && /number|integer/.test(message);
    return { path, message: isAboutOne ? TOO_MANY_DIGITS : message };
  });
}

/** The value and everything in it. */
function partsOf(value: unknown): Set<unknown> {
  const parts = new Set([value]);
  for (const part of parts) {
    if (typeof part === 'object' && part !== null) for (const item of Object.values(part)) parts.add(item);
  }
  return parts;
}

/** Keys under which models nest all the arguments by mistake. */
const WRAPPER_KEYS = ['arguments', 'parameters', 'input', 'args', 'properties'];
/** A text with any of these could be one item or several. */
const SEPARATORS = /[\s,;|，、；[\]]/;

/** A value in the form that a schema asks for. Where a part has no single reading it stays as it is, and `fits` is false. */
interface Reading {
  value: Json;
  fits: boolean;
}

/**
 * Reads a value that misses its schema only in form, such as "3" for 3. It looks at shapes alone, so the result must
 * still be validated. `isSpeltAsParsed` is false if an integer in it may have been written as `2.0`.
 */
export function readAgainst(schema: JsonObject, value: Json, isSpeltAsParsed: boolean): Json {
  return new Reader(schema, isSpeltAsParsed).read(schema, value, 0).value;
}

class Reader {
  /** The branches of a recursive union meet the same children, which would otherwise take exponential time. */
  readonly #known = new Map<JsonObject, Map<Json, Reading>>();

  constructor(
    private readonly root: JsonObject,
    private readonly isSpeltAsParsed: boolean,
  ) {}

  read(given: unknown, value: Json, depth: number): Reading {
    if (!isObject(given)) return { value, fits: given !== false };
    if (depth > MAX_NESTING) return { value, fits: false };
    const schema = given as JsonObject;
    const readings = this.#known.get(schema) ?? new Map<Json, Reading>();
    this.#known.set(schema, readings);
    if (!readings.has(value)) {
      // A schema that leads back to itself finds this.
      readings.set(value, { value, fits: false });
      readings.set(value, this.#readAfresh(schema, value, depth + 1));
    }
    return readings.get(value) as Reading;
  }

  #readAfresh(schema: JsonObject, value: Json, depth: number): Reading {
    const steps: ((value: Json) => Reading)[] = [
      (each) => this.#asType(schema, each),
      (each) => this.#asListed(schema, each),
      (each) => this.#withChildren(schema, each, depth),
      ...[resolveReference(this.root, schema.$ref), ...branchesOf(schema, 'allOf')].map(
        (part) => (each: Json) => this.read(part, each, depth),
      ),
      (each) => this.#asOneOf(branchesOf(schema, 'anyOf', 'oneOf'), each, depth),
    ];
    return steps.reduce<Reading>(
      (before, step) => {
        const after = step(before.value);
        return { value: after.value, fits: before.fits && after.fits };
      },
      { value, fits: true },
    );
  }

  #asType({ type }: JsonObject, value: Json): Reading {
    const isWanted = (each: Json) => [type].flat().some((name) => isOfType(each, name));
    if (type === undefined || isWanted(value)) return { value, fits: true };
    return theOnly(this.#otherForms(value).filter(isWanted), value);
  }

  #asListed(schema: JsonObject, value: Json): Reading {
    const listed = 'const' in schema ? [schema.const as Json] : schema.enum;
    if (!Array.isArray(listed) || listed.some((each) => isDeepStrictEqual(each, value))) return { value, fits: true };
    const forms = [value, ...this.#otherForms(value)].map(inLowerCase);
    const alike = listed.filter((each) => forms.includes(inLowerCase(each)));
    return theOnly(alike, value);
  }

  #asOneOf(branches: JsonObject[], value: Json, depth: number): Reading {
    const fitting = branches.map((branch) => this.read(branch, value, depth)).filter(({ fits }) => fits);
    const values = fitting.map((reading) => reading.value);
    return branches.length === 0 || values.includes(value) ? { value, fits: true } : theOnly(values, value);
  }

  /** The very same value if no child has changed. */
  #withChildren(schema: JsonObject, value: Json, depth: number): Reading {
    if (Array.isArray(value)) {
      const items = value.map((item, index) => this.read(itemSchema(schema, index), item, depth));
      const isSame = items.every((item, index) => item.value === value[index]);
      return { value: isSame ? value : items.map((item) => item.value), fits: items.every(({ fits }) => fits) };
    }
    if (!isObject(value)) return { value, fits: true };

    const required = Array.isArray(schema.required) ? schema.required : [];
    const fields = Object.entries(value)
      .map(([key, item]) => ({ key, item, ...this.read(propertySchema(schema, key), item, depth) }))
      // Models write null for what they mean to leave out.
      .filter(({ key, item, fits }) => fits || item !== null || required.includes(key));
    const isSame = fields.length === Object.keys(value).length && fields.every((field) => field.value === field.item);
    return {
      value: isSame ? value : Object.fromEntries(fields.map((field) => [field.key, field.value])),
      fits: fields.every(({ fits }) => fits) && required.every((key) => Object.hasOwn(value, String(key))),
    };
  }

  /** What else a model may have meant by a value. */
  #otherForms(value: Json): Json[] {
    if (value === null || Array.isArray(value)) return [];
    if (typeof value === 'object') return [[value]];
    if (typeof value === 'string') return formsOfText(value);
    const hasOneSpelling = typeof value === 'boolean' || (this.isSpeltAsParsed && /^-?\d+$/.test(String(value)));
    return hasOneSpelling ? [String(value), [value]] : [[value]];
  }
}

function formsOfText(given: string): Json[] {
  const text = given.trim();
  if (/^[[{]/.test(text)) {
    const decoded = tryParseExactJson(text);
    return decoded === undefined ? [] : [decoded];
  }
  if (text === 'null') return [null];
  const scalar = /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : exactNumber(text);
  const asList = text && !SEPARATORS.test(text) ? [[given]] : [];
  return scalar === undefined ? asList : [scalar, ...asList];
}

function theOnly(candidates: Json[], otherwise: Json): Reading {
  const [first, ...others] = candidates;
  const isOnly = first !== undefined && others.every((other) => isDeepStrictEqual(other, first));
  return isOnly ? { value: first, fits: true } : { value: otherwise, fits: false };
}

function isOfType(value: Json, type: Json | undefined): boolean {
  if (type === 'integer') return Number.isInteger(value);
  if (value === null) return type === 'null';
  return type === (Array.isArray(value) ? 'array' : typeof value);
}

function inLowerCase(value: Json): Json {
  return typeof value === 'string' ? value.toLowerCase() : value;
}

/** Arguments that are nested under a key which the schema lacks. With only optional fields, they would pass as none at all. */
export function unwrapped(schema: JsonObject, value: Json): Json {
  const [only, ...others] = isObject(value) ? Object.entries(value) : [];
  if (!only || others.length > 0) return value;
  const [key, inner] = only;
  if (!WRAPPER_KEYS.includes(key)) return value;
  const names = propertyNames(schema);
  const decoded = typeof inner === 'string' ? tryParseExactJson(inner) : inner;
  const holdsArguments = isObject(decoded) && Object.keys(decoded).some((name) => names.has(name));
  return holdsArguments && !names.has(key) ? decoded : value;
}
