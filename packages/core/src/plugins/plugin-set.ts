import { invalidOptions } from '../errors.js';

import type { HookEvents, Hooks } from './hooks.js';
import type { Plugin } from './plugin.js';

export type HookName = keyof HookEvents;

export interface RegisteredHook<Name extends HookName> {
  plugin: string;
  hook: NonNullable<Hooks[Name]>;
}

/** The agent's own `hooks` and `tools` count as a plugin with this name. */
export const OWN = '';

/** And the runtime's tools as one with this name. */
export const BUILT_IN = 'agentx';

const HOOK_NAMES = [
  'beforeCall',
  'beforeReasoning',
  'afterReasoning',
  'beforeToolExecution',
  'afterToolExecution',
  'afterCall',
  'error',
];

/** An agent's plugins, with their hooks in order. */
export class PluginSet {
  readonly all: Plugin[];
  /** Those that have `beforeRound`. */
  readonly noting: Plugin[];
  /** Those that have `allowsTool`. */
  readonly limiting: Plugin[];
  /** Those that have `observe`. */
  readonly observing: Plugin[];
  /** The names of those that have `sharesState`. */
  readonly sharing: ReadonlySet<string>;
  readonly #hooks = new Map<string, RegisteredHook<HookName>[]>();

  /** `inherited` go first, so that a parent's wrappers have the last word on what is committed. */
  constructor(own: readonly Plugin[], inherited: readonly Plugin[]) {
    checkPlugins(own);
    // A plugin that a child shares with its parent must not run its hooks twice.
    this.all = [...inherited.filter((each) => !own.includes(origins.get(each) as Plugin)), ...own];
    this.noting = this.all.filter(({ beforeRound }) => beforeRound);
    this.limiting = this.all.filter(({ allowsTool }) => allowsTool);
    this.observing = this.all.filter(({ observe }) => observe);
    this.sharing = new Set(this.all.flatMap(({ name, sharesState }) => (sharesState ? name : [])));

    const sets = this.all.flatMap((plugin) => hookSetsOf(plugin).map((hooks) => ({ plugin: plugin.name, hooks })));
    for (const { plugin, hooks } of sets.sort((a, b) => (b.hooks.priority ?? 0) - (a.hooks.priority ?? 0))) {
      for (const name of HOOK_NAMES as HookName[]) {
        const hook = hooks[name]?.bind(hooks) as RegisteredHook<HookName>['hook'] | undefined;
        if (hook) this.#hooks.set(name, [...this.hooks(name), { plugin, hook }]);
      }
    }
  }

  hooks<Name extends HookName>(name: Name): RegisteredHook<Name>[] {
    return (this.#hooks.get(name) ?? []) as RegisteredHook<Name>[];
  }

  /** What a subagent gets: all guards, but not the hooks about the call as a whole. */
  forChildren(withAllTools: boolean): Plugin[] {
    return this.all.map((plugin) => {
      const bound = <Key extends keyof Plugin>(key: Key): Plugin[Key] => {
        const value = plugin[key];
        return typeof value === 'function' ? (value.bind(plugin) as Plugin[Key]) : value;
      };
      const hooks = hookSetsOf(plugin).map(guardsIn);
      const guards = {
        name: plugin.name,
        hooks,
        wrapModel: bound('wrapModel'),
        wrapTool: bound('wrapTool'),
        observe: bound('observe'),
      };
      const rest = (plugin.inherit || (withAllTools && plugin.name !== BUILT_IN)) && {
        inherit: plugin.inherit,
        sharesState: plugin.sharesState,
        allowsTool: bound('allowsTool'),
        tools: bound('tools'),
        instructions: bound('instructions'),
        instructionsGoLast: plugin.instructionsGoLast,
        reveal: bound('reveal'),
        beforeRound: bound('beforeRound'),
      };
      const inherited = { ...guards, ...rest };
      origins.set(inherited, origins.get(plugin) ?? plugin);
      return inherited;
    });
  }
}

/** From an inherited copy to the plugin that the user gave. */
const origins = new WeakMap<Plugin, Plugin>();

/** Bound to the user's own object, so that its counters and private fields are the same for parent and child. */
function guardsIn(set: Hooks): Hooks {
  const names = (HOOK_NAMES as HookName[]).filter((name) => name !== 'beforeCall' && name !== 'afterCall');
  return { priority: set.priority, ...Object.fromEntries(names.map((name) => [name, set[name]?.bind(set)])) };
}

function hookSetsOf({ hooks = [] }: Plugin): Hooks[] {
  return [hooks].flat();
}

/** A guard that is misspelt, or still a promise, would guard nothing. */
function checkPlugins(plugins: readonly Plugin[]): void {
  const names = new Set<string>();
  for (const plugin of plugins) {
    if (typeof plugin?.name !== 'string') {
      throw invalidOptions('Each plugin must be an object with a name. Is an `await` missing?');
    }
    if (names.has(plugin.name)) {
      throw invalidOptions(`Two plugins are named "${plugin.name}". Each needs a name of its own.`);
    }
    names.add(plugin.name);
    for (const hooks of hookSetsOf(plugin)) {
      const keys = Object.entries(hooks).flatMap(([key, value]) => (typeof value === 'function' ? key : []));
      const unknown = typeof hooks === 'function' ? 'a bare function' : keys.find((key) => !HOOK_NAMES.includes(key));
      if (unknown) throw invalidOptions(`${unknown} is not a hook. The hooks are ${HOOK_NAMES.join(', ')}.`);
    }
  }
}
