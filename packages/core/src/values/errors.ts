import { inspect } from 'node:util';

/** The runtime's own codes, grouped by who has to act. */
type CoreCode =
  // The calling code
  | 'INVALID_OPTIONS'
  | 'INVALID_INPUT'
  | 'INVALID_CONFIG'
  | 'INVALID_ANSWER'
  | 'TOOL_PARAM_MISSING'
  | 'TOOL_CHANGED'
  | 'SESSIONS_OFF'
  | 'CONVERSATION_BUSY'
  | 'CONVERSATION_FORBIDDEN'
  | 'CONVERSATION_NOT_FOUND'
  | 'NO_ACTIVE_RUN'
  | 'NOT_PENDING'
  | 'PAUSE_EXPIRED'
  | 'WRONG_AGENT'
  | 'LIMIT_EXCEEDED'
  | 'DENIED'
  | 'HOOK_FAILED'
  | 'ABORTED'
  | 'SHUT_DOWN'
  // A tool
  | 'TOOL_FAILED'
  | 'OUTCOME_UNKNOWN'
  // The model or its provider
  | 'MODEL_AUTH'
  | 'MODEL_QUOTA'
  | 'MODEL_RATE_LIMITED'
  | 'MODEL_UNAVAILABLE'
  | 'MODEL_STALLED'
  | 'MODEL_TRUNCATED'
  | 'MODEL_REJECTED'
  | 'MODEL_NO_ANSWER'
  | 'MODEL_LOOPING'
  | 'CONTEXT_OVERFLOW'
  | 'OUTPUT_INVALID'
  // The operator
  | 'MISSING_PACKAGE'
  | 'STORE_FAILED'
  | 'STORE_TOO_NEW'
  | 'STORE_DAMAGED'
  | 'LEASE_LOST'
  | 'RECOVERY_LIMIT'
  | 'INTERNAL'
  // Between a store and the runtime only
  | 'INBOX_UNREAD';

/** A plugin adds its own codes as keys of this, with `declare module 'agentx-ts'`. */
export interface ErrorCodes extends Record<CoreCode, true> {}

/** Codes are stable. docs/errors.md says what to do about each. */
export type ErrorCode = keyof ErrorCodes;

/** An error as it is stored and sent in events. */
export interface ErrorInfo {
  code: ErrorCode;
  message: string;
}

const MARKER = Symbol.for('agentx-ts.error');

/** The error with which every operation of the runtime rejects. */
export class AgentError extends Error {
  override readonly name = 'AgentError';
  readonly code: ErrorCode;
  /** How long the provider asked us to wait, if it did. */
  readonly retryAfterMs?: number;
  /** Set when the error ended a run, so that the run can be found and resumed. */
  conversationId?: string;
  runId?: string;

  constructor(code: ErrorCode, message: string, options: { cause?: unknown; retryAfterMs?: number } = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.retryAfterMs = options.retryAfterMs;
    Object.defineProperty(this, MARKER, { value: true });
  }

  /** Like `instanceof`, and still right when the package is installed twice. */
  static is<Code extends ErrorCode = ErrorCode>(error: unknown, code?: Code): error is AgentError & { code: Code } {
    const marked = typeof error === 'object' && error !== null && MARKER in error;
    return marked && (code === undefined || (error as unknown as AgentError).code === code);
  }
}

export function errorInfo({ code, message }: AgentError): ErrorInfo {
  return { code, message };
}

export function asAgentError(error: unknown): AgentError {
  if (AgentError.is(error)) return error;
  return new AgentError('INTERNAL', `The run failed unexpectedly: ${messageOf(error)}`, { cause: error });
}

/** The text of anything that can be thrown. */
export function messageOf(thrown: unknown): string {
  if (typeof thrown !== 'object' || thrown === null) return String(thrown);
  if (thrown instanceof AggregateError && !thrown.message) return thrown.errors.map(messageOf).join('; ');
  if ('message' in thrown && typeof thrown.message === 'string' && thrown.message) return thrown.message;
  if (thrown instanceof Error) return thrown.name;
  return inspect(thrown, { breakLength: Number.POSITIVE_INFINITY });
}

const MAX_CAUSE_LENGTH = 4000;

/** What was thrown and each cause behind it, with stacks, for an admin's trace. Other fields are left out: they hold keys. */
export function describeCause(thrown: unknown): string {
  const lines: string[] = [];
  for (let each = thrown; each !== undefined && lines.length < 5; each = (each as Error | null)?.cause) {
    lines.push((each instanceof Error && each.stack) || messageOf(each));
  }
  return lines.join('\nCaused by: ').slice(0, MAX_CAUSE_LENGTH);
}

export function invalidOptions(message: string, cause?: unknown): AgentError {
  return new AgentError('INVALID_OPTIONS', message, { cause });
}

/** For an error from a user's hook, plugin or function. `what` says which, and what it was doing. */
export function hookFailed(what: string, cause: unknown, message = messageOf(cause)): AgentError {
  return new AgentError('HOOK_FAILED', `${what}: ${message}`, { cause });
}
