import { AsyncSubject, merge, type Observable, take } from 'rxjs';
import type { AgentError } from '../../values/errors.js';

/** A reason to leave off what a run is doing. */
export type Halt = { type: 'interrupt'; park?: boolean } | { type: 'fail'; error: AgentError } | { type: 'stop' };

const STRENGTH = { interrupt: 1, fail: 2, stop: 3 };

/** Collects halts from callers, the inbox, timers and failures. The strongest decides how the run ends. */
export class Halts {
  /** Emits at the first halt, or at once if there has been one. */
  readonly raised: Observable<void>;

  readonly #raised = new AsyncSubject<void>();
  #own: Halt | undefined;

  /** A subagent is halted whenever its parent is. */
  constructor(private readonly parent?: Halts) {
    this.raised = parent ? merge(parent.raised, this.#raised).pipe(take(1)) : this.#raised;
  }

  get current(): Halt | undefined {
    const above = this.parent?.current;
    return above && above.type !== 'interrupt' ? { type: 'stop' } : (this.#own ?? above);
  }

  /** Settles as the work does or, if a halt comes first, resolves to undefined. */
  unless<Value>(work: Promise<Value>): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      const listening = this.raised.subscribe(() => resolve(undefined));
      void work.then(resolve, reject).then(() => listening.unsubscribe());
    });
  }

  raise(halt: Halt): void {
    if (!this.#own || STRENGTH[halt.type] > STRENGTH[this.#own.type]) this.#own = halt;
    this.#raised.next();
    this.#raised.complete();
  }
}
