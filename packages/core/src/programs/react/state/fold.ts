import type { Entry, LearntWindow, RoundEndFact, ViewReference, WarningFact } from '../../../journal/facts.js';
import type { Folding } from '../../../journal/fold.js';
import type { FinalAnswer } from '../../../journal/results.js';
import { messageIn } from '../../../journal/rows.js';
import { type ById, getById, setById } from '../../../journal/state.js';
import type { ProgramContext } from '../../../runtime/run/program.js';
import {
  distinctSources,
  type Message,
  reasoningOf,
  type Source,
  type ToolCall,
  type ToolMessage,
  textOf,
  toolCallsOf,
} from '../../../values/messages.js';
import { NO_REPEATS, type Repeats, withRound } from './repeats.js';
import {
  append,
  itemsOf,
  type Rewrite,
  referenceOf,
  resolveReferences,
  rewritten,
  type View,
  type ViewItem,
  withTail,
} from './view.js';

export interface ReactState {
  view: View;
  /** The latest round's calls, and the results so far. Results join the view together, in the order of the calls. */
  calls: ToolCall[];
  results: ById<ViewItem>;
  /** How many of the calls have no result yet. */
  openCount: number;
  /** Whether the model has called a tool in this run, after which none is forced. */
  hasCalled?: boolean;
  sources?: Source[];
  /** What the model has said in a turn that its provider has paused. */
  pausedText?: string;
  /** Set once the model has given a reply that ends the run. */
  answer?: FinalAnswer;
  /** Whether the current round is the last request, made at the round limit. */
  toolsOff: boolean;
  /** Which of the agent's models is in use; 0 is its main one. */
  modelIndex: number;

  /** The message that began the run, which a request for structured output is added to. */
  questionSeq?: number;
  asksForOutput: boolean;
  /** Shown during this run only, each after that many messages of the view. */
  notes: { after: number; messages: Message[] }[];

  promptHash?: string;
  /** How many messages the view had at the last break in the prompt's prefix. */
  intactFrom: number;

  /** What the provider last counted, reply included, and how many messages the view had then. */
  measured?: { tokens: number; length: number };
  /** How many ids have been given to what was taken out. */
  offloads: number;
  /** The provider's refusal, while the request has not been made smaller, and how many there were in this round. */
  overflow?: string;
  overflows: number;
  /** A lower allowance than the run's, for this round. */
  maxOutputTokens?: number;
  window?: LearntWindow;
  /** Whether a run has failed, or a reply been filtered out, since the model last replied. */
  hasFailed?: boolean;
  /** The id of a model that takes no tools, and so cannot be offered `context_reload`. */
  takesNoTools?: string;
  repeats?: Repeats;
}

export type ReactRun = ProgramContext<ReactState>;

const INITIAL: ReactState = {
  view: undefined,
  calls: [],
  results: {},
  openCount: 0,
  toolsOff: false,
  modelIndex: 0,
  asksForOutput: false,
  notes: [],
  intactFrom: 0,
  offloads: 0,
  overflows: 0,
};

export const reactFolding: Folding<ReactState> = {
  name: 'react',
  version: 4,
  initial: INITIAL,
  fold(state, entry) {
    const change = changeBy(entry, state);
    return change ? { ...state, ...change } : state;
  },
  openCalls: ({ calls, results }) => calls.filter(({ id }) => !getById(results, id)),
  messages: ({ view }) => itemsOf(view).map(({ message }) => message),
  snapshot(state) {
    const view = itemsOf(state.view).map(referenceOf);
    return { data: { ...state, view }, seqs: view.filter((reference) => typeof reference === 'number') };
  },
  restore(data, entries) {
    const state = data as Omit<ReactState, 'view'> & { view: ViewReference[] };
    return { ...state, view: append(undefined, resolveReferences(state.view, entries.map(itemOf))) };
  },
};

