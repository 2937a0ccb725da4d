import type { AgentEvent, AgentEventOf } from 'agentx-ts';
import { unfinishedAt } from '../secrets.js';

/** What a stream has read of one call's arguments. */
interface Call {
  /** Not sent yet, since it may begin something that is hidden. */
  held: string;
  isStopped: boolean;
}

const ESCAPES = /\\(?:u[\da-fA-F]{4}|[^u])/g;
const UNFINISHED_ESCAPE = /^\\(?:u[\da-fA-F]{0,3})?$/;

/**
 * For one stream. A call's deltas stop before the first of the `hidden` texts. Masking it instead would falsify a call
 * that a person is then asked to approve. The committed events have the rest, as the caller may see it.
 */
export function argumentsUpTo(hidden: readonly string[]): (event: AgentEvent) => AgentEvent[] {
  const calls = new Map<string, Call>();

  function pass(event: AgentEventOf<'tool.delta'>): AgentEvent[] {
    const call = calls.get(event.callId) ?? { held: '', isStopped: false };
    calls.set(event.callId, call);
    if (call.isStopped) return [];
    const json = call.held + event.text;
    const { text, placeOf } = decoded(json);
    const found = hidden.map((each) => text.indexOf(each)).filter((at) => at >= 0);
    const cut = placeOf(Math.min(unfinishedAt(text, hidden), ...found));
    call.isStopped = found.length > 0;
    call.held = call.isStopped ? '' : json.slice(cut);
    return cut > 0 ? [{ ...event, text: json.slice(0, cut) }] : [];
  }

  return (event) => {
    if (event.type === 'tool.delta') return pass(event);
    if (event.type === 'tool.end') calls.delete(event.callId);
    return [event];
  };
}

/** JSON can spell a character in several ways. `placeOf` gives the place in the JSON of a place in the text. */
function decoded(json: string): { text: string; placeOf(at: number): number } {
  const escapes: { at: number; extra: number }[] = [];
  let skipped = 0;
  let end = 0;
  const text = json.replace(ESCAPES, (spelling, place: number) => {
    escapes.push({ at: place - skipped, extra: spelling.length - 1 });
    skipped += spelling.length - 1;
    end = place + spelling.length;
    return characterOf(spelling);
  });
  const last = json.lastIndexOf('\\');
  const unfinished = last >= end && UNFINISHED_ESCAPE.test(json.slice(last)) ? json.length - last : 0;
  return {
    text: text.slice(0, text.length - unfinished),
    placeOf: (at) => escapes.reduce((place, each) => (each.at < at ? place + each.extra : place), at),
  };
}

function characterOf(spelling: string): string {
  return /^\\[bfnrtu]/.test(spelling) ? JSON.parse(`"${spelling}"`) : spelling.slice(-1);
}
