// A subagent that is not built on this runtime's classes, such as a wrapper or a client for another service. It holds a
// conversation of its own, and this program keeps the parent's journal in step with that through its public methods.

import { filter, from, lastValueFrom, type ObservableInput } from 'rxjs';
import type { Plugin } from '../extensions/plugin.js';
import type { Access } from '../journal/access.js';
import type { NewEntry } from '../journal/batch.js';
import type { AgentEvent } from '../journal/events.js';
import type { ToolAnswerFact } from '../journal/facts.js';
import { ignoreLostRace } from '../journal/leases.js';
import type { FailedResult, FinalAnswer, Pending, RunResult } from '../journal/results.js';
import { joinPath, readRows, remembers, splitPath, subagentOf } from '../journal/rows.js';
import { readOutput } from '../models/structured-output.js';
import type { Program, ProgramContext, StoredOptions } from '../runtime/run/program.js';
import type { LiveOptions } from '../runtime/run/resources.js';
import type { WatchOptions } from '../runtime/watch.js';
import { unlessAborted } from '../values/abort.js';
import { AgentError, hookFailed, invalidOptions, messageOf } from '../values/errors.js';
import { newShortId } from '../values/ids.js';
import { contentHash, isObject, type JsonObject, toJson } from '../values/json.js';
import { NO_USAGE, usageSince } from '../values/usage.js';

/** The methods of `Runnable` that are used. `call` is enough until there is a pause, a halt, a crash or a delete. */
export interface ExternalAgent {
  name: string;
  description?: string;
  call(task: string, options: LiveOptions & StoredOptions & { conversationId: string }): Promise<RunResult<unknown>>;
  resume(conversationId: string, options: LiveOptions): Promise<RunResult<unknown>>;
  getConversation(conversationId: string, options: Access): Promise<{ status: string; head: number } | undefined>;
  watch(conversationId: string, options: WatchOptions): ObservableInput<AgentEvent>;
  stop(conversationId: string, options: Access): Promise<unknown>;
  interrupt(conversationId: string, options: Access): Promise<unknown>;
  delete(conversationId: string, options: Access): Promise<unknown>;
}

interface ExternalState {
  /** The head of its conversation before it was given this task. Unset until that is about to happen. */
  after?: number;
  /** While it is paused: its pending items, by their calls. */
  asked?: Record<string, Pending>;
  /** People's answers that it has not been given yet, each with the id of its item. */
  answers: (ToolAnswerFact & { id: string })[];
  answer?: FinalAnswer;
}

type Halting = 'stop' | 'interrupt' | 'delete';
type ExternalRun = ProgramContext<ExternalState>;
/** `problem` is why it has not taken the answer that it was sent. */
type Outcome = (RunResult<unknown> | FailedResult) & { problem?: string };

/** How long it has to confirm a stop or an interrupt. */
const HALT_MS = 5000;

/** What takes the place of our own agents' options and program. */
export function externalDefinition(agent: ExternalAgent) {
  return { options: { name: agent.name, plugins: [externalData(agent)] }, program: externalProgram(agent) };
}

function externalProgram(agent: ExternalAgent): Program<ExternalState> {
  return {
    name: 'external',
    version: 1,
    initial: { answers: [] },
    fold(state, { fact }) {
      if (fact.type === 'run.start' && fact.message) return { answers: [] };
      if (fact.type === 'tool.answer')
        return { ...state, answers: [...state.answers, { ...fact, id: String(state.asked?.[fact.callId]?.id) }] };
      if (fact.type !== 'stage') return state;
      // A stage means that the oldest answer has been sent.
      return { ...state, answers: state.answers.slice(1), ...fact.internal.patch };
    },
    openCalls: () => [],
    messages: () => [],
    decide({ answer, asked, answers }) {
      if (answer) return { type: 'finish', answer };
      return asked && answers.length === 0 ? { type: 'pause' } : { type: 'perform', action: undefined };
    },
    perform: (_action, run) => advance(agent, run),
    abandon: (thread, path) => halt(agent, 'stop', idOf(thread.conversationId, joinPath(path)), thread),
    setup: (_options, schema) => ({ settings: {}, output: schema && { schema: schema.json, prompt: '' } }),
    generate: () => Promise.reject(invalidOptions(`${agent.name} needs a model for this.`)),
  };
}

/** Deletes the agent's conversations along with its parent's. */
function externalData(agent: ExternalAgent): Plugin {
  return {
    name: `subagent ${agent.name}`,
    async onDelete({ conversationId, userId, store }) {
      const paths = new Set<string>();
      await readRows(store, conversationId, { after: 0 }, (row) => paths.add(row.agentPath));
      const own = [...paths].filter((path) => subagentOf(splitPath(path)?.at(-1) ?? '') === agent.name);
      const remove = (path: string) => agent.delete(idOf(conversationId, path), { userId }).catch(unlessUnknown);
      const failed = (cause: unknown) => Promise.reject(hookFailed(`${agent.name} could not delete its share`, cause));
      return () => Promise.all(own.map(remove)).catch(failed);
    },
  };
}

function idOf(parentId: string, path: string): string {
  return `sub_${contentHash(JSON.stringify([parentId, path]))}`;
}

