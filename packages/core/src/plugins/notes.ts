import { toUserMessage } from '../conversations/input.js';
import type { NoteFact } from '../journal/facts.js';
import { type JsonObject, toJson } from '../json.js';
import type { Run } from '../run/run.js';
import { runContext } from './run-context.js';
import { guarded } from './run-hooks.js';

/** Asks the plugins what they have to add before a round, and commits it. */
export async function takeNotes(run: Run): Promise<void> {
  for (const plugin of run.host.plugins.noting) {
    const { name } = plugin;
    const { text, state } =
      (await guarded(run, `The plugin ${name}`, () => plugin.beforeRound?.(runContext(run, name)))) ?? {};
    if (!text && !state) continue;

    const fact: NoteFact = { type: 'note', plugin: name };
    if (text) fact.message = { ...toUserMessage(text), plugin: name };
    if (state) fact.internal = { state: { plugin: name, patch: toJson(state) as JsonObject } };
    await run.commit({ fact });
  }
}
