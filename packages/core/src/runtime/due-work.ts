import type { Position, Store, Thread } from '../journal/store.js';
import { MAX_PAGE_SIZE, MAX_TIMER_MS } from '../values/checks.js';
import { processStateOf } from './run/process-state.js';

/** A piece of work that the store holds: a run that no process has, or a plugin's job. */
export interface Due<Work> {
  work: Work;
  id: string;
  /** Changes with each claim on it. */
  version: number;
  /** Zero or less once its time has come. */
  dueInMs: number;
}

/** Work that is still there this long after it was taken is taken again, in case the first try was lost. */
const AGAIN_AFTER_MS = 30_000;

/**
 * The one way in which work is taken from a store: find what is due, and take it in order, `cap` at a time. `take` must
 * claim the work before doing it, so that any number of processes can look at once, and must not reject.
 */
export class DueWork<Work> {
  readonly #running = new Map<string, Promise<void>>();
  #line: Due<Work>[] = [];
  #taken = new Map<string, { version: number; at: number }>();
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(
    private readonly source: { find(): Promise<Due<Work>[]>; take(work: Work): Promise<unknown>; cap: number },
    private readonly onError: (error: unknown) => void = (error) => process.emitWarning(error as Error),
  ) {}

  /** Looks without anyone waiting for it. */
  wake(): Promise<unknown> {
    return this.look().catch(this.onError);
  }

  /** Starts what is due or `isUrgent`, and sets a timer for what is due next. Resolves to all that was found. */
  async look(isUrgent = (_work: Work) => false): Promise<Work[]> {
    const found = this.#isStopped ? [] : await this.source.find();
    if (this.#isStopped) return [];
    const ids = new Set(found.map(({ id }) => id));
    this.#taken = new Map([...this.#taken].filter(([id, { at }]) => ids.has(id) && Date.now() - at < AGAIN_AFTER_MS));
    const idle = found.filter(({ id }) => !this.#running.has(id));
    const isNew = ({ id, version }: Due<Work>) => this.#taken.get(id)?.version !== version;
    this.#line = idle.filter((due) => isUrgent(due.work) || (due.dueInMs <= 0 && isNew(due))).reverse();
    this.#fill();

    clearTimeout(this.#timer);
    const next = found.find(({ dueInMs }) => dueInMs > 0);
    if (next) this.#timer = setTimeout(() => this.wake(), Math.min(next.dueInMs, MAX_TIMER_MS)).unref();
    return found.map(({ work }) => work);
  }

  /** Resolves when nothing is running or in line. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /** Lets the next look take work whose claim could not be stored. */
  forget(id: string): void {
    this.#taken.delete(id);
  }

  /** Takes no more. What is running goes on. */
  stop(): void {
    this.#isStopped = true;
    this.#line = [];
    clearTimeout(this.#timer);
  }

  #fill(): void {
    while (this.#running.size < this.source.cap && this.#line.length > 0) {
      const { id, version, work } = this.#line.pop() as Due<Work>;
      const makeRoom = () => {
        this.#running.delete(id);
        this.#fill();
      };
      this.#taken.set(id, { version, at: Date.now() });
      this.#running.set(id, this.source.take(work).then(makeRoom));
    }
  }
}

/** The runs that no process holds and that can go on: those that crashed, were parked or are queued, and those that are woken. */
export async function dueRuns(store: Store, agent?: string, conversationId?: string): Promise<Due<Thread>[]> {
  // A lease that this process has abandoned still looks live in the store.
  const leased = processStateOf(store).abandoned.size > 0 ? undefined : false;
  const threads: Thread[] = [];
  const query = { agent, conversationId, status: 'running', leased, limit: MAX_PAGE_SIZE } as const;
  let before: Position | undefined;
  do {
    const rows = await store.listThreads({ ...query, before });
    threads.push(...rows.map(({ item }) => item));
    before = rows[MAX_PAGE_SIZE - 1];
  } while (before);

  const conversationIds = conversationId ? [conversationId] : undefined;
  const woken = await store.waits({ agent, conversationIds, isDue: true });
  for (const id of new Set(woken.map((wait) => wait.conversationId))) {
    const thread = await store.thread(id);
    if (thread?.status === 'paused') threads.push(thread);
  }
  const oldestFirst = threads.sort((a, b) => a.token - b.token);
  return oldestFirst.map((work) => ({ work, id: work.conversationId, version: work.token, dueInMs: 0 }));
}
