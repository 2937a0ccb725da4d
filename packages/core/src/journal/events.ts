import type { ReplyDelta } from '../models/reply.js';
import type { Json } from '../values/json.js';
import type { Fact, RunEndFact, RunStartFact } from './facts.js';
import type { RunIds } from './results.js';
import { agentNameOf, fromRow, originOf } from './rows.js';
import type { FactRow } from './store.js';

type Announced<Each> = Each extends unknown ? Omit<Each, 'internal'> : never;
/** One plain object, so that users' declarations never have to name its parts. */
type Flat<Each> = Each extends unknown ? { [Key in keyof Each]: Each[Key] } : never;
type Renamed<Each, Type> = Each extends unknown ? Omit<Each, 'type'> & { type: Type } : never;

/** A subagent's start and end have names of their own, so that `run.end` is always the last event of a stream. */
type SubagentFact = Renamed<RunStartFact, 'subagent.start'> | Renamed<RunEndFact, 'subagent.end'>;
const SUBAGENT_TYPES: Record<string, string> = { 'run.start': 'subagent.start', 'run.end': 'subagent.end' };

interface Origin extends RunIds {
  /** On a subagent's events only: the names of the subagents that lead to it. */
  agentPath?: string[];
  /** Tells parallel calls to one subagent apart. */
  parentCallId?: string;
}

/** The announcement of a stored fact. A conversation's `seq` starts at 1 and has no gaps. */
export type CommittedEvent = Flat<Announced<Fact | SubagentFact> & Origin & { seq: number; at: number }>;

export type Delta = ReplyDelta | { type: 'tool.progress'; callId: string; toolName: string; data: Json };

/** Never stored: a later committed event holds the whole of it. */
export type LiveEvent = Flat<Delta & Origin & { seq?: undefined }>;

export type AgentEvent = CommittedEvent | LiveEvent;

export type AgentEventOf<Type extends AgentEvent['type']> = Extract<AgentEvent, { type: Type }>;

/** Built from the stored text, so that an event is plain JSON and shares no object with a run's state. */
export function eventOf(conversationId: string, row: FactRow): CommittedEvent {
  const { fact, seq, runId, at, path } = fromRow(row);
  const event = Object.assign('internal' in fact ? withoutInternal(fact) : fact, { conversationId, runId, seq, at });
  const below = path && { type: SUBAGENT_TYPES[fact.type] ?? fact.type, agentPath: path.map(agentNameOf) };
  return (path ? Object.assign(event, below, originOf(path)) : event) as CommittedEvent;
}

function withoutInternal({ internal: _internal, ...announced }: { internal?: unknown }): object {
  return announced;
}
