import type { Plugin, ToolEnding } from '../../extensions/plugin.js';
import { TOOL_KEYS, type ToolDefinition } from '../../extensions/tool.js';
import type { ProviderToolDefinitions, ToolSpec } from '../../models/model.js';
import { wellFormed } from '../../models/sendable.js';
import { checkCounts, checkKeys, checkNearMisses } from '../../values/checks.js';
import { type AgentError, hookFailed, invalidOptions } from '../../values/errors.js';
import { contentHash, isObject, type JsonObject } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import { itsTurn } from '../../values/pacing.js';
import { literalPattern } from '../../values/patterns.js';
import {
  describesObject,
  mapSchemas,
  propertyNames,
  withObjectRoot,
  withoutProperties,
} from '../../values/schemas/json-schema.js';
import { type CompiledSchema, compileSchema, type Schema } from '../../values/schemas/schema.js';

const MAX_NAME_LENGTH = 64;
const HASH_LENGTH = 6;
const MAX_REMEMBERED_LISTS = 100;

/** Our tools and the AI SDK's, which differ only in these extras. */
export type AnyTool = Omit<ToolDefinition<Schema, unknown, unknown>, 'description'> & {
  type?: string;
  description?: string | ((options: { context: unknown }) => string);
  strict?: boolean;
  providerOptions?: Record<string, JsonObject>;
  /** For a tool that a provider defines: its forms on our wires, or the AI SDK's `id` and `args`, and who runs it. */
  definitions?: ProviderToolDefinitions;
  id?: `${string}.${string}`;
  args?: JsonObject;
  isProviderExecuted?: boolean;
  /** Takes the place of `execute` in a built-in tool that needs its run, of whichever program. Undefined leaves the call open. */
  executeInRun?(run: never, input: unknown, call: ToolCall): Promise<ToolEnding | undefined>;
  /** It calls a subagent, which has limits of its own and winds up by itself when the run is halted. */
  isSubagent?: boolean;
  /** That subagent's calls cannot be guarded one by one, so a repeat of its whole task needs approval. */
  isExternal?: boolean;
  /** It is only in the prompt when the program asks for it. */
  isUnlisted?: boolean;
};

export interface ReadyTool {
  /** What the model calls it. */
  name: string;
  /** The name under which it was given, which providers may not accept. */
  given: string;
  plugin: string;
  definition: AnyTool;
  input: CompiledSchema;
  /** The input schema as the model would see it with nothing hidden. */
  parameters: JsonObject;
  /** The arguments that `toolParams` can set. */
  parameterNames: Set<string>;
  /** An approval only holds for the schema under which it was shown. */
  schemaHash: string;
}

/** A name that every provider accepts. One that must be changed gets a hash, so it never depends on other tools' names. */
export function toolNameFor(given: string): string {
  if (/^[a-zA-Z_][\w-]*$/.test(given) && given.length <= MAX_NAME_LENGTH) return given;
  const readable = given.replace(/[^\w-]+/g, '_').replace(/^(?![a-zA-Z])/, 'tool_');
  return `${readable.slice(0, MAX_NAME_LENGTH - HASH_LENGTH - 1)}_${contentHash(given).slice(0, HASH_LENGTH)}`;
}

async function compileTool(given: string, definition: AnyTool, plugin: string): Promise<ReadyTool> {
  const compiled = await compileSchema(definition.inputSchema, `The input schema of the tool ${given}`);
  const leniently = (value: unknown) => compiled.validate(value).catch(() => ({ value }));
  const input = definition.checksOwnInput ? { ...compiled, validate: leniently } : compiled;
  if (!describesObject(input.json)) {
    throw invalidOptions(`The input schema of the tool ${given} must describe an object.`);
  }
  const parameters = withObjectRoot(input.json);
  // A default can be made afresh each time, and the one that counts is in the input that a person is shown.
  const schemaHash = hashOf(mapSchemas(input.json, ({ default: _default, ...rest }) => rest));
  return {
    name: toolNameFor(given),
    given,
    plugin,
    definition,
    input,
    parameters,
    parameterNames: definition.ignoresToolParams ? new Set() : propertyNames(parameters),
    schemaHash,
  };
}

/** Format 1 stored this hash of the whole schema, with its defaults. */
export function hashOf(schema: JsonObject): string {
  return contentHash(JSON.stringify({ properties: {}, ...schema, type: 'object' }));
}

function specOf(tool: ReadyTool, allHidden: string[], context: unknown): ToolSpec {
  const { name, definition, input, parameters, parameterNames } = tool;
  const hiddenNames = allHidden.filter((each) => parameterNames.has(each));
  const { description, strict, providerOptions, definitions, id, args = {} } = definition;
  return wellFormed({
    name,
    description: typeof description === 'function' ? description({ context }) : description,
    inputSchema: hiddenNames.length > 0 ? withObjectRoot(withoutProperties(input.json, hiddenNames)) : parameters,
    strict,
    providerOptions,
    definitions: definition.type === 'provider' ? (definitions ?? (id && { aiSdk: { id, args } })) : undefined,
  });
}

