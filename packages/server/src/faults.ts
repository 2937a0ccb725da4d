import type { ErrorCode, ErrorInfo } from 'agentx-ts';
import type { Identity } from './options.js';

// A fault's own words can hold an address, a password or a provider's reply. They are for the model, admins and the
// log. Other users are told what kind of fault it was, with an id under which to find it.

/** The fields in which an event, a result, a message, a trace or a listed run can tell of a fault. */
interface Holder {
  type?: string;
  runId?: string;
  toolName?: string;
  status?: string;
  output?: unknown;
  code?: string;
  message?: unknown;
  error?: ErrorInfo;
  summariserError?: ErrorInfo;
  result?: Holder;
  cause?: unknown;
  request?: unknown;
  provider?: unknown;
}

/** Their messages are the runtime's own, or are written for the user. Any other code is private. */
const PUBLIC_CODES: ErrorCode[] = [
  'ABORTED',
  'DENIED',
  'INVALID_INPUT',
  'LIMIT_EXCEEDED',
  'MODEL_LOOPING',
  'PAUSE_EXPIRED',
  'RECOVERY_LIMIT',
  'SHUT_DOWN',
];

/** A plan's report, compaction's extracts and a result that could not be stored quote faults. The first group comes before the quote. */
const QUOTED_FAULTS = [
  /(The agent failed, and what it did before that stands: ).*/gs,
  /(\[result of \S+: (?:error|unknown)\]\n).*?(?=\n\[(?:user\]|assistant\]|result of )|$)/gs,
  /(Its result cannot be shown: ).*/gs,
  /(\) → (?:error|unknown): ).*/g,
];

/** Each of those has one of these just before its quote. */
const QUOTE_OPENINGS = [
  'before that stands: ',
  'cannot be shown: ',
  ': error]',
  ': unknown]',
  '→ error: ',
  '→ unknown: ',
];

const MAX_LOGGED_LENGTH = 4000;

export function safeMessage(what: string, id: string): string {
  return `${what} An admin can find the cause under the id ${id}.`;
}

/** What this caller may see of it. The id of a fault is that of its run or, where that is not known, `fallbackId`. */
export function forCaller<Value extends object>(value: Value, { admin }: Identity, fallbackId = ''): Value {
  if (admin) return value;
  const holder: Holder = value;
  return withoutCauses(holder, holder.runId ?? fallbackId) as Value;
}

/** The words after which a text may hold something that this caller must not see. */
export function quoteOpeningsFor({ admin }: Identity): string[] {
  return admin ? [] : QUOTE_OPENINGS;
}

/** What a fact says of a fault, in full, for the log. */
export function causeIn(fact: Holder): string | undefined {
  const error = fact.error ?? fact.summariserError ?? fact.result?.error;
  if (error?.code === 'ABORTED') return undefined;
  if (error) return `${error.code}: ${error.message}`.slice(0, MAX_LOGGED_LENGTH);
  if (isFailedCall(fact)) return `${fact.toolName}: ${JSON.stringify(fact.output)}`.slice(0, MAX_LOGGED_LENGTH);
  return noticeOf(fact) && String(fact.message).slice(0, MAX_LOGGED_LENGTH);
}

function withoutCauses(holder: Holder, id: string): Holder {
  // A trace's request holds the system prompt, and a provider is named by its host.
  const { cause: _cause, request: _request, provider: _provider, ...rest } = holder;
  const { error, summariserError, result } = rest;
  const notice = noticeOf(rest);
  const callEnding = rest.status === 'error' ? 'The tool failed.' : 'The tool may or may not have taken effect.';
  return {
    ...withoutQuotes(rest),
    ...(error && { error: publicError(error, id) }),
    ...(summariserError && { summariserError: publicError(summariserError, id) }),
    ...(result && { result: withoutCauses(result, id) }),
    ...(isFailedCall(rest) && { output: safeMessage(callEnding, id) }),
    ...(notice && { message: safeMessage(notice, id) }),
  };
}

function isFailedCall({ status, output }: Holder): boolean {
  return (status === 'error' || status === 'unknown') && output !== undefined;
}

/** The public words for an event whose `message` is private. */
function noticeOf({ type, code }: Holder): string | undefined {
  if (type === 'hook.error') return 'A hook failed.';
  if (type !== 'warning' || code === 'REPEATED_CALL') return undefined;
  if (code === 'PROVIDER_WARNING') return "The model's provider gave a warning.";
  return 'The model could not be shown all of this conversation.';
}

function publicError({ code, message }: ErrorInfo, id: string): ErrorInfo & { id?: string } {
  if (PUBLIC_CODES.includes(code)) return { code, message };
  const what = code.startsWith('MODEL_') ? 'The model could not answer.' : 'The run met a fault on the server.';
  return { code, message: safeMessage(what, id), id };
}

function withoutQuotes(holder: Holder): Holder {
  const json = JSON.stringify(holder);
  if (!QUOTE_OPENINGS.some((opening) => json.includes(opening))) return holder;
  const cut = (text: string) => QUOTED_FAULTS.reduce((rest, pattern) => rest.replace(pattern, '$1[hidden]'), text);
  const shown = JSON.parse(json, (_name, each) => (typeof each === 'string' ? cut(each) : each));
  return 'pending' in holder ? { ...shown, pending: holder.pending } : shown;
}
