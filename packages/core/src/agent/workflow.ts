import { type AiSdkModel, toModel } from '../models/ai-sdk.js';
import type { Model } from '../models/model.js';
import { type RetryOptions, retryPolicy } from '../models/retry.js';
import type { Diagram, WorkflowDefinition } from '../programs/workflow/definition.js';
import { workflowProgram } from '../programs/workflow/program.js';
import { checkKeys, type KeysOf, keysOf, type WithKeys } from '../values/checks.js';
import { AgentError, invalidOptions } from '../values/errors.js';
import type { Input } from '../values/input.js';
import type { UserMessage } from '../values/messages.js';
import { AGENT_KEYS } from './agent-options.js';
import { type AgentOptions, BaseAgent } from './base-agent.js';
import type { CallOptions } from './call-options.js';
import type { KnownTool, Needed } from './typing.js';

export interface WorkflowOptions<Context = unknown> extends AgentOptions<Context> {
  /** For the workflow's own requests. */
  model?: Model | AiSdkModel;
  /** Set to false for a single attempt. */
  retry?: RetryOptions | false;
}

const KEYS: KeysOf<WorkflowOptions & { definition: unknown }> = {
  ...AGENT_KEYS,
  ...keysOf('model', 'retry', 'definition'),
};

/** Runs like an agent, but your code chooses each move, and not a model. agentx-ts/workflow has the ready-made kinds. */
export class Workflow<
  State extends object = Record<string, unknown>,
  Output = unknown,
  Context = unknown,
  Keys extends keyof WorkflowOptions | 'definition' = 'context',
> extends BaseAgent<Context, Output, KnownTool, Needed<Context, Keys>> {
  override readonly diagram: Diagram | undefined;

  constructor(
    options: WorkflowOptions<Context> & { definition: WorkflowDefinition<State, Output, Context> } & WithKeys<Keys>,
  ) {
    checkKeys('Workflow', options, KEYS);
    const definition = options.definition as WorkflowDefinition<unknown, unknown>;
    if (typeof definition?.next !== 'function') throw invalidOptions("A workflow's definition needs a next function.");
    const model = options.model === undefined ? undefined : toModel(options.model);
    super(options, workflowProgram(definition, model, retryPolicy(options.retry)));
    this.diagram = options.definition.diagram;
  }

  protected override messageFor(input: Input, params: CallOptions['params']): UserMessage {
    const message = super.messageFor(input, params);
    if (message.content.every(({ type }) => type === 'text')) return message;
    throw new AgentError('INVALID_INPUT', `The workflow ${this.name} takes text only, and the message has a file.`);
  }
}
