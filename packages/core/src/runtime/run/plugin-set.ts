import type { HookEvents, Hooks } from '../../extensions/hooks.js';
import type { Plugin } from '../../extensions/plugin.js';
import { checkNearMisses, type KeysOf, keysOf, suggestion } from '../../values/checks.js';
import { invalidOptions } from '../../values/errors.js';

export type HookName = keyof HookEvents;

export interface RegisteredHook<Name extends HookName> {
  plugin: string;
  hook: NonNullable<Hooks[Name]>;
}

/** The agent's own `hooks` and `tools` count as a plugin with this name. */
export const OWN = '';

/** And the runtime's tools as one with this name. */
export const BUILT_IN = 'agentx';

/** A subagent gets the hooks about steps, and not those about the call as a whole. */
const STEP_HOOKS = ['beforeReasoning', 'afterReasoning', 'beforeToolExecution', 'afterToolExecution', 'error'] as const;
const HOOK_NAMES: readonly HookName[] = ['beforeCall', ...STEP_HOOKS, 'afterCall'];

/** Every member of a plugin, by whether a subagent gets it: always, only with `inherit`, or never. */
const GUARDS = ['name', 'wrapModel', 'wrapTool', 'observe'] as const;
const PROMPTING = ['tools', 'instructions', 'instructionsGoLast', 'reveal', 'allowsTool', 'beforeRound'] as const;
const INHERITABLE = [...PROMPTING, 'inherit', 'sharesState'] as const;
const LIFECYCLE = ['attach', 'setup', 'beforeEnd', 'runJob', 'afterEnd', 'close', 'onFork', 'onDelete'] as const;
const PLUGIN_KEYS = keysOf(...GUARDS, ...INHERITABLE, ...LIFECYCLE, 'hooks') satisfies KeysOf<Plugin>;

/** An agent's plugins, with their hooks in order. */
export class PluginSet {
  readonly all: Plugin[];
  /** Those that have `beforeRound`. */
  readonly noting: Plugin[];
  /** Those that have `allowsTool`. */
  readonly limiting: Plugin[];
  /** Those that have `observe`. */
  readonly observing: Plugin[];
  /** Those that have `wrapTool`. */
  readonly wrapping: Plugin[];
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
    this.wrapping = this.all.filter(({ wrapTool }) => wrapTool);
    this.sharing = new Set(this.all.flatMap(({ name, sharesState }) => (sharesState ? name : [])));

    const sets = this.all.flatMap((plugin) => hookSetsOf(plugin).map((hooks) => ({ plugin: plugin.name, hooks })));
    for (const { plugin, hooks } of sets.sort((a, b) => (b.hooks.priority ?? 0) - (a.hooks.priority ?? 0))) {
      for (const name of HOOK_NAMES) {
        const hook = hooks[name]?.bind(hooks) as RegisteredHook<HookName>['hook'] | undefined;
        if (hook) this.#hooks.set(name, [...this.hooks(name), { plugin, hook }]);
      }
    }
  }

  hooks<Name extends HookName>(name: Name): RegisteredHook<Name>[] {
    return (this.#hooks.get(name) ?? []) as RegisteredHook<Name>[];
  }

  /** The plugins as a subagent gets them. */
  forChildren(withAllTools: boolean): Plugin[] {
    return this.all.map((plugin) => {
      const getsAll = plugin.inherit || (withAllTools && plugin.name !== BUILT_IN);
      const hooks = hookSetsOf(plugin).map((set) => boundCopy(set, [...STEP_HOOKS, 'priority']));
      const inherited = { ...boundCopy(plugin, getsAll ? [...GUARDS, ...INHERITABLE] : GUARDS), hooks };
      origins.set(inherited, origins.get(plugin) ?? plugin);
      return inherited;
    });
  }
}

/** From an inherited copy to the plugin that the user gave. */
const origins = new WeakMap<Plugin, Plugin>();

/** Bound to the user's own object, so that its counters and private fields are the same for parent and child. */
function boundCopy<Source extends object>(source: Source, keys: readonly (keyof Source)[]): Source {
  const bound = (value: unknown) => (typeof value === 'function' ? value.bind(source) : value);
  return Object.fromEntries(keys.map((key) => [key, bound(source[key])])) as Source;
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
    checkMembers(plugin);
    for (const hooks of hookSetsOf(plugin)) checkHooks(hooks);
  }
}

/** A plugin may have members of its own, but none that was meant for us. */
function checkMembers(plugin: Plugin): void {
  const members = membersOf(plugin);
  const isHook = (member: string) =>
    typeof plugin[member as keyof Plugin] === 'function' && /^(before|after)(Call|Reasoning|Tool)/.test(member);
  const misplaced = members.find(isHook);
  if (misplaced) {
    throw invalidOptions(
      `${misplaced} of the plugin ${plugin.name} would never be called. Put it in the plugin's hooks.`,
    );
  }
  if (members.includes('hook') || members.includes('needsApproval')) {
    throw invalidOptions(
      `The plugin ${plugin.name} has a member that guards nothing. Use hooks, or the agent's needsApproval.`,
    );
  }
  checkNearMisses(`The plugin ${plugin.name}`, members, PLUGIN_KEYS);
}

function checkHooks(hooks: Hooks): void {
  const functions = Object.entries(hooks).flatMap(([key, value]) => (typeof value === 'function' ? key : []));
  const unknown =
    typeof hooks === 'function' ? 'a bare function' : functions.find((key) => !HOOK_NAMES.includes(key as HookName));
  if (unknown) throw invalidOptions(`${unknown} is not a hook. ${suggestion(unknown, HOOK_NAMES)}`);
  checkNearMisses('A set of hooks', membersOf(hooks), keysOf(...HOOK_NAMES, 'priority'));
}

/** With the methods of its class. */
function membersOf(object: object): string[] {
  const prototype = Object.getPrototypeOf(object);
  const inherited = prototype && prototype !== Object.prototype ? membersOf(prototype) : [];
  return [...Object.getOwnPropertyNames(object), ...inherited];
}
