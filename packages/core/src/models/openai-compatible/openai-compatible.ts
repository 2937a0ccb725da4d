import { checkCounts, checkKeys, type KeysOf, keysOf } from '../../values/checks.js';
import { invalidOptions, messageOf } from '../../values/errors.js';
import type { JsonObject } from '../../values/json.js';
import { classifyFailure } from '../classify.js';
import type { Model } from '../model.js';
import { isDeepSeek } from '../provider-rules.js';
import { SMALLEST_WINDOW } from '../window.js';
import { ChunkReader } from './chunk-reader.js';
import { DIALECTS, type Dialect, dialectAt } from './dialect.js';
import { Endpoint } from './endpoint.js';
import { RequestEncoder } from './request-body.js';
import { type ResponseSource, readResponse } from './response.js';
import { ServerTraits } from './server-traits.js';
import { checkFits } from './silent-overflow.js';

export interface OpenAICompatibleOptions {
  /** The URL that `/chat/completions` is added to, such as `http://localhost:8000/v1`. */
  baseURL: string;
  model: string;
  apiKey?: string;
  /** In tokens. Default: what the server or the catalogue says, or else what the first refusal shows. */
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

const KEYS: KeysOf<OpenAICompatibleOptions> = {
  ...keysOf('baseURL', 'apiKey', 'headers', 'extraBody', 'dialect'),
  ...keysOf('model', 'provider', 'contextWindow', 'startsInReasoning'),
};

/** Shorter keys are placeholders for local servers, and hiding them would garble error messages. */
const SHORTEST_REAL_KEY = 8;
const OLLAMA_PORT = '11434';
/** How Llama 3's template refuses a message with several calls. */
const SINGLE_CALLS_ONLY = /only supports single tool-calls/;

/** A model behind a chat-completions endpoint. */
export function openaiCompatible(options: OpenAICompatibleOptions): Model {
  const { model: modelId, contextWindow, startsInReasoning } = options;
  const apiKey = options.apiKey?.trim();
  checkKeys('openaiCompatible', options, KEYS);
  checkKeys('dialect', options.dialect, DIALECTS.common);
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

  const server = new ServerTraits(endpoint, modelId);
  // Ollama must be asked even if the window was given, since it would not refuse a request beyond its own.
  const isOllama = dialect.name === 'ollama' || url.port === OLLAMA_PORT;
  const asksServer = dialect.tellsWindow && (contextWindow === undefined || isOllama);
  let { parallelCalls } = dialect;

  const send: Model['stream'] = async (request, emit, signal) => {
    const encode = () => encoder.encode(request, parallelCalls);
    let body = encode();
    // No token is shorter than a byte.
    const traits = asksServer && body.length > SMALLEST_WINDOW ? await server.current() : server.known;
    if (parallelCalls && traits.parallelCalls === false) {
      parallelCalls = false;
      body = encode();
    }
    const { dropsOverflow, contextWindow: window } = traits;
    if (dropsOverflow && window) await checkFits(endpoint, { request, body, window }, signal);
    await readResponse(await endpoint.post(body, signal), new ChunkReader(dialect, emit), source);
  };

  return {
    provider: options.provider ?? url.hostname,
    modelId,
    contextWindow,
    startsInReasoning,
    findContextWindow: async () => (asksServer ? (await server.current()).contextWindow : undefined),
    async stream(request, emit, signal) {
      const wasParallel = parallelCalls;
      try {
        await send(request, emit, signal);
      } catch (error) {
        if (!wasParallel || !SINGLE_CALLS_ONLY.test(messageOf(error))) throw error;
        parallelCalls = false;
        await send(request, emit, signal);
      }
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
