import { type AiSdkModel, toModel } from '../models/ai-sdk.js';
import type { Model } from '../models/model.js';
import { type RetryOptions, retryPolicy } from '../models/retry.js';
import { generate } from '../programs/side-requests.js';
import type { WorkflowDefinition } from '../programs/workflow/definition.js';
import { type WorkflowState, workflowFolding } from '../programs/workflow/fold.js';
import { takeTurn } from '../programs/workflow/program.js';
import type { Program, Step } from '../runtime/run/program.js';
import { checkCounts } from '../values/checks.js';
import { AgentError, invalidOptions } from '../values/errors.js';
import type { Input } from '../values/input.js';
import { checkKeys, type KeysOf } from '../values/known-keys.js';
import type { UserMessage } from '../values/messages.js';
import type { HostOptions } from './agent-options.js';
import { Runner } from './base-agent.js';
import type { CallOptions } from './call-options.js';
import { HOST_KEYS } from './option-keys.js';
import type { Diagram } from './runnable.js';

export interface WorkflowOptions<Context = unknown> extends HostOptions<Context> {
  /** For the workflow's own requests. */
  model?: Model | AiSdkModel;
  /** Set to false for a single attempt. */
  retry?: RetryOptions | false;
}

const KEYS: KeysOf<WorkflowOptions & { definition: unknown }> = {
  ...HOST_KEYS,
  model: true,
  retry: true,
  definition: true,
};

/** Runs like an agent, but your code chooses each move, and not a model. agentx-ts/workflow has the ready-made kinds. */
export class Workflow<
  State extends object = Record<string, unknown>,
  Output = unknown,
  Context = unknown,
> extends Runner<Context, Output> {
  override readonly diagram: Diagram | undefined;

  constructor(options: WorkflowOptions<Context> & { definition: WorkflowDefinition<State, Output, Context> }) {
    super(options, workflowProgram(options.definition as WorkflowDefinition<unknown, unknown>, options));
    this.diagram = options.definition.diagram;
  }

  protected override messageFor(input: Input, params: CallOptions['params']): UserMessage {
    const message = super.messageFor(input, params);
    if (message.content.every(({ type }) => type === 'text')) return message;
    throw new AgentError('INVALID_INPUT', `The workflow ${this.name} takes text only, and the message has a file.`);
  }
}

function workflowProgram(
  definition: WorkflowDefinition<unknown, unknown>,
  options: Pick<WorkflowOptions, 'model' | 'retry'>,
): Program<WorkflowState> {
  checkKeys('Workflow', options, KEYS);
  if (typeof definition?.next !== 'function') throw invalidOptions("A workflow's definition needs a next function.");
  const model = options.model === undefined ? undefined : toModel(options.model);
  const retry = retryPolicy(options.retry);
  return {
    ...workflowFolding,
    isScripted: true,
    model,
    tools: definition.tools as Program<WorkflowState>['tools'],
    decide,
    perform: (_action, run) => takeTurn(run, definition, retry),
    generate: (run, request) => generate(run, { model, retry }, request),
    setup({ maxRounds }, { outputSchema }) {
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
