import type { AgentEvent } from 'agentx-ts';
import type { Thread } from 'agentx-ts/store';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { useSyncExternalStore } from 'react';
import { ApiError, conversationPath, request, unreachable } from '../api/client.js';
import { POLL_MS, refresh } from '../api/queries.js';
import { Transcript } from './transcript.js';

type Frame = AgentEvent | { type: 'done' | 'broken'; seq?: undefined };

const KEPT = 5;

/** Keeps a transcript up to date for as long as someone shows it. A run goes on in the server, whatever happens here. */
export class LiveConversation {
  readonly transcript = new Transcript();
  error: Error | undefined;
  version = 0;
  createdAt: number | undefined;

  readonly #listeners = new Set<() => void>();
  #reading: AbortController | undefined;
  #nextLook: number | undefined;
  #nextPaint: number | undefined;
  /** Whether the lists of runs and pauses are out of date. */
  #isStale = false;

  constructor(readonly conversationId: string) {}

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    // A browser has few connections to give, so only the conversation that was shown last reads on out of sight.
    for (const other of recent.values()) if (other !== this) other.#stop();
    if (!this.#reading) this.follow();
    return () => {
      this.#listeners.delete(listener);
      clearTimeout(this.#nextLook);
    };
  };

  /** Starts or resumes a run, and shows it from its first delta. Rejects if the server refuses. */
  async begin(path: string, body: object): Promise<void> {
    const controller = new AbortController();
    const response = await request(path, { ...body, stream: true }, controller.signal);
    void this.#read(controller, Promise.resolve(response));
  }

  /** Reads what has happened since, and on until no run is in progress. */
  follow = (): void => {
    this.transcript.markGap();
    const controller = new AbortController();
    const path = conversationPath(this.conversationId, `/events?after=${this.transcript.head}`);
    void this.#read(controller, request(path, undefined, controller.signal));
  };

  async #read(controller: AbortController, response: Promise<Response>): Promise<void> {
    this.#stop();
    this.#reading = controller;
    let lookAgainMs = POLL_MS;
    try {
      const text = ((await response).body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream());
      const frames = text.pipeThrough(new EventSourceParserStream()).getReader();
      this.#setError(undefined);
      for (let next = await frames.read(); !next.done && !controller.signal.aborted; next = await frames.read()) {
        if (this.#take(JSON.parse(next.value.data))) continue;
        lookAgainMs = 0;
        break;
      }
    } catch (error) {
      if (!controller.signal.aborted) this.#setError(error instanceof ApiError ? error : unreachable());
    }
    if (controller.signal.aborted) return;
    this.#stop();
    if (this.#listeners.size > 0) this.#nextLook = window.setTimeout(this.follow, lookAgainMs);
  }

  /** False if events before this one are missing, since someone else has written meanwhile. */
  #take(frame: Frame): boolean {
    const { head } = this.transcript;
    if (frame.type === 'done' || frame.type === 'broken' || (frame.seq !== undefined && frame.seq <= head)) return true;
    if (frame.seq !== undefined && frame.seq > head + 1) return false;
    const wasRunning = this.transcript.isRunning;
    this.transcript.add(frame as AgentEvent);
    this.#paint(wasRunning !== this.transcript.isRunning);
    return true;
  }

  #setError(error: Error | undefined): void {
    if (error?.message === this.error?.message) return;
    this.error = error;
    this.#paint(false);
  }

  /** Once a frame, however many events have come. */
  #paint(hasStartedOrEnded: boolean): void {
    this.#isStale ||= hasStartedOrEnded;
    this.#nextPaint ??= requestAnimationFrame(() => {
      if (this.#isStale) refresh();
      this.#isStale = false;
      this.#nextPaint = undefined;
      this.version++;
      for (const listener of this.#listeners) listener();
    });
  }

  #stop(): void {
    clearTimeout(this.#nextLook);
    this.#reading?.abort();
    this.#reading = undefined;
  }
}

const recent = new Map<string, LiveConversation>();

export function liveConversation(conversationId: string): LiveConversation {
  const live = recent.get(conversationId) ?? new LiveConversation(conversationId);
  recent.delete(conversationId);
  recent.set(conversationId, live);
  for (const id of [...recent.keys()].slice(0, -KEPT)) recent.delete(id);
  return live;
}

export function useLiveConversation({ conversationId, createdAt }: Thread): LiveConversation {
  // It may have been deleted, and another begun under the same id.
  if ((recent.get(conversationId)?.createdAt ?? createdAt) !== createdAt) recent.delete(conversationId);
  const live = Object.assign(liveConversation(conversationId), { createdAt });
  useSyncExternalStore(live.subscribe, () => live.version);
  return live;
}
