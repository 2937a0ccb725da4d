import { MAX_TIMER_MS } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import type { Batch, Change, Store, Thread } from './store.js';

/** Long enough to ride out a garbage collection or a slow commit, short enough that a crash is a brief delay. */
export const DEFAULT_LEASE_MS = 10_000;

/**
 * The one-writer rules. A store calls this with the thread's row locked and its own clock, and writes the change only
 * if it returns. Throws CONVERSATION_BUSY, LEASE_LOST, INBOX_UNREAD, NO_ACTIVE_RUN or CONVERSATION_NOT_FOUND.
 */
export function nextThread(thread: Thread | undefined, change: Change, now: number, leaseMs: number): Thread {
  const { conversationId } = change;
  const lease = { leaseExpiresAt: now + leaseMs, leased: true };

  switch (change.type) {
    case 'claim': {
      const held = isLeased(thread, now) && !change.takeOver;
      if (held || !isUnchanged(thread, change.seen)) throw busy(conversationId);
      const base = thread ?? { conversationId, userId: change.userId, commands: 0, token: 0, createdAt: now };
      // Following the clock keeps tokens rising even when a conversation is deleted and made again.
      const token = Math.max(base.token + 1, now);
      return { ...base, ...progressOf(change.batch, now), ...lease, agent: change.agent, token };
    }
    case 'append': {
      if (thread?.token !== change.token || thread.leaseExpiresAt === undefined) throw leaseLost(conversationId);
      if (!change.release) return { ...thread, ...progressOf(change.batch, now), ...lease };
      if (change.release.commandsRead < thread.commands) throw new AgentError('INBOX_UNREAD', 'A command is unread.');
      return { ...thread, ...progressOf(change.batch, now), leaseExpiresAt: undefined, leased: false };
    }
    case 'send': {
      const alreadyPaused = change.command.type === 'interrupt' && thread?.status === 'paused';
      if (thread?.runId !== change.runId || alreadyPaused) throw noActiveRun(conversationId);
      const { seen } = change.consumes ?? {};
      const hasMoved = seen && (seen.token !== thread.token || seen.commands !== thread.commands);
      if (hasMoved || (seen && !isLeased(thread, now))) throw busy(conversationId);
      return { ...thread, commands: thread.commands + 1, leased: isLeased(thread, now) };
    }
    case 'spend': {
      if (thread?.createdAt === change.seen.createdAt) return { ...thread, leased: isLeased(thread, now) };
      throw new AgentError('CONVERSATION_NOT_FOUND', `Conversation ${conversationId} has been deleted.`);
    }
    case 'delete': {
      const isFree = !isLeased(thread, now) && isUnchanged(thread, change.seen);
      const isAllowed = change.token === undefined ? isFree : change.token === thread?.token;
      if (!thread || !isAllowed) throw busy(conversationId);
      return thread;
    }
  }
}

export function isLeased(thread: Pick<Thread, 'leaseExpiresAt'> | undefined, now: number): boolean {
  return (thread?.leaseExpiresAt ?? 0) > now;
}

export function busy(conversationId: string): AgentError {
  return new AgentError(
    'CONVERSATION_BUSY',
    `Conversation ${conversationId} has a run in progress. Wait for it (whenBusy: 'wait'), steer it or stop it.`,
  );
}

export function noActiveRun(conversationId: string): AgentError {
  return new AgentError(
    'NO_ACTIVE_RUN',
    `Conversation ${conversationId} has no run in progress or waiting. Send a new message with call or stream.`,
  );
}

export function leaseLost(conversationId: string): AgentError {
  return new AgentError(
    'LEASE_LOST',
    `This process was silent for longer than the lease, and another took over conversation ${conversationId}. ` +
      'Follow it with watch. If the process was only busy, raise leaseMs.',
  );
}

function isUnchanged(thread: Thread | undefined, seen: Thread | undefined): boolean {
  return thread?.token === seen?.token && thread?.head === seen?.head && thread?.commands === seen?.commands;
}

function progressOf({ head, status, runId }: Batch, now: number) {
  return { head, status, runId, updatedAt: now };
}

/** Renews three times in each lease, so that one slow renewal does not lose it. */
export function keepRenewing({ leaseMs }: Store, renew: () => unknown): NodeJS.Timeout {
  return setInterval(renew, Math.min(leaseMs / 3, MAX_TIMER_MS));
}

/** Whether another process got to the run first. */
export function hasLostRace(error: unknown): boolean {
  return AgentError.is(error, 'CONVERSATION_BUSY') || AgentError.is(error, 'NO_ACTIVE_RUN');
}

/** For `catch`: gives undefined in that case, and rethrows any other error. */
export function ignoreLostRace(error: unknown): undefined {
  if (!hasLostRace(error)) throw error;
}
