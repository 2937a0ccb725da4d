import { ark, dashscope, deepseek, type Model, ollama, openaiCompatible, type PresetOptions } from 'agentx-ts';
import { usageError } from './exit.js';
import { type Flags, PROVIDER_NAMES, type ProviderName } from './flags.js';

const openai = (options: PresetOptions) =>
  openaiCompatible({ ...options, baseURL: options.baseURL ?? 'https://api.openai.com/v1' });

const PROVIDERS: Record<ProviderName, { create(options: PresetOptions): Model; defaultModel?: string }> = {
  openai: { create: openai, defaultModel: 'gpt-4.1-mini' },
  deepseek: { create: deepseek, defaultModel: 'deepseek-flash' },
  dashscope: { create: dashscope, defaultModel: 'qwen-plus' },
  ark: { create: ark },
  ollama: { create: ollama },
};

export function namesModel({ provider, model, baseUrl, apiKey }: Flags): boolean {
  return Boolean(provider || model || baseUrl || apiKey);
}

/** The model that the flags or the environment name, if they name one. A key only goes to its own provider. */
export function findModel(flags: Flags): Model | undefined {
  const isInEnvironment = (name: ProviderName) => variable(name, 'API_KEY') ?? variable(name, 'BASE_URL');
  const isOtherServer = flags.baseUrl !== undefined && !flags.provider;
  const fromEnvironment = isOtherServer ? undefined : PROVIDER_NAMES.find(isInEnvironment);
  const provider = flags.provider ?? fromEnvironment ?? (flags.baseUrl || flags.apiKey ? 'openai' : undefined);
  if (!provider) return undefined;

  const { create, defaultModel } = PROVIDERS[provider];
  const model = flags.model ?? variable(provider, 'MODEL') ?? defaultModel;
  if (!model) throw usageError(`Name a model for ${provider} with --model or ${provider.toUpperCase()}_MODEL.`);
  const baseURL = flags.baseUrl ?? variable(provider, 'BASE_URL');
  return create({
    model,
    baseURL,
    contextWindow: flags.contextWindow,
    apiKey: flags.apiKey ?? (isOtherServer ? undefined : variable(provider, 'API_KEY')),
  });
}

export function requireModel(flags: Flags): Model {
  const model = findModel(flags);
  if (model) return model;
  throw usageError(
    'No model is set. Set OPENAI_API_KEY, DEEPSEEK_API_KEY, DASHSCOPE_API_KEY or ARK_API_KEY, or pass --base-url and ' +
      '--model. For a run of your own agent, pass its module as --agent. To try the runtime without one, run `agentx demo`.',
  );
}

function variable(provider: ProviderName, suffix: string): string | undefined {
  return process.env[`${provider.toUpperCase()}_${suffix}`] || undefined;
}
