import type { ToolParams } from '../../extensions/tool.js';
import { AgentError } from '../../values/errors.js';
import { isObject, type Json, type JsonObject, mapStrings } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import { literalPattern } from '../../values/patterns.js';
import { validateFromModel } from '../../values/schemas/from-model.js';
import { withoutProperties } from '../../values/schemas/json-schema.js';
import { describeIssues, type Issue, type Validation } from '../../values/schemas/schema.js';
import type { ReadyTool } from './toolbox.js';

const HIDDEN = '[hidden]';

/** A shorter value, such as "42", also occurs by chance, and hiding it everywhere would falsify results. */
const DISTINCTIVE_LENGTH = 8;

interface Leaf {
  value: unknown;
  text: string;
  seal: string;
}

/** A run's `toolParams`: put into tools' input, and kept out of everything that comes back. */
export class HiddenParams {
  readonly names: string[];
  /** Longest first, so that a value which contains another is hidden whole. */
  readonly #leaves: Leaf[];
  readonly #distinctive: Leaf[];

  /** `required` are the names with which the run began. */
  constructor(
    readonly values: ToolParams,
    required: readonly string[] = [],
  ) {
    this.names = Object.keys(values).sort();
    const missing = [...required, ...this.names].find((name) => values[name] === undefined);
    if (missing !== undefined) {
      throw new AgentError(
        'TOOL_PARAM_MISSING',
        `The tool parameter ${missing} has no value. Values are never stored, so pass it in toolParams, or give the ` +
          'agent a toolParams function.',
      );
    }
    const leaves = this.names.flatMap((name) =>
      leavesIn(values[name], new Set()).map((value, index) => ({
        value,
        text: String(value),
        seal: `[hidden ${name} ${index}]`,
      })),
    );
    this.#leaves = leaves.sort((a, b) => b.text.length - a.text.length);
    this.#distinctive = leaves
      .filter(({ text }) => text.length >= DISTINCTIVE_LENGTH)
      .flatMap((leaf) => [
        leaf,
        ...encodingsOf(leaf.text).map((text, index) => ({
          value: text,
          text,
          seal: leaf.seal.replace(']', ` ${index}]`),
        })),
      ])
      .sort((a, b) => b.text.length - a.text.length);
  }

  /** An approval holds only for the same schema with the same arguments hidden. */
  schemaHashOf(tool: ReadyTool, ofSchema = tool.schemaHash): string {
    return [ofSchema, ...this.#namesIn(tool)].join(' ');
  }

  /** Drops what the model wrote for hidden arguments, so that nobody is shown values that will not be used. */
  without(tool: ReadyTool, input: JsonObject): JsonObject {
    const written = this.#namesIn(tool).filter((name) => Object.hasOwn(input, name));
    return written.length > 0
      ? Object.fromEntries(Object.entries(input).filter(([name]) => !written.includes(name)))
      : input;
  }

  /** Validates a call's input with the hidden values in place. The tool gets a copy, which it may change. */
  async validate(tool: ReadyTool, input: JsonObject): Promise<Validation> {
    const hidden = this.#namesIn(tool).map((name) => [name, this.values[name]]);
    return tool.input.validate({ ...JSON.parse(JSON.stringify(input)), ...Object.fromEntries(hidden) });
  }

  /** The same for what the model wrote, where a slip of form is forgiven. */
  async validateCall(tool: ReadyTool, call: ToolCall): Promise<Validation & { input: JsonObject }> {
    const names = this.#namesIn(tool);
    const shown = {
      json: names.length > 0 ? withoutProperties(tool.input.json, names) : tool.input.json,
      validate: (input: unknown) => this.validate(tool, input as JsonObject),
    };
    const read = await validateFromModel(shown, this.without(tool, call.input), { isSpeltAsParsed: !call.isRespelt });
    return { ...read, input: this.without(tool, read.input) };
  }

  describe(issues: Issue[]): string {
    const mask = (issue: Issue) =>
      this.names.includes(issue.path[0] ?? '')
        ? { path: issue.path.slice(0, 1), message: 'the application sets this, and its value is not valid' }
        : issue;
    return this.redactError(describeIssues(issues.map(mask)));
  }

  /** Hides distinctive values anywhere, and short ones where a field has their name. */
  redact(value: Json): Json {
    return this.#replace(value, () => HIDDEN, true);
  }

  /** Hides only the values that `known` does not have, so that what the model wrote itself is shown as it is. */
  redactBeyond(value: Json, known: Json): Json {
    const text = this.names.length > 0 ? JSON.stringify(known) : '';
    const absent = this.#distinctive.filter((leaf) => !text.includes(JSON.stringify(leaf.text).slice(1, -1)));
    return this.#replace(value, () => HIDDEN, false, absent);
  }

  /** For what a tool must get back whole: distinctive values are stored as marks, which `unseal` reverses. */
  seal(value: Json): Json {
    return this.#replace(value, ({ seal }) => seal, false);
  }

  unseal(value: Json): Json {
    const restore = (text: string) =>
      this.#distinctive.reduce((result, leaf) => result.replaceAll(leaf.seal, () => leaf.text), text);
    const restoreNumber = (_key: string, item: unknown) =>
      this.#distinctive.find((leaf) => typeof leaf.value === 'number' && item === `#${leaf.seal}`)?.value ?? item;
    return mapStrings(JSON.parse(JSON.stringify(value), restoreNumber), restore);
  }

  /** In an error, which is prose and not data, short values are hidden too where they stand as a word. */
  redactError(message: string): string {
    const asWord = ({ text }: Leaf) => new RegExp(`(?<!\\w)${literalPattern(text)}(?!\\w)`, 'g');
    return this.#leaves.reduce((result, leaf) => result.replace(asWord(leaf), HIDDEN), this.redact(message) as string);
  }

  #namesIn(tool: ReadyTool): string[] {
    return this.names.filter((name) => tool.parameterNames.has(name));
  }

