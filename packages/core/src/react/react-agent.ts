import type { Page } from '../conversations/pages.js';
import { AgentError } from '../errors.js';
import type { Store } from '../journal/store.js';
import { isObject, toJson } from '../json.js';
import { checkCounts } from '../limits.js';
import { type AiSdkModel, aiSdkModel } from '../models/ai-sdk.js';
import { type Model, type ModelSettings, mergeSettings } from '../models/model.js';
import { type RetryOptions, retryPolicy } from '../models/retry.js';
import { createHost, type HostOptions } from '../run/host.js';
import { Runner } from '../run/runner.js';
import { reactProgram } from './program.js';
import { DEFAULT_PROMPTS, type Prompts } from './prompts.js';
import { listTraces, type Trace, type TraceOptions } from './traces.js';

export interface ReactAgentOptions<Context = unknown> extends HostOptions<Context>, ModelSettings {
  /** `openaiCompatible(...)`, a preset, or any AI SDK model. */
  model: Model | AiSdkModel;
  /** Tried in order when the model before has failed for good. The run then stays with the one that answered. */
  fallbackModels?: readonly (Model | AiSdkModel)[];
  /** The system prompt. Keep it constant so that provider caches hit, and put what changes in `params`. */
  instructions?: string;
  /** After this many rounds, open calls are skipped and one last request, with tools off, gives the answer. Default 100. */
  maxRounds?: number;
  /** Set to false for a single attempt. */
  retry?: RetryOptions | false;
  prompts?: Partial<Prompts>;
}

/** An agent that reasons and calls tools in rounds until it has an answer. */
export class ReactAgent<Context = unknown> extends Runner<Context> {
  readonly #store: Store;

  constructor(options: ReactAgentOptions<Context>) {
    const { model, fallbackModels = [], instructions = '', maxRounds: agentMaxRounds = 100 } = options;
    checkCounts({ maxRounds: agentMaxRounds });
    if (typeof instructions !== 'string') throw new AgentError('INVALID_OPTIONS', 'instructions must be a string.');

    const prompts = { ...DEFAULT_PROMPTS, ...options.prompts };
    const program = reactProgram(instructions.trim() ? instructions.toWellFormed() : undefined, {
      models: [toModel(model), ...fallbackModels.map(toModel)],
      retry: retryPolicy(options.retry),
      prompts,
    });
    const host = createHost(options, program);

    super(host, (call, { outputSchema }) => {
      const { maxRounds = agentMaxRounds } = call;
      checkCounts({ maxRounds });
      return {
        maxRounds: Number.isFinite(maxRounds) ? maxRounds : undefined,
        settings: toJson(mergeSettings(options, call)) as ModelSettings,
        output: outputSchema && { schema: outputSchema.json, prompt: prompts.output(outputSchema.json) },
      };
    });
    this.#store = host.store;
  }

  /** A conversation's model attempts and tool calls, oldest first, with each request rebuilt as it was sent. */
  listTraces(conversationId: string, options: TraceOptions = {}): Promise<Page<Trace>> {
    return listTraces(this.#store, conversationId, options);
  }
}

function toModel(model: Model | AiSdkModel): Model {
  if (typeof model === 'string' || (isObject(model) && 'doStream' in model)) return aiSdkModel(model as AiSdkModel);
  if (isObject(model) && typeof model.stream === 'function') return model as unknown as Model;
  throw new AgentError(
    'INVALID_OPTIONS',
    'model must be openaiCompatible(...), a preset, or an AI SDK language model.',
  );
}
