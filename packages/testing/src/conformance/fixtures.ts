import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ErrorCode, Pause, RunSummary, Store } from 'agentx-ts';
import type { Batch, FactRow, JobUsage, Thread, TraceRow } from '#core';

/** Two handles on the same empty data, as two processes would have. */
export interface Stores {
  store: Store;
  other: Store;
}

export interface Check {
  /** Set by checks that wait for a lease to run out. */
  leaseMs?: number;
  run(stores: Stores): Promise<void>;
}

export const RUN_ID = 'run-1';

export function batch(head: number, parts: Partial<Batch> = {}): Batch {
  return {
    head,
    status: 'running',
    runId: RUN_ID,
    facts: [],
    traces: [],
    prompts: [],
    runs: [],
    delivered: [],
    ...parts,
  };
}

export function fact(seq: number, parts: Partial<FactRow> = {}): FactRow {
  return {
    seq,
    runId: RUN_ID,
    agentPath: '',
    stateKey: 'run_state',
    version: 1,
    at: 1000,
    data: `{"n":${seq}}`,
    ...parts,
  };
}

export function trace(seq: number, parts: Partial<TraceRow> = {}): TraceRow {
  return { seq, runId: RUN_ID, kind: 'model', name: 'model', startedAt: 1000, durationMs: 5, data: '{}', ...parts };
}

export function summary(conversationId: string, parts: Partial<RunSummary> = {}): RunSummary {
  const usage = {
    inputTokens: 7,
    outputTokens: 3,
    totalTokens: 10,
    cacheWriteTokens: 4,
    cachedInputTokens: 2,
    reasoningTokens: 1,
    estimated: true,
  };
  const counts = { rounds: 2, toolCalls: 4, toolErrors: 1 };
  return {
    conversationId,
    runId: RUN_ID,
    agent: 'agent',
    status: 'running',
    ...counts,
    usage,
    startedAt: 1000,
    ...parts,
  };
}

export function jobUsage(conversationId: string, id: string, parts: Partial<JobUsage> = {}): JobUsage {
  const usage = { ...summary(conversationId).usage, cost: 0.000066, model: 'm', price: { input: 3, output: 15 } };
  const whose = { conversationId, runId: RUN_ID, agent: 'agent', plugin: 'p' };
  return { id, ...whose, startedAt: 1000, durationMs: 5, usage, ...parts };
}

export function spend(store: Store, seen: Thread, spent: JobUsage) {
  return store.commit({ type: 'spend', conversationId: seen.conversationId, seen, spent });
}

export function pause(conversationId: string, parts: Partial<Pause> = {}): Pause {
  const pending = {
    id: 'p',
    kind: 'approval' as const,
    callId: 'c',
    toolName: 't',
    input: { text: 'a\0b' },
    agentPath: [],
  };
  const place = { reason: 'HITL_TOOL_REQUEST', safePoint: 'tools', round: 1, seq: 1 } as const;
  return { conversationId, runId: RUN_ID, agent: 'agent', ...place, pending: [pending], pausedAt: 1000, ...parts };
}

export function claim(store: Store, seen: Thread | string = randomUUID(), parts: Partial<Batch> = {}, userId?: string) {
  const [conversationId, thread] = typeof seen === 'string' ? [seen, undefined] : [seen.conversationId, seen];
  const change = { conversationId, seen: thread, userId, agent: 'agent', batch: batch(thread?.head ?? 0, parts) };
  return store.commit({ type: 'claim', ...change });
}

export function append(store: Store, { conversationId, token, head }: Thread, parts: Partial<Batch> = {}) {
  return store.commit({ type: 'append', conversationId, token, batch: batch(head, parts) });
}

export function release(store: Store, { conversationId, token, head, commands }: Thread, parts: Partial<Batch> = {}) {
  const ending = batch(head, { status: 'idle', runId: undefined, ...parts });
  return store.commit({ type: 'append', conversationId, token, release: { commandsRead: commands }, batch: ending });
}

export function allFacts(store: Store, { conversationId }: Thread): Promise<FactRow[]> {
  return store.facts(conversationId, { after: 0, limit: 10_000 });
}

export function refused(change: Promise<unknown>, code: ErrorCode): Promise<void> {
  return assert.rejects(change, { code });
}

/** Equal as JSON, where an absent field and an undefined one are the same. */
export function same(actual: unknown, expected: unknown): void {
  assert.deepEqual(JSON.parse(JSON.stringify([actual])), JSON.parse(JSON.stringify([expected])));
}

export async function eventually(holds: () => boolean, what: string): Promise<void> {
  for (let waited = 0; !holds(); waited += 10) {
    assert.ok(waited < 5000, `Timed out waiting until ${what}.`);
    await sleep(10);
  }
}
