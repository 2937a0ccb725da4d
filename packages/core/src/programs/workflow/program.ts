import { setImmediate as nextTick } from 'node:timers/promises';
import type { GenerateRequest } from '../../extensions/tool.js';
import type { Fact, StageFact } from '../../journal/facts.js';
import type { Folding } from '../../journal/fold.js';
import type { FinalAnswer } from '../../journal/results.js';
import type { Model } from '../../models/model.js';
import type { RetryPolicy } from '../../models/retry.js';
import { readOutput } from '../../models/structured-output.js';
import { BUILT_IN } from '../../runtime/run/plugin-set.js';
import type { Program, ProgramContext, Step } from '../../runtime/run/program.js';
import { toolNameFor } from '../../runtime/run/toolbox.js';
import { unlessAborted } from '../../values/abort.js';
import { checkCounts, checkKeys, type KeysOf, keysOf } from '../../values/checks.js';
import { AgentError, type ErrorInfo, errorInfo, invalidOptions } from '../../values/errors.js';
import { newShortId } from '../../values/ids.js';
import { type JsonObject, toJson } from '../../values/json.js';
import {
  type AssistantPart,
  type Message,
  type ToolCall,
  type ToolResult,
  textOf,
  toolCallsOf,
} from '../../values/messages.js';
import { compileSchema, type Schema } from '../../values/schemas/schema.js';
import { generate } from '../model-requests.js';
import { DEFAULT_PROMPTS } from '../prompts.js';
import type { WorkflowDefinition, WorkflowMove, WorkflowTurn } from './definition.js';

const MOVE_KEYS: KeysOf<WorkflowMove<unknown>> = keysOf('stage', 'data', 'set', 'calls', 'answer', 'error');

export function workflowProgram(
  definition: WorkflowDefinition<unknown, unknown>,
  model: Model | undefined,
  retry: RetryPolicy,
): Program<WorkflowState> {
  return {
    ...workflowFolding,
    isScripted: true,
    outputIsRecord: definition.outputIsRecord,
    models: model && [model],
    retry,
    tools: definition.tools as Program<WorkflowState>['tools'],
    decide,
    perform: (_action, run) => takeTurn(run, definition, retry),
    generate: (run, request) => generate(run, { model, retry }, request),
    setup({ maxRounds }, outputSchema) {
      if (outputSchema) throw invalidOptions('A workflow gives an output of its own, so a call cannot ask for one.');
      checkCounts({ maxRounds });
      return { maxRounds: Number.isFinite(maxRounds) ? maxRounds : undefined, settings: {} };
    },
  };
}

function decide(state: WorkflowState): Step<undefined> {
  const calls = workflowFolding.openCalls(state);
  if (calls.length > 0) return { type: 'run-tools', calls };
  return state.answer ? { type: 'finish', answer: state.answer } : { type: 'perform', action: undefined };
}

/** Asks the workflow for its next move, and commits it. Returns at once if the run is halted meanwhile. */
async function takeTurn(
  run: ProgramContext<WorkflowState>,
  definition: WorkflowDefinition<unknown, unknown>,
  retry: RetryPolicy,
): Promise<void> {
  const { failure, stage } = run.programState;
  if (failure) throw new AgentError(failure.code, failure.message);
  // With a store in memory, a workflow that only loops would otherwise never let a timer or a stop through.
  await nextTick();
  await run.refreshTools();

  const move = await unlessAborted(async () => definition.next(turnOf(run, retry)), run.signal);
  if (run.signal.aborted) return;
  if (typeof move?.stage !== 'string') throw invalidOptions("A workflow's next must return a move, with a stage.");
  checkKeys("A workflow's move", move, MOVE_KEYS);

  if (move.answer?.text) run.emit({ type: 'text.delta', text: move.answer.text });
  await run.commit({ fact: factOf(move, stage) });
  if (move.error) throw move.error;
}

function turnOf(run: ProgramContext<WorkflowState>, retry: RetryPolicy): WorkflowTurn<unknown> {
  const { conversationId, runId, userId, input, params = {}, context, signal } = run;
  const { stage, data, results, messages, current } = run.programState;
  const generate = (request: GenerateRequest) => run.generate({ ...request, purpose: stage ?? 'workflow' });
  return {
    ...{ conversationId, runId, userId, input, params, context, stage, signal, generate },
    state: data,
    results: new Map(results.map(({ key, result }) => [key, result])),
    history: messages.slice(0, -current),
    steering: messages
      .slice(-current)
      .filter(({ role }) => role === 'user')
      .slice(1)
      .map(textOf),
    tools: run.toolSpecs().filter(({ name }) => run.tools.get(name)?.plugin !== BUILT_IN),
    maxRounds: run.runState.setup.maxRounds,
    toolErrors: run.runState.toolErrors,
    toolRefusals: run.runState.toolRefusals,
    generateObject: (request) => generateObject(request, generate, retry) as never,
  };
}

async function generateObject(
  { schema: given, ...request }: GenerateRequest & { schema: Schema },
  generate: WorkflowTurn<unknown>['generate'],
  { maxOutputAttempts }: RetryPolicy,
) {
  const schema = await compileSchema(given, 'The schema');
  const question = `${request.prompt}\n\n${DEFAULT_PROMPTS.output(schema.json)}`;
  let prompt = question;
  for (let attempt = 1; ; attempt++) {
    const text = await generate({ ...request, prompt });
    try {
      return await readOutput(text, 'stop', schema);
    } catch (error) {
      const { message } = error as AgentError;
      if (attempt >= maxOutputAttempts) {
        throw new AgentError('OUTPUT_INVALID', `The model's reply was still wrong after ${attempt} tries: ${message}`, {
          cause: { text },
        });
      }
      prompt = `${question}\n\nYou replied:\n${text}\n\n${DEFAULT_PROMPTS.invalidOutput(message)}`;
    }
  }
}

/** The calls and the answer are an assistant's message, so that a workflow's history reads like any other. */
function factOf(move: WorkflowMove<unknown>, from: string | undefined): StageFact {
  const { stage, data, set, calls = [], answer, error } = move;
  const keys = calls.map(({ key }) => key);
  if (new Set(keys).size < keys.length) throw invalidOptions('The calls of one move need different keys.');
  const content: AssistantPart[] = answer
    ? [{ type: 'text', text: answer.text }]
    : calls.map(({ toolName, input }) => ({
        type: 'tool-call',
        id: newShortId(),
        toolName: toolNameFor(toolName),
        input: toJson(input) as JsonObject,
      }));
  const json = (value: unknown) => (value === undefined ? undefined : toJson(value));
  return {
    type: 'stage',
    stage,
    from,
    data: json(data),
    message: content.length > 0 ? { role: 'assistant', content, provider: 'workflow' } : undefined,
    error: error && errorInfo(error),
    internal: {
      patch: json(set) as JsonObject | undefined,
      keys: keys.length > 0 ? keys : undefined,
      output: json(answer?.output),
    },
  };
}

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
