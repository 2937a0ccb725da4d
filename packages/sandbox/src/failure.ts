import { AgentError } from 'agentx-ts';
import { messageOf } from 'agentx-ts/kit';

export function sandboxFailure(what: string, cause?: unknown): AgentError {
  return new AgentError('SANDBOX_FAILED', cause === undefined ? what : `${what}: ${messageOf(cause)}`, { cause });
}

/** For `catch`: a system error with one of these codes becomes undefined, and any other is thrown on. */
export function ignoring(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? '')) throw error;
  };
}