function changeBy(entry: Entry, state: ReactState): Partial<ReactState> | undefined {
  const { fact } = entry;
  const length = state.view?.length ?? 0;
  switch (fact.type) {
    case 'run.start':
      if (!fact.message) {
        const repeats = fact.resumed === 'failed' ? undefined : state.repeats;
        return { modelIndex: 0, overflow: undefined, overflows: 0, repeats };
      }
      return {
        ...INITIAL,
        view: append(state.view, [itemOf(entry)]),
        answer: undefined,
        overflow: undefined,
        repeats: undefined,
        hasCalled: undefined,
        sources: undefined,
        pausedText: undefined,
        offloads: state.offloads,
        questionSeq: entry.seq,
        asksForOutput: fact.internal.output !== undefined,
        // The last run's request for structured output, and its notes, leave the prompt here.
        intactFrom: state.asksForOutput || state.notes.length > 0 ? length : state.intactFrom,
      };
    case 'steer':
      return {
        view: append(state.view, [itemOf(entry)]),
        answer: undefined,
        repeats: undefined,
        pausedText: undefined,
      };
    case 'note':
      return fact.message && { view: append(state.view, [itemOf(entry)]) };
    // A workflow's move, in a conversation that an agent goes on with.
    case 'stage': {
      if (!fact.message) return undefined;
      const calls = toolCallsOf(fact.message);
      return { view: append(state.view, [itemOf(entry)]), calls, openCount: calls.length };
    }
    case 'round.start': {
      const { promptHash, toolsOff, maxOutputTokens } = fact.internal;
      return {
        promptHash,
        toolsOff,
        maxOutputTokens,
        overflow: undefined,
        intactFrom: promptHash === state.promptHash ? state.intactFrom : length,
      };
    }
    case 'retry': {
      const {
        modelIndex,
        notes: messages,
        mustShrink,
        window = state.window,
        takesNoTools = state.takesNoTools,
      } = fact.internal;
      if (mustShrink) return { overflow: fact.error.message, overflows: state.overflows + 1, window };
      return {
        modelIndex,
        takesNoTools,
        overflow: undefined,
        notes: messages ? [...state.notes, { after: length, messages }] : state.notes,
      };
    }
    case 'run.end':
      return fact.result.status === 'failed' ? { hasFailed: true } : undefined;
    case 'warning':
      return fact.internal && afterRewrites(state, fact.code, fact.internal.rewrites);
    case 'round.end':
      return afterReply(state, fact, append(state.view, [itemOf(entry)]));
    case 'tool.end': {
      const results = setById(state.results, fact.callId, itemOf(entry));
      if (state.openCount > 1) return { results, openCount: state.openCount - 1 };
      const inOrder = state.calls.map(({ id }) => getById(results, id) as ViewItem);
      const messages = inOrder.map(({ message }) => message as ToolMessage);
      const repeats = withRound(state.repeats ?? NO_REPEATS, state.calls, messages);
      return { view: append(state.view, inOrder), calls: [], results: {}, openCount: 0, repeats };
    }
    case 'offload':
      return { offloads: state.offloads + fact.ids.length, view: withTail(state.view, fact.internal.tail ?? []) };
    case 'compaction': {
      const view = append(undefined, resolveReferences(fact.internal.view, itemsOf(state.view)));
      const measured = { tokens: fact.tokensAfter, length: fact.internal.view.length };
      return { view, notes: [], intactFrom: measured.length, measured, overflow: undefined };
    }
    default:
      return undefined;
  }
}

function afterRewrites(state: ReactState, code: WarningFact['code'], rewrites: Rewrite[]): Partial<ReactState> {
  const view = rewritten(state.view, rewrites);
  if (code !== 'REPEATED_CALL') return { view, intactFrom: view?.length ?? 0, measured: undefined };
  // That changes only a result which the model has not seen, and it is told once for each round.
  return { view, repeats: state.repeats && { ...state.repeats, latest: [] } };
}

function itemOf({ seq, fact }: Entry): ViewItem {
  return { seq, message: messageIn(fact) as Message };
}

function afterReply(state: ReactState, fact: RoundEndFact, view: View): Partial<ReactState> {
  const { message, finishReason, usage } = fact;
  const calls = toolCallsOf(message);
  // With its own tools a provider reads the prompt several times, and counts each.
  const usedOwnTools = message.content.some(({ type }) => type === 'opaque');
  const isCountUsable = !fact.internal?.wasTrimmed && !usedOwnTools;
  const sources = message.sources ? distinctSources([...(state.sources ?? []), ...message.sources]) : state.sources;
  const isPaused = finishReason === 'pause';
  const isLast = (calls.length === 0 && !isPaused) || state.toolsOff || finishReason === 'content_filter';
  return {
    view,
    calls,
    openCount: calls.length,
    answer: isLast ? { ...answerOf(fact, state), sources } : undefined,
    sources,
    pausedText: isPaused ? (state.pausedText ?? '') + textOf(message) : undefined,
    hasCalled: state.hasCalled || usedOwnTools || calls.length > 0,
    measured: isCountUsable ? { tokens: usage.totalTokens, length: view?.length ?? 0 } : undefined,
    // A larger request has gone through, so what was learnt was wrong.
    window: usage.inputTokens > (state.window?.tokens ?? 0) && !usage.estimated ? undefined : state.window,
    overflows: 0,
    hasFailed: wasFilteredOut(fact),
  };
}

function answerOf(
  { message, finishReason, output }: RoundEndFact,
  { toolsOff, pausedText = '' }: ReactState,
): FinalAnswer {
  const wasCut = finishReason === 'length' || finishReason === 'content_filter';
  const stopReason = wasCut ? finishReason : toolsOff ? 'max_rounds' : 'stop';
  return { text: pausedText + textOf(message), reasoning: reasoningOf(message), output, stopReason };
}

/** Whether the provider's filter has removed the whole of a reply. */
export function wasFilteredOut({ message, finishReason }: Pick<RoundEndFact, 'message' | 'finishReason'>): boolean {
  return finishReason === 'content_filter' && !textOf(message).trim() && toolCallsOf(message).length === 0;
}
