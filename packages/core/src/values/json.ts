import { hash } from 'node:crypto';
import { MAX_NESTING, MAX_VALUE_LENGTH } from './checks.js';
import { afterHandling } from './pacing.js';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** What a value has become once it has been stored as JSON. */
export type AsJson<Value> = unknown extends Value
  ? Json
  : Value extends Json | undefined
    ? Value
    : Value extends { toJSON(): infer Stored }
      ? Stored
      : Value extends bigint
        ? string
        : Value extends ReadonlyMap<unknown, infer Item>
          ? Record<string, AsJson<Item>>
          : Value extends ReadonlySet<infer Item> | readonly (infer Item)[]
            ? AsJson<Item>[]
            : {
                [Key in keyof Value as Value[Key] extends (...args: never) => unknown ? never : Key]: AsJson<
                  Value[Key]
                >;
              };

const CYCLE_MARK = '[Circular]';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Copies a value as the plain JSON that a database would give back, so a live run and a reloaded one see the same.
 * Throws if it is circular, too deep or too large.
 */
export function toJson(value: unknown): Json {
  return typeof value === 'string' ? withinLength(value) : JSON.parse(jsonTextOf(value, keepingContent));
}

/** The same for what a tool gives back. Its work is done and must not look like a failure, so a cycle is marked. */
export function resultToJson(value: unknown): Json {
  return typeof value === 'string' ? withinLength(value) : JSON.parse(jsonTextOf(value, markingCycles));
}

/** The same for a result that may be megabytes, with turns of the event loop between the steps. */
export async function largeResultToJson(value: unknown): Promise<Json> {
  if (typeof value === 'string') return withinLength(value);
  const text = jsonTextOf(value, markingCycles);
  await afterHandling(text);
  const copy = JSON.parse(text);
  await afterHandling(text);
  return copy;
}

type Replacer = (this: object, key: string, value: unknown) => unknown;

function jsonTextOf(value: unknown, newReplacer: () => Replacer): string {
  // A replacer makes it several times slower.
  if (isPlain(value, 0)) return withinLength(JSON.stringify(value) ?? 'null');
  const text = JSON.stringify(value, newReplacer()) ?? 'null';
  parseJson(text);
  return text;
}

/** JSON.parse within the limits on size and nesting. */
function parseJson(text: string): Json {
  const value: Json = JSON.parse(withinLength(text));
  checkNesting(value, 0);
  return value;
}

/** The parsed value, or undefined for text that is not JSON. */
export function tryParseJson(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** The same for what a model wrote. A number that would be rounded becomes a string of its exact digits. */
export function tryParseExactJson(text: string): Json | undefined {
  const value = tryParseJson(text);
  const exact = value === undefined ? text : quoteLongNumbers(text);
  return exact === text ? value : tryParseJson(exact);
}

/** Copies a value with every string in it, keys included, passed through `change`. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as Value;
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]);
  return Object.fromEntries(entries);
}

export function contentHash(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

function keepingContent(): Replacer {
  return (_key, value) => keepContent(value);
}

/**
 * An object that is merely shared is written each time. One that is part of a cycle is written
 * once, since writing out every path through linked records would take exponential time.
 */
function markingCycles(): Replacer {
  const ancestors: { given: unknown; written: unknown }[] = [];
  const inCycles = new Set<unknown>();
  return function (key, value) {
    // Before `toJSON`, which can make a new object each time.
    const given = this[key as keyof object];
    const written = keepContent(value);
    if (typeof written !== 'object' || written === null) return written;
    while (ancestors.length > 0 && ancestors.at(-1)?.written !== this) ancestors.pop();
    if (inCycles.has(given) || ancestors.some((ancestor) => ancestor.given === given)) {
      for (const ancestor of ancestors) inCycles.add(ancestor.given);
      return CYCLE_MARK;
    }
    if (ancestors.push({ given, written }) > MAX_NESTING) throw tooDeep();
    return written;
  };
}

/** JSON.stringify would throw on a BigInt, and silently write `{}` for the rest of these. */
function keepContent(value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  if (typeof value !== 'object') return value;
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof RegExp) return String(value);
  if (value instanceof Set) return [...value];
  if (value instanceof Error) return { name: value.name, message: value.message };
  return value;
}

/** Whether it is made only of what JSON.stringify keeps by itself, within the limit on nesting. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
  if (depth >= MAX_NESTING || 'toJSON' in value) return false;
  if (Array.isArray(value)) return value.every((item) => isPlain(item, depth + 1));
  for (const key in value) if (!isPlain(value[key as keyof object], depth + 1)) return false;
  return Object.getPrototypeOf(value) === Object.prototype;
}

function withinLength(text: string): string {
  if (text.length <= MAX_VALUE_LENGTH) return text;
  throw new RangeError(`it is ${text.length} characters long, and the limit is ${MAX_VALUE_LENGTH}`);
}

function checkNesting(value: Json, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= MAX_NESTING) throw tooDeep();
  for (const item of Object.values(value)) checkNesting(item, depth + 1);
}

function tooDeep(): RangeError {
  return new RangeError(`it is nested more than ${MAX_NESTING} levels deep`);
}

// JSON.parse rounds a number that has more digits than a double holds, such as a 64-bit id. A tool must never run on that.

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
/** Strings and comments are matched too, so that digits inside them are passed over. JSON5 has the extra forms. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|\/\/.*|\/\*[\s\S]*?\*\/|[-+]?[\w.$]+(?:[-+]\d+)?/g;
const MAY_BE_ROUNDED = /[\d.]{16}|\d[eE][+-]?\d{3}/;
const RESPELT_INTEGER = /[:,[]\s*-?\d+(\.0+|[eE][+-]?\d+)\s*[,}\]]/;

/** The number that a text spells, unless it is none or would be rounded. */
export function exactNumber(text: string): number | undefined {
  if (!JSON_NUMBER.test(text)) return undefined;
  const number = Number(text);
  return significantDigits(text) === significantDigits(String(number)) ? number : undefined;
}

export function wouldBeRounded(text: string): boolean {
  return MAY_BE_ROUNDED.test(text) && JSON_NUMBER.test(text) && exactNumber(text) === undefined;
}

/** Valid JSON, with each number that would be rounded made a string of its exact digits. */
export function quoteLongNumbers(json: string): string {
  if (!MAY_BE_ROUNDED.test(json)) return json;
  return json.replace(TOKEN, (token) => (wouldBeRounded(token) ? `"${token}"` : token));
}

/** Whether it has a number such as `2.0`, which parses to an integer that is spelt otherwise. */
export function hasRespeltInteger(json: string): boolean {
  return RESPELT_INTEGER.test(json);
}

function significantDigits(numeral: string): string {
  const [mantissa = ''] = numeral.split(/e/i);
  return /[1-9](\d*[1-9])?|Infinity/.exec(mantissa.replace('.', ''))?.[0] ?? '';
}
