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
