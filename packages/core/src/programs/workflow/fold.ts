import type { Fact, StageFact } from '../../journal/facts.js';
import type { Folding } from '../../journal/fold.js';
import type { FinalAnswer } from '../../journal/results.js';
import type { ErrorInfo } from '../../values/errors.js';
import type { JsonObject } from '../../values/json.js';
import { type Message, type ToolCall, type ToolResult, textOf, toolCallsOf } from '../../values/messages.js';

export interface WorkflowState {
  /** The latest user messages and answers. The last `current` of them are this run's. */
  messages: Message[];
  current: number;

  stage?: string;
  data: JsonObject;
  calls: { key: string; call: ToolCall }[];
  results: { key: string; result: ToolResult }[];
  answer?: FinalAnswer;
  /** Set from a move that fails until the run is resumed, so that a crash in between does not undo the failure. */
  failure?: ErrorInfo;
}

const KEPT_MESSAGES = 20;
const BETWEEN_RUNS = { stage: undefined, data: {}, calls: [], results: [], answer: undefined, failure: undefined };

export const workflowFolding: Folding<WorkflowState> = {
  name: 'workflow',
  version: 3,
  initial: { ...BETWEEN_RUNS, messages: [], current: 0 },
  forgetsRuns: true,
  fold: (state, { fact }) => ({ ...state, ...changeBy(fact, state) }),
  openCalls: ({ calls }) => calls.map(({ call }) => call),
  messages: ({ messages }) => messages,
  snapshot: (data) => ({ data, seqs: [] }),
  restore: (data) => data as WorkflowState,
};

function changeBy(fact: Fact, state: WorkflowState): Partial<WorkflowState> | undefined {
  switch (fact.type) {
    case 'run.start':
      if (!fact.message) return fact.resumed === 'failed' ? { failure: undefined } : undefined;
      return { ...BETWEEN_RUNS, messages: [...state.messages.slice(-KEPT_MESSAGES), fact.message], current: 1 };
    case 'steer':
      return { ...withMessage(state, fact.message), answer: undefined };
    case 'stage':
      return enter(fact, state);
    // An agent's reply, in a conversation that a workflow goes on with or closes.
    case 'round.end': {
      const calls = toolCallsOf(fact.message).map((call) => ({ key: call.id, call }));
      return calls.length > 0 ? { calls } : withMessage(state, fact.message);
    }
    case 'tool.end': {
      const { type: _type, internal: _internal, ...result } = fact;
      const key = state.calls.find(({ call }) => call.id === result.callId)?.key;
      if (key === undefined) return undefined;
      return { calls: state.calls.filter((each) => each.key !== key), results: [...state.results, { key, result }] };
    }
    case 'run.end':
      return fact.result.status === 'completed' || fact.result.status === 'cancelled' ? BETWEEN_RUNS : undefined;
    default:
      return undefined;
  }
}

function enter({ stage, message, error, internal }: StageFact, state: WorkflowState): Partial<WorkflowState> {
  const { patch, keys, output } = internal;
  const data = { ...state.data, ...patch };
  if (error) return { data, failure: error };
  if (!message) return { stage, data };
  if (keys)
    return { stage, data, calls: toolCallsOf(message).map((call, index) => ({ key: keys[index] as string, call })) };
  const answer = { text: textOf(message), reasoning: '', output, stopReason: 'stop' } as const;
  return { stage, data, answer, ...withMessage(state, message) };
}

function withMessage({ messages, current }: WorkflowState, message: Message): Partial<WorkflowState> {
  return { messages: [...messages, message], current: current + 1 };
}
