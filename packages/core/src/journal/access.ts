import { checkId, type KeysOf } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import { isGeneratedId } from '../values/ids.js';
import type { Store, Thread } from './store.js';

/** Who is asking. */
export interface Access {
  /** A conversation belongs to the `userId` that began it. One begun without any is reached only without any. */
  userId?: string;
  /** Reaches everyone's conversations. `userId` then says who is acting, and is recorded with their answers. */
  admin?: boolean;
}

/** The one place where ownership is checked. Undefined for a conversation that has not begun. */
export async function findThread(store: Store, conversationId: string, access: Access): Promise<Thread | undefined> {
  checkId('conversationId', conversationId);
  checkAccess(access);
  const thread = await store.thread(conversationId);
  if (thread) checkOwner(thread, access);
  return thread;
}

/** Like `findThread`, but a generated id that the store does not hold is an error and not an empty conversation. */
export async function findKnownThread(store: Store, conversationId: string, access: Access) {
  const thread = await findThread(store, conversationId, access);
  if (!thread && isGeneratedId(conversationId)) throw conversationNotFound(conversationId);
  return thread;
}

export function checkAccess({ userId }: Access): void {
  if (userId !== undefined) checkId('userId', userId);
}

export function checkOwner({ conversationId, userId }: Thread, access: Access): void {
  if (access.admin === true || userId === access.userId) return;
  const message = `Conversation ${conversationId} belongs to someone else. Pass the userId that began it, or admin: true.`;
  throw new AgentError('CONVERSATION_FORBIDDEN', message);
}

export function conversationNotFound(conversationId: string): AgentError {
  const dropped =
    ' It was deleted, or the in-memory store dropped it: that keeps only the latest conversations with a generated id.' +
    ' To keep one, give it your own conversationId or use openStore.';
  const message = `There is no conversation ${conversationId} in this store.${isGeneratedId(conversationId) ? dropped : ''}`;
  return new AgentError('CONVERSATION_NOT_FOUND', message);
}

export const ACCESS_KEYS: KeysOf<Access> = { userId: true, admin: true };
