import type { WarningFact } from '../../../journal/facts.js';
import type { Attempt } from '../../../models/attempt.js';
import { statusOf } from '../../../models/classify.js';
import type { ModelRequest } from '../../../models/model.js';
import { impatient, type RetryPolicy } from '../../../models/retry.js';
import type { AgentError } from '../../../values/errors.js';
import type { FilePart, Message } from '../../../values/messages.js';
import { recorderFor } from '../../model-requests.js';
import { RELOAD_TOOL } from '../compaction/reload.js';
import { filesOf, inGroups } from '../compaction/render.js';
import type { ReactRun, ReactState } from '../state/fold.js';
import { itemsOf, type Rewrite } from '../state/view.js';
import { Inconclusive, Prober } from './prober.js';
import { contentOf, nameOf, withoutDetails, withoutFiles, withoutMessages } from './stand-ins.js';

const GREETING = 'Reply with the word OK.';
const FILLER = { line: 'This line is only here to test how much you can read. ', tokens: 12 };
/** The filler is this much larger than our count of the request, which may be low. */
const FILLER_MARGIN = 1.15;
/** More than any window, so that a count which a provider has got wrong cannot fill the memory. */
const MAX_FILLER_TOKENS = 2_500_000;
const SMALLEST_OVERFLOW = 1000;

/** A request that failed for good. */
export interface Refusal {
  attempt: Attempt;
  error: AgentError;
  /** Our count of it, and of its messages alone. */
  tokens: { all: number; messages: number };
  /** The request as it would be with those messages of the view rewritten. */
  requestWith(rewrites: Rewrite[]): Promise<ModelRequest>;
}

export type Cause = { type: 'size' | 'reload-tool' } | { type: 'content'; remedy: WarningFact };

type Test = (prober: Prober, refusal: Refusal, state: ReactState) => Promise<Cause | undefined>;

/** Whether anything in the conversation could be the cause. If not, no probe is sent. */
export function mayBeCurable(refusal: Refusal, state: ReactState): boolean {
  return testsFor(refusal, state).length > 0 || offersOnlyReload(refusal);
}

/** Undefined if the conversation is not the cause, or nothing certain was found. */
export async function diagnose(run: ReactRun, refusal: Refusal, policy: RetryPolicy): Promise<Cause | undefined> {
  const state = run.programState;
  const prober = new Prober(refusal.attempt.model, refusal.error, impatient(policy), recorderFor(run, 'diagnosis'));
  // If a greeting fails too, the fault is in the server, the settings or the tools.
  const acceptsAtOnce = (request: ModelRequest) => prober.accepts(request, impatient(policy, 1)).catch(showsNothing);
  if (!(await acceptsAtOnce(saying(refusal, GREETING)))) {
    const toolless = { ...saying(refusal, GREETING), tools: [] };
    const isTheTool = offersOnlyReload(refusal) && (await acceptsAtOnce(toolless));
    return isTheTool ? { type: 'reload-tool' } : undefined;
  }
  for (const test of testsFor(refusal, state)) {
    const cause = run.signal.aborted ? undefined : await test(prober, refusal, state).catch(showsNothing);
    if (cause) return cause;
  }
  return undefined;
}

/** Compaction gives a tool even to an agent that has none, whose model or server may take none. */
function offersOnlyReload({ attempt, error }: Refusal): boolean {
  const [first, second] = attempt.request.tools;
  return isRefusal(error) && first?.name === RELOAD_TOOL && !second;
}

/** Some servers answer 500 to input that they cannot take, and moderation can answer 403. */
function isRefusal(error: AgentError): boolean {
  return error.code === 'MODEL_REJECTED' || [403, 413, 500].includes(Number(statusOf(error)));
}

function showsNothing(error: unknown): undefined {
  if (error instanceof Inconclusive) return undefined;
  throw error;
}

/** Words are suspected only when the run before failed too. The first time, the application should hear of the refusal. */
function testsFor({ attempt, error, tokens }: Refusal, { hasFailed, view }: ReactState): Test[] {
  const status = statusOf(error);
  const hasFiles = filesIn(attempt.request.messages).length > 0;
  // An overflow is compacted with no probe, unless all that is known is a 413, which one file or message can cause.
  if (error.code === 'CONTEXT_OVERFLOW' && (status !== 413 || !(hasFiles || hasFailed))) return [];

  // Any other error is suspected once it has come twice. A probe would wait out a stall, and only add to a rate limit.
  const isSuspect = hasFailed && error.code.startsWith('MODEL_') && error.code !== 'MODEL_STALLED';
  if (!isRefusal(error) && !isSuspect) return [];
  if (error.code === 'MODEL_RATE_LIMITED') return hasFiles ? [refusesFiles] : [];
  return [
    ...(hasFiles ? [refusesFiles] : []),
    ...((hasFailed ? tokens.all : tokens.messages) >= SMALLEST_OVERFLOW ? [refusesSize] : []),
    ...(hasFailed && (view?.length ?? 0) > 1 ? [refusesMessages] : []),
  ];
}

