import type { Host } from '../agent/agent-options.js';
import type { LiveOptions } from '../agent/call-options.js';
import type { RunSetup } from '../journal/facts.js';
import { AgentError, invalidOptions, messageOf } from '../values/errors.js';
import type { JsonObject } from '../values/json.js';
import { compileSchema } from '../values/schemas/schema.js';
import { setUpPlugins } from './plugin-lifecycle.js';
import { HiddenParams } from './run/hidden-params.js';
import type { Equipment } from './run/run.js';

export interface EquipmentRequest {
  conversationId: string;
  userId: string | undefined;
  params: JsonObject | undefined;
  /** Given for a run that has begun. */
  setup?: RunSetup;
}

/** Gathers what a run needs that is not stored. It changes nothing in the conversation. */
export async function equip(host: Host, request: EquipmentRequest, options: LiveOptions): Promise<Equipment> {
  const { toolParams, output } = options;
  const { setup } = request;
  await prepare(host);
  const context = await contextOf(host, request, options.context);
  const tools = await host.toolbox.current();
  const values = { ...(await agentToolParams(host, request, context)), ...toolParams };
  const hidden = new HiddenParams(values, setup?.toolParamNames);
  // A resumed run keeps the kind of answer that it began with. Its stored JSON Schema serves if none is given again.
  const schema = setup ? setup.output && (output ?? setup.output.schema) : output;
  return { tools, hidden, context, outputSchema: schema && (await compileSchema(schema, 'The output schema')) };
}

const prepared = new WeakSet<Host>();

/** What has to wait for an agent's first run, because plugins list their tools asynchronously. */
async function prepare(host: Host): Promise<void> {
  if (prepared.has(host)) return;
  await setUpPlugins(host);
  if (host.ownApprovalRules.patterns.length > 0) host.ownApprovalRules.checkAgainst(await toolNamesUnder(host));
  prepared.add(host);
}

async function toolNamesUnder(host: Host): Promise<string[]> {
  const own = [...(await host.toolbox.current()).values()].flatMap(({ name, given }) => [name, given]);
  const below = await Promise.all([...host.subagents.values()].map((subagent) => toolNamesUnder(subagent.host)));
  return [...own, ...below.flat()];
}

/** The call's, or else the agent's. A run cannot go on without one that it had, or an approval would be spent in vain. */
export async function contextOf({ contextFor }: Host, request: EquipmentRequest, given: unknown): Promise<unknown> {
  if (given !== undefined) return given;
  const { conversationId, userId, params = {}, setup } = request;
  let context: unknown;
  try {
    context = await contextFor?.({ conversationId, userId, params: structuredClone(params) });
  } catch (cause) {
    throw new AgentError('HOOK_FAILED', `The agent's context function threw: ${messageOf(cause)}`, { cause });
  }
  if (context !== undefined || !setup?.hasContext) return context;
  throw invalidOptions(
    'This run began with a context, which is never stored. Pass it again, or give the agent a context function.',
  );
}

async function agentToolParams(
  host: Host,
  { conversationId, userId, params = {} }: EquipmentRequest,
  context: unknown,
) {
  if (typeof host.toolParams !== 'function') return host.toolParams;
  try {
    return await host.toolParams({ conversationId, userId, params: structuredClone(params), context });
  } catch (cause) {
    throw new AgentError('TOOL_PARAM_MISSING', `The agent's toolParams function threw: ${messageOf(cause)}`, { cause });
  }
}
