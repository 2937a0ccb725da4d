import { type Access, findThread } from '../journal/access.js';
import { busy } from '../journal/leases.js';
import { type Folded, loadJournal } from '../journal/load.js';
import { keepRenewing } from '../runtime/lease.js';
import { keepersUnder, setUpPlugins, tellPlugins } from '../runtime/plugin-lifecycle.js';
import { AgentError } from '../values/errors.js';
import type { Host } from './agent-options.js';

export interface DeleteOptions extends Access {
  /** Deletes it even if this agent lacks a plugin that keeps data for it, such as a sandbox. That data then stays. */
  force?: boolean;
}

/** It holds the lease throughout, so that no run can begin once a plugin has removed its share. */
export async function deleteConversation(host: Host, conversationId: string, options: DeleteOptions): Promise<boolean> {
  const { store, program } = host;
  const seen = await findThread(store, conversationId, options);
  if (!seen) return false;
  if (seen.leased) throw busy(conversationId);
  // A journal that is damaged must still be removable.
  if (!options.force) checkKeepers(host, await loadJournal(store, program, conversationId, seen.head), 'delete');
  await setUpPlugins(host);

  const { agent, head, status, runId, userId } = seen;
  const batch = { head, status, runId, facts: [], traces: [], prompts: [], runs: [], delivered: [] };
  const held = await store.commit({ type: 'claim', conversationId, seen, userId, agent, batch });
  const renewal = { type: 'append', conversationId, token: held.token, batch } as const;
  // A lease that is lost shows when the delete is refused.
  const renewing = keepRenewing(store, () => store.commit(renewal).catch(() => {}));
  try {
    const removals = new Map<unknown, unknown>();
    await tellPlugins(host, 'onDelete', async (plugin) =>
      removals.set(plugin, await plugin.onDelete?.({ conversationId, userId, store })),
    );
    await tellPlugins(host, 'onDelete', (plugin) => {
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
export function checkKeepers(host: Host, { keepers = [] }: Folded<unknown>, action: 'delete' | 'fork'): void {
  const missing = keepers.filter((name) => !keepersUnder(host).includes(name));
  if (missing.length === 0) return;
  const message =
    `The plugin ${missing.join(', ')} keeps data for this conversation, and the agent "${host.name}" lacks it. ` +
    `Use an agent that has it, or pass force: true to ${action} the rest alone.`;
  throw new AgentError('WRONG_AGENT', message);
}
