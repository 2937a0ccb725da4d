import type { Hooks } from '../extensions/hooks.js';
import type { Plugin } from '../extensions/plugin.js';
import type { ToolParams, ToolParamsRequest, Tools } from '../extensions/tool.js';
import type { RunLimits } from '../journal/facts.js';
import type { Store } from '../journal/store.js';
import type { ExternalAgent } from '../programs/external.js';
import { type KeysOf, keysOf } from '../values/checks.js';
import type { Schema } from '../values/schemas/schema.js';

export interface SubagentSettings {
  /** Tells the parent when to call it. Default: the agent's own `description`. */
  description?: string;
  /** A schema asks it for a structured answer, which is the call's result. A boolean says if a workflow's own output goes with its text. */
  output?: Schema | boolean;
  /** Whether it sees its earlier calls in the conversation. Its calls then run one at a time. Default false. */
  remember?: boolean;
  /** Lets each call name an instance of it. Each instance remembers its own calls, and is `<agent>/<name>` in an `agentPath`. */
  instances?: boolean;
  /** Gives it the tools and all the plugins of its parent, though not its parent's subagents. */
  inheritTools?: boolean;
  /** Set to false for an agent that is only a part of its parent, and so does not count toward `maxDepth`. */
  countsAsLevel?: boolean;
}

/** What a parent needs of a subagent. */
export type GivenSubagent = SubagentSettings & { agent: ExternalAgent };

export interface AgentSettings<Context = unknown> {
  /** Runs are stored under it. Only an agent of the same name resumes or recovers them. Without one, only the very same agent does. */
  name?: string;
  /** What the agent is for. Parents and MCP clients read it. */
  description?: string;
  /** Default: a store of its own, in memory. */
  store?: Store;
  tools?: Tools<Context>;
  hooks?: Hooks<Context> | readonly Hooks<Context>[];
  plugins?: readonly Plugin<Context>[];
  subagents?: readonly (ExternalAgent | GivenSubagent)[];
  /** How many levels of subagents there may be. Default 1: children, but no grandchildren. */
  maxDepth?: number;
  /** Names of tools that need approval, in subagents too, for tools that you did not write. `*` stands for any characters. */
  needsApproval?: readonly string[];
  /** Adds the input tool `ask_user(question, options?)`. */
  askUser?: boolean;
  /**
   * Values for tools' arguments of the same name, which the model neither sees nor sets. They are never stored, so a
   * run that is recovered, or resumed elsewhere, gets them from here. A call's `toolParams` win.
   */
  toolParams?: ToolParams | ((run: ToolParamsRequest<Context>) => ToolParams | PromiseLike<ToolParams>);
  /** Makes the `context` for a call that gives none, as from the command line or in `recover`. */
  context?(run: Omit<ToolParamsRequest<never>, 'context'>): Context | PromiseLike<Context>;
  /** How many of a round's calls run at once. Default 8. */
  toolConcurrency?: number;
  /** Runs a round's calls strictly in order: none starts while one before it is running or waits for a person. */
  toolsInOrder?: boolean;
  /** Default 300,000. */
  toolTimeoutMs?: number;
  /** After a stop or an interrupt, how long a signalled tool has to return a result that is kept. Default 1,000. */
  toolGraceMs?: number;
  limits?: RunLimits;
  /** How long a pause can be resumed. Default: for ever. */
  pauseTtlMs?: number;
  /** How often in a row a crashed run is picked up again before it is failed. Default 3. */
  maxRecoveries?: number;
  /** Set to false to store no timing, usage or prompt for model attempts and tool calls. */
  trace?: boolean;
  /** Set to false to store no messages. Each run then starts afresh, and cannot pause or be recovered. */
  sessions?: boolean;
}

export const AGENT_KEYS: KeysOf<AgentSettings> = {
  ...keysOf('name', 'description', 'hooks', 'plugins', 'subagents', 'maxDepth', 'limits', 'maxRecoveries'),
  ...keysOf('store', 'trace', 'sessions', 'context', 'toolParams', 'needsApproval', 'askUser', 'pauseTtlMs'),
  ...keysOf('tools', 'toolConcurrency', 'toolsInOrder', 'toolTimeoutMs', 'toolGraceMs'),
};
