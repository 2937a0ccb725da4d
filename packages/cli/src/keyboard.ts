import { createInterface, type Interface } from 'node:readline';

/** Lines from standard input, and Ctrl-C. */
export class Keyboard {
  #terminal: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;
  #working: AbortController | undefined;
  /** Whether Ctrl-C or SIGTERM ended the input. */
  wasInterrupted = false;

  constructor() {
    process.on('SIGINT', () => this.#interrupt());
    process.on('SIGTERM', () => {
      this.#interrupt();
      this.#quit();
    });
  }

  /** The next line, or undefined at the end of input. Lines that come early wait their turn. */
  async line(prompt: string): Promise<string | undefined> {
    if (this.wasInterrupted) return undefined;
    if (!this.#terminal) {
      this.#terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: process.stdin.isTTY });
      this.#terminal.on('SIGINT', () => this.#interrupt());
      this.#lines = this.#terminal[Symbol.asyncIterator]();
    }
    if (process.stdin.isTTY && !process.stdin.readableEnded) {
      this.#terminal.setPrompt(prompt);
      this.#terminal.prompt();
    }
    const next = await this.#lines?.next();
    return next?.done ? undefined : next?.value;
  }

  /** While `work` runs, Ctrl-C aborts its signal instead of ending the input. */
  async interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.#working = new AbortController();
    if (this.wasInterrupted) this.#working.abort();
    try {
      return await work(this.#working.signal);
    } finally {
      this.#working = undefined;
    }
  }

  close(): void {
    this.#terminal?.close();
  }

  #interrupt(): void {
    // The second Ctrl-C is for a process that will not stop by itself.
    if (this.#working?.signal.aborted || (!this.#working && this.wasInterrupted)) process.exit(130);
    if (this.#working) this.#working.abort();
    else this.#quit();
  }

  #quit(): void {
    this.wasInterrupted = true;
    this.close();
  }
}
