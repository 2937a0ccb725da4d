import { setTimeout as sleep } from 'node:timers/promises';
import { AgentError, type Answer, type ConversationSummary, type Input, type Runnable, type Started } from 'agentx-ts';
import { messageOf } from '#core';
import type { Identity } from '../options.js';
import { noSuchConversation, Refusal } from '../refusal.js';
import { Tally } from '../tally.js';
import type { FeedRequest } from './feed.js';
import type { Runtime } from './runtime.js';
import type { Work } from './work.js';

export interface RunRequest {
  message: Input;
  conversationId?: string;
  idempotencyKey?: string;
  maxSteps?: number;
  params?: Record<string, unknown>;
}

/** A run that a caller may follow. */
export interface Begun extends Started, FeedRequest {
  runId: string;
  /** It was begun by an earlier request with the same idempotency key. */
  isRepeat: boolean;
}

interface Circumstances {
  userId: string | undefined;
  /** From the limit on a user's runs. */
  isExempt?: boolean;
  /** An earlier request has begun the run. */
  isRepeat?: boolean;
  /** The run is another version's, whose processes will find it in the store. */
  isForeign?: boolean;
}

const RECOUNT_MS = 50;

/** Starts and resumes runs for callers: in this process or by handing them to others. */
export class Runs {
  /** For each user, how many runs are being started and are not in the store yet. */
  readonly #starting = new Tally();

  constructor(
    private readonly runtime: Runtime,
    private readonly maxRunsPerUser: number,
    private readonly work: Work,
  ) {}

  /** The caller's conversation, with the agent that it belongs to. */
  async find(
    conversationId: string,
    identity: Identity,
  ): Promise<{ conversation: ConversationSummary; agent: Runnable }> {
    const conversation = await this.existing(conversationId, identity);
    return { conversation, agent: await this.runtime.dispatcher.agent(conversation.agent) };
  }

  /** Undefined if it has not begun. */
  get(conversationId: string, identity: Identity): Promise<ConversationSummary | undefined> {
    return this.runtime.reader.getConversation(conversationId, identity);
  }

  /** The caller's conversation, whichever agent it belongs to. */
  async existing(conversationId: string, identity: Identity): Promise<ConversationSummary> {
    const conversation = await this.get(conversationId, identity);
    if (!conversation) throw noSuchConversation();
    return conversation;
  }

  async start(agentId: string, identity: Identity, { message, maxSteps, ...request }: RunRequest): Promise<Begun> {
    const agent = await this.runtime.dispatcher.agent(agentId);
    const maxRounds = maxSteps && (await this.runtime.dispatcher.stepsWithinLimit(agentId, maxSteps));
    const first = await this.earlier(agent, identity, request);
    const conversationId = first?.conversationId ?? request.conversationId;
    const conversation = conversationId === undefined ? undefined : await this.get(conversationId, identity);
    if (conversation && conversation.agent !== agentId)
      throw new AgentError('WRONG_AGENT', `This conversation is with the agent "${conversation.agent}".`);
    const settings = { ...request, ...identity, maxRounds, whenCrashed: 'reject' } as const;
    // A busy conversation is refused later, so it does not count toward the user's run limit.
    const isExempt = first !== undefined || isInProgress(conversation);
    const begun = await this.#begin(
      agent,
      { userId: (conversation ?? identity).userId, isExempt, isRepeat: first !== undefined },
      (options) => agent.start(message, { ...settings, ...options }),
    );
    return first ? { ...begun, isRepeat: true, outlasts: conversation?.head } : begun;
  }

  /** The run that this idempotency key has begun, if it has. */
  async earlier(
    agent: Runnable,
    identity: Identity,
    { conversationId, idempotencyKey }: Pick<RunRequest, 'conversationId' | 'idempotencyKey'>,
  ): Promise<Started | undefined> {
    return idempotencyKey === undefined
      ? undefined
      : agent.findStarted(idempotencyKey, { ...identity, conversationId });
  }

  async resume(conversationId: string, identity: Identity, answers?: Record<string, Answer<unknown>>): Promise<Begun> {
    const { agent, conversation } = await this.find(conversationId, identity);
    // A run in progress can be answered, and that adds none to the user's count.
    const isExempt = isInProgress(conversation);
    if (isExempt && Object.keys(answers ?? {}).length === 0) throw busy();
    const isForeign = conversation.status !== 'idle' && (await this.runtime.fleet.mayDo([conversation])).length === 0;
    return this.#begin(agent, { userId: conversation.userId, isForeign, isExempt }, (options) =>
      agent.startResume(conversationId, { ...identity, ...options, answers }),
    );
  }

  async #begin(
    agent: Runnable,
    { userId, isExempt = false, isRepeat, isForeign }: Circumstances,
    begin: (options: { handOff: boolean; context: unknown }) => Promise<Started>,
  ): Promise<Begun> {
    const { contextFor, faults, log } = this.runtime;
    const handOff = isForeign || (await this.work.isForWorkers());
    await this.#takePlace(userId, isExempt);
    let started: Started;
    try {
      started = await begin({
        handOff,
        context: await contextFor({ userId, agentId: agent.name }),
      });
    } finally {
      this.#starting.add(userId, -1);
    }
    if (!handOff && !isRepeat) faults.follow(started);
    // The run is committed, so if this fails polling still finds it.
    if (!isForeign && !isRepeat)
      await this.#assign(started, handOff).catch((error) => log(`Could not queue a run: ${messageOf(error)}`));
    return { ...started, agent, after: started.seq - 1, isRepeat: false };
  }

  /** A start that is under way may be counted twice, in the store and here, so a close call waits for those to settle. */
  async #takePlace(userId: string | undefined, isExempt: boolean): Promise<void> {
    const most = this.maxRunsPerUser;
    for (; ; await sleep(Math.random() * RECOUNT_MS)) {
      const ahead = this.#starting.add(userId, 1) - 1;
      let isKept = isExempt;
      try {
        if (isExempt) return;
        const { length } = await this.runtime.store.listThreads({
          owner: userId ?? null,
          status: 'running',
          limit: most,
        });
        if (length >= most)
          throw new Refusal(429, 'TOO_MANY_RUNS', `You have ${most} runs in progress, which is the limit.`);
        isKept = length + ahead < most;
        if (isKept) return;
      } finally {
        if (!isKept) this.#starting.add(userId, -1);
      }
    }
  }

  async #assign(started: Started, isHandedOff: boolean): Promise<void> {
    await this.runtime.fleet.adopt(started);
    const thread = isHandedOff ? await this.runtime.store.thread(started.conversationId) : undefined;
    if (thread?.status === 'running' && !thread.leased) await this.work.enqueue(thread);
  }
}

/** Whether it has a run that is going, or that a process will take up. */
export function isInProgress(conversation: ConversationSummary | undefined): boolean {
  return conversation?.status === 'running' || conversation?.status === 'crashed';
}

function busy(): AgentError {
  return new AgentError(
    'CONVERSATION_BUSY',
    'This conversation has a run in progress. Wait for it, steer it or stop it.',
  );
}
