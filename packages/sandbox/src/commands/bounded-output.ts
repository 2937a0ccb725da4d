/** Keeps the start and the end of a stream of any length, in constant memory. */
export class BoundedOutput {
  readonly #kept: Buffer;
  readonly #half: number;
  #total = 0;

  constructor(maxBytes: number) {
    this.#kept = Buffer.allocUnsafe(maxBytes);
    this.#half = Math.floor(maxBytes / 2);
  }

  add(chunk: Buffer): void {
    const kept = this.#kept;
    const fitting = this.#total < kept.length ? chunk.copy(kept, this.#total) : 0;
    const newest = chunk.subarray(Math.max(fitting, chunk.length - (kept.length - this.#half)));
    kept.copyWithin(this.#half, this.#half + newest.length);
    newest.copy(kept, kept.length - newest.length);
    this.#total += chunk.length;
  }

  toString(): string {
    const kept = this.#kept;
    const omitted = this.#total - kept.length;
    if (omitted <= 0) return kept.toString('utf8', 0, this.#total);
    const gap = `[${omitted} bytes are left out. To see them, send the output to a file and read or search that.]`;
    return `${kept.toString('utf8', 0, this.#half)}\n${gap}\n${kept.toString('utf8', this.#half)}`;
  }
}
