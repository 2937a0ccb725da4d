import type { Json } from '../json.js';
import { wouldBeRounded } from '../numerals.js';
import { readAgainst, unwrapped } from './reading.js';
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
