import { type Access, findThread } from '../journal/access.js';
import { busy, keepRenewing } from '../journal/leases.js';
import { loadJournal } from '../journal/load.js';
import type { ConversationState } from '../journal/state.js';
import { type AgentConfig, pluginsWithDataIn, setUpPlugins, tellPlugins } from '../runtime/run/config.js';
import { AgentError } from '../values/errors.js';

export interface DeleteOptions extends Access {
  /** Deletes it even if this agent lacks a plugin that keeps data for it, such as a sandbox. That data then stays. */
  force?: boolean;
}

/** It holds the lease throughout, so that no run can begin once a plugin has removed its share. */
export async function deleteConversation(
  config: AgentConfig,
  conversationId: string,
  options: DeleteOptions,
): Promise<boolean> {
  const { store, program } = config;
  const seen = await findThread(store, conversationId, options);
  if (!seen) return false;
  if (seen.leased) throw busy(conversationId);
  // A journal that is damaged must still be removable.
  if (!options.force) checkHasPlugins(config, await loadJournal(store, program, conversationId, seen.head), 'delete');
  await setUpPlugins(config);

  const { agent, head, status, runId, userId } = seen;
  const batch = { head, status, runId, facts: [], traces: [], prompts: [], runs: [], delivered: [] };
  const held = await store.commit({ type: 'claim', conversationId, seen, userId, agent, batch });
  const renewal = { type: 'append', conversationId, token: held.token, batch } as const;
  // A lease that is lost shows when the delete is refused.
  const renewing = keepRenewing(store, () => store.commit(renewal).catch(() => {}));
  try {
    const removals = new Map<unknown, unknown>();
    await tellPlugins(config, 'onDelete', async (plugin) =>
      removals.set(plugin, await plugin.onDelete?.({ conversationId, userId, store })),
    );
    await tellPlugins(config, 'onDelete', (plugin) => {
      const remove = removals.get(plugin);
      return typeof remove === 'function' ? remove() : undefined;
    });
  } catch (error) {
    await store.commit({ ...renewal, release: { commandsRead: Number.POSITIVE_INFINITY } });
    throw error;
  } finally {
    clearInterval(renewing);
  }
  await store.commit({ type: 'delete', conversationId, seen: held, token: held.token });
  return true;
}

/** An agent that lacks a plugin cannot remove or copy what that plugin keeps for the conversation. */
export function checkHasPlugins(config: AgentConfig, state: ConversationState<unknown>, action: 'delete' | 'fork') {
  const { pluginsWithData = [] } = state;
  const missing = pluginsWithData.filter((name) => !pluginsWithDataIn(config).includes(name));
  if (missing.length === 0) return;
  const message =
    `The plugin ${missing.join(', ')} keeps data for this conversation, and the agent "${config.name}" lacks it. ` +
    `Use an agent that has it, or pass force: true to ${action} the rest alone.`;
  throw new AgentError('WRONG_AGENT', message);
}
