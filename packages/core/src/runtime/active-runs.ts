import type { Host } from '../agent/agent-options.js';
import type { Started } from '../journal/results.js';
import { MAX_TIMER_MS } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import { type EventListener, handOff, type Launch, launch } from './launch.js';
import type { Request } from './opening.js';

/** The runs that one agent has under way in this process. */
export class ActiveRuns {
  readonly #launches = new Set<Launch>();
  #isShutDown = false;

  constructor(
    private readonly host: Host,
    private readonly afterEach: () => void,
  ) {}

  launch(request: Request<unknown>, listener?: EventListener): Launch {
    this.#checkOpen();
    const launched = launch(this.host, request, listener);
    const forget = () => {
      this.#launches.delete(launched);
      this.afterEach();
    };
    this.#launches.add(launched);
    launched.result.then(forget, forget);
    return launched;
  }

  /** A detached run's failure is in its journal. One that could not be written there has nowhere to go but a warning. */
  async detach(request: Request<unknown>, isHandedOff = false): Promise<Started> {
    this.#checkOpen();
    if (isHandedOff) return handOff(this.host, request);
    const { started, result } = this.launch(request);
    const ids = await started;
    result.catch((error: AgentError) => {
      if (error.code === 'STORE_FAILED' || error.code === 'LEASE_LOST') process.emitWarning(error);
    });
    return ids;
  }

  async shutdown(drainMs: number): Promise<void> {
    this.#isShutDown = true;
    // Without a stored journal there is nothing to come back to.
    const halt = this.host.sessions ? ({ type: 'interrupt', park: true } as const) : ({ type: 'stop' } as const);
    const park = () => {
      for (const { halts } of this.#launches) halts.raise(halt);
    };
    const deadline = setTimeout(park, Math.min(drainMs, MAX_TIMER_MS));
    await Promise.allSettled([...this.#launches].map(({ result }) => result));
    clearTimeout(deadline);
  }

  #checkOpen(): void {
    if (this.#isShutDown) throw new AgentError('SHUT_DOWN', `The agent ${this.host.name} has been shut down.`);
  }
}
