import { checkChoice, checkKeys, type KeysOf, keysOf } from '../../values/checks.js';
import { modelOn } from '../http/client.js';
import { addressOf, CLIENT_KEYS, type ClientOptions, Connection, checkIsOptions } from '../http/connection.js';
import { mustAskServer } from '../http/silent-overflow.js';
import type { Model } from '../model.js';
import { isClaude } from '../provider-rules.js';
import { MessageReader } from './reply-reader.js';
import { type EncoderOptions, MessagesEncoder } from './request-body.js';

export interface AnthropicOptions extends ClientOptions, EncoderOptions {
  /** It ends in `/v1`. Default: ANTHROPIC_BASE_URL, or else Anthropic's. The key defaults to ANTHROPIC_API_KEY. */
  baseURL?: string;
}

const KEYS: KeysOf<AnthropicOptions> = { ...CLIENT_KEYS, ...keysOf('thinking', 'effort', 'cache') };

const SERVICE = {
  name: 'anthropic',
  home: 'https://api.anthropic.com/v1',
  isOwnHost: /^api\.anthropic\.com$/,
  path: 'messages',
};

/** Claude, or any other model behind the Messages API. */
export function anthropic(options: AnthropicOptions): Model {
  checkIsOptions('anthropic', options);
  checkKeys('anthropic', options, KEYS);
  checkChoice('cache', options.cache, ['5m', '1h', false]);
  checkChoice('effort', options.effort, ['low', 'medium', 'high', 'xhigh', 'max']);
  if (options.thinking !== undefined) {
    checkChoice('thinking.type', options.thinking.type ?? null, ['adaptive', 'enabled', 'disabled']);
    checkKeys('thinking', options.thinking, keysOf('type', 'budget_tokens', 'display'));
  }
  const { route, apiKey } = addressOf(options, SERVICE);
  const headers = (key: string | undefined) => ({ 'x-api-key': key, 'anthropic-version': '2023-06-01' });
  const connection = new Connection({ ...options, apiKey }, { ...route, headers });
  const encoder = new MessagesEncoder(options);
  const asksServer = !isClaude(options.model) && mustAskServer(route.base, options.contextWindow);
  return modelOn(connection, { encoder, Reader: MessageReader, asksServer });
}
