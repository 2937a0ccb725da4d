import type { ConversationSummary } from 'agentx-ts';
import { Refusal } from '../refusal.js';
import { Tally } from '../tally.js';
import type { Runtime } from './runtime.js';

const MINUTE_MS = 60_000;

/** A fork copies a journal at no cost to the caller, so this limits how many are made, and how many lie unused. */
export class Forks {
  readonly #recent = new Tally();
  /** One owner's forks take turns, so that each is counted before the next. */
  readonly #lastInLine = new Map<string | undefined, Promise<unknown>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly limits: { maxUnusedForks: number; maxForksPerMinute: number },
  ) {}

  async make<Made>(source: ConversationSummary, fork: () => Promise<Made>): Promise<Made> {
    const { userId } = source;
    const inTurn = () => this.#makeNow(source, fork);
    const making = (this.#lastInLine.get(userId) ?? Promise.resolve()).then(inTurn, inTurn);
    this.#lastInLine.set(userId, making);
    try {
      return await making;
    } finally {
      if (this.#lastInLine.get(userId) === making) this.#lastInLine.delete(userId);
    }
  }

  async #makeNow<Made>(source: ConversationSummary, fork: () => Promise<Made>): Promise<Made> {
    const { maxUnusedForks, maxForksPerMinute } = this.limits;
    if (this.#recent.add(source.userId, 0) >= maxForksPerMinute)
      throw tooMany(`You have made ${maxForksPerMinute} forks in the last minute, which is the limit.`);
    if ((await this.#countUnused(source)) >= maxUnusedForks)
      throw tooMany(`This conversation has ${maxUnusedForks} unused forks, which is the limit. Use or delete one.`);
    const made = await fork();
    this.#recent.add(source.userId, 1);
    setTimeout(() => this.#recent.add(source.userId, -1), MINUTE_MS).unref();
    return made;
  }

  /** A conversation, its forks and their forks all begin with the same run. An unused one has no run of its own. */
  async #countUnused({ conversationId, userId }: ConversationSummary): Promise<number> {
    const { store, tables } = this.runtime;
    const [first] = await store.facts(conversationId, { after: 0, limit: 1 });
    if (!first) return 0;
    const sql = `select count(*) as unused from agentx_thread as thread
      join agentx_session as fact on fact.conversation_id = thread.conversation_id and fact.seq = 1
      where fact.run_id = ? and thread.user_id ${userId === undefined ? 'is null' : '= ?'}
        and not exists (select 1 from agentx_conversation as run where run.conversation_id = thread.conversation_id)`;
    const [row] = await tables.query(sql, first.runId, ...(userId === undefined ? [] : [userId]));
    return Number(row?.unused);
  }
}

function tooMany(message: string): Refusal {
  return new Refusal(429, 'TOO_MANY_FORKS', message);
}
