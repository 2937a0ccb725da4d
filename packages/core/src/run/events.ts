import type { Fact } from '../journal/facts.js';
import { fromRow } from '../journal/rows.js';
import type { FactRow } from '../journal/store.js';
import type { Json } from '../json.js';
import type { RunIds } from './result.js';

type Announced<Each> = Each extends unknown ? Omit<Each, 'internal'> : never;

/** The announcement of a stored fact. A conversation's `seq` starts at 1 and has no gaps. */
export type CommittedEvent = Announced<Fact> & RunIds & { seq: number; at: number };

export type Delta =
  | { type: 'text.delta'; text: string }
  | { type: 'reasoning.delta'; text: string }
  | { type: 'tool.progress'; callId: string; toolName: string; data: Json };

/** Never stored: a later committed event holds the whole of it. */
export type LiveEvent = Delta & RunIds & { seq?: undefined };

export type AgentEvent = CommittedEvent | LiveEvent;

/** Built from the stored text, so that an event is plain JSON and shares no object with a run's state. */
export function eventOf(conversationId: string, row: FactRow): CommittedEvent {
  const { fact, seq, runId, at } = fromRow(row);
  const { internal: _internal, ...announced } = fact as Fact & { internal?: unknown };
  return { ...announced, conversationId, runId, seq, at } as CommittedEvent;
}
