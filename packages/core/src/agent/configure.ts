import type { Plugin } from '../extensions/plugin.js';
import { type Tools, tool } from '../extensions/tool.js';
import { Journals } from '../journal/journals.js';
import { memoryStore } from '../journal/memory-store.js';
import { externalDefinition } from '../programs/external.js';
import { type AgentConfig, checkLimits, type Subagent } from '../runtime/run/config.js';
import { BUILT_IN, OWN, PluginSet } from '../runtime/run/plugin-set.js';
import type { Program } from '../runtime/run/program.js';
import { NameRules, Toolbox, toolNameFor } from '../runtime/run/toolbox.js';
import { checkCounts, checkId, MAX_TIMER_MS } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { contentHash } from '../values/json.js';
import type { AgentSettings, GivenSubagent } from './agent-options.js';
import { lineFinder, subagentOptionsOf, subagentTools } from './subagents.js';

export const DEFAULT_NAME = 'agent';

/** Added by `askUser: true`. To change its wording, declare your own input tool instead. */
export const ASK_USER = tool({
  description:
    'Ask the user a question and wait for the answer. Use it when you cannot go on without something only they know.',
  ignoresToolParams: true,
  inputSchema: {
    type: 'object',
    properties: {
      question: { type: 'string', minLength: 1 },
      options: { type: 'array', items: { type: 'string' }, description: 'Answers to offer, if there are only a few.' },
    },
    required: ['question'],
  },
});

/** What a parent imposes on a subagent. */
interface Inheritance extends Pick<AgentConfig, 'journals' | 'pauseTtlMs'> {
  plugins: readonly Plugin[];
  needsApproval: readonly string[];
  depthLeft: number;
}

/** What each of our agents is made of, so that it can be configured again beneath a parent. */
export const definitions = new WeakMap<object, { options: AgentSettings; program: Program<unknown> }>();

/** Checks an agent's options and fills in the defaults. */
export function configure(options: AgentSettings, program: Program<unknown>, parent?: Inheritance): AgentConfig {
  const { name = DEFAULT_NAME, limits = {}, toolParams = {}, maxDepth = 1 } = options;
  const { toolConcurrency = 8, toolTimeoutMs = 300_000, toolGraceMs = 1000, maxRecoveries = 3 } = options;
  const { pauseTtlMs } = parent ?? options;
  checkId('name', name);
  checkCounts({ toolConcurrency, toolTimeoutMs, pauseTtlMs });
  checkCounts({ toolGraceMs, maxRecoveries, maxDepth }, 0);
  checkLimits(limits);
  if (options.context !== undefined && typeof options.context !== 'function') {
    throw invalidOptions("An agent's context is a function, such as () => services.");
  }

  const children = subagentOptionsOf(options.subagents ?? []);
  const ownPlugins = pluginsOf(options, { ...subagentTools(children, definitions), ...program.tools });
  const plugins = new PluginSet(ownPlugins, parent?.plugins ?? []);
  const ownApprovalRules = new NameRules(options.needsApproval ?? [], 'needsApproval');
  const needsApproval = [...(parent?.needsApproval ?? []), ...ownApprovalRules.patterns];
  const shared = {
    journals: parent?.journals ?? journalsOf(options),
    pauseTtlMs: Number.isFinite(pauseTtlMs) ? pauseTtlMs : undefined,
  };
  const inheritance = { ...shared, needsApproval, depthLeft: parent?.depthLeft ?? maxDepth };
  const toolbox = new Toolbox(plugins.all);
  const subagents = children.map((child) => configureSubagent(child, inheritance, plugins));

  const config: AgentConfig = {
    ...{ name, program, plugins, toolbox, limits, toolParams, ownApprovalRules },
    ...{ toolConcurrency, toolTimeoutMs, maxRecoveries, ...shared },
    store: shared.journals.store,
    fingerprint: fingerprintOf(options),
    allPlugins: [...new Set([...plugins.all, ...subagents.flatMap((each) => each.config.allPlugins)])],
    subagents: new Map(subagents.map((each) => [each.config.name, each])),
    lineOf: options.toolsInOrder ? () => 'all' : lineFinder(children),
    approvalRules: new NameRules(needsApproval, 'needsApproval'),
    toolGraceMs: Math.min(toolGraceMs, MAX_TIMER_MS),
    contextFor: options.context,
  };
  checkTools(config);
  return config;
}

function journalsOf({ store = memoryStore(), sessions = true, trace = true }: AgentSettings): Journals {
  if (typeof store.waits === 'function') return new Journals(store, { sessions, trace });
  throw invalidOptions('store is not a store, or lacks a method. Pass the result of `await openStore(...)`.');
}

/** The agent's own tools and hooks are plugins like any other. */
function pluginsOf({ tools, hooks, askUser, plugins = [] }: AgentSettings, builtIn: Record<string, object>): Plugin[] {
  const runtimeTools = { ...(askUser && { ask_user: ASK_USER }), ...builtIn } as Tools;
  return [{ name: OWN, tools, hooks }, { name: BUILT_IN, tools: runtimeTools }, ...plugins];
}

function configureSubagent(child: GivenSubagent, parent: Omit<Inheritance, 'plugins'>, plugins: PluginSet): Subagent {
  const { agent, instances = false, inheritTools = false, countsAsLevel = true } = child;
  const remember = instances || (child.remember ?? false);
  const depthLeft = parent.depthLeft - Number(countsAsLevel);
  if (depthLeft < 0) {
    throw invalidOptions(`The subagent ${agent.name} is nested too deep. Raise maxDepth on the agent at the top.`);
  }
  if (remember && !parent.journals.canResume) {
    throw invalidOptions(`The subagent ${agent.name} cannot remember with sessions off.`);
  }
  const { options, program } = definitions.get(agent) ?? externalDefinition(agent);
  const config = configure(options, program, { ...parent, depthLeft, plugins: plugins.forChildren(inheritTools) });
  return { config, remember, instances, output: child.output ?? !program.outputIsRecord };
}

/** What can be checked now. The rest waits for the first run, when plugins have listed their tools. */
function checkTools({ toolbox, subagents, ownApprovalRules, journals }: AgentConfig): void {
  const names = toolbox.fixedNames;
  if (names && subagents.size === 0) ownApprovalRules.checkAgainst([...names, ...names.map(toolNameFor)]);
  const pausing = toolbox.pausingTool ?? ownApprovalRules.patterns[0];
  if (pausing) journals.needSessions(`The tool ${pausing} can pause a run, which`);
}

/**
 * Tells agents without a name apart, by what they are made of. It is the same for the same code in any process, and
 * changes with the instructions or a tool, where a name would not.
 */
function fingerprintOf(options: AgentSettings & { instructions?: string }): string | undefined {
  const { name, instructions, description, tools = {}, plugins = [], subagents = [] } = options;
  if (name !== undefined) return undefined;
  const ofPlugins = plugins.map((plugin) => [plugin.name, String(plugin.instructions), codeOf(plugin.tools)]);
  const ofSubagents = subagents.map((each) => ('agent' in each ? each.agent : each).name);
  return contentHash(JSON.stringify([instructions, description, codeOf(tools), ofPlugins, ofSubagents]));
}

function codeOf(tools: Plugin['tools'] = {}): unknown {
  if (typeof tools === 'function') return String(tools);
  return Object.entries(tools)
    .map(([name, tool]) => [name, String(tool.description), String(tool.execute)])
    .sort();
}
