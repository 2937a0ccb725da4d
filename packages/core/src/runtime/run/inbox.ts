import { Subject } from 'rxjs';
import type { NewEntry } from '../../journal/batch.js';
import type { RunLimits } from '../../journal/facts.js';
import { type RunState, waitsIn } from '../../journal/state.js';
import type { InboxItem, Store, Thread } from '../../journal/store.js';
import type { JournalWriter } from '../../journal/writer.js';
import { AgentError } from '../../values/errors.js';

/** A reason for a run to leave off what it is doing. */
export type Halt = { type: 'interrupt'; park?: boolean } | { type: 'fail'; error: AgentError } | { type: 'stop' };

const STRENGTH = { interrupt: 1, fail: 2, stop: 3 };

/** Collects a run's halts from callers, the inbox, limits and failures. The strongest decides how the run ends. */
export class Halts {
  /** Aborts at the first halt. */
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();
  #own: Halt | undefined;

  /** A subagent is halted whenever its parent is. */
  constructor(private readonly parent?: Halts) {
    this.signal = parent ? AbortSignal.any([parent.signal, this.#controller.signal]) : this.#controller.signal;
  }

  get current(): Halt | undefined {
    const above = this.parent?.current;
    return above && above.type !== 'interrupt' ? { type: 'stop' } : (this.#own ?? above);
  }

  raise(halt: Halt): void {
    if (!this.#own || STRENGTH[halt.type] > STRENGTH[this.#own.type]) this.#own = halt;
    this.#controller.abort();
  }
}

export function overLimit(name: keyof RunLimits, limit: number): Halt {
  const message = `The run reached limits.${name} (${limit}). Resume it with higher limits, or send a new message.`;
  return { type: 'fail', error: new AgentError('LIMIT_EXCEEDED', message) };
}

/** The halt that is due if a run has used up its tokens or its money. */
export function overspent({ setup, usage }: RunState): Halt | undefined {
  const { tokens, cost } = setup.limits;
  if (tokens !== undefined && usage.totalTokens >= tokens) return overLimit('tokens', tokens);
  if (cost === undefined) return undefined;
  if (usage.cost !== undefined) return usage.cost >= cost ? overLimit('cost', cost) : undefined;
  const message = 'A request had no price, so limits.cost cannot be kept. Give its model a price, or lift the limit.';
  return { type: 'fail', error: new AgentError('LIMIT_EXCEEDED', message) };
}

/** The commands sent to a run from any process. Stops, interrupts and answers act at once, and steering waits for a step. */
export class Inbox {
  /** Read, and not yet carried out by a committed fact. */
  items: InboxItem[] = [];
  commandsRead: number;
  /** Emits when an answer is read, and again when it has been committed. */
  readonly answerRead = new Subject<void>();
  readonly answerCommitted = new Subject<void>();

  #reading: Promise<void> = Promise.resolve();
  #delivering: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly writer: JournalWriter<unknown>,
    private readonly halts: Halts,
    known: InboxItem[],
  ) {
    this.commandsRead = writer.thread.commands;
    this.#accept(known);
  }

  /** Reads the store only if the thread shows a command that we have not seen. */
  catchUp({ conversationId, commands }: Thread = this.writer.thread): Promise<void> {
    if (commands <= this.commandsRead) return this.#reading;
    this.#reading = this.#reading.then(async () => {
      if (commands <= this.commandsRead) return;
      const items = await this.store.inbox(conversationId);
      this.#accept(items.filter(({ number }) => number > this.commandsRead));
      this.commandsRead = Math.max(commands, this.commandsRead);
    });
    return this.#reading;
  }

  get hasSteering(): boolean {
    return this.items.some(({ command }) => command.type === 'steer');
  }

  async deliverSteering(): Promise<void> {
    const items = this.items.filter(({ command }) => command.type === 'steer');
    await this.writer.commit(...steeringIn(items));
    this.items = this.items.filter((item) => !items.includes(item));
  }

  get answers(): NewEntry[] {
    return answersIn(this.items, this.writer.conversationState.run);
  }

  /** One delivery follows another, so that each sees the waits that the last has closed. */
  deliverAnswers(): Promise<void> {
    this.#delivering = this.#delivering.then(async () => {
      const { answers } = this;
      if (answers.length === 0) return;
      await this.writer.commit(...answers);
      this.answerCommitted.next();
    });
    return this.#delivering;
  }

  #accept(items: InboxItem[]): void {
    for (const item of items) {
      this.items.push(item);
      this.commandsRead = Math.max(item.number, this.commandsRead);
      if (item.command.type === 'answer') this.answerRead.next();
      else if (item.command.type !== 'steer') this.halts.raise(item.command);
    }
  }
}

export function steeringIn(items: InboxItem[]): NewEntry[] {
  return items.flatMap(({ number, command }) =>
    command.type === 'steer' ? { fact: command, delivers: [number] } : [],
  );
}

/** Answers stay in the inbox until the run ends or pauses, so this leaves out those whose waits are closed. */
export function answersIn(items: InboxItem[], run: RunState | undefined): NewEntry[] {
  const sent = items.flatMap(({ command }) => (command.type === 'answer' ? [command.entries] : []));
  const open = new Set(waitsIn(sent.length > 0 ? run : undefined).map(({ pending }) => pending.id));
  const isAwaited = ({ fact }: NewEntry) => fact.type === 'tool.answer' && open.has(fact.pendingId);
  return sent
    .filter((entries) => entries.some(isAwaited))
    .flatMap((entries) => entries.filter((entry) => isAwaited(entry) || entry.fact.type !== 'tool.answer'));
}
