import type { Folding } from '../runtime/run/program.js';
import type { Folded } from './load.js';
import type { Thread } from './store.js';

const MAX_CONVERSATIONS = 1000;

/**
 * The states in which this process's runs left their conversations, so that the next turn need not read and encode the
 * view again. They are held weakly, and so never cost memory that something else needs.
 */
export class RecentStates {
  readonly #byConversation = new Map<string, { token: number; fold: unknown; state: WeakRef<Folded<unknown>> }>();

  keep<State>({ conversationId, token }: Thread, { fold }: Folding<State>, state: Folded<State>): void {
    this.#byConversation.delete(conversationId);
    this.#byConversation.set(conversationId, { token, fold, state: new WeakRef(state) });
    if (this.#byConversation.size > MAX_CONVERSATIONS) {
      this.#byConversation.delete(this.#byConversation.keys().next().value as string);
    }
  }

  /** Undefined unless nobody has held the lease since. */
  get<State>({ conversationId, token, head }: Thread, { fold }: Folding<State>): Folded<State> | undefined {
    const known = this.#byConversation.get(conversationId);
    const state = known?.token === token && known.fold === fold ? known.state.deref() : undefined;
    return state?.head === head ? (state as Folded<State>) : undefined;
  }
}
