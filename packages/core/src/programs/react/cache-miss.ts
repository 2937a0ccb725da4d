import { isDeepStrictEqual } from 'node:util';
import type { ModelRequest } from '../../models/model.js';
import type { Message } from '../../values/messages.js';
import { RELOAD_TOOL } from './compaction/reload.js';
import type { TracedState } from './state/cache-history.js';

/** A request did not read from the provider's cache what the same agent's request before it had left there. */
export interface CacheMiss {
  /** Why, as a sentence. It quotes nothing of the request, which a server shows only to admins. */
  cause: string;
  lostTokens: number;
  /** Dollars beyond what a hit would have cost, at the attempt's price. Undefined if it had none. */
  cost?: number;
  /** The first part of the request that differs. */
  changed: 'model' | 'tools' | 'instructions' | 'message' | 'settings' | 'nothing';
  /** That message's place in `request.messages`. */
  messageIndex?: number;
  /** What changed it, where that is known. A repair puts a note in the place of something that was refused. */
  by?: 'compaction' | 'hook' | 'repair';
  /** From the start of the request before to the start of this one. */
  idleMs: number;
}

export interface SentRequest {
  provider: string;
  modelId: string;
  startedAt: number;
  request: ModelRequest;
  /** The messages before any hook changed them. */
  unedited: readonly Message[];
}

type Change = Pick<CacheMiss, 'cause' | 'changed' | 'messageIndex' | 'by'>;

/** No provider promises to keep a prompt for longer than this without being asked. */
const SHORTEST_LIFE_MS = 300_000;
const CHANGERS = { compaction: 'A compaction', hook: 'A beforeReasoning hook', repair: 'The repair of a refusal' };

/** Finds what changed first, in the order in which a provider reads a request. */
export function explainMiss(
  before: SentRequest,
  now: SentRequest,
  rewrittenBy: TracedState['rewrittenBy'],
): Omit<CacheMiss, 'lostTokens' | 'cost'> {
  const idleMs = Math.max(0, now.startedAt - before.startedAt);
  const change =
    changeOfModel(before, now) ??
    changeOfTools(before.request, now.request) ??
    changeOfInstructions(before.request, now.request) ??
    changeOfMessages(before, now, rewrittenBy) ??
    changeOfSettings(before.request, now.request) ??
    noChange(idleMs);
  return { ...change, idleMs };
}

function changeOfModel(before: SentRequest, now: SentRequest): Change | undefined {
  if (before.modelId !== now.modelId) {
    return { changed: 'model', cause: `The model changed from ${before.modelId} to ${now.modelId}.` };
  }
  return before.provider === now.provider ? undefined : { changed: 'model', cause: "The model's provider changed." };
}

function changeOfTools(before: ModelRequest, now: ModelRequest): Change | undefined {
  const [had, has] = [toolsOf(before), toolsOf(now)];
  if (isDeepStrictEqual(had, has)) return undefined;
  const withoutReload = has.filter(({ name }) => name !== RELOAD_TOOL);
  return isDeepStrictEqual(had, withoutReload)
    ? { changed: 'tools', by: 'compaction', cause: `A compaction changed the tools, by adding ${RELOAD_TOOL}.` }
    : { changed: 'tools', cause: 'The tools changed.' };
}

function toolsOf({ tools, providerTools = [] }: ModelRequest) {
  return [...tools, ...providerTools];
}

function changeOfInstructions(before: ModelRequest, now: ModelRequest): Change | undefined {
  return before.system === now.system ? undefined : { changed: 'instructions', cause: 'The instructions changed.' };
}

function changeOfMessages(
  before: SentRequest,
  now: SentRequest,
  rewrittenBy: TracedState['rewrittenBy'],
): Change | undefined {
  const messageIndex = firstDifference(before.request.messages, now.request.messages);
  if (messageIndex === undefined) return undefined;
  const isHooks = (firstDifference(before.unedited, now.unedited) ?? Number.POSITIVE_INFINITY) > messageIndex;
  const by = isHooks ? 'hook' : rewrittenBy;
  const which = `message ${messageIndex + 1}`;
  const cause = by
    ? `${CHANGERS[by]} changed ${which}.`
    : `The last run's request for structured output, or for another answer, left the prompt at ${which}.`;
  return { changed: 'message', messageIndex, by, cause };
}

function firstDifference(before: readonly Message[], now: readonly Message[]): number | undefined {
  const index = before.findIndex((message, place) => !isDeepStrictEqual(message, now[place]));
  return index < 0 ? undefined : index;
}

function changeOfSettings(before: ModelRequest, now: ModelRequest): Change | undefined {
  const [had, has] = [cachedSettingsOf(before), cachedSettingsOf(now)];
  const name = Object.keys(had).find((each) => !isDeepStrictEqual(had[each], has[each]));
  return name === undefined ? undefined : { changed: 'settings', cause: `The request's ${name} changed.` };
}

/** The settings that providers make part of the prompt. */
function cachedSettingsOf({ toolsOff, outputSchema, settings }: ModelRequest): Record<string, unknown> {
  const { toolChoice = 'auto', providerOptions } = settings;
  return { toolChoice: toolsOff ? 'none' : toolChoice, 'output schema': outputSchema, providerOptions };
}

function noChange(idleMs: number): Change {
  const cause =
    idleMs >= SHORTEST_LIFE_MS
      ? `Nothing changed, but the cache had been idle for ${Math.round(idleMs / 60_000)} minutes, so it expired.`
      : `Nothing changed, and the cache had been idle for only ${Math.round(idleMs / 1000)} s, so the provider dropped it early or answered from another server.`;
  return { changed: 'nothing', cause };
}
