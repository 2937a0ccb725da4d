import { firstValueFrom } from 'rxjs';
import { type Access, findThread } from '../journal/access.js';
import { noActiveRun } from '../journal/leases.js';
import { loadJournal } from '../journal/load.js';
import type { Thread } from '../journal/store.js';
import { justCalled, whenFree } from '../runtime/changes.js';
import { launch } from '../runtime/launch.js';
import { planDelivery, plannedScene, unequipped } from '../runtime/plans.js';
import { contextOf } from '../runtime/resources.js';
import { Halts } from '../runtime/run/halts.js';
import { runBeforeCall } from '../runtime/run/hook-runner.js';
import { AgentError } from '../values/errors.js';
import { textOf, type UserMessage } from '../values/messages.js';
import type { Host } from './agent-options.js';

/** The thread of a conversation that has an open run. Throws NO_ACTIVE_RUN if it has none. */
async function activeThread(host: Host, conversationId: string, access: Access): Promise<Thread & { runId: string }> {
  await justCalled(host.store, conversationId);
  const thread = await findThread(host.store, conversationId, access);
  if (!thread?.runId) throw noActiveRun(conversationId);
  return { ...thread, runId: thread.runId };
}

/** Steering is a user's message too, so it must get past the `beforeCall` hooks. */
export async function steerRun(
  host: Host,
  conversationId: string,
  given: UserMessage,
  options: Access & { context?: unknown },
) {
  const { store, program } = host;
  const { runId, userId, head } = await activeThread(host, conversationId, options);
  let message = given;
  if (host.plugins.hooks('beforeCall').length > 0) {
    const state = await loadJournal(store, program, conversationId, head);
    const found = { conversationId, userId, state, agentPath: [], inbox: [], halts: new Halts() };
    const context = await contextOf(host, { conversationId, userId, params: state.run?.params }, options.context);
    const { scene } = plannedScene(host, found, unequipped(context), {
      runId,
      input: textOf(given),
      params: state.run?.params,
    });
    message = (await runBeforeCall(scene, { trigger: 'steer', message })) ?? given;
  }
  await store.commit({ type: 'send', conversationId, runId, command: { type: 'steer', message } });
}

/** Sends a stop or an interrupt and waits until it has been carried out. False if there was nothing to halt. */
export async function haltRun(host: Host, conversationId: string, type: 'stop' | 'interrupt', access: Access) {
  try {
    const { runId } = await activeThread(host, conversationId, access);
    await deliver(host, await host.store.commit({ type: 'send', conversationId, runId, command: { type } }));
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

/** The holder of the lease carries a command out. If the run is paused or its holder has died, we do. */
async function deliver(host: Host, sent: Thread): Promise<void> {
  const { conversationId, runId, commands: number } = sent;
  for (let { token } = sent; ; ) {
    const hasMovedOn = (thread: Thread) => thread.runId !== runId || thread.token > token;
    const thread = await firstValueFrom(whenFree(host.store, conversationId, hasMovedOn));
    if (!(await host.store.inbox(conversationId)).some((item) => item.number === number)) return;
    token = Math.max(token, thread?.token ?? 0);
    try {
      await launch(host, { conversationId, options: { admin: true }, plan: planDelivery }).result;
      return;
    } catch (error) {
      if (AgentError.is(error, 'NO_ACTIVE_RUN')) return;
      if (!AgentError.is(error, 'CONVERSATION_BUSY')) throw error;
    }
  }
}
