// A subagent that is not built on this runtime's classes, such as a wrapper or a client for another service. It holds a
// conversation of its own, and this program keeps the parent's journal in step with that through its public methods.

import { filter, lastValueFrom, type Observable } from 'rxjs';
import type { Plugin } from '../extensions/plugin.js';
import type { Access } from '../journal/access.js';
import type { NewEntry } from '../journal/batch.js';
import type { AgentEvent } from '../journal/events.js';
import type { ToolAnswerFact } from '../journal/facts.js';
import type { FailedResult, FinalAnswer, RunResult } from '../journal/results.js';
import { joinPath, readRows, remembers, splitPath, subagentOf } from '../journal/rows.js';
import type { Program, ProgramContext, StoredOptions } from '../runtime/run/program.js';
import type { LiveOptions } from '../runtime/run/resources.js';
import type { WatchOptions } from '../runtime/watch.js';
import { unlessAborted } from '../values/abort.js';
import { AgentError, type ErrorCode, invalidOptions, messageOf } from '../values/errors.js';
import { newShortId } from '../values/ids.js';
import { contentHash, type JsonObject, toJson } from '../values/json.js';
import { NO_USAGE, usageSince } from '../values/usage.js';

/** The methods of `Runnable` that are used. `call` is enough until there is a pause, a halt, a crash or a delete. */
export interface ExternalAgent {
  name: string;
  call(task: string, options: LiveOptions & StoredOptions & { conversationId: string }): Promise<RunResult<unknown>>;
  resume(conversationId: string, options: LiveOptions): Promise<RunResult<unknown>>;
  getConversation(conversationId: string, options: Access): Promise<{ status: string; head: number } | undefined>;
  watch(conversationId: string, options: WatchOptions): Observable<AgentEvent>;
  stop(conversationId: string, options: Access): Promise<unknown>;
  interrupt(conversationId: string, options: Access): Promise<unknown>;
  delete(conversationId: string, options: Access): Promise<unknown>;
}

interface ExternalState {
  /** The head of its conversation before it was given this task. Unset until that is about to happen. */
  after?: number;
  /** While it is paused: the ids of its pending items, by their calls. */
  asked?: Record<string, string>;
  /** People's answers that it has not been given yet, each with the id of its item. */
  answers: (ToolAnswerFact & { id: string })[];
  answer?: FinalAnswer;
}

type ExternalRun = ProgramContext<ExternalState>;
type Outcome = RunResult<unknown> | FailedResult;

/** How long it has to confirm a stop or an interrupt. */
const HALT_MS = 5000;
const REFUSALS: ErrorCode[] = ['NOT_PENDING', 'INVALID_ANSWER', 'TOOL_CHANGED', 'DENIED', 'CONVERSATION_BUSY'];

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
        return { ...state, answers: [...state.answers, { ...fact, id: String(state.asked?.[fact.callId]) }] };
      if (fact.type !== 'stage') return state;
      // Each report follows from the oldest answer, if there was one.
      return { ...state, answers: state.answers.slice(1), ...fact.internal.patch };
    },
    openCalls: () => [],
    messages: () => [],
    decide({ answer, asked, answers }) {
      if (answer) return { type: 'finish', answer };
      return asked && answers.length === 0 ? { type: 'pause' } : { type: 'perform', action: undefined };
    },
    perform: (_action, run) => advance(agent, run),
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
      return () => Promise.all(own.map((path) => agent.delete(idOf(conversationId, path), { userId })));
    },
  };
}

function idOf(parentId: string, path: string): string {
  return `sub_${contentHash(JSON.stringify([parentId, path]))}`;
}

