export interface StallLimits {
  firstChunkMs: number;
  idleMs: number;
}

const CHECKS_PER_LIMIT = 4;
const LONGEST_CHECK_MS = 1000;

/** Notices a silent stream. It looks at a flag now and then, where the `timeout` operator would set a timer for each delta. */
export class Watchdog {
  readonly #timer: NodeJS.Timeout;
  #wasFed = false;

  constructor({ firstChunkMs, idleMs }: StallLimits, onStall: (limitMs: number) => void) {
    const checkMs = Math.ceil(Math.min(firstChunkMs / CHECKS_PER_LIMIT, idleMs / CHECKS_PER_LIMIT, LONGEST_CHECK_MS));
    let limitMs = firstChunkMs;
    let silentMs = 0;
    this.#timer = setInterval(() => {
      if (this.#wasFed) limitMs = idleMs;
      silentMs = this.#wasFed ? 0 : silentMs + checkMs;
      this.#wasFed = false;
      if (silentMs >= limitMs) onStall(limitMs);
    }, checkMs);
  }

  feed(): void {
    this.#wasFed = true;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
