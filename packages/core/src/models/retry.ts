import { checkCounts, MAX_TIMER_MS, withDefaults } from '../values/checks.js';
import { AgentError, type ErrorCode } from '../values/errors.js';

export interface RetryOptions {
  /** Attempts at one request with one model, the first included. Default 4. */
  maxAttempts?: number;
  /** The same for a rate limit, where there is no fallback. Default: `maxAttempts` if that is set, else 11, which outlast a minute. */
  maxRateLimitAttempts?: number;
  /** The longest wait before the second attempt. It doubles each time, up to 30 s. Default 500. */
  baseDelayMs?: number;
  /** A provider that asks for a longer wait than this fails the request at once. Default 65,000. */
  maxRetryAfterMs?: number;
  /** How long a model may take to start. Default 300,000, because some think in silence for minutes. */
  firstChunkMs?: number;
  /** How long a model may be silent once it has started. Default 120,000. */
  idleMs?: number;
  /** How long a whole reply may take. Default 3,600,000, which a slow model on a laptop can need. */
  replyMs?: number;
  /** Tries at an answer that is not empty, has no call in its text and fits its schema, the first included. Default 3. */
  maxOutputAttempts?: number;
}

export type RetryPolicy = Required<RetryOptions>;

const DEFAULTS: RetryPolicy = {
  maxAttempts: 4,
  maxRateLimitAttempts: 11,
  baseDelayMs: 500,
  maxRetryAfterMs: 65_000,
  firstChunkMs: 300_000,
  idleMs: 120_000,
  replyMs: 3_600_000,
  maxOutputAttempts: 3,
};
const MAX_BACKOFF_MS = 30_000;
const TRANSIENT = new Set<ErrorCode>([
  'MODEL_RATE_LIMITED',
  'MODEL_UNAVAILABLE',
  'MODEL_STALLED',
  'MODEL_TRUNCATED',
  'MODEL_NO_ANSWER',
]);

export function retryPolicy(options: RetryOptions | false = {}): RetryPolicy {
  const given = options || { maxAttempts: 1 };
  const maxRateLimitAttempts = given.maxAttempts ?? DEFAULTS.maxRateLimitAttempts;
  const policy = withDefaults<RetryOptions, RetryPolicy>('retry', given, { ...DEFAULTS, maxRateLimitAttempts });
  const { baseDelayMs, maxRetryAfterMs, ...counts } = policy;
  checkCounts(counts);
  checkCounts({ baseDelayMs, maxRetryAfterMs }, 0);
  return { ...policy, maxRetryAfterMs: Math.min(maxRetryAfterMs, MAX_TIMER_MS) };
}

/** The policy for a request that should not outwait a rate limit, such as one that a fallback could answer. */
export function impatient(policy: RetryPolicy, maxAttempts = policy.maxAttempts): RetryPolicy {
  return { ...policy, maxAttempts, maxRateLimitAttempts: Math.min(maxAttempts, policy.maxRateLimitAttempts) };
}

/** How long to wait before trying the same model again, or undefined to give up on it. */
export function retryDelay(policy: RetryPolicy, error: AgentError, failures: number): number | undefined {
  const asked = error.retryAfterMs ?? 0;
  const maxAttempts = error.code === 'MODEL_RATE_LIMITED' ? policy.maxRateLimitAttempts : policy.maxAttempts;
  if (!TRANSIENT.has(error.code) || failures >= maxAttempts || asked > policy.maxRetryAfterMs) return undefined;
  const ceiling = Math.min(policy.baseDelayMs * 2 ** (failures - 1), MAX_BACKOFF_MS);
  // Jitter keeps runs that failed together from coming back together.
  const jitter = (Math.random() * ceiling) / 2;
  return Math.ceil(Math.max(asked, ceiling / 2) + jitter);
}

/** The error that the caller sees once no attempt follows. */
export function finalError(error: AgentError, attempts: number): AgentError {
  const { code, message, cause, retryAfterMs } = error;
  const notes = [message];
  if (attempts > 1) notes.push(`Gave up after ${attempts} attempts.`);
  const resetAt = retryAfterMs ? new Date(Date.now() + retryAfterMs).toJSON() : null;
  if (resetAt) notes.push(`The provider asks not to try again before ${resetAt}.`);
  return new AgentError(code, notes.join('\n'), { cause, retryAfterMs });
}
