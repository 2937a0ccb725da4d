import type { InboxItem, Store, Thread } from '../../journal/store.js';
import type { Halts } from './halts.js';

/** An inbox as the driver uses it. */
export type Mailbox = Pick<Inbox, 'items' | 'commandsRead' | 'steering' | 'catchUp' | 'delivered'>;

/** Commands go to the agent that was called. A subagent gets only its parent's halts. */
export const NO_INBOX: Mailbox = { items: [], commandsRead: 0, steering: [], async catchUp() {}, delivered() {} };

/** The commands sent to a run from any process. Stops and interrupts act at once; steering waits for a step. */
export class Inbox {
  /** Read, and not yet carried out by a committed fact. */
  items: InboxItem[] = [];
  commandsRead: number;

  #reading: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly journal: { thread: Thread },
    private readonly halts: Halts,
    known: { items: InboxItem[]; commandsRead: number },
  ) {
    this.commandsRead = known.commandsRead;
    this.#accept(known.items);
  }

  get steering(): InboxItem[] {
    return this.items.filter(({ command }) => command.type === 'steer');
  }

  /** Reads the store only if the thread shows a command that we have not seen. */
  catchUp({ conversationId, commands }: Thread = this.journal.thread): Promise<void> {
    if (commands <= this.commandsRead) return this.#reading;
    this.#reading = this.#reading.then(async () => {
      if (commands <= this.commandsRead) return;
      const items = await this.store.inbox(conversationId);
      this.#accept(items.filter(({ number }) => number > this.commandsRead));
      this.commandsRead = Math.max(commands, this.commandsRead);
    });
    return this.#reading;
  }

  delivered(items: InboxItem[]): void {
    this.items = this.items.filter((item) => !items.includes(item));
  }

  #accept(items: InboxItem[]): void {
    for (const item of items) {
      this.items.push(item);
      this.commandsRead = Math.max(item.number, this.commandsRead);
      if (item.command.type !== 'steer') this.halts.raise(item.command);
    }
  }
}
