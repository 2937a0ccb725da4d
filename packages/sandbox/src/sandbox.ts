import { join } from 'node:path';
import { AgentError, type Plugin, type Store } from 'agentx-ts';
import { checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { isSqlStore, openTables } from 'agentx-ts/store';
import { SANDBOX_TABLES } from '../../../migrations/sandbox/index.js';
import { configOf, type SandboxConfig, type SandboxOptions } from './options.js';
import { commandTools } from './tools/command-tools.js';
import { fileTools } from './tools/file-tools.js';
import { searchTools } from './tools/search-tools.js';
import type { Enter } from './tools/workspace-tool.js';
import { noteOfLosses } from './workspaces/losses.js';
import { type Whose, Workspaces } from './workspaces/workspaces.js';

/** A workspace, outside a run. Give the agent's `store` if it has one. */
export type WorkspaceRef = Whose & { store?: Store };

export interface SandboxPlugin extends Plugin {
  /** Copies the workspace as it was last saved into an empty folder, without its links. False if it was never saved. */
  copyOut(workspace: WorkspaceRef, folder: string): Promise<boolean>;
  /** Deletes a workspace and its snapshot, which is how a user's shared one goes. False if there was none. */
  deleteWorkspace(workspace: WorkspaceRef): Promise<boolean>;
}

const WORKSPACE_KEYS: KeysOf<WorkspaceRef> = { conversationId: true, userId: true, store: true };

const agentsWithSandbox = new WeakSet<object>();

/** Gives an agent and its subagents a workspace, with tools to run commands and to read, write and search files. */
export function sandbox(options: SandboxOptions = {}): SandboxPlugin {
  const config = configOf(options);
  const opened = new Map<Store | string, Promise<Workspaces>>();

  /** An agent with no SQL store keeps the sandbox's tables beside the workspaces. */
  function workspacesOf(store: Store | undefined): Promise<Workspaces> {
    const target = store && isSqlStore(store) ? store : join(config.dir, 'sandbox.db');
    const known = opened.get(target);
    if (known) return known;
    const opening = openTables(target, SANDBOX_TABLES).then((tables) => new Workspaces(config, tables));
    opened.set(target, opening);
    opening.catch(() => opened.delete(target));
    return opening;
  }

  const enter: Enter = async (ctx, work) =>
    (await workspacesOf(ctx.store)).visit(ctx).use(ctx.signal, work).catch(warnOperator);

  return {
    name: 'sandbox',
    inherit: true,
    instructions: options.prompts?.instructions ?? instructionsFor(config),
    tools: { ...commandTools(enter, config), ...fileTools(enter, config), ...searchTools(enter, config) },

    attach(agent) {
      if (agentsWithSandbox.has(agent)) {
        throw invalidOptions('An agent and its subagents share one workspace, so give them all the same sandbox().');
      }
      agentsWithSandbox.add(agent);
    },
    setup: async ({ store }) => void (await workspacesOf(store)),
    async beforeRound(ctx) {
      const state = await (await workspacesOf(ctx.store)).visit(ctx).abandonUnreachable();
      return state && noteOfLosses(state.losses, ctx, config.lostChanges);
    },
    async beforeEnd(result, ctx) {
      const isHalted =
        result.status === 'cancelled' || (result.status === 'paused' && result.reason === 'USER_INTERRUPT');
      await (await workspacesOf(ctx.store)).visit(ctx).save(isHalted ? 0 : config.waitMs);
    },
    afterEnd: async ({ store, runId }) => (await workspacesOf(store)).endVisit(runId),
    onFork: async ({ from, to, userId, store }) =>
      (await workspacesOf(store)).fork({ conversationId: from, userId }, { conversationId: to, userId, store }),
    onDelete: (conversation) => async () => (await workspacesOf(conversation.store)).forget(conversation),
    async close() {
      for (const [target, opening] of opened) {
        const workspaces = await opening;
        // Another agent that shares this plugin may still be running.
        if (!workspaces.isInUse && opened.delete(target)) await workspaces.close();
      }
    },

    async copyOut(workspace, folder) {
      checkKeys('copyOut', workspace, WORKSPACE_KEYS);
      return (await workspacesOf(workspace.store)).copyOut(workspace, folder);
    },
    async deleteWorkspace(workspace) {
      checkKeys('deleteWorkspace', workspace, WORKSPACE_KEYS);
      return (await workspacesOf(workspace.store)).delete(workspace);
    },
  };
}

function instructionsFor({ backend, network, skills }: SandboxConfig): string {
  return [
    'You have a workspace, whose files are kept between messages. The file tools take paths from its root, wherever bash has gone.',
    backend.isolates &&
      `Commands run in a sandbox, with the workspace at /workspace and ${network ? 'the' : 'no'} network. Files in /tmp may not be kept.`,
    skills.length > 0 && 'To run a script of a skill, use bash: its files are in $SKILLS/<name>.',
  ]
    .filter(Boolean)
    .join('\n');
}

/** The model gets the error as the call's result, but only the operator can put it right. */
function warnOperator(error: unknown): never {
  if (AgentError.is(error, 'SANDBOX_FAILED')) process.emitWarning(error.message, { code: error.code });
  throw error;
}
