import { firstValueFrom } from 'rxjs';
import { AgentError } from '../errors.js';
import type { Command, Thread } from '../journal/store.js';
import { busy, noActiveRun } from '../journal/thread.js';
import type { Host } from '../run/host.js';
import { launch } from '../run/launch.js';
import { planDelivery } from '../run/plans.js';
import { type Access, findThread } from './access.js';
import { whenFree } from './changes.js';

/** Puts a command in the inbox of the conversation's open run. Throws NO_ACTIVE_RUN if there is none. */
export async function sendCommand(host: Host, conversationId: string, command: Command, access: Access) {
  await host.local.opening.get(conversationId);
  const runId = (await findThread(host.store, conversationId, access))?.runId;
  if (!runId) throw noActiveRun(conversationId);
  return host.store.commit({ type: 'send', conversationId, runId, command });
}

/** Sends a stop or an interrupt and waits until it has been carried out. False if there was nothing to halt. */
export async function haltRun(host: Host, conversationId: string, type: 'stop' | 'interrupt', access: Access) {
  try {
    await deliver(host, await sendCommand(host, conversationId, { type }, access));
    return true;
  } catch (error) {
    if (AgentError.is(error, 'NO_ACTIVE_RUN')) return false;
    throw error;
  }
}

/** Stops a run only if it is paused, and that very run. */
export async function discardPause(host: Host, conversationId: string, access: Access): Promise<boolean> {
  const plan: typeof planDelivery = async (found) => {
    if (found.state.run?.result?.status !== 'paused') throw noActiveRun(conversationId);
    const stop = { number: 0, command: { type: 'stop' } } as const;
    return { ...(await planDelivery({ ...found, inbox: [stop] })), halt: stop.command };
  };
  try {
    await launch(host, { conversationId, options: access, plan }).result;
    return true;
  } catch (error) {
    if (AgentError.is(error, 'NO_ACTIVE_RUN') || AgentError.is(error, 'CONVERSATION_BUSY')) return false;
    throw error;
  }
}

export async function deleteConversation({ store }: Host, conversationId: string, access: Access): Promise<boolean> {
  const seen = await findThread(store, conversationId, access);
  if (!seen) return false;
  if (seen.leased) throw busy(conversationId);
  await store.commit({ type: 'delete', conversationId, seen });
  return true;
}

/** The holder of the lease carries a command out. If the run is paused or its holder has died, we do. */
async function deliver(host: Host, { conversationId, runId, commands }: Thread): Promise<void> {
  for (;;) {
    const thread = await firstValueFrom(whenFree(host.store, conversationId, runId));
    // Notices can be stale, and one from before the command was sent says nothing about it.
    if (thread && thread.commands < commands) continue;
    if (thread?.runId !== runId) return;
    try {
      await launch(host, { conversationId, options: { admin: true }, plan: planDelivery }).result;
      return;
    } catch (error) {
      if (AgentError.is(error, 'NO_ACTIVE_RUN')) return;
      if (!AgentError.is(error, 'CONVERSATION_BUSY')) throw error;
    }
  }
}
