import { Observable } from 'rxjs';
import { cached } from '../values/maps.js';
import type { Model } from './model.js';

/** The gap between requests after the first refusal. */
const FIRST_GAP_MS = 20;
const LONGEST_GAP_MS = 30_000;
/** The gap widens quickly at each refusal and narrows slowly with each reply, so it stays near what the provider allows. */
const WIDER = 1.5;
const NARROWER = 0.99;
/** Longer than any limit by the minute. After that, a pause would only keep every run from its own last attempts. */
const HOPELESS_MS = 120_000;
const FORGET_MS = 60_000;

const throttles = new Map<unknown, Throttle>();

/** Undefined unless the model has lately met a rate limit. */
export function throttleOf(model: Model): Throttle | undefined {
  return throttles.get(model.rateLimitKey ?? model);
}

/** A request that was sent at `sentAt` has met a rate limit, so all that share it wait for `pauseMs`, and then go slower. */
export function slowDown(model: Model, sentAt: number, pauseMs: number): void {
  const key = model.rateLimitKey ?? model;
  cached(throttles, key, () => new Throttle(() => throttles.delete(key))).refused(sentAt, pauseMs);
}

/** Lets the requests that share a rate limit go one by one, in the order in which they came. */
export class Throttle {
  readonly #waiting = new Set<() => void>();
  readonly #expiry: NodeJS.Timeout;
  #timer: NodeJS.Timeout | undefined;
  #gapMs = FIRST_GAP_MS;
  #nextAt = 0;
  #slowedAt = Date.now();
  #answeredAt = Date.now();

  constructor(forget: () => void) {
    const isInUse = () => this.#waiting.size > 0 || Date.now() < this.#nextAt;
    this.#expiry = setTimeout(() => (isInUse() ? this.#expiry.refresh() : forget()), FORGET_MS).unref();
  }

  /** Completes when the subscriber's request may go. */
  turn(): Observable<never> {
    return new Observable((subscriber) => {
      const go = () => subscriber.complete();
      this.#waiting.add(go);
      if (this.#timer === undefined) this.#release();
      return () => {
        this.#waiting.delete(go);
        if (this.#waiting.size > 0) return;
        clearTimeout(this.#timer);
        this.#timer = undefined;
      };
    });
  }

  refused(sentAt: number, pauseMs: number): void {
    const now = Date.now();
    this.#expiry.refresh();
    if (now - this.#answeredAt < HOPELESS_MS) this.#nextAt = Math.max(this.#nextAt, now + pauseMs);
    // A request that was already under way says nothing of the new pace, nor does a limit that has not yet lifted.
    if (sentAt <= this.#slowedAt || this.#answeredAt <= this.#slowedAt) return;
    this.#gapMs = Math.min(Math.max(this.#gapMs * WIDER, FIRST_GAP_MS), LONGEST_GAP_MS);
    this.#slowedAt = now;
  }

  answered(): void {
    this.#answeredAt = Date.now();
    this.#gapMs *= NARROWER;
  }

  #release(): void {
    this.#timer = undefined;
    for (const go of this.#waiting) {
      const waitMs = this.#nextAt - Date.now();
      if (waitMs >= 1) {
        this.#timer = setTimeout(() => this.#release(), waitMs);
        return;
      }
      this.#nextAt = Math.max(this.#nextAt, Date.now()) + this.#gapMs;
      go();
    }
  }
}
