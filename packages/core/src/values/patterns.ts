import { invalidOptions } from './errors.js';

/** A pattern that matches the text and nothing else. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** A list of tool names in which `*` stands for any characters. */
export class NameRules {
  readonly #rules: RegExp[];

  /** `option` names the list in errors. */
  constructor(
    readonly patterns: readonly string[],
    private readonly option: string,
  ) {
    if (!Array.isArray(patterns) || patterns.some((pattern) => typeof pattern !== 'string')) {
      throw invalidOptions(`${option} must be a list of tool names.`);
    }
    this.#rules = patterns.map((pattern) => new RegExp(`^${pattern.split('*').map(literalPattern).join('.*')}$`, 's'));
  }

  matches(...names: string[]): boolean {
    return this.#rules.some((rule) => names.some((name) => rule.test(name)));
  }

  /** A misspelt rule would silently not apply, so one that matches nothing is refused. */
  checkAgainst(names: readonly string[]): void {
    const unused = this.patterns.find((_pattern, index) => !names.some((name) => this.#rules[index]?.test(name)));
    if (unused === undefined) return;
    throw invalidOptions(`${this.option} names "${unused}", which matches none of the tools.`);
  }
}
