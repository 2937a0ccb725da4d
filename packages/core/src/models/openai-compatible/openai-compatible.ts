import { checkKeys, type KeysOf } from '../../values/checks.js';
import { messageOf } from '../../values/errors.js';
import { baseOf, bearer, CLIENT_KEYS, type ClientOptions, Connection } from '../http/connection.js';
import { checkFits, mustAskServer } from '../http/silent-overflow.js';
import type { Model } from '../model.js';
import { isDeepSeek } from '../provider-rules.js';
import { SMALLEST_WINDOW } from '../window.js';
import { ChunkReader } from './chunk-reader.js';
import { DIALECTS, type Dialect, dialectAt } from './dialect.js';
import { RequestEncoder } from './request-body.js';

export interface OpenAICompatibleOptions extends ClientOptions {
  /** The URL that `/chat/completions` is added to, such as `http://localhost:8000/v1`. */
  baseURL: string;
  /** Overrides what is assumed about the server. */
  dialect?: Partial<Dialect>;
}

const KEYS: KeysOf<OpenAICompatibleOptions> = { ...CLIENT_KEYS, dialect: true };

const PATH = 'chat/completions';
/** How Llama 3's template refuses a message with several calls. */
const SINGLE_CALLS_ONLY = /only supports single tool-calls/;

/** A model behind a chat-completions endpoint. */
export function openaiCompatible(options: OpenAICompatibleOptions): Model {
  const { model: modelId, contextWindow } = options;
  checkKeys('openaiCompatible', options, KEYS);
  checkKeys('dialect', options.dialect, DIALECTS.common);

  const base = baseOf(options.baseURL, PATH);
  const dialect: Dialect = {
    ...dialectAt(base.hostname),
    ...(isDeepSeek(modelId) && { reasoningBack: 'always', structuredOutput: 'json_object', takesToolImages: false }),
    ...options.dialect,
  };
  const connection = new Connection(options, {
    base,
    path: PATH,
    provider: base.hostname,
    headers: bearer,
    quotaIsThrottle: dialect.quotaIsThrottle,
  });
  const { server } = connection;
  const encoder = new RequestEncoder(modelId, dialect, options.extraBody);
  const asksServer = dialect.tellsWindow && (dialect.name === 'ollama' || mustAskServer(base, contextWindow));
  let { parallelCalls } = dialect;

  const send: Model['stream'] = async (request, emit, signal) => {
    const encode = () => encoder.encode(request, parallelCalls, emit);
    let body = encode();
    // No token is shorter than a byte.
    const traits = asksServer && body.length > SMALLEST_WINDOW ? await server.current() : server.known;
    if (parallelCalls && traits.parallelCalls === false) {
      parallelCalls = false;
      body = encode();
    }
    if (traits.dropsOverflow) await checkFits(connection, { request, body }, signal);
    await connection.exchange(body, new ChunkReader(dialect, emit), signal);
  };

  return {
    ...connection.identity,
    findContextWindow: asksServer ? connection.findContextWindow : undefined,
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
