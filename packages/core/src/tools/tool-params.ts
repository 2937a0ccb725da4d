import { AgentError } from '../errors.js';
import { isObject, type Json, type JsonObject } from '../json.js';
import { describeIssues, type Issue, type Validation } from '../schema/schema.js';
import type { ReadyTool } from './toolbox.js';

export type ToolParams = Record<string, unknown>;

const HIDDEN = '[hidden]';

/** A shorter value, such as "42", also occurs by chance, and hiding it everywhere would falsify results. */
const DISTINCTIVE_LENGTH = 8;

/** A run's `toolParams`: put into tools' input, and kept out of everything that comes back. */
export class HiddenParams {
  readonly names: string[];
  /** Longest first, so that a value which contains another is hidden whole. */
  readonly #texts: string[];

  /** `required` are the names with which the run began. */
  constructor(
    private readonly values: ToolParams,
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
    this.#texts = [...new Set(textsIn(Object.values(values), new Set()))].sort((a, b) => b.length - a.length);
  }

  /** Validates a call's input with the hidden values in place. The tool gets a copy, which it may change. */
  async validate(tool: ReadyTool, input: JsonObject): Promise<Validation> {
    const hidden = this.names.filter((name) => tool.parameterNames.has(name)).map((name) => [name, this.values[name]]);
    return tool.input.validate({ ...JSON.parse(JSON.stringify(input)), ...Object.fromEntries(hidden) });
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
    if (this.names.length === 0) return value;
    if (typeof value === 'string') return this.#redactText(value);
    if (Array.isArray(value)) return value.map((item) => this.redact(item));
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => {
      const isEcho = Object.hasOwn(this.values, key) && this.values[key] === item;
      return [this.#redactText(key), isEcho ? HIDDEN : this.redact(item)];
    });
    return Object.fromEntries(entries);
  }

  /** In an error, which is prose and not data, short values are hidden too where they stand as a word. */
  redactError(message: string): string {
    if (this.names.length === 0) return message;
    return this.#texts.reduce((text, hidden) => {
      const literal = hidden.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return text.replace(new RegExp(`(?<!\\w)${literal}(?!\\w)`, 'g'), HIDDEN);
    }, this.#redactText(message));
  }

  #redactText(text: string): string {
    const distinctive = this.#texts.filter((hidden) => hidden.length >= DISTINCTIVE_LENGTH);
    return distinctive.reduce((result, hidden) => result.replaceAll(hidden, HIDDEN), text);
  }
}

/** The strings and numbers in plain data. An instance, such as a client, is passed on unread. */
function textsIn(value: unknown, seen: Set<unknown>): string[] {
  if (['string', 'number', 'bigint'].includes(typeof value)) return value === '' ? [] : [String(value)];
  const isPlain = Array.isArray(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain || seen.has(value)) return [];
  seen.add(value);
  return Object.values(value as object).flatMap((item) => textsIn(item, seen));
}
