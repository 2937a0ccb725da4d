import { AgentError, type ErrorCode } from '../values/errors.js';
import { isObject, type JsonObject, tryParseJson } from '../values/json.js';
import { TOO_MANY_TOOLS_ADVICE } from './provider-rules.js';

/** What a provider said when it refused a request or broke off a reply. */
export interface ProviderFailure {
  /** The URL that was called, or failing that the model's name. */
  source: string;
  /** Absent for an error inside a stream. */
  status?: number;
  headers?: Record<string, string | string[] | undefined>;
  body: string;
  /** Set for providers whose `insufficient_quota` is a per-minute throttle and not a bill. */
  quotaIsThrottle?: boolean;
  /** Takes the place of the usual advice. */
  advice?: string;
  cause?: unknown;
}

const MAX_QUOTED_LENGTH = 600;

const UNPAID =
  /enforced_spend_limit_reached|SetLimitExceeded|Arrearage|AccountOverdue|insufficient balance|credit balance is too low|billing_error|specified (workspace )?API usage limits/i;
const RATE_LIMITED = /rate.?limit|throttl|too many requests|slow_down|RequestBurstTooFast/i;
const PERMANENT =
  /invalid_(request|prompt|image)|invalid_?parameter|authentication|permission|data_?inspection|RiskDetection|_policy|_mismatch/i;
/** OpenAI has a dozen codes for an image that it cannot use, such as `image_too_large`. */
const BAD_IMAGE = /"code": ?"(\w+_)?image(_\w+)?"/;
const TOO_MANY_TOOLS = /'tools': array too long/;
/** llama.cpp gives these a 500, though no retry would help. */
const UNSUPPORTED_INPUT = /input is not supported|Jinja Exception/;
/** The request alone is more than the account may send in a minute, so no wait would help. */
const OVER_RATE_LIMIT_ALONE = /request too large/i;
/** The common wordings, which spare the probes that find any other overflow. */
const OVERFLOW = new RegExp(
  [
    'context_length_exceeded',
    'exceeds? (the )?(available )?context (window|limit|size)',
    'maximum context length',
    '(prompt|input) (is )?too long',
    'request_too_large',
    'input token count.{0,80}exceeds the maximum',
    'Range of input length should be',
    'OutofContextError',
    'exceed max message tokens',
    "longer than the model's context length",
  ].join('|'),
  'i',
);

const ADVICE: Partial<Record<ErrorCode, string>> = {
  MODEL_AUTH: 'Check the API key and its permissions.',
  MODEL_QUOTA: "Check the account's balance and spending limit.",
  CONTEXT_OVERFLOW: 'Send less, lower maxOutputTokens, or use a model with a larger window.',
  MODEL_REJECTED: 'If that does not explain it, check the URL, the model name and the settings.',
};

export function classifyFailure(failure: ProviderFailure): AgentError {
  const { source, status, body, headers, cause } = failure;
  const detail = detailOf(body);
  const code = codeOf(failure, status ?? detail.status);
  const what = status ? `answered ${status}` : 'sent an error';
  const advice = TOO_MANY_TOOLS.test(body) ? TOO_MANY_TOOLS_ADVICE : (failure.advice ?? ADVICE[code]);
  const message = [`${source} ${what}: ${detail.message.slice(0, MAX_QUOTED_LENGTH)}`, advice].filter(Boolean);
  return new AgentError(code, message.join('\n'), {
    cause: cause ?? { status, body },
    retryAfterMs: retryAfterOf(headers) ?? waitStatedIn(body),
  });
}

/** The HTTP status behind a model's error, as we or the AI SDK recorded it. */
export function statusOf({ cause }: AgentError): unknown {
  return isObject(cause) ? (cause.status ?? cause.statusCode) : undefined;
}

/** Whether the other side closed the connection, by `node:http` or by `fetch`. */
export function isClosedConnection(error: unknown): boolean {
  if (!isObject(error)) return false;
  return ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'].includes(String(error.code)) || isClosedConnection(error.cause);
}

/** A URL without the parts that can hold a key. */
export function printableUrl(url: string | URL): string {
  if (!URL.canParse(String(url))) return String(url);
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

function codeOf({ body, quotaIsThrottle }: ProviderFailure, status: number | undefined): ErrorCode {
  if (status === 402 || UNPAID.test(body)) return 'MODEL_QUOTA';
  if (body.includes('insufficient_quota')) return quotaIsThrottle ? 'MODEL_RATE_LIMITED' : 'MODEL_QUOTA';
  if (OVER_RATE_LIMIT_ALONE.test(body)) return 'CONTEXT_OVERFLOW';
  // Before overflow, because rate limits also speak of too many tokens.
  if (status === 429 || (status === undefined && RATE_LIMITED.test(body))) return 'MODEL_RATE_LIMITED';
  if (status === 413 || OVERFLOW.test(body)) return 'CONTEXT_OVERFLOW';
  if (status === 401 || status === 403) return 'MODEL_AUTH';
  if (UNSUPPORTED_INPUT.test(body) || BAD_IMAGE.test(body)) return 'MODEL_REJECTED';
  if (status === undefined) return PERMANENT.test(body) ? 'MODEL_REJECTED' : 'MODEL_UNAVAILABLE';
  return status === 408 || status === 409 || status >= 500 ? 'MODEL_UNAVAILABLE' : 'MODEL_REJECTED';
}

/** Providers put the error at the top level, under `error`, or in an array. OpenRouter quotes its provider's own. */
function detailOf(body: string): { message: string; status?: number } {
  const [parsed] = [tryParseJson(body)].flat();
  const error = isObject(parsed) ? (parsed.error ?? parsed) : undefined;
  if (!isObject(error)) return { message: typeof error === 'string' ? error : body.trim() || '(no message)' };
  // The AI SDK gives an error inside a stream the status that it would have had. Some of those are worth a retry.
  const code = Number((error.isRetryable === false && error.statusCode) || error.code);
  const message = typeof error.message === 'string' ? error.message : body;
  const { raw, provider_name: provider = 'the provider' } = isObject(error.metadata)
    ? error.metadata
    : ({} as JsonObject);
  const original = raw
    ? ` (${provider}: ${detailOf(typeof raw === 'string' ? raw : JSON.stringify(raw)).message})`
    : '';
  return {
    message: message + original,
    status: code >= 400 && code < 600 ? code : undefined,
  };
}

function retryAfterOf(headers: ProviderFailure['headers']): number | undefined {
  const milliseconds = Number(headers?.['retry-after-ms'] || Number.NaN);
  const value = String(headers?.['retry-after'] ?? '');
  const candidates = [milliseconds, Number(value || Number.NaN) * 1000, Date.parse(value) - Date.now()];
  const wait = candidates.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/** Gemini's `retryDelay`, also where a gateway quotes it, or words such as "try again in 1m12.5s". */
function waitStatedIn(body: string): number | undefined {
  const stated =
    /(?:retryDelay[\\":\s]+|(?:try again|retry) (?:in|after) )(?=\d)(?:(\d+)h)?(?:(\d+)m(?!s))?(?:([\d.]+) ?(ms|s))?/i;
  const [, hours = 0, minutes = 0, rest = 0, unit] = stated.exec(body) ?? [];
  return (Number(hours) * 60 + Number(minutes)) * 60_000 + Number(rest) * (unit === 'ms' ? 1 : 1000) || undefined;
}