  #replace(value: Json, markFor: (leaf: Leaf) => string, isForGood: boolean, leaves = this.#distinctive): Json {
    if (this.names.length === 0) return value;
    const holdsAny = (text: string) => leaves.some((leaf) => text.includes(leaf.text));
    const inText = (text: string) => {
      const joined = isForGood ? withoutBase64Breaks(text) : text;
      const whole = joined !== text && holdsAny(joined) ? joined : text;
      return leaves.reduce((result, leaf) => result.replaceAll(leaf.text, () => markFor(leaf)), whole);
    };
    const walk = (item: Json): Json => {
      if (typeof item === 'string') return inText(item);
      if (Array.isArray(item)) return item.map(walk);
      if (!isObject(item)) {
        const leaf = leaves.find(({ text }) => text === String(item));
        return leaf ? `${isForGood ? '' : '#'}${markFor(leaf)}` : item;
      }
      const isBuffer = isForGood && item.type === 'Buffer' && Array.isArray(item.data);
      if (isBuffer && holdsAny(Buffer.from(item.data as number[]).toString())) return HIDDEN;
      const isEcho = (key: string) => isForGood && Object.hasOwn(this.values, key) && this.values[key] === item[key];
      return Object.fromEntries(
        Object.entries(item).map(([key, each]) => [inText(key), isEcho(key) ? HIDDEN : walk(each)]),
      );
    };
    return walk(value);
  }
}

/** The strings and numbers in plain data. An instance, such as a client, is passed on unread. */
function leavesIn(value: unknown, seen: Set<unknown>): unknown[] {
  if (['string', 'number', 'bigint'].includes(typeof value)) return value === '' ? [] : [value];
  const isPlain = Array.isArray(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain || seen.has(value)) return [];
  seen.add(value);
  return Object.values(value as object).flatMap((item) => leavesIn(item, seen));
}

/** The other forms in which a tool is likely to echo a text: escaped for a URL, JSON or HTML, in hex, or any of those in base64. */
export function encodingsOf(given: string): string[] {
  const text = given.toWellFormed();
  const inUrls = inUrlsOf(text);
  const inJson = JSON.stringify(text).slice(1, -1);
  const inHex = Buffer.from(text).toString('hex');
  const inBase64 = [...new Set([text, inJson, ...inUrls])].flatMap(base64Forms);
  const forms = [
    ...inUrls,
    ...inUrls.map((each) => each.replace(/%[0-9A-F]{2}/g, (code) => code.toLowerCase())),
    ...[...inUrls, ...inBase64].map(encodeURIComponent),
    inJson,
    JSON.stringify(inJson).slice(1, -1),
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;'),
    inHex,
    inHex.toUpperCase(),
    ...inBase64,
  ];
  return [...new Set(forms)].filter((form) => form !== given);
}

/** Each part of a URL escapes other characters. */
function inUrlsOf(text: string): string[] {
  const url = Object.assign(new URL('https://host'), { password: text });
  const inForm = new URLSearchParams({ text }).toString().slice('text='.length);
  return [encodeURIComponent(text), encodeURI(text), url.password, inForm];
}

/** Alone, and the characters that depend on it alone when other bytes come before it, as in `user:password`. */
function base64Forms(text: string): string[] {
  return (['base64', 'base64url'] as const).flatMap((encoding) => [
    Buffer.from(text).toString(encoding),
    ...[0, 1, 2].map((shift) => {
      const bytes = Buffer.from('\0'.repeat(shift) + text);
      return bytes.toString(encoding).slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3));
    }),
  ]);
}

/** Base64 that was broken into lines, as in mail and by the `base64` command, in one piece. */
export function withoutBase64Breaks(text: string): string {
  return text.replace(/\r?\n(?<=[\w+/]{60}\r?\n)(?=[\w+/=])/g, '');
}
