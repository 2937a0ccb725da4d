import {
  type CallOptions,
  type Input,
  type Needed,
  type OptionsOf,
  type Schema,
  type Tools,
  tool,
  type WithKeys,
  Workflow,
  type WorkflowOptions,
  type WorkflowTurn,
} from 'agentx-ts';
import { checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { type ConfigSource, invalidConfig } from '../config-text.js';
import { withoutOwn } from '../own-options.js';
import { type ChainConfig, CONFIG, issuesOfNames, issuesOfValues, parseChainConfig, WHAT } from './config.js';
import { servicesFrom } from './decorators.js';
import {
  APPROVAL_TOOL,
  CHAIN_PROMPTS,
  type ChainOutput,
  type ChainSetup,
  type ChainState,
  DEFAULT_INPUT,
  diagramOfChain,
  nextOfChain,
} from './machine.js';
import { keywordRecogniser, modelRecogniser, type Recogniser } from './recognisers.js';
import { type Service, toolsOf } from './services.js';

type Loaded = ConfigSource<ChainConfig> | undefined;

export interface IntentChainOptions<Context = unknown>
  extends Omit<WorkflowOptions<Context>, 'tools' | 'subagents' | 'askUser'> {
  /** From `service()`, or instances of classes with `@AgentTool`. */
  services: readonly object[];
  /** The config, or a function that loads it for each run. With `'automatic'`, the model writes one from the input. */
  config:
    | 'automatic'
    | ConfigSource<ChainConfig>
    | ((run: Pick<WorkflowTurn<unknown, Context>, 'userId' | 'params' | 'context'>) => Loaded | PromiseLike<Loaded>);
  /** In automatic mode, pauses for a person to approve or edit the config. Default false. */
  approveConfig?: boolean;
  /** Default: `modelRecogniser()` if there is a model, and otherwise `keywordRecogniser()`. */
  recogniser?: Recogniser;
  /** The intent to run when none matches. Without one the result lists the intents. */
  fallback?: string;
  prompts?: Partial<typeof CHAIN_PROMPTS>;
}

const OWN_KEYS: KeysOf<Omit<IntentChainOptions, keyof WorkflowOptions>> = {
  services: true,
  config: true,
  approveConfig: true,
  recogniser: true,
  fallback: true,
  prompts: true,
};

/** Recognises what a message asks for, and calls that intent's methods in order. */
export class IntentChain<
  Context = unknown,
  Keys extends keyof IntentChainOptions<Context> = 'context',
> extends Workflow<ChainState, ChainOutput, Context, Keys & 'context'> {
  readonly #defaultInput: string | undefined;

  constructor(options: IntentChainOptions<Context> & WithKeys<Keys>) {
    const others = withoutOwn('IntentChain', options, OWN_KEYS, ['tools', 'definition']);
    checkKeys("IntentChain's prompts", options.prompts, CHAIN_PROMPTS);
    const {
      config,
      model,
      fallback,
      approveConfig = false,
      recogniser = model ? modelRecogniser() : keywordRecogniser(),
    } = options;
    const services = servicesFrom(options.services);
    const isAutomatic = config === 'automatic';
    if (isAutomatic && !model) throw invalidOptions("config: 'automatic' needs a model.");
    if (isAutomatic ? fallback !== undefined : approveConfig)
      throw invalidOptions("approveConfig is only for config: 'automatic', and fallback only for the others.");
    const fixed = isAutomatic || typeof config === 'function' ? undefined : checked(config, services, fallback);
    const load = typeof config === 'function' ? config : fixed && (() => fixed);
    const setup: ChainSetup<Context> = {
      services,
      load,
      recogniser,
      fallback,
      approveConfig,
      prompts: { ...CHAIN_PROMPTS, ...options.prompts },
    };

    super({
      name: fixed?.agentId,
      description: fixed && `${fixed.agentName ?? 'It'} can: ${Object.keys(fixed.agentStepListMap).join('; ')}.`,
      ...others,
      tools: toolsOf(services),
      definition: {
        outputIsRecord: true,
        diagram: diagramOfChain(options.approveConfig),
        next: (turn) => nextOfChain(setup, turn),
        tools: approveConfig ? approvalTool(services) : undefined,
      },
    });
    this.#defaultInput = typeof config === 'function' ? DEFAULT_INPUT : fixed?.question;
  }

  /** Without an input, it takes the config's `question`. So do `stream` and `start`, given an empty one. */
  override call<Output extends Schema | undefined = undefined>(
    input: Input = '',
    ...options: OptionsOf<CallOptions<Context, Output>, Needed<Context, Keys & 'context'>>
  ) {
    return super.call<Output>(input, ...options);
  }

  /** Its steps are fixed, so a message could only be ignored. */
  override async steer(): Promise<void> {
    throw invalidOptions('A chain cannot be steered. Stop it, or send a new message when it has ended.');
  }

  protected override messageFor(input: Input = '', params: CallOptions['params']) {
    return super.messageFor(input || (this.#defaultInput ?? ''), params);
  }
}

function checked(source: ConfigSource<ChainConfig>, services: Service[], fallback: string | undefined): ChainConfig {
  const config = parseChainConfig(source);
  const issues = issuesOfNames(config, services);
  if (fallback !== undefined && !Object.hasOwn(config.agentStepListMap, fallback)) {
    issues.push({ path: ['agentStepListMap'], message: `It lacks the fallback, "${fallback}"` });
  }
  if (issues.length > 0) throw invalidConfig(WHAT, issues);
  return config;
}

/** Its schema refuses a person's wrong edit while the pause is still open. */
function approvalTool(services: Service[]): Tools {
  const inputSchema = CONFIG.superRefine(async (config, ctx) => {
    const issues = [...issuesOfNames(config, services), ...(await issuesOfValues(config, services, () => []))];
    for (const issue of issues) ctx.addIssue({ code: 'custom', ...issue });
  });
  return {
    [APPROVAL_TOOL]: tool({
      inputSchema,
      needsApproval: true,
      replay: 'safe',
      ignoresToolParams: true,
      execute: (config) => config,
    }),
  };
}
