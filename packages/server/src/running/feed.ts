import type { AgentEvent, Runnable } from 'agentx-ts';
import type { Subscription } from 'rxjs';

export interface FeedRequest {
  agent: Pick<Runnable, 'watch'>;
  conversationId: string;
  /** The last `seq` to leave out. */
  after: number;
  /** Keeps to this run, and ends when it ends or pauses. Without it the feed ends once no run is in progress. */
  runId?: string;
  /** A pause up to this `seq` has been answered since, and does not end the feed. */
  outlasts?: number;
}

/** Past this many characters of unread events, a feed stops listening, and later reads on from the journal. */
const MAX_UNREAD = 256 * 1024;

/**
 * A conversation's events, in batches, at the reader's pace. A slow reader misses deltas and never a committed event,
 * and what waits for it is bounded. The caller's right to the conversation must have been checked.
 */
export async function* feed(
  { agent, conversationId, after, runId, outlasts = 0 }: FeedRequest,
  signal: AbortSignal,
): AsyncGenerator<AgentEvent[]> {
  let cursor = after;
  let unread: AgentEvent[] = [];
  let size = 0;
  let ending: { error?: unknown } | undefined;
  let watching: Subscription | undefined;
  let wake = () => {};
  /** The calls whose arguments it has read from their start, with no break. */
  const followedCalls = new Set<string>();

  function end(reason: { error?: unknown }): void {
    ending ??= reason;
    watching?.unsubscribe();
    wake();
  }
  function take(event: AgentEvent): void {
    cursor = event.seq ?? cursor;
    if (runId !== undefined && event.runId !== runId) return;
    if (event.type === 'tool.delta') {
      // The rest of a call's JSON is of no use without its start, and could begin in the middle of a secret.
      if (/^\s*\{/.test(event.text)) followedCalls.add(event.callId);
      if (!followedCalls.has(event.callId)) return;
    }
    unread.push(event);
    size += JSON.stringify(event).length;
    if (runId !== undefined && isEnd(event) && event.seq > outlasts) end({});
    if (size > MAX_UNREAD) watching?.unsubscribe();
    wake();
  }

  const abort = () => end({});
  signal.addEventListener('abort', abort);
  try {
    while (!signal.aborted && (unread.length > 0 || !ending)) {
      if (unread.length > 0) {
        const batch = unread;
        [unread, size] = [[], 0];
        yield batch;
        continue;
      }
      if (!watching || watching.closed) {
        followedCalls.clear();
        const events = agent.watch(conversationId, { admin: true, after: cursor });
        watching = events.subscribe({ next: take, error: (error) => end({ error }), complete: () => end({}) });
      }
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (ending) resolve();
      });
    }
    if (ending && 'error' in ending) throw ending.error;
  } finally {
    signal.removeEventListener('abort', abort);
    watching?.unsubscribe();
  }
}

/** A run that a shutdown has parked goes on in another process. */
export function isEnd(event: AgentEvent): event is AgentEvent & { type: 'run.end' } {
  return event.type === 'run.end' && !event.parked;
}
