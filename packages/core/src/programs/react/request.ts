import type { RunContext } from '../../extensions/hooks.js';
import type { RunSetup } from '../../journal/facts.js';
import type { Model, ModelRequest, ModelSettings, ToolSpec } from '../../models/model.js';
import { sendableMessages } from '../../models/sendable.js';
import type { ProgramContext } from '../../runtime/run/program.js';
import { AgentError } from '../../values/errors.js';
import { contentHash, isObject, toJson } from '../../values/json.js';
import { cached } from '../../values/maps.js';
import { type Message, toolCallsOf } from '../../values/messages.js';
import type { ReactConfig } from './config.js';
import type { ReactRun, ReactState } from './state/fold.js';
import { itemsOf, type Prefix, type StoredPrefix } from './state/view.js';

/** The view with what is shown during this run only, as `beforeReasoning` hooks get it. */
function messagesOf(state: ReactState, { output }: RunSetup): Message[] {
  const messages = itemsOf(state.view).map(({ seq, message }) =>
    output && seq === state.questionSeq ? withText(message, output.prompt) : message,
  );
  for (const note of state.notes.toReversed()) messages.splice(note.after, 0, ...note.messages);
  return messages;
}

/** What `beforeReasoning` hooks made of the first `length` messages. */
export interface Edited {
  edits: MessageEdits;
  length: number;
}

export async function editsByHooks(run: ProgramContext, state: ReactState): Promise<Edited | undefined> {
  if (run.hooks.plugins.hooks('beforeReasoning').length === 0) return undefined;
  const original = messagesOf(state, run.runState.setup);
  const event = { round: run.runState.rounds + 1, messages: original };
  const { messages } = await run.hooks.before('beforeReasoning', event, (changed, change) => {
    if (change.messages !== undefined) changed.messages = change.messages as Message[];
  });
  const edits = editsBetween(original, messages);
  return edits && { edits, length: original.length };
}

/** Pure, so the trace rebuilds a past request with the same code that made it. */
export function requestOf(
  state: ReactState,
  setup: RunSetup,
  { system, tools }: Prefix,
  { provider, edited }: { provider: string; edited?: Edited },
): ModelRequest {
  const stored = messagesOf(state, setup);
  // Notes that were added after the hooks had run follow what the hooks made.
  const messages = edited ? [...applyEdits(stored, edited.edits), ...stored.slice(edited.length)] : stored;
  const notesBeforeBreak = state.notes
    .filter(({ after }) => after <= state.intactFrom)
    .flatMap((note) => note.messages);
  return {
    system,
    messages: sendableMessages(messages, provider),
    intactFrom: edited ? messages.length : state.intactFrom + notesBeforeBreak.length,
    ...cached(byMaker, tools, splitByMaker),
    toolsOff: state.toolsOff || setup.settings.toolChoice === 'none',
    outputSchema: setup.output?.schema,
    settings: settingsOf(state, setup.settings),
  };
}

const byMaker = new WeakMap<readonly ToolSpec[], Pick<ModelRequest, 'tools' | 'providerTools'>>();

function splitByMaker(tools: readonly ToolSpec[]): Pick<ModelRequest, 'tools' | 'providerTools'> {
  const providerTools = tools.filter(({ definitions }) => definitions);
  return providerTools.length > 0
    ? { tools: tools.filter(({ definitions }) => !definitions), providerTools }
    : { tools };
}

/** A call that was forced in every round would never let the model answer. */
function settingsOf({ maxOutputTokens, hasCalled }: ReactState, settings: ModelSettings): ModelSettings {
  const lowered = maxOutputTokens ? { ...settings, maxOutputTokens } : settings;
  return hasCalled && settings.toolChoice ? { ...lowered, toolChoice: undefined } : lowered;
}

function withText(message: Message, text: string): Message {
  return message.role === 'user' ? { ...message, content: [...message.content, { type: 'text', text }] } : message;
}

/** What hooks made of a request's messages: stretches of the original as [from, to), and new messages in full. */
export type MessageEdits = ([number, number] | Message)[];

/** Undefined if nothing changed. Throws if a provider would refuse the result. */
export function editsBetween(original: readonly Message[], edited: unknown): MessageEdits | undefined {
  if (!Array.isArray(edited)) throw invalid('they are not a list');
  const texts = original.map((message) => JSON.stringify(message));
  const places = new Map(texts.map((text, index) => [text, index]));
  const edits: MessageEdits = [];
  let next = 0;

  for (const message of edited) {
    const text = JSON.stringify(message);
    const place = texts[next] === text ? next : places.get(text);
    const last = edits.at(-1);
    if (place === undefined) edits.push(checkedMessage(message));
    else if (Array.isArray(last) && last[1] === place) last[1]++;
    else edits.push([place, place + 1]);
    next = (place ?? next) + 1;
  }
  const [only] = edits;
  if (edits.length === 1 && Array.isArray(only) && only[0] === 0 && only[1] === original.length) return undefined;
  checkOrder(applyEdits(original, edits));
  return edits;
}

export function applyEdits(original: readonly Message[], edits: MessageEdits): Message[] {
  return edits.flatMap((edit) => (Array.isArray(edit) ? original.slice(...edit) : edit));
}

function checkedMessage(given: unknown): Message {
  const message = toJson(given);
  if (!isObject(message) || !['user', 'assistant', 'tool'].includes(String(message.role))) {
    throw invalid("a message's role is not user, assistant or tool");
  }
  if (typeof message.content === 'string') message.content = [{ type: 'text', text: message.content }];
  if (message.role !== 'tool' && !Array.isArray(message.content)) throw invalid('a message has no content');
  return message as unknown as Message;
}

function checkOrder(messages: Message[]): void {
  let unanswered: string[] = [];
  for (const message of messages) {
    const isAnswer = message.role === 'tool' && unanswered.includes(message.callId);
    if (message.role === 'tool' ? !isAnswer : unanswered.length > 0) throw invalid('a call and its result were parted');
    if (message.role === 'tool') unanswered = unanswered.filter((id) => id !== message.callId);
    if (message.role === 'assistant') unanswered = toolCallsOf(message).map(({ id }) => id);
  }
  if (unanswered.length > 0) throw invalid('a call has lost its result');
  if (!messages.some(({ role }) => role === 'user')) throw invalid('none is from the user');
}

function invalid(why: string): AgentError {
  return new AgentError('HOOK_FAILED', `The messages from a beforeReasoning hook cannot be sent: ${why}.`);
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

export function currentModel(run: ReactRun, { models }: ReactConfig): Model {
  return models[run.programState.modelIndex] ?? models[0];
}
