/** A count for each user. One whose count is zero takes no memory. */
export class Tally {
  readonly #counts = new Map<string | undefined, number>();

  /** Returns the new count. */
  add(userId: string | undefined, change: number): number {
    const count = (this.#counts.get(userId) ?? 0) + change;
    if (count === 0) this.#counts.delete(userId);
    else this.#counts.set(userId, count);
    return count;
  }
}
