import { randomUUID } from 'node:crypto';
import { conversationNotFound } from '../conversations/access.js';
import { AgentError, messageOf } from '../errors.js';
import type { Draft } from '../journal/batch.js';
import type { RunSetup } from '../journal/facts.js';
import type { Folded } from '../journal/load.js';
import type { UserMessage } from '../journal/messages.js';
import type { InboxItem, Thread } from '../journal/store.js';
import { noActiveRun } from '../journal/thread.js';
import { isObject, type JsonObject } from '../json.js';
import { compileSchema } from '../schema/schema.js';
import { HiddenParams } from '../tools/tool-params.js';
import { answerFacts, notPending } from './answers.js';
import { closing } from './endings.js';
import type { Halt } from './halts.js';
import type { Host } from './host.js';
import type { LiveOptions } from './options.js';
import type { Equipment } from './run.js';
import { isOpen, type RunState } from './state.js';

/** A conversation as it was read, before any lease. */
export interface Found<State> {
  conversationId: string;
  /** The owner, or who will be. */
  userId: string | undefined;
  thread: Thread | undefined;
  state: Folded<State>;
  inbox: InboxItem[];
}

/** What to commit along with taking the lease. Making a plan changes nothing, so one that throws loses nothing. */
export interface Plan {
  drafts: Draft[];
  equipment: Equipment;
  /** Set when the run is to end without doing anything more. */
  halt?: Halt;
}

export type Planner<State> = (found: Found<State>) => Promise<Plan>;

/** Opens a new run, and first closes the one before it if that was paused or had crashed. */
export async function planNewRun<State>(
  host: Host<State>,
  found: Found<State>,
  message: UserMessage,
  options: LiveOptions,
  setupFor: (equipment: Equipment) => RunSetup,
): Promise<Plan> {
  const { conversationId, state, inbox } = found;
  const equipment = await equip(host, found, options, message.params);
  const earlier = isOpen(state.run)
    ? closing(
        { conversationId, run: state.run, openCalls: host.program.openCalls(state.program), inbox },
        { type: 'stop' },
        'the user sent a new message instead.',
      )
    : [];
  const fact = { type: 'run.start', agent: host.name, message, internal: setupFor(equipment) } as const;
  return { drafts: [...earlier, { fact, runId: randomUUID() }], equipment };
}

/** Goes back into the latest run, with any answers consumed in the same transaction. */
export async function planResume<State>(
  host: Host<State>,
  found: Found<State>,
  options: LiveOptions & { answers?: Record<string, unknown> },
): Promise<Plan> {
  const { answers = {} } = options;
  if (!isObject(answers)) throw new AgentError('INVALID_ANSWER', 'answers must be an object of answers by pending id.');
  const run = resumableRun(host, found, answers);
  const equipment = await equip(host, found, options, run.params, run.setup);
  const answered = await answerFacts(run, answers, equipment, options);

  const resumed = run.result ? (run.result.status as 'paused' | 'failed') : 'crashed';
  const drafts = [{ type: 'run.start', agent: host.name, resumed } as const, ...answered].map((fact) => ({ fact }));
  if (resumed !== 'crashed' || run.recoveries < host.maxRecoveries) return { drafts, equipment };

  const message = `The run has crashed ${run.recoveries + 1} times in a row, so it was failed. Fix the cause, then resume it.`;
  return { drafts, equipment, halt: { type: 'fail', error: new AgentError('RECOVERY_LIMIT', message) } };
}

/** Takes a run that no process holds, only to carry out the stop or interrupt in its inbox. */
export async function planDelivery<State>({ conversationId, state, inbox }: Found<State>): Promise<Plan> {
  const hasHalt = inbox.some(({ command }) => command.type !== 'steer');
  if (!isOpen(state.run) || !hasHalt) throw noActiveRun(conversationId);
  return {
    drafts: [],
    equipment: { tools: new Map(), toolSpecs: [], hidden: new HiddenParams({}), context: undefined },
  };
}

function resumableRun<State>(host: Host<State>, found: Found<State>, answers: Record<string, unknown>): RunState {
  const { conversationId, thread } = found;
  const { run } = found.state;
  if (!thread) throw conversationNotFound(conversationId);
  if (!run || run.result?.status === 'completed' || run.result?.status === 'cancelled') {
    const [pendingId] = Object.keys(answers);
    throw pendingId === undefined ? noActiveRun(conversationId) : notPending(pendingId);
  }
  if (run.agent !== host.name) {
    const message = `This run belongs to the agent "${run.agent}", not "${host.name}". Resume it with that agent.`;
    throw new AgentError('WRONG_AGENT', message);
  }
  const expiresAt = run.result?.status === 'paused' ? run.result.expiresAt : undefined;
  if (expiresAt !== undefined && expiresAt <= Date.now()) {
    const message = `This pause expired at ${new Date(expiresAt).toISOString()}. Send a new message, or discard it.`;
    throw new AgentError('PAUSE_EXPIRED', message);
  }
  return run;
}

async function equip<State>(
  host: Host<State>,
  found: Found<State>,
  { context, toolParams, output }: LiveOptions,
  params: JsonObject = {},
  setup?: RunSetup,
): Promise<Equipment> {
  const tools = await host.toolbox.ready();
  const values = { ...(await agentToolParams(host, found, params, context)), ...toolParams };
  const hidden = new HiddenParams(values, setup?.toolParamNames);
  // A resumed run keeps the kind of answer that it began with. Its stored JSON Schema serves if none is given again.
  const schema = setup ? setup.output && (output ?? setup.output.schema) : output;
  const outputSchema = schema && (await compileSchema(schema, 'The output schema'));
  return { tools, toolSpecs: host.toolbox.specs(tools, hidden.names, context), hidden, context, outputSchema };
}

async function agentToolParams<State>(host: Host<State>, found: Found<State>, params: JsonObject, context: unknown) {
  if (typeof host.toolParams !== 'function') return host.toolParams;
  const { conversationId, userId } = found;
  try {
    return await host.toolParams({ conversationId, userId, params: structuredClone(params), context });
  } catch (cause) {
    throw new AgentError('TOOL_PARAM_MISSING', `The agent's toolParams function threw: ${messageOf(cause)}`, { cause });
  }
}
