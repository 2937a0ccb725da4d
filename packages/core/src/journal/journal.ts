import type { Folding } from '../runtime/run/program.js';
import type { AgentError } from '../values/errors.js';
import type { Draft } from './batch.js';
import type { Entry } from './facts.js';
import { type Folded, foldEntry } from './load.js';
import { originOf } from './paths.js';
import type { FactSource } from './rows.js';

/** A journal as one agent sees it: its own facts and those of its subagents. */
export interface Ledger<State> {
  readonly state: Folded<State>;
  readonly path: readonly string[];
  readonly origin: { parentCallId?: string };
  /** Where its facts can be read back. */
  readonly source: FactSource;
  /** The latest `seq` of the whole conversation. */
  readonly head: number;
  /** False once the run has ended or paused. */
  readonly isWritable: boolean;
  readonly failure: AgentError | undefined;

  commit(...drafts: Draft[]): Promise<void>;
  /** Commits the run's last facts. That can be refused while a command is unread, so check `isWritable`. */
  release(drafts: Draft[], commandsRead: number): Promise<void>;
  /** Resolves when no write is under way. */
  settled(): Promise<void>;
  /** Calls the follower with each committed entry of a subagent, its path now relative. Returns how to stop. */
  follow(segment: string, follower: (entry: Entry) => void): () => void;
}

/** Hands entries down to the subagents that are running. */
export class Followers {
  readonly #bySegment = new Map<string, (entry: Entry) => void>();

  add(segment: string, follower: (entry: Entry) => void): () => void {
    this.#bySegment.set(segment, follower);
    return () => this.#bySegment.delete(segment);
  }

  pass(entry: Entry): void {
    const [segment, ...path] = entry.path ?? [];
    if (segment) this.#bySegment.get(segment)?.({ ...entry, path });
  }
}

/** A subagent's part of its parent's journal. It has no lease of its own. */
export class ChildLedger<State> implements Ledger<State> {
  readonly path: readonly string[];
  readonly origin: Ledger<State>['origin'];
  readonly #followers = new Followers();
  readonly #unfollow: () => void;
  #isReleased = false;

  constructor(
    private readonly parent: Ledger<unknown>,
    private readonly segment: string,
    folding: Folding<State>,
    public state: Folded<State>,
  ) {
    this.path = [...parent.path, segment];
    this.origin = originOf(this.path);
    this.#unfollow = parent.follow(segment, (entry) => {
      this.state = foldEntry(folding, this.state, entry);
      this.#followers.pass(entry);
    });
  }

  get source() {
    return this.parent.source;
  }

  get head() {
    return this.parent.head;
  }

  get isWritable() {
    return !this.#isReleased && this.parent.isWritable;
  }

  get failure() {
    return this.parent.failure;
  }

  commit(...drafts: Draft[]): Promise<void> {
    // All of it belongs to the parent's current run, whatever run the subagent's own state last saw.
    return this.parent.commit(
      ...drafts.map((draft) => ({ ...draft, runId: undefined, path: [this.segment, ...(draft.path ?? [])] })),
    );
  }

  async release(drafts: Draft[]): Promise<void> {
    this.#isReleased = true;
    await this.commit(...drafts).finally(this.#unfollow);
  }

  settled() {
    return this.parent.settled();
  }

  follow(segment: string, follower: (entry: Entry) => void) {
    return this.#followers.add(segment, follower);
  }
}