function checkDefinition(name: string, definition: AnyTool): void {
  if (!definition?.inputSchema) {
    throw invalidOptions(`The tool ${name} needs an inputSchema. For no input, use z.object({}).`);
  }
  // A tool that our `tool()` did not make can have keys of the AI SDK's or of its own, but no guard by another name.
  checkNearMisses(`The tool ${name}`, Object.keys(definition), TOOL_KEYS);
  const guards = Object.entries(definition).filter(([key]) => /approv|confirm/i.test(key));
  checkKeys(`The tool ${name}`, Object.fromEntries(guards), TOOL_KEYS);
  if (definition.isProviderExecuted && definition.needsApproval) throw cannotApprove(name);
  if (!['undefined', 'boolean', 'function'].includes(typeof definition.needsApproval)) {
    throw invalidOptions(`needsApproval of the tool ${name} must be a boolean or a function.`);
  }
  checkCounts({ [`timeoutMs of the tool ${name}`]: definition.timeoutMs });
}

export function cannotApprove(name: string): AgentError {
  return invalidOptions(
    `The provider runs the tool ${name}, so it cannot wait for approval. Leave it out of needsApproval.`,
  );
}

export type ToolSet = ReadonlyMap<string, ReadyTool>;

type Definitions = Record<string, AnyTool>;

/** An agent's tools, from itself and its plugins. Fixed ones are checked when it is made; all are compiled when first needed. */
export class Toolbox {
  readonly #sources: Plugin[];
  readonly isFixed: boolean;
  readonly #specLists = new WeakMap<ToolSet, Map<string, ToolSpec[]>>();
  #latest: { lists: Definitions[]; tools: Promise<ToolSet> } | undefined;

  constructor(plugins: readonly Plugin[]) {
    this.#sources = plugins.filter(({ tools }) => tools !== undefined);
    this.isFixed = this.#sources.every(({ tools }) => typeof tools !== 'function');
    this.#entries(this.#fixedLists);
  }

  /** The name of a tool that can pause a run by its definition, if a fixed one can. */
  get pausingTool(): string | undefined {
    return this.#entries(this.#fixedLists).find(
      ({ definition }) => !(definition.execute || definition.isProviderExecuted) || definition.needsApproval,
    )?.given;
  }

  /** The names as they were given. Undefined if a plugin's list can change. */
  get fixedNames(): string[] | undefined {
    return this.isFixed ? this.#entries(this.#fixedLists).map(({ given }) => given) : undefined;
  }

  /** The tools as they are now. It is the same object for as long as no plugin's list has changed. */
  async current(): Promise<ToolSet> {
    if (this.isFixed && this.#latest) return this.#latest.tools;
    const lists = await Promise.all(this.#sources.map(listOf));
    if (!this.#latest?.lists.every((list, index) => list === lists[index])) {
      this.#latest = { lists, tools: compileAll(this.#entries(lists)) };
    }
    return this.#latest.tools;
  }

  /**
   * The list that the model sees, which is the same object wherever it has the same content. With `revealed`, deferred
   * tools are left out, but for those, which come last.
   */
  specs(
    tools: ToolSet,
    view: { hiddenNames: string[]; revealed?: string[]; unlisted?: string[]; context: unknown },
  ): ToolSpec[] {
    const { hiddenNames, revealed, unlisted = [], context } = view;
    const key = JSON.stringify([hiddenNames, revealed, unlisted]);
    const lists = this.#specLists.get(tools) ?? new Map<string, ToolSpec[]>();
    const known = lists.get(key);
    if (known) return known;

    const always = [...tools.values()].filter(
      ({ definition }) => !(revealed && definition.deferLoading) && !definition.isUnlisted,
    );
    const added = [...unlisted, ...(revealed ?? [])].flatMap((name) => tools.get(name) ?? []);
    const shown = [...new Set([...always, ...added])];
    const specs = shown.map((tool) => specOf(tool, hiddenNames, context));
    const dependsOnContext = shown.some(({ definition }) => typeof definition.description === 'function');
    if (lists.size >= MAX_REMEMBERED_LISTS) lists.clear();
    if (!dependsOnContext) this.#specLists.set(tools, lists.set(key, specs));
    return specs;
  }

  get #fixedLists(): Definitions[] {
    return this.#sources.map(({ tools }) => (typeof tools === 'function' ? {} : tools) as Definitions);
  }

  #entries(lists: Definitions[]) {
    const names = new Set<string>();
    return lists.flatMap((list, index) => {
      if (!isObject(list)) {
        throw invalidOptions('tools must be an object of tools by name, such as { refund: tool(...) }.');
      }
      return Object.entries(list).map(([given, definition]) => {
        checkDefinition(given, definition);
        const name = toolNameFor(given);
        if (names.has(name)) throw invalidOptions(`Two tools are named ${given}. Rename one, or leave it out.`);
        names.add(name);
        return { given, definition, plugin: this.#sources[index]?.name ?? '' };
      });
    });
  }
}

async function compileAll(entries: { given: string; definition: AnyTool; plugin: string }[]): Promise<ToolSet> {
  const tools = new Map<string, ReadyTool>();
  for (const { given, definition, plugin } of entries) {
    await itsTurn();
    const tool = await compileTool(given, definition, plugin);
    tools.set(tool.name, tool);
  }
  return tools;
}

async function listOf(plugin: Plugin): Promise<Definitions> {
  try {
    return (typeof plugin.tools === 'function' ? await plugin.tools() : plugin.tools) as Definitions;
  } catch (cause) {
    throw hookFailed(`The plugin ${plugin.name} could not list its tools`, cause);
  }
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
