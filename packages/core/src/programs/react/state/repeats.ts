// A model that is stuck makes the same call for the same result, or goes round a few such calls.
import { contentHash, isObject } from '../../../values/json.js';
import { storedTextOf, type ToolCall, type ToolMessage } from '../../../values/messages.js';

const REMEMBERED = 32;

/** The run's latest calls, each with its result, by their hashes. */
export interface Repeats {
  seen: string[];
  /** In how many rounds each has come since the last round that brought anything new. Once is left out. */
  times: Record<string, number>;
  /** The latest round's calls, if it brought nothing new. */
  latest: Repeat[];
}

export interface Repeat {
  toolName: string;
  times: number;
  /** Its place among the round's calls. */
  place: number;
}

export const NO_REPEATS: Repeats = { seen: [], times: {}, latest: [] };

/** What is known once another round has all its results. */
export function withRound(before: Repeats, calls: readonly ToolCall[], results: ToolMessage[]): Repeats {
  const each = calls.map((call, place) => hashOf(call, results[place] as ToolMessage));
  // A round of more calls than are remembered counts as one call.
  const hashes = each.length > REMEMBERED ? [contentHash(each.join())] : each;
  const hasNews = hashes.some((hash) => !before.seen.includes(hash));
  if (hasNews) return { ...NO_REPEATS, seen: before.seen.concat(hashes).slice(-REMEMBERED) };

  const times = { ...before.times };
  const latest = hashes.map((hash, place) => {
    times[hash] = (before.times[hash] ?? 1) + 1;
    return { toolName: (calls[place] as ToolCall).toolName, times: times[hash], place };
  });
  return { seen: before.seen, times, latest };
}

function hashOf({ toolName, input, broken }: ToolCall, result: ToolMessage): string {
  const files = result.files?.map(({ base64, url }) => base64 ?? url) ?? '';
  const written = broken?.text ?? JSON.stringify(input, inKeyOrder);
  return contentHash(`${toolName} ${written} ${storedTextOf(result)} ${files}`);
}

function inKeyOrder(_key: string, value: unknown): unknown {
  const hasOrder = isObject(value) && Object.keys(value).length > 1;
  return hasOrder ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
