import { checkCounts, type KeysOf, keysOf } from '../../values/checks.js';
import { AgentError, invalidOptions } from '../../values/errors.js';
import { contentHash, isObject, type JsonObject } from '../../values/json.js';
import type { Price } from '../../values/usage.js';
import { classifyFailure } from '../classify.js';
import { checkPrice } from '../cost.js';
import type { Model } from '../model.js';
import { Endpoint } from './endpoint.js';
import { type EventReader, type ResponseSource, readResponse } from './response.js';
import { ServerTraits } from './server-traits.js';

/** What every one of our own clients takes. */
export interface ClientOptions {
  model: string;
  apiKey?: string;
  /** In tokens. Default: what the server or the catalogue says, or else what the first refusal shows. */
  contextWindow?: number;
  /** Dollars a million tokens. Default: the catalogue's, if it has the model. */
  price?: Price;
  /** Set when the chat template opens the think block, so that only `</think>` appears in the reply. */
  startsInReasoning?: boolean;
  headers?: Record<string, string>;
  /** Fields added to every request. They are never stored. */
  extraBody?: JsonObject;
  /** Marks stored reasoning and signatures as this provider's. Default: from the URL's host name. */
  provider?: string;
}

export const CLIENT_KEYS: KeysOf<ClientOptions & { baseURL: string }> = {
  ...keysOf('baseURL', 'apiKey', 'headers', 'extraBody'),
  ...keysOf('model', 'provider', 'contextWindow', 'price', 'startsInReasoning'),
};

/** Where a wire's requests go, and how they show their key. */
export interface Route {
  base: URL;
  path: string;
  /** The default for the option of that name. */
  provider: string;
  headers(apiKey: string | undefined): Record<string, string | undefined>;
  quotaIsThrottle?: boolean;
  /** What to do about a 404. */
  ifMissing?: string;
}

/** Shorter keys are placeholders for local servers, and hiding them would garble error messages. */
const SHORTEST_REAL_KEY = 8;
const NO_KEY = 'No key was sent. Pass apiKey: one from the environment goes only to its own provider.';

/** A client's way to its server, whatever the wire. */
export class Connection {
  /** The members of a `Model` that only describe it. */
  readonly identity: Omit<Model, 'stream' | 'findContextWindow'>;
  readonly endpoint: Endpoint;
  readonly server: ServerTraits;
  readonly #source: ResponseSource;
  readonly #hasBrokenKey: boolean;

  constructor(
    options: ClientOptions,
    { base, path, provider, headers: headersFor, quotaIsThrottle, ifMissing }: Route,
  ) {
    const { model: modelId, contextWindow, price, startsInReasoning } = options;
    if (!modelId || typeof modelId !== 'string') throw invalidOptions('The option model must be the name of a model.');
    checkCounts({ contextWindow });
    checkPrice(price);

    const apiKey = options.apiKey?.trim() || undefined;
    this.#hasBrokenKey = /[^ -~]/.test(apiKey ?? '');
    const headers = { 'content-type': 'application/json', ...headersFor(apiKey), ...options.headers };
    // Providers count requests for each key and model.
    const rateLimitKey = contentHash(JSON.stringify([base, modelId, apiKey ?? options.headers]));
    this.identity = {
      provider: options.provider ?? provider,
      modelId,
      contextWindow,
      price,
      startsInReasoning,
      rateLimitKey,
    };
    this.endpoint = new Endpoint(base, path, headers);
    this.server = new ServerTraits(this.endpoint, modelId);
    const hasKey = apiKey !== undefined || options.headers !== undefined;
    const advice: Record<number, string | undefined> = { 401: hasKey ? undefined : NO_KEY, 404: ifMissing };
    this.#source = {
      name: this.endpoint.name,
      failure: (body, response) =>
        classifyFailure({
          source: this.endpoint.name,
          status: response?.statusCode,
          headers: response?.headers,
          // Providers quote a key that they refuse, and errors are stored.
          body: apiKey && apiKey.length >= SHORTEST_REAL_KEY ? body.replaceAll(apiKey, '[key]') : body,
          quotaIsThrottle,
          advice: advice[response?.statusCode ?? 0],
        }),
    };
  }

  /** Sends a request, and resolves once the reader has had the whole reply. */
  async exchange(body: Buffer, reader: EventReader, signal: AbortSignal): Promise<void> {
    if (this.#hasBrokenKey)
      throw new AgentError('MODEL_AUTH', 'apiKey has a character that no key has. Copy it again.');
    await readResponse(await this.endpoint.post(body, signal), reader, this.#source);
  }

  readonly findContextWindow = async () => (await this.server.current()).contextWindow;
}

/** A `baseURL` that ends in a slash, also if it was given with the wire's own `path`. */
export function baseOf(baseURL: string, path: string): URL {
  const url = URL.canParse(baseURL) ? new URL(baseURL) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw invalidOptions('baseURL must be an http:// or https:// URL, such as https://host/v1.');
  }
  url.pathname = url.pathname.replace(new RegExp(`(/${path})?/*$`), '/');
  return url;
}

/**
 * The address and key of a provider's own client, which default to its variables, such as OPENAI_API_KEY. That key goes
 * only to the provider or to the address in the environment, and never to another server that `baseURL` names.
 */
export function addressOf(
  options: { baseURL?: string; apiKey?: string; headers?: object },
  { name, home, isOwnHost, path }: { name: string; home: string; isOwnHost: RegExp; path: string },
): { route: Omit<Route, 'headers'>; apiKey: string | undefined } {
  const variable = (suffix: string) => process.env[`${name.toUpperCase()}_${suffix}`] || undefined;
  const usual = variable('BASE_URL') ?? home;
  const base = baseOf(options.baseURL ?? usual, path);
  // Anthropic's own SDK takes its address without the version.
  if (base.pathname === '/' || base.pathname.endsWith('/anthropic/')) base.pathname += 'v1/';
  const isHome = isOwnHost.test(base.hostname);
  const isUsual = isHome || (URL.canParse(usual) && new URL(usual).origin === base.origin);
  const apiKey = options.apiKey ?? (isUsual ? variable('API_KEY') : undefined);
  if (isHome && !apiKey && !options.headers) {
    throw invalidOptions(`${name} needs a key. Pass apiKey or set ${name.toUpperCase()}_API_KEY.`);
  }
  const ifMissing = isHome
    ? undefined
    : 'Check the URL and the model name. If the server has only chat completions, use openaiCompatible.';
  // One host can serve several wires, whose signatures and ids are not the same.
  return { route: { base, path, provider: `${base.hostname}/${path}`, ifMissing }, apiKey };
}

export function bearer(apiKey: string | undefined): Record<string, string | undefined> {
  return { authorization: apiKey && `Bearer ${apiKey}` };
}

/** The AI SDK has functions of the same names, which take the model's name alone. */
export function checkIsOptions(name: string, options: unknown): void {
  if (!isObject(options)) throw invalidOptions(`${name} takes an object, as in ${name}({ model: '…' }).`);
}
