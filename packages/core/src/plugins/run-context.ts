import type { Draft } from '../journal/batch.js';
import type { Fact } from '../journal/facts.js';
import type { Folded } from '../journal/load.js';
import { type JsonObject, toJson } from '../json.js';
import { NO_USAGE } from '../models/usage.js';
import type { Halts } from '../run/halts.js';
import type { Host } from '../run/host.js';
import type { HiddenParams } from '../tools/tool-params.js';
import type { RunContext } from './hooks.js';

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
  return runContext(scene, plugin, lineage(scene));
}

export function runContext(scene: Scene, plugin: string, holders = [scene]): RunContext {
  const { conversationId, runId, userId, input, params, context } = scene;
  return {
    conversationId,
    runId,
    userId,
    agentPath: [...scene.agentPath],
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
  };
}

export function customFact({ hidden }: Scene, name: string, data: unknown): Fact {
  return { type: 'custom', name: String(name), data: hidden.redact(toJson(data)) };
}
