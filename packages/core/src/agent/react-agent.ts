import type { Tools } from '../extensions/tool.js';
import { type AiSdkModel, toModel } from '../models/ai-sdk.js';
import { type Model, type ModelSettings, mergeSettings, SETTING_KEYS } from '../models/model.js';
import { type RetryOptions, retryPolicy } from '../models/retry.js';
import { DEFAULT_PROMPTS, type Prompts } from '../programs/prompts.js';
import { type CompactionOptions, compactionConfig } from '../programs/react/compaction/options.js';
import type { ReactConfig } from '../programs/react/config.js';
import { reactProgram } from '../programs/react/program.js';
import { checkCounts, checkKeys, type KeysOf, keysOf, type WithKeys, withDefaults } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { AGENT_KEYS } from './agent-options.js';
import { type AgentOptions, BaseAgent } from './base-agent.js';
import type { KnownTools, Needed } from './typing.js';

export interface ReactAgentOptions<Context = unknown> extends AgentOptions<Context>, ModelSettings {
  /** `anthropic(...)`, `openai(...)`, `openaiCompatible(...)`, a preset, or any AI SDK model. */
  model: Model | AiSdkModel;
  /** Tried in order when the model before has failed for good. The run then stays with the one that answered. */
  fallbackModels?: readonly (Model | AiSdkModel)[];
  /** The system prompt. Keep it constant so that provider caches hit, and put what changes in `params`. */
  instructions?: string;
  /** After this many rounds, open calls are skipped and one last request, with tools off, gives the answer. Default 100. */
  maxRounds?: number;
  /** Set to false for a single attempt. */
  retry?: RetryOptions | false;
  /** Keeps a long conversation within the model's window. On by default. */
  compaction?: CompactionOptions | false;
  prompts?: Partial<Prompts>;
}

const KEYS: KeysOf<ReactAgentOptions> = {
  ...AGENT_KEYS,
  ...SETTING_KEYS,
  ...keysOf('model', 'fallbackModels', 'instructions', 'maxRounds', 'retry', 'compaction', 'prompts'),
};

/** An agent that reasons and calls tools in rounds until it has an answer. */
export class ReactAgent<
  Context = unknown,
  ToolSet extends Tools<Context> = Tools<Context>,
  Keys extends keyof ReactAgentOptions = keyof ReactAgentOptions,
> extends BaseAgent<Context, undefined, KnownTools<ToolSet, Keys>, Needed<Context, Keys>> {
  constructor(options: ReactAgentOptions<Context> & { tools?: ToolSet } & WithKeys<Keys>) {
    super(options, reactProgram(configOf(options)));
  }
}

function configOf<Context>(options: ReactAgentOptions<Context>): ReactConfig {
  const { model, fallbackModels = [], instructions = '', maxRounds = 100, compaction = {} } = options;
  checkKeys('ReactAgent', options, KEYS);
  checkCounts({ maxRounds });
  if (typeof instructions !== 'string') throw invalidOptions('instructions must be a string.');
  return {
    instructions,
    models: [toModel(model), ...fallbackModels.map(toModel)],
    settings: mergeSettings(options, {}),
    maxRounds,
    retry: retryPolicy(options.retry),
    compaction: compaction ? compactionConfig(compaction) : undefined,
    prompts: withDefaults('prompts', options.prompts, DEFAULT_PROMPTS),
  };
}
