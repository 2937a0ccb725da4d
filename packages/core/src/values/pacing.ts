import { setImmediate } from 'node:timers';

// Promises alone never let the event loop turn, so a burst of runs would keep timers and sockets waiting until all had
// taken their steps. Here work queues for its share of each turn.

/** A few milliseconds of work. */
const PIECES_PER_TURN = 16;
/** Work that is under way goes first, since finishing it frees memory. This many places are kept for the rest. */
const KEPT_FOR_NEW = 2;
const LONG_TEXT = 500_000;

const waiting = { underWay: [] as (() => void)[], new: [] as (() => void)[] };
let left = PIECES_PER_TURN;
let isScheduled = false;

/** Await this before a piece of work. It is undefined while this turn has room. */
export function itsTurn(kind: keyof typeof waiting = 'underWay'): Promise<void> | undefined {
  if (left-- > 0) return undefined;
  if (!isScheduled) setImmediate(beginTurn);
  isScheduled = true;
  return new Promise((resolve) => waiting[kind].push(resolve));
}

/** A text this long has used up the turn by itself. */
export function afterHandling(text: string): Promise<void> | undefined {
  if (text.length < LONG_TEXT) return undefined;
  left = 0;
  return itsTurn();
}

function beginTurn(): void {
  const underWay = waiting.underWay.splice(0, PIECES_PER_TURN - Math.min(KEPT_FOR_NEW, waiting.new.length));
  const admitted = [...underWay, ...waiting.new.splice(0, PIECES_PER_TURN - underWay.length)];
  left = PIECES_PER_TURN - admitted.length;
  isScheduled = waiting.underWay.length + waiting.new.length > 0;
  if (isScheduled) setImmediate(beginTurn);
  for (const go of admitted) go();
}
