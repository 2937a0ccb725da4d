import type { Price } from 'agentx-ts';

/** In the order in which the environment is searched. A new one goes last, so that no environment changes its provider. */
export const PROVIDER_NAMES = ['openai', 'deepseek', 'dashscope', 'ark', 'ollama', 'anthropic'] as const;

export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const WIRE_NAMES = ['chat', 'responses'] as const;

export const BACKEND_NAMES = ['bubblewrap', 'docker', 'local'] as const;

export const DEFAULT_DB = 'agentx.db';

/** The flags that commands share, as commander names them. */
export interface Flags {
  db: string;
  json?: boolean;
  agent?: string;
  mcp?: string;
  sandbox?: boolean;
  sandboxDir?: string;
  sandboxBackend?: (typeof BACKEND_NAMES)[number];
  knowledge?: boolean;
  knowledgeDb?: string;
  namespace?: string;
  embeddingModel?: string;
  embeddingUrl?: string;
  user?: string;
  admin?: boolean;
  conversation?: string;
  provider?: ProviderName;
  model?: string;
  baseUrl?: string;
  apiKey?: string;
  wire?: (typeof WIRE_NAMES)[number];
  price?: Price;
  contextWindow?: number;
  instructions?: string;
  maxRounds?: number;
  maxCost?: number;
}

export function accessOf({ user, admin }: Flags) {
  return { userId: user, admin };
}

export function limitsOf({ maxCost }: Flags) {
  return maxCost === undefined ? undefined : { cost: maxCost };
}

/** The command that resumes a conversation with the same agent, store and owner. A URL can hold a password, so is left out. */
export function resumeCommand(conversationId: string, flags: Flags): string {
  const { db } = flags;
  const shown = (target?: string) => (target?.includes('://') ? '<url>' : target);
  const given = {
    '--agent': flags.agent,
    '--mcp': flags.mcp,
    '--sandbox': flags.sandbox,
    '--sandbox-dir': flags.sandboxDir,
    '--sandbox-backend': flags.sandboxBackend,
    '--knowledge': flags.knowledge,
    '--knowledge-db': shown(flags.knowledgeDb),
    '--namespace': flags.namespace,
    '--embedding-model': flags.embeddingModel,
    '--embedding-url': shown(flags.embeddingUrl),
    '--price': flags.price && Object.values(flags.price).join(),
    '--user': flags.user,
    '--db': db === DEFAULT_DB ? undefined : shown(db),
  };
  const wordsOf = ([flag, value]: [string, unknown]) => (typeof value === 'string' ? [flag, value] : [flag]);
  const words = [
    conversationId,
    ...Object.entries(given)
      .filter(([, value]) => value)
      .flatMap(wordsOf),
  ];
  const quoted = words.map((word) => (/^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`));
  return `agentx resume ${quoted.join(' ')}`;
}