async function advance(agent: ExternalAgent, run: ExternalRun): Promise<void> {
  const { userId, signal } = run;
  const conversationId = idOf(run.conversationId, joinPath(run.facts.path));
  const outcome = await unlessAborted(() => nextOutcome(agent, run, conversationId), signal).catch((error) => {
    // An error that is not the agent's own, such as a lost connection, says nothing of how far it got.
    throw AgentError.is(error) ? error : new AgentError('OUTCOME_UNKNOWN', messageOf(error), { cause: error });
  });
  if (outcome) return run.commit(...reportOf(outcome, run));
  const halt = run.haltReason === 'interrupt' ? 'interrupt' : 'stop';
  if (run.haltReason) await unlessAborted(() => agent[halt](conversationId, { userId }), signal, HALT_MS);
}

/** Gives the agent its task or an answer, or finds out what became of it while nobody was waiting. */
async function nextOutcome(agent: ExternalAgent, run: ExternalRun, conversationId: string): Promise<Outcome> {
  const { userId, context, toolParams } = run;
  const { after, answers } = run.programState;
  const options = { userId, context, toolParams, output: run.runState.setup.output?.schema };
  if (after === undefined) {
    const earlier = remembers(run.facts.path) ? await agent.getConversation(conversationId, { userId }) : undefined;
    run.signal.throwIfAborted();
    await run.commit(stage('sent', { after: earlier?.head ?? 0 }));
    return agent.call(run.input, { ...options, conversationId, params: run.params });
  }

  const [given] = answers;
  const unlessRefused = (error: unknown) =>
    AgentError.is(error) && [...REFUSALS, 'NO_ACTIVE_RUN'].includes(error.code) ? undefined : Promise.reject(error);
  const answering = given && { ...options, ...given.answeredBy, answers: { [given.id]: given.answer } };
  const answered = answering && (await agent.resume(conversationId, answering).catch(unlessRefused));
  if (answered) return answered;

  const { status, head = 0 } = (await agent.getConversation(conversationId, { userId })) ?? {};
  if (head <= after) throw new AgentError('OUTCOME_UNKNOWN', `${agent.name} has no record of the task.`);
  const resuming = status === 'idle' ? undefined : agent.resume(conversationId, { ...options, whenBusy: 'wait' });
  const ends = agent.watch(conversationId, { userId, after }).pipe(filter((event) => event.type === 'run.end'));
  return (await resuming?.catch(unlessRefused)) ?? (await lastValueFrom(ends)).result;
}

/** Its pending items become waits in the parent's journal, so that they are listed and answered like any other. */
function reportOf(outcome: Outcome, run: ExternalRun): NewEntry[] {
  if (outcome.status === 'failed') throw new AgentError(outcome.error.code, outcome.error.message);
  const spent = usageSince(run.runState.usage, outcome.usage ?? NO_USAGE);
  const usage: NewEntry = { fact: { type: 'model.usage', purpose: 'subagent', usage: spent } };
  if (outcome.status === 'completed') {
    const { text, reasoning = '', output, stopReason = 'stop' } = outcome;
    return [usage, stage('answered', { answer: { text, reasoning, output, stopReason } })];
  }
  if (outcome.status === 'cancelled' || outcome.pending.length === 0) {
    throw new AgentError('OUTCOME_UNKNOWN', 'Its run was stopped or interrupted from elsewhere.');
  }
  if (!run.canPause) throw new AgentError('SESSIONS_OFF', 'It needs a person, and this agent cannot pause for one.');

  // An item whose answer it has just refused is asked again.
  const { asked = {}, answers } = run.programState;
  const fresh = outcome.pending.filter(({ id, callId }) => asked[callId] !== id || id === answers[0]?.id);
  const waits = fresh.map((item): NewEntry => {
    const pending = { ...item, id: newShortId(), agentPath: [...run.agentPath, ...item.agentPath] };
    return { fact: { type: 'tool.wait', callId: item.callId, pending, internal: { schemaHash: '', isRelayed: true } } };
  });
  const ids = Object.fromEntries(outcome.pending.map(({ id, callId }) => [callId, id]));
  return [usage, stage('paused', { asked: ids }), ...waits];
}

function stage(name: string, patch: object): NewEntry {
  return { fact: { type: 'stage', stage: name, internal: { patch: toJson(patch) as JsonObject } } };
}
