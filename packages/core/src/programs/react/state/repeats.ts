// A model that is stuck makes the same call for the same result, or goes round a few such calls.
import { contentHash, isObject } from '../../../values/json.js';
import { storedTextOf, type ToolCall, type ToolMessage } from '../../../values/messages.js';

const REMEMBERED = 32;

/** A call with its result, and in how many rounds it has come since the last round that brought anything new. */
export interface Repeat {
  hash: string;
  toolName: string;
  times: number;
  /** Its place among the latest round's calls, if it is one of them. */
  place?: number;
}

/** The run's latest calls, once a round has all its results. */
export function withRound(before: Repeat[], calls: readonly ToolCall[], results: ToolMessage[]): Repeat[] {
  const latest = new Map<string, Repeat>();
  const hashes = calls.map((call, place) => hashOf(call, results[place] as ToolMessage));
  // A round of more calls than are remembered counts as one call.
  for (const [place, hash] of (hashes.length > REMEMBERED ? [contentHash(hashes.join())] : hashes).entries()) {
    const call = calls[place] as ToolCall;
    const times = (before.find((each) => each.hash === hash)?.times ?? 0) + 1;
    latest.set(hash, { hash, toolName: call.toolName, times, place });
  }
  const hasNews = [...latest.values()].some(({ times }) => times === 1);
  const earlier = before.flatMap(({ hash, toolName, times }) => (latest.has(hash) ? [] : { hash, toolName, times }));
  const all = [...earlier, ...latest.values()].slice(-REMEMBERED);
  return hasNews ? all.map((each) => (each.times === 1 ? each : { ...each, times: 1 })) : all;
}

function hashOf({ toolName, input, broken }: ToolCall, result: ToolMessage): string {
  const files = result.files?.map(({ base64, url }) => base64 ?? url) ?? '';
  const written = broken?.text ?? JSON.stringify(input, inKeyOrder);
  return contentHash(`${toolName} ${written} ${storedTextOf(result)} ${files}`);
}

function inKeyOrder(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
