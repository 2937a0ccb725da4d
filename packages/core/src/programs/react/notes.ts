import type { RoundContext } from '../../extensions/plugin.js';
import type { NoteFact } from '../../journal/facts.js';
import type { ProgramContext } from '../../runtime/run/program.js';
import { toUserMessage } from '../../values/input.js';
import type { Message } from '../../values/messages.js';
import { type ReactState, reactFolding } from './state/fold.js';

/** Asks the plugins what they have to add before a round, and commits it. */
export async function takeNotes(run: ProgramContext<ReactState>): Promise<void> {
  for (const plugin of run.hooks.plugins.noting) {
    const { name } = plugin;
    const ask = () => plugin.beforeRound?.(roundContext(run, name));
    const { text, state } = (await run.hooks.guarded(`The plugin ${name}`, ask)) ?? {};

    const fact: NoteFact = { type: 'note', plugin: name };
    if (text) fact.message = { ...toUserMessage(text), plugin: name };
    if (state) fact.internal = run.hooks.stateChange(name, state);
    if (text || state) await run.commit({ fact });
  }
}

function roundContext(run: ProgramContext<ReactState>, purpose: string): RoundContext {
  const generate: RoundContext['generate'] = (request) => run.generate({ ...request, purpose });
  const isOthersNote = (message: Message) => message.role === 'user' && message.plugin && message.plugin !== purpose;
  const last = reactFolding.messages(run.programState).findLast((message) => !isOthersNote(message));
  const newMessage = last?.role === 'user' && !last.plugin ? structuredClone(last) : undefined;
  return Object.assign(run.hooks.context(purpose), { signal: run.signal, generate, newMessage });
}
