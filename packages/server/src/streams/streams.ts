import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentEvent, RunOutcome } from 'agentx-ts';
import { forCaller, quoteOpeningsFor } from '../faults.js';
import type { Identity } from '../options.js';
import { Refusal, refusalOf } from '../refusal.js';
import { type FeedRequest, feed, isEnd } from '../running/feed.js';
import type { Runtime } from '../running/runtime.js';
import { Tally } from '../tally.js';
import { argumentsUpTo } from './live-arguments.js';

/** Turns a run's events into the frames of one wire format. */
export interface Protocol {
  headers?: Record<string, string>;
  opening?(): string;
  event(event: AgentEvent): string;
  /** Once the run has ended or paused. */
  closing(result: RunOutcome | undefined): string;
  /** When the stream cannot go on, though the run may. */
  broken(error: { code: string; message: string; id?: string }): string;
}

interface Caller {
  identity: Identity;
  request: Request;
}

/** How long the last frames get to reach their clients. */
const FLUSH_MS = 100;

export function frame(data: unknown, fields = ''): string {
  return `${fields}data: ${JSON.stringify(data)}\n\n`;
}

/** The open streams and waiting requests of one server. */
export class Streams {
  readonly #open = new Set<AbortController>();
  readonly #counts = new Tally();

  constructor(
    private readonly runtime: Runtime,
    private readonly limits: { heartbeatMs: number; maxStreamsPerUser: number },
  ) {}

  /** Waits for a run to end or pause. */
  async result(caller: Caller, prepare: () => Promise<FeedRequest>): Promise<RunOutcome> {
    const { signal, release } = this.#hold(caller);
    try {
      let last: (AgentEvent & { type: 'run.end' }) | undefined;
      for await (const batch of feed(await prepare(), signal)) last = batch.findLast(isEnd) ?? last;
      if (!last || signal.aborted) throw shuttingDown();
      return forCaller(last, caller.identity).result;
    } finally {
      release();
    }
  }

  /** Closing the response ends only the stream. The run goes on. */
  async respond(caller: Caller, prepare: () => Promise<FeedRequest & { protocol: Protocol }>): Promise<Response> {
    const { signal, release } = this.#hold(caller);
    const { protocol, ...request } = await prepare().catch((error) => {
      release();
      throw error;
    });
    const frames = this.#frames(request, caller.identity, protocol, signal);
    const encoder = new TextEncoder();
    let heartbeat: NodeJS.Timeout;
    let isOpen = true;
    const close = () => {
      isOpen = false;
      clearInterval(heartbeat);
      release();
    };

    const body = new ReadableStream<Uint8Array>({
      start: (stream) => {
        // The first comment sends the headers at once. A reader that is behind needs no more.
        const beat = () => void (isOpen && (stream.desiredSize ?? 0) > 0 && stream.enqueue(encoder.encode(':\n\n')));
        heartbeat = setInterval(beat, this.limits.heartbeatMs);
        beat();
        const abort = () => {
          if (isOpen) stream.close();
          close();
        };
        if (caller.request.signal.aborted) abort();
        caller.request.signal.addEventListener('abort', abort);
      },
      pull: async (stream) => {
        const { done, value } = await frames.next();
        if (!isOpen) return;
        if (!done) return stream.enqueue(encoder.encode(value));
        close();
        stream.close();
      },
      cancel: close,
    });
    const headers = {
      'content-type': 'text/event-stream',
      'cache-control': 'no-cache, no-transform',
      'x-accel-buffering': 'no',
    };
    return new Response(body, { headers: { ...headers, ...protocol.headers } });
  }

  /** Lets streams read the ends of runs that have just finished, and then tells the rest to reconnect. */
  async close(): Promise<void> {
    if (this.#open.size > 0) await sleep(FLUSH_MS);
    for (const controller of this.#open) controller.abort();
    await sleep(FLUSH_MS);
  }

  async *#frames(
    request: FeedRequest,
    identity: Identity,
    protocol: Protocol,
    signal: AbortSignal,
  ): AsyncGenerator<string> {
    const { redactor } = this.runtime;
    const limitArguments = argumentsUpTo([...redactor.secrets, ...quoteOpeningsFor(identity)]);
    const redact = redactor.events();
    let result: RunOutcome | undefined;
    if (protocol.opening) yield protocol.opening();
    try {
      for await (const batch of feed(request, signal)) {
        const events = batch.flatMap(limitArguments).flatMap((event) => redact(forCaller(event, identity)));
        result = events.findLast(isEnd)?.result ?? result;
        const text = events.map((event) => protocol.event(event)).join('');
        if (text) yield text;
      }
      if (signal.aborted) throw shuttingDown();
      yield protocol.closing(result);
    } catch (error) {
      const { code, message, id } = refusalOf(error, this.runtime.log);
      yield protocol.broken(redactor.value({ code, message, id }));
    }
  }

  /** The place is taken before a run is started, so that a refusal starts nothing. */
  #hold({ identity: { userId }, request: { signal } }: Caller) {
    const { maxStreamsPerUser: most } = this.limits;
    if (this.#counts.add(userId, 0) >= most)
      throw new Refusal(429, 'TOO_MANY_STREAMS', `You have ${most} streams open, which is the limit.`);
    const controller = new AbortController();
    const release = () => {
      controller.abort();
      if (this.#open.delete(controller)) this.#counts.add(userId, -1);
    };
    this.#open.add(controller);
    this.#counts.add(userId, 1);
    if (signal.aborted) release();
    signal.addEventListener('abort', release);
    return { signal: controller.signal, release };
  }
}

function shuttingDown(): Refusal {
  return new Refusal(503, 'SHUT_DOWN', 'This server is shutting down. The run goes on: follow its conversation.');
}
