import { servesOpenAI } from '../provider-rules.js';

/** The ways in which chat-completions servers differ. */
export interface Dialect {
  /** The key of `providerOptions` whose fields are added to the request body, beside `openaiCompatible`. */
  name: string;
  /**
   * `as-received` sends reasoning back in the field that it came in. `always` puts `reasoning_content` on every
   * assistant message, as DeepSeek demands. `never` is for servers that refuse it.
   */
  reasoningBack: 'as-received' | 'always' | 'never';
  /** The server's own support for structured output. The prompt asks for the schema in any case. */
  structuredOutput: 'json_schema' | 'json_object' | 'none';
  /** Whether the model can still call tools under a `response_format`. Servers that enforce it by grammar cannot. */
  structuredOutputWithTools: boolean;
  /** The `content` of an assistant message that has calls and no text. */
  contentBesideCalls: string | null;
  maxTokensField: 'max_tokens' | 'max_completion_tokens';
  /** Whether to ask for usage with `stream_options`. */
  includeUsage: boolean;
  /** Whether `tool_choice: 'none'` is obeyed. If not, the tools are left out of such a request. */
  obeysToolChoice: boolean;
  /** Whether the model takes the images that tools return. If not, it is told that there was one. */
  takesToolImages: boolean;
  /** Whether one message may hold several calls. If not, each is sent in a message of its own, before its result. */
  parallelCalls: boolean;
  /** False if the server may turn schemas into grammars, which cannot hold every pattern or reference. */
  takesAnySchema: boolean;
  /** Whether to ask the server for the model's window. */
  tellsWindow: boolean;
  /** Tool names that the server refuses. Such a tool gets another name on the wire only. */
  reservedToolNames: readonly string[];
  /** Whether `insufficient_quota` is a per-minute throttle, and so worth retrying. */
  quotaIsThrottle: boolean;
  /** Whether Claude is sent `cache_control`, without which it caches nothing. Gateways pass it on or ignore it. */
  passesCacheMarks: boolean;
}

const COMMON: Dialect = {
  name: 'openaiCompatible',
  reasoningBack: 'as-received',
  structuredOutput: 'json_schema',
  structuredOutputWithTools: false,
  contentBesideCalls: null,
  maxTokensField: 'max_tokens',
  includeUsage: true,
  obeysToolChoice: true,
  takesToolImages: true,
  parallelCalls: true,
  takesAnySchema: false,
  tellsWindow: true,
  reservedToolNames: [],
  quotaIsThrottle: false,
  passesCacheMarks: true,
};

const HOSTED: Dialect = { ...COMMON, takesAnySchema: true, tellsWindow: false };

export const DIALECTS = {
  common: COMMON,
  openai: { ...HOSTED, name: 'openai', structuredOutputWithTools: true, maxTokensField: 'max_completion_tokens' },
  deepseek: {
    ...HOSTED,
    name: 'deepseek',
    reasoningBack: 'always',
    structuredOutput: 'json_object',
    takesToolImages: false,
  },
  // DashScope refuses JSON mode while thinking is on, and many of its models think by default.
  dashscope: {
    ...HOSTED,
    name: 'dashscope',
    structuredOutput: 'none',
    reservedToolNames: ['search'],
    quotaIsThrottle: true,
  },
  // Ark is reported to take empty or absent content for a missing parameter.
  ark: { ...HOSTED, name: 'ark', contentBesideCalls: '(calling tools)' },
  openrouter: { ...COMMON, name: 'openrouter' },
  ollama: { ...COMMON, name: 'ollama', obeysToolChoice: false },
} satisfies Record<string, Dialect>;

/** A known provider's URL gets its dialect without a preset. */
export function dialectAt(hostname: string): Dialect {
  if (/(^|\.)deepseek\.com$/.test(hostname)) return DIALECTS.deepseek;
  if (/(^|\.)(dashscope[\w-]*|maas)\.aliyuncs\.com$/.test(hostname)) return DIALECTS.dashscope;
  if (/^ark\..*\.(volces|bytepluses)\.com$/.test(hostname)) return DIALECTS.ark;
  if (/(^|\.)openrouter\.ai$/.test(hostname)) return DIALECTS.openrouter;
  return servesOpenAI(hostname) ? DIALECTS.openai : COMMON;
}

const ALIAS_SUFFIX = '__tool';

export function toWireName(toolName: string, { reservedToolNames }: Dialect): string {
  return reservedToolNames.includes(toolName) ? toolName + ALIAS_SUFFIX : toolName;
}

export function fromWireName(wireName: string, { reservedToolNames }: Dialect): string {
  return reservedToolNames.find((name) => name + ALIAS_SUFFIX === wireName) ?? wireName;
}
