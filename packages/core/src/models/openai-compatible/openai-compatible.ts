import { invalidOptions } from '../../errors.js';
import type { JsonObject } from '../../json.js';
import { checkCounts } from '../../limits.js';
import { classifyFailure } from '../classify.js';
import type { Model } from '../model.js';
import { isDeepSeek } from '../provider-rules.js';
import { ChunkReader } from './chunk-reader.js';
import { type Dialect, dialectAt } from './dialect.js';
import { Endpoint } from './endpoint.js';
import { RequestEncoder } from './request-body.js';
import { type ResponseSource, readResponse } from './response.js';

export interface OpenAICompatibleOptions {
  /** The URL that `/chat/completions` is added to, such as `http://localhost:8000/v1`. */
  baseURL: string;
  model: string;
  apiKey?: string;
  /** In tokens. */
  contextWindow?: number;
  /** Set when the chat template opens the think block, so that only `</think>` appears in the reply. */
  startsInReasoning?: boolean;
  headers?: Record<string, string>;
  /** Fields added to every request. They are never stored. */
  extraBody?: JsonObject;
  /** Marks stored reasoning and signatures as this provider's. Default: the URL's host name. */
  provider?: string;
  /** Overrides what is assumed about the server. */
  dialect?: Partial<Dialect>;
}

/** Shorter keys are placeholders for local servers, and hiding them would garble error messages. */
const SHORTEST_REAL_KEY = 8;

/** A model behind a chat-completions endpoint. */
export function openaiCompatible(options: OpenAICompatibleOptions): Model {
  const { model: modelId, contextWindow, startsInReasoning } = options;
  const apiKey = options.apiKey?.trim();
  if (!modelId) throw invalidOptions('openaiCompatible needs the name of a model.');
  checkCounts({ contextWindow });

  const url = completionsUrl(options.baseURL);
  const dialect: Dialect = {
    ...dialectAt(url.hostname),
    ...(isDeepSeek(modelId) && { reasoningBack: 'always', structuredOutput: 'json_object', takesToolImages: false }),
    ...options.dialect,
  };
  const encoder = new RequestEncoder(modelId, dialect, options.extraBody);
  const endpoint = new Endpoint(url, {
    'content-type': 'application/json',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    ...options.headers,
  });
  const source: ResponseSource = {
    name: endpoint.name,
    failure: (body, response) =>
      classifyFailure({
        source: endpoint.name,
        status: response?.statusCode,
        headers: response?.headers,
        // Providers quote a key that they refuse, and errors are stored.
        body: apiKey && apiKey.length >= SHORTEST_REAL_KEY ? body.replaceAll(apiKey, '[key]') : body,
        quotaIsThrottle: dialect.quotaIsThrottle,
      }),
  };

  return {
    provider: options.provider ?? url.hostname,
    modelId,
    contextWindow,
    startsInReasoning,
    async stream(request, emit, signal) {
      const response = await endpoint.post(encoder.encode(request), signal);
      await readResponse(response, new ChunkReader(dialect, emit), source);
    },
  };
}

function completionsUrl(baseURL: string): URL {
  const url = URL.canParse(baseURL) ? new URL(baseURL) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw invalidOptions('baseURL must be an http:// or https:// URL, such as https://host/v1.');
  }
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '/chat/completions');
  return url;
}
