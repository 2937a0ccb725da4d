import { setTimeout as sleep } from 'node:timers/promises';
import { AgentError, type Answer, type Input, type Runnable, type Started } from 'agentx-ts';
import { findThread, messageOf, type Thread } from '#core';
import type { Identity } from '../options.js';
import { noSuchConversation, Refusal } from '../refusal.js';
import type { FeedRequest } from '../streams/feed.js';
import { Tally } from '../tally.js';
import type { Runtime } from './runtime.js';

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

const RECOUNT_MS = 50;

/** Starts and resumes runs for callers: in this process or, given `enqueue`, by handing them to the workers. */
export class Runs {
  /** For each user, how many runs are being started and are not in the store yet. */
  readonly #starting = new Tally();

  constructor(
    private readonly runtime: Runtime,
    private readonly maxRunsPerUser: number,
    private readonly enqueue: ((thread: Thread) => Promise<void>) | undefined,
  ) {}

  /** The caller's conversation, with the agent that it belongs to. */
  async find(conversationId: string, identity: Identity): Promise<{ thread: Thread; agent: Runnable }> {
    const thread = await this.existing(conversationId, identity);
    return { thread, agent: await this.runtime.dispatcher.agent(thread.agent) };
  }

  /** Undefined if it has not begun. */
  thread(conversationId: string, identity: Identity): Promise<Thread | undefined> {
    return findThread(this.runtime.store, conversationId, identity);
  }

  /** The caller's conversation, whichever agent it belongs to. */
  async existing(conversationId: string, identity: Identity): Promise<Thread> {
    const thread = await this.thread(conversationId, identity);
    if (!thread) throw noSuchConversation();
    return thread;
  }

  async start(
    agentId: string,
    identity: Identity,
    { message, maxSteps: maxRounds, ...request }: RunRequest,
  ): Promise<Begun> {
    const agent = await this.runtime.dispatcher.agent(agentId);
    const first = await this.earlier(agent, identity, request);
    const conversationId = first?.conversationId ?? request.conversationId;
    const thread = conversationId === undefined ? undefined : await this.thread(conversationId, identity);
    if (thread && thread.agent !== agentId)
      throw new AgentError('WRONG_AGENT', `This conversation is with the agent "${thread.agent}".`);
    const settings = { ...request, ...identity, maxRounds, whenCrashed: 'reject' } as const;
    // One that is running adds no run either, since it is refused as busy.
    const isExempt = first !== undefined || thread?.status === 'running';
    const begun = await this.#begin(agent, { userId: (thread ?? identity).userId, isExempt }, (options) =>
      agent.start(message, { ...settings, ...options }),
    );
    return first ? { ...begun, isRepeat: true, outlasts: thread?.head } : begun;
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
    const { agent, thread } = await this.find(conversationId, identity);
    if (thread.status === 'running') throw busy();
    return this.#begin(agent, thread, (options) =>
      agent.startResume(conversationId, { ...identity, ...options, answers }),
    );
  }

  async #begin(
    agent: Runnable,
    { userId, isExempt = false }: { userId?: string; isExempt?: boolean },
    begin: (options: { handOff: boolean; context: unknown }) => Promise<Started>,
  ): Promise<Begun> {
    const { contextFor, log } = this.runtime;
    await this.#takePlace(userId, isExempt);
    let started: Started;
    try {
      started = await begin({
        handOff: this.enqueue !== undefined,
        context: await contextFor({ userId, agentId: agent.name }),
      });
    } finally {
      this.#starting.add(userId, -1);
    }
    // The run is committed, so if this fails a worker's sweeper still finds it.
    await this.#queue(started.conversationId).catch((error) => log(`Could not queue a run: ${messageOf(error)}`));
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

  async #queue(conversationId: string): Promise<void> {
    const thread = this.enqueue && (await this.runtime.store.thread(conversationId));
    if (thread?.status === 'running' && !thread.leased) await this.enqueue?.(thread);
  }
}

function busy(): AgentError {
  return new AgentError(
    'CONVERSATION_BUSY',
    'This conversation has a run in progress. Wait for it, steer it or stop it.',
  );
}
