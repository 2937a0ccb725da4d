import type { RunContext } from '../../../extensions/hooks.js';
import type { ToolSpec } from '../../../models/model.js';
import type { ProgramContext } from '../../../runtime/run/program.js';
import { contentHash } from '../../../values/json.js';

/** The part of a request that is the same from round to round, and is stored once by its hash. */
export interface Prefix {
  system?: string;
  tools: readonly ToolSpec[];
}

export interface StoredPrefix extends Prefix {
  hash: string;
  data: string;
}

const latest = new WeakMap<readonly ToolSpec[], StoredPrefix>();

/** The agent's instructions and tools, with what its plugins add now. */
export async function prefixOf(run: ProgramContext, instructions: string, unlisted: string[]): Promise<StoredPrefix> {
  const sections = [instructions];
  const closing: string[] = [];
  let revealed: string[] | undefined;
  for (const plugin of run.hooks.plugins.all) {
    const ask = <Value>(work: (ctx: RunContext) => Value) =>
      run.hooks.guarded(`The plugin ${plugin.name}`, () => work(run.hooks.context(plugin.name)));
    const section = plugin.instructions;
    const text = typeof section === 'function' ? await ask((ctx) => section.call(plugin, ctx)) : section;
    (plugin.instructionsGoLast ? closing : sections).push(text ?? '');
    if (plugin.reveal) revealed = [...(revealed ?? []), ...((await ask((ctx) => plugin.reveal?.(ctx))) ?? [])];
  }
  const system =
    [...sections, ...closing]
      .filter((section) => section.trim())
      .join('\n\n')
      .toWellFormed() || undefined;
  const tools = run.toolSpecs(revealed, unlisted);
  if (run.hooks.plugins.limiting.length === 0) return stored({ system, tools });
  const isAllowed = run.toolFilter();
  return stored({
    system,
    tools: await run.hooks.guarded("A plugin's allowsTool", () => tools.filter(({ name }) => isAllowed(name))),
  });
}

function stored(prefix: Prefix): StoredPrefix {
  const known = latest.get(prefix.tools);
  if (known && known.system === prefix.system) return known;
  const data = JSON.stringify(prefix);
  const result = { ...prefix, data, hash: contentHash(data) };
  latest.set(prefix.tools, result);
  return result;
}
