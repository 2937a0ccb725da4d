export const PROVIDER_NAMES = ['openai', 'deepseek', 'dashscope', 'ark', 'ollama'] as const;

export type ProviderName = (typeof PROVIDER_NAMES)[number];

/** The flags that commands share, as commander names them. */
export interface Flags {
  db: string;
  json?: boolean;
  agent?: string;
  user?: string;
  admin?: boolean;
  conversation?: string;
  provider?: ProviderName;
  model?: string;
  baseUrl?: string;
  apiKey?: string;
  instructions?: string;
  maxRounds?: number;
}

export function accessOf({ user, admin }: Flags) {
  return { userId: user, admin };
}
