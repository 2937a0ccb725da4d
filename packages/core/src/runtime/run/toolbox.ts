import type { Plugin } from '../../extensions/plugin.js';
import type { ToolSpec } from '../../models/model.js';
import { AgentError, invalidOptions, messageOf } from '../../values/errors.js';
import { isObject } from '../../values/json.js';
import { itsTurn } from '../../values/pacing.js';
import { type AnyTool, checkDefinition, compileTool, type ReadyTool, specOf, toolNameFor } from './ready-tool.js';

const MAX_REMEMBERED_LISTS = 100;

export type ToolSet = ReadonlyMap<string, ReadyTool>;

type Definitions = Record<string, AnyTool>;

/** An agent's tools, from itself and its plugins. Fixed ones are checked when it is made; all are compiled when first needed. */
export class Toolbox {
  readonly #sources: Plugin[];
  readonly #isFixed: boolean;
  readonly #specLists = new WeakMap<ToolSet, Map<string, ToolSpec[]>>();
  #latest: { lists: Definitions[]; tools: Promise<ToolSet> } | undefined;

  constructor(plugins: readonly Plugin[]) {
    this.#sources = plugins.filter(({ tools }) => tools !== undefined);
    this.#isFixed = this.#sources.every(({ tools }) => typeof tools !== 'function');
    this.#entries(this.#fixedLists);
  }

  /** The name of a tool that can pause a run by its definition, if a fixed one can. */
  get pausingTool(): string | undefined {
    return this.#entries(this.#fixedLists).find(({ definition }) => !definition.execute || definition.needsApproval)
      ?.given;
  }

  /** The names as they were given. Undefined if a plugin's list can change. */
  get fixedNames(): string[] | undefined {
    return this.#isFixed ? this.#entries(this.#fixedLists).map(({ given }) => given) : undefined;
  }

  /** The tools as they are now. It is the same object for as long as no plugin's list has changed. */
  async current(): Promise<ToolSet> {
    if (this.#isFixed && this.#latest) return this.#latest.tools;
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
    const shown = [
      ...new Set([...always, ...[...unlisted, ...(revealed ?? [])].flatMap((name) => tools.get(name) ?? [])]),
    ];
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
    throw new AgentError('HOOK_FAILED', `The plugin ${plugin.name} could not list its tools: ${messageOf(cause)}`, {
      cause,
    });
  }
}