async function advance(agent: ExternalAgent, run: ExternalRun): Promise<void> {
  const conversationId = idOf(run.conversationId, joinPath(run.facts.path));
  const report = async () => reportOf(await nextOutcome(agent, run, conversationId), run);
  const tell = (method: Halting) => halt(agent, method, conversationId, run);
  try {
    const entries = await unlessAborted(report, run.signal).catch(async (cause) => {
      await tell('stop');
      // No error says how far it got, and we cannot see its tools.
      throw new AgentError('OUTCOME_UNKNOWN', messageOf(cause), { cause });
    });
    if (entries) await run.commit(...entries);
    else if (run.haltReason) await tell(run.haltReason === 'interrupt' ? 'interrupt' : 'stop');
  } finally {
    // Without sessions nothing would remember to delete it later.
    if (!run.canPause) await tell('delete');
  }
}

/** The parent goes on whether or not this gets through, since it takes the task's outcome to be unknown. */
async function halt(agent: ExternalAgent, method: Halting, id: string, { userId }: Access) {
  await unlessAborted(async () => agent[method](id, { userId }), AbortSignal.abort(), HALT_MS).catch(() => {});
}

/** Gives the agent its task or an answer, or finds out what became of it while nobody was waiting. */
async function nextOutcome(agent: ExternalAgent, run: ExternalRun, conversationId: string): Promise<Outcome> {
  const { userId, context, toolParams, signal } = run;
  const { after, answers, asked = {} } = run.programState;
  const options = { userId, context, toolParams, output: run.runState.setup.output?.schema };
  const find = () => agent.getConversation(conversationId, { userId }).catch(unlessUnknown);
  if (after === undefined) {
    const earlier = remembers(run.facts.path) ? await find() : undefined;
    signal.throwIfAborted();
    await run.commit(stage('sent', { after: earlier?.head ?? 0 }));
    signal.throwIfAborted();
    return agent.call(run.input, { ...options, conversationId, params: run.params });
  }

  const [given] = answers;
  let problem: string | undefined;
  try {
    const answering = given && { ...options, ...given.answeredBy, answers: { [given.id]: given.answer } };
    if (answering) return await agent.resume(conversationId, answering);
  } catch (error) {
    problem = messageOf(error);
  }
  // If it cannot be reached to take an answer, the question stays open.
  const found = await find().catch((error) => (problem ? 'down' : Promise.reject(error)));
  if (found === 'down') return { status: 'paused', pending: Object.values(asked), problem } as Outcome;
  if (!found || found.head <= after) throw new Error(`${agent.name} has no record of the task.`);

  signal.throwIfAborted();
  const isOpen = found.status !== 'idle';
  const resumed =
    isOpen && (await agent.resume(conversationId, { ...options, whenBusy: 'wait' }).catch(ignoreLostRace));
  const ends = () =>
    from(agent.watch(conversationId, { userId, after })).pipe(filter((event) => event.type === 'run.end'));
  return { ...(resumed || (await lastValueFrom(ends())).result), problem };
}

function unlessUnknown(error: unknown): undefined {
  if (!isObject(error) || error.code !== 'CONVERSATION_NOT_FOUND') throw error;
}

/** Its pending items become waits in the parent's journal, so that they are listed and answered like any other. */
async function reportOf(outcome: Outcome, run: ExternalRun): Promise<NewEntry[]> {
  if (outcome.status === 'failed') throw new Error(outcome.error.message);
  const spent = outcome.usage ? usageSince(run.runState.usage, outcome.usage) : NO_USAGE;
  const usage: NewEntry = { fact: { type: 'model.usage', purpose: 'subagent', usage: spent } };
  if (outcome.status === 'completed') {
    const { text, reasoning = '', stopReason = 'stop' } = outcome;
    const written = outcome.output === undefined ? text : JSON.stringify(outcome.output);
    const output = run.outputSchema ? await readOutput(written, 'stop', run.outputSchema) : outcome.output;
    return [usage, stage('answered', { answer: { text, reasoning, output, stopReason, sources: outcome.sources } })];
  }
  if (outcome.status === 'cancelled' || outcome.pending.length === 0) {
    throw new Error('Its run was stopped or interrupted from elsewhere.');
  }
  if (!run.canPause) throw new Error('It needs a person, and this agent cannot pause for one.');

  // An item whose answer it has just refused is asked again.
  const { asked = {}, answers } = run.programState;
  const fresh = outcome.pending.filter(({ id, callId }) => asked[callId]?.id !== id || id === answers[0]?.id);
  const waits = fresh.map((item): NewEntry => {
    const pending = {
      ...item,
      id: newShortId(),
      problem: outcome.problem,
      agentPath: [...run.agentPath, ...item.agentPath],
    };
    return { fact: { type: 'tool.wait', callId: item.callId, pending, internal: { schemaHash: '', isRelayed: true } } };
  });
  const items = Object.fromEntries(outcome.pending.map((item) => [item.callId, item]));
  return [usage, stage('paused', { asked: items }), ...waits];
}

function stage(name: string, patch: object): NewEntry {
  return { fact: { type: 'stage', stage: name, internal: { patch: toJson(patch) as JsonObject } } };
}
