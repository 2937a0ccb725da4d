import { createInterface, type Interface } from 'node:readline';

/** Input that a terminal had buffered arrives within moments, and no person answers that fast. */
const TYPE_AHEAD_MS = 100;

/** Lines from standard input, and Ctrl-C. */
export class Keyboard {
  readonly #quitting = new AbortController();
  readonly #early: string[] = [];
  #terminal: Interface | undefined;
  #taker: ((line: string | undefined) => void) | undefined;
  #hasEnded = false;
  #working: AbortController | undefined;

  /** Aborts when Ctrl-C or SIGTERM ends the input. */
  readonly quit: AbortSignal = this.#quitting.signal;

  constructor() {
    process.on('SIGINT', () => this.#interrupt());
    process.on('SIGTERM', () => {
      this.#interrupt();
      this.#endInput();
    });
  }

  /** The next line, or undefined at the end of input. Lines that come early wait their turn. */
  async line(prompt: string): Promise<string | undefined> {
    this.#listen();
    return this.quit.aborted ? undefined : (this.#early.shift() ?? this.#next(prompt));
  }

  /** Like `line`, but what a person typed before seeing the question is no answer to it, and stays for `line`. */
  async answer(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    if (!process.stdin.isTTY) return this.line(prompt);
    this.#listen();
    await new Promise((resolve) => setTimeout(resolve, TYPE_AHEAD_MS));
    if (!this.#hasEnded) this.#terminal?.write(null, { ctrl: true, name: 'u' });
    const giveUp = () => this.#take(undefined);
    signal?.addEventListener('abort', giveUp);
    return signal?.aborted ? undefined : this.#next(prompt).finally(() => signal?.removeEventListener('abort', giveUp));
  }

  /** While `work` runs, Ctrl-C aborts its signal instead of ending the input. */
  async interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.#working = new AbortController();
    if (this.quit.aborted) this.#working.abort();
    try {
      return await work(this.#working.signal);
    } finally {
      this.#working = undefined;
    }
  }

  close(): void {
    this.#terminal?.close();
  }

  #listen(): void {
    this.#terminal ??= createInterface({ input: process.stdin, output: process.stderr, terminal: process.stdin.isTTY })
      .on('SIGINT', () => this.#interrupt())
      .on('line', (line) => (this.#taker ? this.#take(line) : this.#early.push(line)))
      .on('close', () => {
        this.#hasEnded = true;
        this.#take(undefined);
      });
  }

  async #next(prompt: string): Promise<string | undefined> {
    if (this.#hasEnded || this.quit.aborted) return undefined;
    if (process.stdin.isTTY) {
      this.#terminal?.setPrompt(prompt);
      this.#terminal?.prompt(true);
    }
    return new Promise((resolve) => {
      this.#taker = resolve;
    });
  }

  #take(line: string | undefined): void {
    const taker = this.#taker;
    this.#taker = undefined;
    taker?.(line);
  }

  #interrupt(): void {
    // The second Ctrl-C is for a process that will not stop by itself.
    if (this.#working?.signal.aborted || (!this.#working && this.quit.aborted)) process.exit(130);
    if (this.#working) this.#working.abort();
    else this.#endInput();
  }

  #endInput(): void {
    this.#quitting.abort();
    this.close();
  }
}
