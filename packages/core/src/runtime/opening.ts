import { type Access, findThread } from '../journal/access.js';
import { busy, hasLostRace } from '../journal/leases.js';
import type { Started } from '../journal/results.js';
import type { FactRow, Store, Thread } from '../journal/store.js';
import type { JournalWriter } from '../journal/writer.js';
import { unlessAborted } from '../values/abort.js';
import { AgentError, asAgentError } from '../values/errors.js';
import { itsTurn } from '../values/pacing.js';
import type { Found, Plan, Planner } from './plans.js';
import type { AgentConfig } from './run/config.js';
import { type Halts, Inbox } from './run/inbox.js';
import { processStateOf } from './run/process-state.js';
import { whenFree } from './watch.js';

const MAX_CLAIMS = 5;

/** What a caller wants of a conversation. */
export interface RunRequest {
  conversationId: string;
  /** True when the id was generated just now, so there is nothing to read. */
  isNew?: boolean;
  /** True when being cancelled before the lease is taken must leave the conversation as it is. */
  cancelChangesNothing?: boolean;
  options: Access & { whenBusy?: 'reject' | 'wait'; signal?: AbortSignal };
  plan: Planner;
  /** True when the plan only gives answers, which can be sent to whoever holds the lease. */
  isAnswer?: boolean;
  /** True when nobody waits for the result. */
  isDetached?: boolean;
}

/** This process holds the run. `rows` are the facts that were committed along with taking the lease. */
export type Opened = { writer: JournalWriter<unknown>; inbox: Inbox; plan: Plan; rows: FactRow[]; started: Started };

/** Either this process took the lease, or the answers went to the process that has it. */
export type Opening = Opened | { writer?: undefined; started: Started };

/** Loads the conversation, makes the plan, and takes the lease together with the plan's facts. */
export function openRun(config: AgentConfig, request: RunRequest, halts: Halts): Promise<Opening> {
  const { conversationId, options } = request;
  const attempt = () => processStateOf(config.store).opening.track(conversationId, tryToOpen(config, request, halts));
  const opening = options.whenBusy === 'wait' ? inTurn(config.store, conversationId, attempt, halts.signal) : attempt();
  return opening.catch((error) => Promise.reject(asAgentError(error)));
}

/** Waits for this process's earlier calls to the conversation, and then for as long as it is busy. */
function inTurn(store: Store, conversationId: string, attempt: () => Promise<Opening>, signal: AbortSignal) {
  const { queue } = processStateOf(store);
  const ahead = queue.get(conversationId);
  const whenItCan = async () => {
    if (ahead) await unlessAborted(() => ahead, signal);
    for (let hasWaited = ahead !== undefined; !(hasWaited && signal.aborted); hasWaited = true) {
      try {
        return await attempt();
      } catch (error) {
        if (!AgentError.is(error, 'CONVERSATION_BUSY')) throw error;
        await unlessAborted(() => whenFree(store, conversationId), signal);
      }
    }
    throw cancelledEarly();
  };
  const opened = whenItCan();
  // Those behind keep their place even if this call gives up first.
  void queue.track(conversationId, Promise.allSettled([ahead, opened]));
  return opened;
}

/** A claim fails if anything has moved since the load, even a steering message, so a free conversation is read again. */
async function tryToOpen(config: AgentConfig, request: RunRequest, halts: Halts): Promise<Opening> {
  const { signal } = halts;
  const { store, journals, program } = config;
  const { conversationId, options } = request;
  const { closing, abandoned } = processStateOf(store);
  await itsTurn('new');
  await closing.get(conversationId);
  for (let tries = 1; ; tries++) {
    const thread = request.isNew ? undefined : await findThread(store, conversationId, options);
    const takeOver = thread !== undefined && abandoned.get(conversationId) === thread.token;
    const isHeld = thread?.leased && !takeOver;
    if (isHeld && !(request.isAnswer && thread.status === 'running')) throw busy(conversationId);

    const state = await journals.load(program, thread);
    const inbox = thread?.runId && !isHeld ? await store.inbox(conversationId) : [];
    const waits = isHeld ? await store.waits({ conversationIds: [conversationId] }) : undefined;
    const { userId } = thread ?? options;
    const found = { config, conversationId, userId, agentPath: [], thread, state, inbox, waits, signal };
    try {
      // Planning runs the user's code, which may never return.
      const plan = await unlessAborted(() => request.plan(found), signal, config.toolGraceMs);
      if (!plan || (signal.aborted && request.cancelChangesNothing)) throw cancelledEarly();
      return isHeld ? await sendAnswers(store, thread, plan) : await claim(found, plan, halts, takeOver);
    } catch (error) {
      // Sending fails only if another command or the run's end came first, so it is tried again without limit.
      const mayTryAgain = isHeld ? hasLostRace(error) : tries < MAX_CLAIMS && AgentError.is(error, 'CONVERSATION_BUSY');
      if (!mayTryAgain) throw error;
    }
  }
}

async function claim(found: Found, plan: Plan, halts: Halts, takeOver: boolean): Promise<Opened> {
  const { conversationId, userId, thread: seen, state, inbox } = found;
  const { name, store, journals, program } = found.config;
  const writer = journals.writer({ conversationId, userId }, program, state);
  const agent = plan.entries.length === 0 && seen ? seen.agent : name;
  const rows = await writer.claim(plan.entries, { agent, seen, takeOver });
  const delivered = plan.entries.flatMap(({ delivers }) => delivers ?? []);
  const left = state.run ? inbox.filter(({ number }) => !delivered.includes(number)) : [];
  const runId = writer.conversationState.run?.runId ?? '';
  const started = { conversationId, runId, seq: rows.find((row) => row.runId === runId)?.seq ?? writer.thread.head };
  return { writer, inbox: new Inbox(store, writer, halts, left), plan, rows, started };
}

/** Consumes the waits and puts the answers in the inbox, in one transaction. The plan's `run.start` is dropped. */
async function sendAnswers(store: Store, seen: Thread, { entries: [_start, ...entries] }: Plan): Promise<Opening> {
  const { conversationId, runId = '' } = seen;
  const waitIds = entries.flatMap(({ fact }) => (fact.type === 'tool.answer' ? fact.pendingId : []));
  const command = { type: 'answer', entries } as const;
  const { head } = await store.commit({ type: 'send', conversationId, runId, command, consumes: { seen, waitIds } });
  return { started: { conversationId, runId, seq: head + 1 } };
}

function cancelledEarly(): AgentError {
  return new AgentError('ABORTED', 'The call was cancelled before its run began. The conversation is as it was.');
}
