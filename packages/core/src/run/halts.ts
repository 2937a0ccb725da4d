import { AsyncSubject, type Observable } from 'rxjs';
import type { AgentError } from '../errors.js';

/** A reason to leave off what a run is doing. */
export type Halt = { type: 'interrupt'; park?: boolean } | { type: 'fail'; error: AgentError } | { type: 'stop' };

const STRENGTH = { interrupt: 1, fail: 2, stop: 3 };

/** Collects halts from callers, the inbox, timers and failures. The strongest decides how the run ends. */
export class Halts {
  readonly #raised = new AsyncSubject<void>();
  #current: Halt | undefined;

  /** Emits at the first halt, or at once if there has been one. */
  readonly raised: Observable<void> = this.#raised;

  get current(): Halt | undefined {
    return this.#current;
  }

  raise(halt: Halt): void {
    if (!this.#current || STRENGTH[halt.type] > STRENGTH[this.#current.type]) this.#current = halt;
    this.#raised.next();
    this.#raised.complete();
  }
}
