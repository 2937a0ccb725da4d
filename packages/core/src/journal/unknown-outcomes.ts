// A call whose outcome is unknown is remembered, across runs, until a repeat of it succeeds or a person refuses one.

import type { CallState } from './calls.js';
import type { Fact } from './facts.js';

export interface UnknownCall extends CallState {
  /** Set once a person has had their say about it, so that it is not carried into the next run. */
  isSettled?: true;
}

export function unsettled(calls: UnknownCall[] = []): UnknownCall[] {
  return calls.filter(({ isSettled }) => !isSettled);
}

/** What a fact about `call`, which may be a subagent's, tells of the earlier calls that it repeats. */
export function afterRepeat(calls: UnknownCall[], fact: Fact, call: CallState | undefined): UnknownCall[] {
  if (calls.length === 0) return calls;
  if (fact.type === 'tool.end' && fact.status === 'ok') return withoutKeyOf(calls, call);
  const isRefusal = fact.type === 'tool.answer' && 'approve' in fact.answer && !fact.answer.approve;
  const key = isRefusal ? call?.waiting?.repeatsKey : undefined;
  return key
    ? calls.map((each) => (each.started?.idempotencyKey === key ? { ...each, isSettled: true } : each))
    : calls;
}

export function withoutKeyOf(calls: UnknownCall[], call: CallState | undefined): UnknownCall[] {
  return calls.filter(({ started }) => started?.idempotencyKey !== call?.started?.idempotencyKey);
}
