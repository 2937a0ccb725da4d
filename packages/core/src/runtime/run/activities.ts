import type { Activity, RunContext } from '../../extensions/hooks.js';
import type { CompactionFact } from '../../journal/facts.js';
import type { RunOutcome } from '../../journal/results.js';
import { messageOf } from '../../values/errors.js';
import { type JsonObject, toJson } from '../../values/json.js';
import { runContext, type Scene, stateChange } from './run-context.js';

export type CompactionReport = Pick<CompactionFact, 'layers' | 'tokensBefore' | 'tokensAfter' | 'cost'>;

/** An activity that is about to begin. `start` begins it, and gives the same promise however often it is called. */
export type ObservedActivity =
  | { type: 'run'; agent: string; isWorkflow: boolean; start(): Promise<RunOutcome> }
  | { type: 'compaction'; start(): Promise<CompactionReport | undefined> }
  | (Activity & { start(): Promise<unknown> });

export interface ObserverContext<Context = unknown> extends RunContext<Context> {
  /** Commits a change to those keys of the plugin's state. */
  setState(patch: Record<string, unknown>): void;
}

type Unstarted<Each> = Each extends unknown ? Omit<Each, 'start'> : never;

/** Does the work exactly once, in sight of the plugins that observe. None of them can change it or keep it from running. */
export function observed<Result>(
  scene: Scene,
  activity: Unstarted<ObservedActivity>,
  work: () => Promise<Result>,
): Promise<Result> {
  return scene.host.plugins.observing.reduceRight((inner, plugin) => {
    let running: Promise<Result> | undefined;
    const start = () => {
      running ??= (async () => inner())();
      return running;
    };
    const observe = async () =>
      plugin.observe?.({ ...activity, start } as ObservedActivity, observerContext(scene, plugin.name));
    return () => {
      observe().catch((error) =>
        scene.post({
          fact: { type: 'hook.error', hook: 'observe', message: scene.hidden.redactError(messageOf(error)) },
        }),
      );
      return start();
    };
  }, work)();
}

function observerContext(scene: Scene, plugin: string): ObserverContext {
  const setState: ObserverContext['setState'] = (patch) =>
    scene.post({ fact: { type: 'note', plugin, internal: stateChange(scene, plugin, toJson(patch) as JsonObject) } });
  return Object.assign(runContext(scene, plugin), { setState });
}
