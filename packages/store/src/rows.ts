import type { Pause, RunSummary } from 'agentx-ts';
import type { FactRow, Job, JobUsage, NewJob, Thread, TraceRow, Wait } from '#core';
import type { Row, Value } from './database.js';

// Each table's row, to and from the store contract. pg returns a bigint as text, so numbers go through Number().

const optionalText = (value: Value | undefined) => (value === null ? undefined : String(value));
const optionalNumber = (value: Value | undefined) => (value === null ? undefined : Number(value));

export function threadRow(thread: Thread): Row {
  return {
    conversation_id: thread.conversationId,
    user_id: thread.userId ?? null,
    agent: thread.agent,
    status: thread.status,
    run_id: thread.runId ?? null,
    head: thread.head,
    commands: thread.commands,
    lease_token: thread.token,
    lease_expires_at: thread.leaseExpiresAt ?? null,
    created_at: thread.createdAt,
    updated_at: thread.updatedAt,
  };
}

export function threadFrom(row: Row, now = Number(row.now)): Thread {
  return {
    conversationId: String(row.conversation_id),
    userId: optionalText(row.user_id),
    agent: String(row.agent),
    status: row.status as Thread['status'],
    runId: optionalText(row.run_id),
    head: Number(row.head),
    commands: Number(row.commands),
    token: Number(row.lease_token),
    leaseExpiresAt: optionalNumber(row.lease_expires_at),
    leased: Number(row.lease_expires_at) > now,
    createdAt: Number(row.created_at),
    updatedAt: Number(row.updated_at),
  };
}

export function factRow(conversationId: string, fact: FactRow): Row {
  return {
    conversation_id: conversationId,
    seq: fact.seq,
    run_id: fact.runId,
    agent_path: fact.agentPath,
    state_key: fact.stateKey,
    version: fact.version,
    created_at: fact.at,
    data: fact.data,
  };
}

export function factFrom(row: Row): FactRow {
  return {
    seq: Number(row.seq),
    runId: String(row.run_id),
    agentPath: String(row.agent_path),
    stateKey: row.state_key as FactRow['stateKey'],
    version: Number(row.version),
    at: Number(row.created_at),
    data: String(row.data),
  };
}

export function traceRow(conversationId: string, trace: TraceRow): Row {
  return {
    conversation_id: conversationId,
    seq: trace.seq,
    run_id: trace.runId,
    kind: trace.kind,
    name: trace.name,
    prompt_hash: trace.promptHash ?? null,
    started_at: trace.startedAt,
    duration_ms: trace.durationMs,
    data: trace.data,
  };
}

export function traceFrom(row: Row): TraceRow {
  return {
    seq: Number(row.seq),
    runId: String(row.run_id),
    kind: row.kind as TraceRow['kind'],
    name: String(row.name),
    promptHash: optionalText(row.prompt_hash),
    startedAt: Number(row.started_at),
    durationMs: Number(row.duration_ms),
    data: String(row.data),
  };
}

type OfRun = Pick<RunSummary, 'conversationId' | 'runId' | 'userId' | 'agent'>;

function runColumns({ conversationId, runId, userId, agent }: OfRun): Row {
  return { conversation_id: conversationId, run_id: runId, user_id: userId ?? null, agent };
}

function runFields(row: Row): OfRun {
  const [conversationId, runId, agent] = [String(row.conversation_id), String(row.run_id), String(row.agent)];
  return { conversationId, userId: optionalText(row.user_id), runId, agent };
}

export function runRow(run: RunSummary): Row {
  return {
    ...runColumns(run),
    status: run.status,
    question: run.question ?? null,
    answer: run.answer ?? null,
    error: run.error ? JSON.stringify(run.error) : null,
    rounds: run.rounds,
    tool_calls: run.toolCalls,
    tool_errors: run.toolErrors,
    input_tokens: run.usage.inputTokens,
    output_tokens: run.usage.outputTokens,
    cached_input_tokens: run.usage.cachedInputTokens,
    cache_write_tokens: run.usage.cacheWriteTokens,
    reasoning_tokens: run.usage.reasoningTokens,
    cost: run.usage.cost ?? null,
    usage_by_model: run.usage.byModel ? JSON.stringify(run.usage.byModel) : null,
    usage_estimated: Number(run.usage.estimated),
    started_at: run.startedAt,
    ended_at: run.endedAt ?? null,
  };
}

