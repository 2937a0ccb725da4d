import type { ToolParams } from '../../extensions/tool.js';
import type { Access } from '../../journal/access.js';
import type { RunSetup } from '../../journal/facts.js';
import { AgentError, hookFailed, invalidOptions, messageOf } from '../../values/errors.js';
import type { JsonObject } from '../../values/json.js';
import { type CompiledSchema, compileSchema, type Schema } from '../../values/schemas/schema.js';
import { type AgentConfig, configsUnder, setUpPlugins } from './config.js';
import { HiddenParams } from './hidden-params.js';
import type { ToolSet } from './toolbox.js';

/** What cannot be stored with a run, and so is given again to `resume`. */
export interface LiveOptions<Context = unknown, Output extends Schema | undefined = Schema | undefined> extends Access {
  /** Values for tools' arguments of the same name. The model neither sees nor sets them, and they are never stored. */
  toolParams?: ToolParams;
  /** Dependencies for tools, as `ctx.context`. */
  context?: Context;
  /** Asks for a structured answer, returned as `result.output`. */
  output?: Output;
  /** Aborting it cancels the run. */
  signal?: AbortSignal;
  /** What to do if the conversation has a run in progress. Default `reject`, with CONVERSATION_BUSY. */
  whenBusy?: 'reject' | 'wait';
}

/** What a run needs that cannot be stored. Whoever starts or resumes it supplies this afresh. */
export interface RunResources {
  tools: ToolSet;
  hidden: HiddenParams;
  context: unknown;
  outputSchema?: CompiledSchema;
}

export interface ResourceRequest {
  config: AgentConfig;
  conversationId: string;
  userId: string | undefined;
  params: JsonObject | undefined;
  /** Given for a run that has begun. */
  setup?: RunSetup;
}

/** Gathers what a run needs that is not stored. It changes nothing in the conversation. */
export async function gatherResources(request: ResourceRequest, options: LiveOptions): Promise<RunResources> {
  const { toolParams, output } = options;
  const { config, setup } = request;
  await prepare(config);
  const context = await contextOf(request, options.context);
  const tools = await config.toolbox.current();
  const values = { ...(await agentToolParams(request, context)), ...toolParams };
  const hidden = new HiddenParams(values, setup?.toolParamNames);
  // A resumed run keeps the kind of answer that it began with. Its stored JSON Schema serves if none is given again.
  const schema = setup ? setup.output && (output ?? setup.output.schema) : output;
  return { tools, hidden, context, outputSchema: schema && (await compileSchema(schema, 'The output schema')) };
}

const prepared = new WeakSet<AgentConfig>();

/** What has to wait for an agent's first run, because plugins list their tools asynchronously. */
async function prepare(config: AgentConfig): Promise<void> {
  if (prepared.has(config)) return;
  await setUpPlugins(config);
  if (config.ownApprovalRules.patterns.length > 0) config.ownApprovalRules.checkAgainst(await toolNamesUnder(config));
  prepared.add(config);
}

async function toolNamesUnder(config: AgentConfig): Promise<string[]> {
  const sets = await Promise.all(configsUnder(config).map(({ toolbox }) => toolbox.current()));
  return sets.flatMap((tools) => [...tools.values()].flatMap(({ name, given }) => [name, given]));
}

/** For a run that is only being closed or steered, and so runs no tool. */
export function noResources(context?: unknown): RunResources {
  return { tools: new Map(), hidden: new HiddenParams({}), context };
}

/** The call's, or else the agent's. A run cannot go on without one that it had, or an approval would be spent in vain. */
export async function contextOf(request: ResourceRequest, given: unknown): Promise<unknown> {
  if (given !== undefined) return given;
  const { config, conversationId, userId, params = {}, setup } = request;
  let context: unknown;
  try {
    context = await config.contextFor?.({ conversationId, userId, params: structuredClone(params) });
  } catch (cause) {
    throw hookFailed("The agent's context function threw", cause);
  }
  if (context !== undefined || !setup?.hasContext) return context;
  throw invalidOptions(
    'This run began with a context, which is never stored. Pass it again, or give the agent a context function.',
  );
}

async function agentToolParams({ config, conversationId, userId, params = {} }: ResourceRequest, context: unknown) {
  if (typeof config.toolParams !== 'function') return config.toolParams;
  try {
    return await config.toolParams({ conversationId, userId, params: structuredClone(params), context });
  } catch (cause) {
    throw new AgentError('TOOL_PARAM_MISSING', `The agent's toolParams function threw: ${messageOf(cause)}`, { cause });
  }
}
