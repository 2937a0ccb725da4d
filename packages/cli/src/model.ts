import {
  anthropic,
  ark,
  dashscope,
  deepseek,
  type Model,
  ollama,
  openai,
  openaiCompatible,
  type Price,
} from 'agentx-ts';
import { OPENAI_HOSTS } from '#core';
import { usageError } from './exit.js';
import { type Flags, PROVIDER_NAMES, type ProviderName } from './flags.js';

interface Client {
  create(options: { model: string; baseURL?: string; apiKey?: string; contextWindow?: number; price?: Price }): Model;
  defaultModel?: string;
}

const OPENAI_URL = 'https://api.openai.com/v1';

const CLIENTS: Record<ProviderName, Client> = {
  openai: {
    create: (options) => openaiCompatible({ ...options, baseURL: options.baseURL ?? OPENAI_URL }),
    // OpenAI's current models refuse tools on chat completions.
    defaultModel: 'gpt-4.1-mini',
  },
  deepseek: { create: deepseek, defaultModel: 'deepseek-flash' },
  dashscope: { create: dashscope, defaultModel: 'qwen-plus' },
  ark: { create: ark },
  ollama: { create: ollama },
  anthropic: { create: anthropic, defaultModel: 'claude-sonnet-5-5' },
};

const RESPONSES: Client = {
  // With no key at all, the client would take the one in the environment.
  create: (options) => openai({ ...options, apiKey: options.apiKey ?? '' }),
  defaultModel: 'gpt-6-luna',
};

export function namesModel({ provider, model, baseUrl, apiKey, wire }: Flags): boolean {
  return Boolean(provider || model || baseUrl || apiKey || wire);
}

/** The model that the flags or the environment name, if they name one. A key only goes to its own provider. */
export function findModel(flags: Flags): Model | undefined {
  const isOtherServer = flags.baseUrl !== undefined && !flags.provider;
  const provider = flags.provider ?? (isOtherServer ? 'openai' : impliedProvider(flags));
  if (!provider) return undefined;

  const baseURL = flags.baseUrl ?? variable(provider, 'BASE_URL');
  if (isOtherServer && isOpenAI(baseURL) && !flags.apiKey) {
    throw usageError('With --base-url, OpenAI gets a key only from --api-key or with --provider openai.');
  }
  const { create, defaultModel } = clientFor(provider, baseURL, flags);
  const model = flags.model ?? variable(provider, 'MODEL') ?? defaultModel;
  if (!model) throw usageError(`Name a model for ${provider} with --model or ${provider.toUpperCase()}_MODEL.`);
  return create({
    model,
    baseURL,
    contextWindow: flags.contextWindow,
    price: flags.price,
    apiKey: flags.apiKey ?? (isOtherServer ? undefined : variable(provider, 'API_KEY')),
  });
}

export function requireModel(flags: Flags): Model {
  const model = findModel(flags);
  if (model) return model;
  throw usageError(
    'No model is set. Set OPENAI_API_KEY, ANTHROPIC_API_KEY, DEEPSEEK_API_KEY, DASHSCOPE_API_KEY or ARK_API_KEY, or pass --base-url and ' +
      '--model. For a run of your own agent, pass its module as --agent. To try the runtime without one, run `agentx demo`.',
  );
}

function impliedProvider({ apiKey }: Flags): ProviderName | undefined {
  // Other programs set ANTHROPIC_BASE_URL for themselves, and a key in the flag may be another provider's.
  const isInEnvironment = (name: ProviderName) =>
    name === 'anthropic'
      ? !apiKey && variable(name, 'API_KEY')
      : (variable(name, 'API_KEY') ?? variable(name, 'BASE_URL'));
  const ofKey = apiKey?.startsWith('sk-ant-') ? 'anthropic' : 'openai';
  return PROVIDER_NAMES.find(isInEnvironment) ?? (apiKey ? ofKey : undefined);
}

function clientFor(provider: ProviderName, baseURL: string | undefined, { wire }: Flags): Client {
  if (provider === 'openai') return (wire ? wire === 'responses' : isOpenAI(baseURL)) ? RESPONSES : CLIENTS.openai;
  if (wire) throw usageError(`--wire is for openai and --base-url, and the provider here is ${provider}.`);
  return CLIENTS[provider];
}

function isOpenAI(baseURL = OPENAI_URL): boolean {
  return URL.canParse(baseURL) && OPENAI_HOSTS.test(new URL(baseURL).hostname);
}

function variable(provider: ProviderName, suffix: string): string | undefined {
  return process.env[`${provider.toUpperCase()}_${suffix}`] || undefined;
}
