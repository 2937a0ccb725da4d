/** Listeners by conversation id. A conversation without listeners takes no memory. */
export class Listeners<Value> {
  readonly #byConversation = new Map<string, Set<(value: Value) => void>>();

  /** Returns the function that removes the listener. */
  add(conversationId: string, listener: (value: Value) => void): () => void {
    const listeners = this.#byConversation.get(conversationId) ?? new Set();
    this.#byConversation.set(conversationId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#byConversation.delete(conversationId);
    };
  }

  has(conversationId: string): boolean {
    return this.#byConversation.has(conversationId);
  }

  conversationIds(): string[] {
    return [...this.#byConversation.keys()];
  }

  notify(conversationId: string, value: Value): void {
    const listeners = this.#byConversation.get(conversationId);
    if (!listeners) return;
    for (const listener of [...listeners]) listener(value);
  }
}

/** The value that a map has for a key. If it has none, one is made and kept. */
export function cached<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: (key: Key) => NoInfer<Value>,
): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = make(key);
  map.set(key, value);
  return value;
}
