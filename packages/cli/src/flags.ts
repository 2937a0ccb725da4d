export const PROVIDER_NAMES = ['openai', 'deepseek', 'dashscope', 'ark', 'ollama'] as const;

export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const DEFAULT_DB = 'agentx.db';

/** The flags that commands share, as commander names them. */
export interface Flags {
  db: string;
  json?: boolean;
  agent?: string;
  mcp?: string;
  user?: string;
  admin?: boolean;
  conversation?: string;
  provider?: ProviderName;
  model?: string;
  baseUrl?: string;
  apiKey?: string;
  contextWindow?: number;
  instructions?: string;
  maxRounds?: number;
}

export function accessOf({ user, admin }: Flags) {
  return { userId: user, admin };
}

/** The command that resumes a conversation with the same agent, store and owner. A URL can hold a password, so is left out. */
export function resumeCommand(conversationId: string, { agent, mcp, user, db }: Flags): string {
  const shownDb = db.includes('://') ? '<url>' : db;
  const given = { '--agent': agent, '--mcp': mcp, '--user': user, '--db': db === DEFAULT_DB ? undefined : shownDb };
  const words = [conversationId, ...Object.entries(given).flatMap(([flag, value]) => (value ? [flag, value] : []))];
  const quoted = words.map((word) => (/^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`));
  return `agentx resume ${quoted.join(' ')}`;
}
