import type { RetryPolicy } from './retry.js';

export type StallLimits = Pick<RetryPolicy, 'firstChunkMs' | 'idleMs' | 'replyMs'>;

const CHECKS_PER_LIMIT = 4;
const LONGEST_CHECK_MS = 1000;

/** Notices a stream that is silent or never ends. It looks at a flag now and then, where the `timeout` operator would set a timer for each delta. */
export class Watchdog {
  readonly #timer: NodeJS.Timeout;
  #limit: keyof StallLimits = 'firstChunkMs';
  #wasFed = false;

  constructor(limits: StallLimits, onStall: (limit: keyof StallLimits) => void) {
    const shortest = Math.min(limits.firstChunkMs, limits.idleMs, limits.replyMs);
    const checkMs = Math.ceil(Math.min(shortest / CHECKS_PER_LIMIT, LONGEST_CHECK_MS));
    let silentMs = 0;
    let totalMs = 0;
    this.#timer = setInterval(() => {
      silentMs = this.#wasFed ? 0 : silentMs + checkMs;
      totalMs += checkMs;
      this.#wasFed = false;
      if (silentMs >= limits[this.#limit]) onStall(this.#limit);
      else if (totalMs >= limits.replyMs) onStall('replyMs');
    }, checkMs);
  }

  /** Something has come. `limit` is how long the silence after it may be. */
  feed(limit: 'firstChunkMs' | 'idleMs'): void {
    this.#wasFed = true;
    this.#limit = limit;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
