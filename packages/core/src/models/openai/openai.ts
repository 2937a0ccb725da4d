import { checkKeys, type KeysOf, keysOf } from '../../values/checks.js';
import { invalidOptions } from '../../values/errors.js';
import { isObject } from '../../values/json.js';
import { modelOn } from '../http/client.js';
import { addressOf, bearer, CLIENT_KEYS, type ClientOptions, Connection, checkIsOptions } from '../http/connection.js';
import { mustAskServer } from '../http/silent-overflow.js';
import type { Model } from '../model.js';
import { OPENAI_HOSTS, servesOpenAI } from '../provider-rules.js';
import { ResponseReader } from './reply-reader.js';
import { ResponsesEncoder, type ResponsesOptions } from './request-body.js';

export interface OpenAIOptions extends ClientOptions, ResponsesOptions {
  /** It ends in `/v1`. Default: OPENAI_BASE_URL, or else OpenAI's. The key defaults to OPENAI_API_KEY. */
  baseURL?: string;
}

const KEYS: KeysOf<OpenAIOptions> = { ...CLIENT_KEYS, reasoning: true };

const SERVICE = { name: 'openai', home: 'https://api.openai.com/v1', isOwnHost: OPENAI_HOSTS, path: 'responses' };

/** One of OpenAI's models, or any other behind the Responses API. */
export function openai(options: OpenAIOptions): Model {
  checkIsOptions('openai', options);
  checkKeys('openai', options, KEYS);
  if (!isObject(options.reasoning ?? {})) throw invalidOptions("reasoning must be such as { effort: 'low' }.");
  checkKeys('reasoning', options.reasoning, keysOf('effort', 'summary'));
  const { route, apiKey } = addressOf(options, SERVICE);
  const connection = new Connection({ ...options, apiKey }, { ...route, headers: bearer });
  const isOpenAI = servesOpenAI(route.base.hostname);
  const encoder = new ResponsesEncoder(options, isOpenAI);
  const asksServer = !isOpenAI && mustAskServer(route.base, options.contextWindow);
  return modelOn(connection, { encoder, Reader: ResponseReader, asksServer });
}
