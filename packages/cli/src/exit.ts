import { AgentError, type ErrorCode } from 'agentx-ts';

export const EXIT = { completed: 0, failed: 1, usage: 2, paused: 3, cancelled: 130 } as const;

const USAGE_CODES: ErrorCode[] = ['INVALID_OPTIONS', 'INVALID_INPUT', 'INVALID_ANSWER'];

export function usageError(message: string, cause?: unknown): AgentError {
  return new AgentError('INVALID_OPTIONS', message, { cause });
}

export function exitCodeOf(error: unknown): number {
  if (AgentError.is(error, 'ABORTED')) return EXIT.cancelled;
  return AgentError.is(error) && USAGE_CODES.includes(error.code) ? EXIT.usage : EXIT.failed;
}
