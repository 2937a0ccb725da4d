import type { Host } from '../../agent/agent-options.js';
import type { RunContext } from '../../extensions/hooks.js';
import type { Draft } from '../../journal/batch.js';
import type { Fact, StateChange } from '../../journal/facts.js';
import type { Folded } from '../../journal/load.js';
import { type JsonObject, toJson } from '../../values/json.js';
import { NO_USAGE } from '../../values/usage.js';
import { observed } from './activities.js';
import type { Halts } from './halts.js';
import type { HiddenParams } from './hidden-params.js';
import { BUILT_IN } from './plugin-set.js';
import type { ToolSet } from './toolbox.js';

/** A run as hooks and plugins meet it. A `Run` is one, and so is a run that is only being planned. */
export interface Scene {
  readonly host: Host;
  readonly parent?: Scene | undefined;
  readonly halts: Halts;
  readonly hidden: HiddenParams;
  readonly conversationId: string;
  readonly runId: string;
  readonly userId: string | undefined;
  readonly agentPath: string[];
  readonly input: string;
  readonly params: JsonObject | undefined;
  readonly context: unknown;
  readonly folded: Folded<unknown>;
  /** Commits in order, without anyone waiting for it. */
  post(draft: Draft): void;
}

/** For a hook or a wrapper, which guards subagents by what it has learnt above them too. */
export function guardContext(scene: Scene, plugin: string): RunContext {
  const lineage = (each: Scene): Scene[] => [...(each.parent ? lineage(each.parent) : []), each];
  return runContext(scene, plugin, scene.host.plugins.sharing.has(plugin) ? undefined : lineage(scene));
}

export function runContext(scene: Scene, plugin: string, holders = [holderOf(scene, plugin)]): RunContext {
  const { conversationId, runId, userId, input, params, context } = scene;
  return {
    conversationId,
    runId,
    userId,
    agentPath: [...scene.agentPath],
    taskCallId: scene.folded.run?.parentCallId,
    input,
    params: params ? structuredClone(params) : {},
    context,
    store: scene.host.store,
    get messages() {
      return structuredClone(scene.host.program.messages(scene.folded.program));
    },
    get totals() {
      const { usage = NO_USAGE, rounds = 0, toolCalls = 0 } = scene.folded.run ?? {};
      return { usage: { ...usage }, rounds, toolCalls };
    },
    get state() {
      return structuredClone(Object.assign({}, ...holders.map(({ folded }) => folded.plugins[plugin])));
    },
    emit: (name, data) => scene.post({ fact: customFact(scene, name, data) }),
    announce: (activity, work) => observed(scene, activity, work),
  };
}

/** A shared state is read from the highest agent that shares it, whose fold has seen every change. */
export function holderOf(scene: Scene, plugin: string): Scene {
  const isShared = scene.parent?.host.plugins.sharing.has(plugin) && scene.host.plugins.sharing.has(plugin);
  return isShared ? holderOf(scene.parent as Scene, plugin) : scene;
}

export function stateChange({ host }: Scene, plugin: string, patch: JsonObject): StateChange {
  return { state: { plugin, patch, ...(host.plugins.sharing.has(plugin) && { isShared: true }) } };
}

/** The plugins' test of a tool's name, by their state as it is now. The runtime's own unlisted tools are always allowed. */
export function toolFilter(scene: Scene & { tools: ToolSet }): (name: string) => boolean {
  const limits = scene.host.plugins.limiting.map((plugin) => ({ plugin, ctx: runContext(scene, plugin.name) }));
  return (name) => {
    const tool = scene.tools.get(name);
    if (scene.host.program.isScripted && tool?.plugin === BUILT_IN) return true;
    return (
      tool?.definition.isUnlisted || limits.every(({ plugin, ctx }) => plugin.allowsTool?.(tool?.given ?? name, ctx))
    );
  };
}

export function customFact({ hidden }: Scene, name: string, data: unknown): Fact {
  return { type: 'custom', name: String(name), data: hidden.redact(toJson(data)) };
}
