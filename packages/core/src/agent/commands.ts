import { firstValueFrom } from 'rxjs';
import { type Access, findThread } from '../journal/access.js';
import { ignoreLostRace, noActiveRun } from '../journal/leases.js';
import { loadJournal } from '../journal/load.js';
import type { Thread } from '../journal/store.js';
import { launch } from '../runtime/launch.js';
import { type Planner, plannedHooks, planPendingHalt } from '../runtime/plans.js';
import type { AgentConfig } from '../runtime/run/config.js';
import { Halts } from '../runtime/run/inbox.js';
import { contextOf, noResources } from '../runtime/run/resources.js';
import { waitForOpening, whenFree } from '../runtime/watch.js';
import { AgentError } from '../values/errors.js';
import { textOf, type UserMessage } from '../values/messages.js';

/** The thread of a conversation that has an open run. Throws NO_ACTIVE_RUN if it has none. */
async function activeThread(config: AgentConfig, conversationId: string, access: Access) {
  await waitForOpening(config.store, conversationId);
  const thread = await findThread(config.store, conversationId, access);
  if (!thread?.runId) throw noActiveRun(conversationId);
  return { ...thread, runId: thread.runId };
}

/** Steering is a user's message too, so it must get past the `beforeCall` hooks. */
export async function steerRun(
  config: AgentConfig,
  conversationId: string,
  given: UserMessage,
  options: Access & { context?: unknown },
) {
  const { store, program } = config;
  const { runId, userId, head } = await activeThread(config, conversationId, options);
  let message = given;
  if (config.plugins.hooks('beforeCall').length > 0) {
    const state = await loadJournal(store, program, conversationId, head);
    const { params } = state.run ?? {};
    const found = { config, conversationId, userId, state, agentPath: [], inbox: [], signal: new Halts().signal };
    const context = await contextOf({ ...found, params }, options.context);
    const { hooks } = plannedHooks(found, noResources(context), { runId, input: textOf(given), params });
    message = (await hooks.beforeCall({ trigger: 'steer', message })) ?? given;
  }
  await store.commit({ type: 'send', conversationId, runId, command: { type: 'steer', message } });
}

/** Sends a stop or an interrupt and waits until it has been carried out. False if there was nothing to halt. */
export async function haltRun(config: AgentConfig, conversationId: string, type: 'stop' | 'interrupt', access: Access) {
  try {
    const { runId } = await activeThread(config, conversationId, access);
    await deliver(config, await config.store.commit({ type: 'send', conversationId, runId, command: { type } }));
    return true;
  } catch (error) {
    if (AgentError.is(error, 'NO_ACTIVE_RUN')) return false;
    throw error;
  }
}

/** Stops a run only if it is paused, and that very run. */
export async function discardPause(config: AgentConfig, conversationId: string, access: Access): Promise<boolean> {
  const plan: Planner = async ({ state }) => {
    if (state.run?.result?.status !== 'paused') throw noActiveRun(conversationId);
    return { entries: [], resources: noResources(), halt: { type: 'stop' } };
  };
  return (await launch(config, { conversationId, options: access, plan }).result.catch(ignoreLostRace)) !== undefined;
}

/** The holder of the lease carries a command out. If the run is paused or its holder has died, we do. */
async function deliver(config: AgentConfig, sent: Thread): Promise<void> {
  const { conversationId, runId, commands: number } = sent;
  for (let { token } = sent; ; ) {
    const hasMovedOn = (thread: Thread) => thread.runId !== runId || thread.token > token;
    const thread = await firstValueFrom(whenFree(config.store, conversationId, hasMovedOn));
    if (!(await config.store.inbox(conversationId)).some((item) => item.number === number)) return;
    token = Math.max(token, thread?.token ?? 0);
    try {
      await launch(config, { conversationId, options: { admin: true }, plan: planPendingHalt }).result;
      return;
    } catch (error) {
      if (AgentError.is(error, 'NO_ACTIVE_RUN')) return;
      if (!AgentError.is(error, 'CONVERSATION_BUSY')) throw error;
    }
  }
}