export function runFrom(row: Row): RunSummary {
  const inputTokens = Number(row.input_tokens);
  const outputTokens = Number(row.output_tokens);
  return {
    ...runFields(row),
    status: row.status as RunSummary['status'],
    question: optionalText(row.question),
    answer: optionalText(row.answer),
    error: row.error ? JSON.parse(String(row.error)) : undefined,
    rounds: Number(row.rounds),
    toolCalls: Number(row.tool_calls),
    toolErrors: Number(row.tool_errors),
    usage: {
      inputTokens,
      outputTokens,
      totalTokens: inputTokens + outputTokens,
      cachedInputTokens: Number(row.cached_input_tokens),
      cacheWriteTokens: Number(row.cache_write_tokens),
      reasoningTokens: Number(row.reasoning_tokens),
      cost: optionalNumber(row.cost),
      estimated: Boolean(row.usage_estimated),
      byModel: row.usage_by_model ? JSON.parse(String(row.usage_by_model)) : undefined,
    },
    startedAt: Number(row.started_at),
    endedAt: optionalNumber(row.ended_at),
  };
}

export function pauseRow(pause: Pause): Row {
  return {
    ...runColumns(pause),
    reason: pause.reason,
    safe_point: pause.safePoint,
    round: pause.round,
    pending: JSON.stringify(pause.pending),
    seq: pause.seq,
    paused_at: pause.pausedAt,
    expires_at: pause.expiresAt ?? null,
  };
}

export function pauseFrom(row: Row): Pause {
  return {
    ...runFields(row),
    reason: row.reason as Pause['reason'],
    safePoint: row.safe_point as Pause['safePoint'],
    round: Number(row.round),
    pending: JSON.parse(String(row.pending)),
    seq: Number(row.seq),
    pausedAt: Number(row.paused_at),
    expiresAt: optionalNumber(row.expires_at),
  };
}

export function waitRow({ conversationId, id, agent, kind, seq, wakeAt, pending }: Wait): Row {
  const optional = { wake_at: wakeAt ?? null, pending: pending ? JSON.stringify(pending) : null };
  return { conversation_id: conversationId, wait_id: id, agent, kind, seq, ...optional };
}

export function waitFrom(row: Row): Wait {
  return {
    conversationId: String(row.conversation_id),
    id: String(row.wait_id),
    agent: String(row.agent),
    kind: row.kind as Wait['kind'],
    seq: Number(row.seq),
    wakeAt: optionalNumber(row.wake_at),
    pending: row.pending === null ? undefined : JSON.parse(String(row.pending)),
  };
}

export function jobRow(job: NewJob): Row {
  return {
    conversation_id: job.conversationId,
    run_id: job.runId,
    user_id: job.userId ?? null,
    agent: job.agent,
    plugin: job.plugin,
    job_key: job.key,
    first_seq: job.firstSeq,
    last_seq: job.lastSeq,
    data: job.data,
  };
}

export function jobFrom(row: Row): Job {
  return {
    id: Number(row.id),
    conversationId: String(row.conversation_id),
    runId: String(row.run_id),
    userId: optionalText(row.user_id),
    agent: String(row.agent),
    plugin: String(row.plugin),
    key: String(row.job_key),
    firstSeq: Number(row.first_seq),
    lastSeq: Number(row.last_seq),
    data: String(row.data),
    version: Number(row.version),
    attempts: Number(row.attempts),
    isRunning: Number(row.running) === 1,
    dueInMs: Number(row.due_at) - Number(row.now),
  };
}

export function jobUsageRow(spent: JobUsage): Row {
  return {
    ...runColumns(spent),
    usage_id: spent.id,
    plugin: spent.plugin,
    started_at: spent.startedAt,
    duration_ms: spent.durationMs,
    error_code: spent.errorCode ?? null,
    usage: JSON.stringify(spent.usage),
  };
}

export function jobUsageFrom(row: Row): JobUsage {
  return {
    ...runFields(row),
    id: String(row.usage_id),
    plugin: String(row.plugin),
    startedAt: Number(row.started_at),
    durationMs: Number(row.duration_ms),
    errorCode: optionalText(row.error_code) as JobUsage['errorCode'],
    usage: JSON.parse(String(row.usage)),
  };
}
