import type { RoundContext } from '../../extensions/plugin.js';
import type { NoteFact } from '../../journal/facts.js';
import { guarded } from '../../runtime/run/hook-runner.js';
import type { Run } from '../../runtime/run/run.js';
import { runContext, stateChange } from '../../runtime/run/run-context.js';
import { toUserMessage } from '../../values/input.js';
import { type JsonObject, toJson } from '../../values/json.js';
import type { Message } from '../../values/messages.js';

/** Asks the plugins what they have to add before a round, and commits it. */
export async function takeNotes(run: Run): Promise<void> {
  const halted = new AbortController();
  const listening = run.halts.raised.subscribe(() => halted.abort());
  try {
    for (const plugin of run.host.plugins.noting) {
      const { name } = plugin;
      const ask = () => plugin.beforeRound?.(roundContext(run, name, halted.signal));
      const { text, state } = (await guarded(run, `The plugin ${name}`, ask)) ?? {};

      const fact: NoteFact = { type: 'note', plugin: name };
      if (text) fact.message = { ...toUserMessage(text), plugin: name };
      if (state) fact.internal = stateChange(run, name, toJson(state) as JsonObject);
      if (text || state) await run.commit({ fact });
    }
  } finally {
    listening.unsubscribe();
  }
}

function roundContext(run: Run, purpose: string, signal: AbortSignal): RoundContext {
  const generate: RoundContext['generate'] = (request) => run.host.program.generate(run, { ...request, purpose });
  const isOthersNote = (message: Message) => message.role === 'user' && message.plugin && message.plugin !== purpose;
  const last = run.host.program.messages(run.folded.program).findLast((message) => !isOthersNote(message));
  const newMessage = last?.role === 'user' && !last.plugin ? structuredClone(last) : undefined;
  return Object.assign(runContext(run, purpose), { signal, generate, newMessage });
}