const refusesFiles: Test = async (prober, refusal, { view }) => {
  // Newest first, so that those are kept where a provider limits their number.
  const suspects = filesIn(refusal.attempt.request.messages).reverse();
  const passesWith = (files: FilePart[]) => prober.accepts(saying(refusal, GREETING, files));
  if (await passesWith(suspects)) return undefined;
  const files = await culpritsAmong(suspects, passesWith);
  // Two faults in a row can be chance, and a file that is taken out stays out.
  if (await passesWith(suspects)) return undefined;
  const what = [...new Set(files.map(nameOf))].join(', ');
  return remedied('FILE_REFUSED', what, refusal, withoutFiles(itemsOf(view), files));
};

const refusesSize: Test = async (prober, refusal) => {
  const tokens = Math.min(refusal.tokens.messages * FILLER_MARGIN, MAX_FILLER_TOKENS);
  const filler = FILLER.line.repeat(Math.ceil(tokens / FILLER.tokens));
  return (await prober.refusesAlike(saying(refusal, filler + GREETING))) ? { type: 'size' } : undefined;
};

const refusesMessages: Test = async (prober, refusal, { view, questionSeq }) => {
  const items = itemsOf(view);
  let next = 0;
  const groups = inGroups(items.map(({ message }) => message)).map((group) => group.map(() => next++));
  const suspects = groups.filter(([first = 0]) => items[first]?.seq !== questionSeq);
  const passesWithout = async (rewrites: Rewrite[]) => prober.accepts(await refusal.requestWith(rewrites));
  const passesWith = (included: number[][]) => passesWithout(withoutMessages(items, allBut(suspects, included).flat()));

  if (!(await passesWith([]))) {
    // Either the question is refused, or it is the number of messages, which notes do not lower.
    const question = {
      ...refusal.attempt.request,
      messages: refusal.attempt.request.messages.slice(-1),
      intactFrom: 0,
    };
    return question.messages[0]?.role === 'user' && (await prober.accepts(question)) ? { type: 'size' } : undefined;
  }
  // The trouble may have passed.
  if (await passesWith(suspects)) return undefined;
  const places = (await culpritsAmong(suspects, passesWith)).flat();

  // It may be enough to take out one result, or some reasoning or a file, and keep what stands beside it.
  const details = withoutDetails(items, places);
  const passesWithDetails = (kept: Rewrite[]) => passesWithout(allBut(details, kept));
  const isInDetails = details.length > 0 && (await passesWithDetails([]));
  const rewrites = isInDetails ? await culpritsAmong(details, passesWithDetails) : withoutMessages(items, places);
  return remedied('MESSAGE_REFUSED', `${rewrites.length} of the earlier messages`, refusal, rewrites);
};

function allBut<Item>(all: Item[], some: Item[]): Item[] {
  const left = new Set(some);
  return all.filter((item) => !left.has(item));
}

function remedied(code: WarningFact['code'], what: string, refusal: Refusal, rewrites: Rewrite[]): Cause | undefined {
  const { attempt, error } = refusal;
  const [reason] = error.message.split('\n');
  const message = `${attempt.model.modelId} refuses ${what}, so the model is shown a note instead. ${reason}`;
  return rewrites.length > 0
    ? { type: 'content', remedy: { type: 'warning', code, message, internal: { rewrites } } }
    : undefined;
}

/** The refused request, with one message in the place of the conversation. */
function saying({ attempt }: Refusal, text: string, files: FilePart[] = []): ModelRequest {
  return {
    ...attempt.request,
    messages: [{ role: 'user', content: [{ type: 'text', text }, ...files] }],
    intactFrom: 0,
  };
}

function filesIn(messages: readonly Message[]): FilePart[] {
  return [...new Map(messages.flatMap(filesOf).map((file) => [contentOf(file), file])).values()];
}

/** Past this many probes, whatever has not been cleared is taken to be at fault. */
const MAX_PROBES = 24;

/**
 * The suspects that make a request fail, found by halving. The request is known to fail with all of them, and to pass
 * with none. Where only a number of them together are refused, the earlier ones are kept.
 */
export async function culpritsAmong<Suspect>(
  suspects: readonly Suspect[],
  passesWith: (included: Suspect[]) => Promise<boolean>,
): Promise<Suspect[]> {
  const cleared: Suspect[] = [];
  const culprits: Suspect[] = [];
  let probes = 0;

  async function tryToClear(part: readonly Suspect[]): Promise<boolean> {
    const passes = probes++ < MAX_PROBES && (await passesWith([...cleared, ...part]));
    if (passes) cleared.push(...part);
    else await search(part);
    return passes;
  }

  async function search(failing: readonly Suspect[]): Promise<void> {
    if (failing.length === 1 || probes >= MAX_PROBES) {
      culprits.push(...failing);
      return;
    }
    const middle = Math.ceil(failing.length / 2);
    // If the first half passes, the second is known to fail.
    if (await tryToClear(failing.slice(0, middle))) await search(failing.slice(middle));
    else await tryToClear(failing.slice(middle));
  }

  await search(suspects);
  return culprits;
}
