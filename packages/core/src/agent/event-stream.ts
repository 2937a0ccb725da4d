import { Observable, type Subscriber, type Subscription, type TeardownLogic } from 'rxjs';
import { type AgentEvent, eventOf } from '../journal/events.js';
import type { EventListener, Launch } from '../runtime/launch.js';

/** Past this many unread events, a `for await` loop gets deltas joined and only the latest progress. */
const MAX_UNREAD = 1024;

/** An Observable of events that also works with `for await`. */
export class EventStream<Event = AgentEvent> extends Observable<Event> implements AsyncIterable<Event> {
  /** Leaving a `for await` loop waits for `afterLeaving`. */
  constructor(
    subscribe: (subscriber: Subscriber<Event>) => TeardownLogic,
    private readonly afterLeaving: () => unknown = () => {},
  ) {
    super(subscribe);
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<Event> {
    return new EventIterator(this as Observable<AgentEvent>, this.afterLeaving) as AsyncIterableIterator<Event>;
  }
}

/** Starts one run at the first subscription, shares it, and cancels it when the last subscriber leaves early. */
export function streamOfRun<Event>(start: (listener: EventListener) => Launch): EventStream<Event> {
  // A Subject would make an iterator for each delta.
  let subscribers: Subscriber<AgentEvent>[] = [];
  /** For late subscribers. Rows are smaller than their events, and the in-memory store holds them anyway. */
  const committed: (() => AgentEvent)[] = [];
  let launched: Launch | undefined;
  let hasEnded = false;

  const listener: EventListener = (event, row) => {
    if (event.seq) committed.push(row ? eventOf.bind(undefined, event.conversationId, row) : () => event);
    hasEnded ||= event.type === 'run.end';
    for (const subscriber of subscribers) subscriber.next(event);
  };
  // A loop that cancels the run must not go on until that is stored, or a restart would bring the run back.
  const cancellation = () => subscribers.length === 0 && Promise.allSettled([launched?.result]);

  const stream = new EventStream<AgentEvent>((subscriber) => {
    for (const event of committed) subscriber.next(event());
    launched ??= start(listener);
    subscribers = [...subscribers, subscriber];
    launched.result.then(
      () => subscriber.complete(),
      (error) => subscriber.error(error),
    );
    return () => {
      subscribers = subscribers.filter((each) => each !== subscriber);
      if (subscribers.length === 0 && !hasEnded) launched?.halts.raise({ type: 'stop' });
    };
  }, cancellation);
  return stream as EventStream<Event>;
}

type Next = IteratorResult<AgentEvent, undefined>;

/** Not a generator: `return` must unsubscribe at once, even while `next` is waiting. */
class EventIterator implements AsyncIterableIterator<AgentEvent> {
  #unread: AgentEvent[] = [];
  #position = 0;
  /** For each running call, where its latest progress is in `#unread`. */
  readonly #progressAt = new Map<string, number>();
  readonly #waiting: ((next: Next | Promise<Next>) => void)[] = [];
  #end: { error?: unknown } | undefined;
  #subscription: Subscription | undefined;

  constructor(
    private readonly source: Observable<AgentEvent>,
    private readonly afterLeaving: () => unknown,
  ) {}

  [Symbol.asyncIterator]() {
    return this;
  }

  next(): Promise<Next> {
    if (!this.#end) {
      this.#subscription ??= this.source.subscribe({
        next: (event) => this.#receive(event),
        error: (error) => this.#finish({ error }),
        complete: () => this.#finish({}),
      });
    }
    const value = this.#unread[this.#position];
    if (!value) return this.#end ? this.#ending() : new Promise((resolve) => this.#waiting.push(resolve));
    this.#position++;
    if (this.#position === this.#unread.length || this.#position > Math.max(MAX_UNREAD, this.#unread.length / 2)) {
      this.#dropRead();
    }
    return Promise.resolve({ done: false, value });
  }

  async return(): Promise<Next> {
    this.#subscription?.unsubscribe();
    this.#position = this.#unread.length;
    this.#finish({});
    await this.afterLeaving();
    return { done: true, value: undefined };
  }

  #receive(event: AgentEvent): void {
    const waiting = this.#waiting.shift();
    if (waiting) waiting({ done: false, value: event });
    else if (this.#unread.length - this.#position < MAX_UNREAD || !this.#absorb(event)) this.#unread.push(event);
  }

  #absorb(event: AgentEvent): boolean {
    const lastIndex = this.#unread.length - 1;
    const last = this.#unread[lastIndex];
    const isSameSpeaker =
      last?.parentCallId === event.parentCallId && String(last?.agentPath) === String(event.agentPath);
    const isWords = event.type === 'text.delta' || event.type === 'reasoning.delta' || event.type === 'tool.delta';
    const callOf = (each: object) => ('callId' in each ? each.callId : undefined);
    if (isWords && last?.type === event.type && isSameSpeaker && callOf(last) === callOf(event)) {
      this.#unread[lastIndex] = { ...event, text: last.text + event.text };
      return true;
    }
    if (event.type !== 'tool.progress') return false;
    const index = this.#progressAt.get(event.callId) ?? -1;
    if (index >= this.#position) this.#unread[index] = event;
    else this.#progressAt.set(event.callId, lastIndex + 1);
    return index >= this.#position;
  }

  #dropRead(): void {
    this.#unread = this.#unread.slice(this.#position);
    this.#position = 0;
    if (this.#progressAt.size > 0) this.#progressAt.clear();
  }

  #finish(end: { error?: unknown }): void {
    this.#end = end;
    for (const waiting of this.#waiting.splice(0)) waiting(this.#ending());
  }

  #ending(): Promise<Next> {
    const end = this.#end;
    this.#end = {};
    return end && 'error' in end ? Promise.reject(end.error) : Promise.resolve({ done: true, value: undefined });
  }
}
