import { delay, firstValueFrom, from, type Observable, takeUntil, throwIfEmpty } from 'rxjs';
import type { Host } from '../agent/agent-options.js';
import { type Access, findThread } from '../journal/access.js';
import { busy } from '../journal/leases.js';
import { loadJournal, unfolded } from '../journal/load.js';
import type { FactRow, RunSummary, Thread } from '../journal/store.js';
import { Journal } from '../journal/writer.js';
import { AgentError } from '../values/errors.js';
import { itsTurn } from '../values/pacing.js';
import { whenFree } from './changes.js';
import type { Found, Plan, Planner } from './plans.js';
import type { Halts } from './run/halts.js';
import { Inbox } from './run/inbox.js';

const MAX_CLAIMS = 5;

export interface Request<State> {
  conversationId: string;
  /** True when the id was generated just now, so there is nothing to read. */
  isNew?: boolean;
  /** True when being cancelled before the lease is taken must leave the conversation as it is. */
  keepsPause?: boolean;
  options: Access & { whenBusy?: 'reject' | 'wait'; signal?: AbortSignal };
  plan: Planner<State>;
}

export interface Opened<State> {
  journal: Journal<State>;
  inbox: Inbox;
  plan: Plan;
  /** The facts that the claim committed. */
  rows: FactRow[];
}

/** Load, plan, and take the lease together with the plan's facts. */
export function openRun<State>(host: Host<State>, request: Request<State>, halts: Halts): Promise<Opened<State>> {
  const { conversationId, options } = request;
  const attempt = () => host.local.opening.track(conversationId, tryToOpen(host, request, halts));
  if (options.whenBusy !== 'wait') return attempt();

  const ahead = host.local.queue.get(conversationId);
  const inTurn = async () => {
    if (ahead) await unlessCut(from(ahead), halts.raised);
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!AgentError.is(error, 'CONVERSATION_BUSY')) throw error;
        await unlessCut(whenFree(host.store, conversationId), halts.raised);
      }
    }
  };
  const opened = inTurn();
  // Those behind keep their place even if this call gives up first.
  void host.local.queue.track(conversationId, Promise.allSettled([ahead, opened]));
  return opened;
}

/** A claim fails if anything has moved since the load, even a steering message, so a free conversation is read again. */
async function tryToOpen<State>(host: Host<State>, request: Request<State>, halts: Halts): Promise<Opened<State>> {
  const { conversationId, options } = request;
  await itsTurn('new');
  await host.local.closing.get(conversationId);
  for (let tries = 1; ; tries++) {
    const thread = request.isNew ? undefined : await findThread(host.store, conversationId, options);
    const takeOver = thread !== undefined && host.local.abandoned.get(conversationId) === thread.token;
    if (thread?.leased && !takeOver) throw busy(conversationId);
    try {
      return await planAndClaim(host, request, halts, { thread, takeOver });
    } catch (error) {
      if (!AgentError.is(error, 'CONVERSATION_BUSY') || tries === MAX_CLAIMS) throw error;
    }
  }
}

async function planAndClaim<State>(
  host: Host<State>,
  request: Request<State>,
  halts: Halts,
  { thread, takeOver }: { thread: Thread | undefined; takeOver: boolean },
): Promise<Opened<State>> {
  const { store, program, sessions, trace } = host;
  const { conversationId, options } = request;
  const found = { ...(await load(host, conversationId, thread, options)), halts };
  // Planning runs the user's code, which may never return.
  const plan = await unlessCut(from(request.plan(found)), halts.raised.pipe(delay(host.toolGraceMs)));
  if (halts.current && request.keepsPause) throw aborted();

  const rules = { owner: { conversationId, userId: found.userId }, program, sessions, trace, summaries: true };
  const summaries = thread?.runId && !found.state.run ? await lostRun(host, thread) : [];
  const agent = plan.drafts.length === 0 && thread ? thread.agent : host.name;
  const claim = { store, rules, agent, seen: thread, state: found.state, takeOver, summaries };
  const { journal, rows } = await Journal.claim(claim, plan.drafts);

  const delivered = plan.drafts.flatMap(({ delivers }) => delivers ?? []);
  const items = found.state.run ? found.inbox.filter(({ number }) => !delivered.includes(number)) : [];
  return {
    journal,
    inbox: new Inbox(store, journal, halts, { items, commandsRead: journal.thread.commands }),
    plan,
    rows,
  };
}

async function load<State>(host: Host<State>, conversationId: string, thread: Thread | undefined, access: Access) {
  const { store, program } = host;
  // Without sessions only a run that another agent left open is read, in order to close it.
  const readsJournal = thread !== undefined && (host.sessions || thread.runId !== undefined);
  const found: Omit<Found<State>, 'halts'> = {
    conversationId,
    agentPath: [],
    userId: thread ? thread.userId : access.userId,
    thread,
    state: readsJournal
      ? (host.local.recent.get(thread, program) ?? (await loadJournal(store, program, conversationId, thread.head)))
      : unfolded(program, thread?.head),
    inbox: thread?.runId ? await store.inbox(conversationId) : [],
  };
  return found;
}

/** A run without a stored journal cannot be recovered, and its row must not say `running` for ever. */
async function lostRun<State>({ store }: Host<State>, { conversationId, updatedAt }: Thread): Promise<RunSummary[]> {
  const rows = await store.listRuns({ conversationId, status: 'running', limit: 1 });
  const error = { code: 'LEASE_LOST', message: 'The process ended during this run.' } as const;
  return rows.map(({ item }) => ({ ...item, status: 'failed', error, endedAt: updatedAt }));
}

function unlessCut<Value>(work: Observable<Value>, cut: Observable<unknown>): Promise<Value> {
  return firstValueFrom(work.pipe(takeUntil(cut), throwIfEmpty(aborted)));
}

function aborted(): AgentError {
  return new AgentError('ABORTED', 'The call was cancelled before its run began. The conversation is as it was.');
}
