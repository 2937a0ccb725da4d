import type { Agent, IncomingMessage, RequestOptions, request } from 'node:http';
import { urlToHttpOptions } from 'node:url';
import { getProxyForUrl } from 'proxy-from-env';
import { MAX_VALUE_LENGTH } from '../../values/checks.js';
import { AgentError, messageOf } from '../../values/errors.js';
import { type Json, tryParseJson } from '../../values/json.js';
import { isClosedConnection, printableUrl } from '../classify.js';
import { USER_AGENT } from '../model.js';

/** Posts to one URL, on kept-alive connections, through HTTPS_PROXY where the environment says so. */
export class Endpoint {
  /** The URL as errors name it. */
  readonly name: string;

  readonly #base: URL;
  readonly #request: typeof request;
  readonly #headers: string[];
  readonly #options: RequestOptions;
  readonly #proxyUrl: string;
  #proxy: Promise<Agent> | undefined;

  /** `base` ends in a slash. */
  constructor(base: URL, relativePath: string, headers: Record<string, string | undefined>) {
    const url = new URL(`./${relativePath}${base.search}`, base);
    const isSecure = url.protocol === 'https:';
    const { protocol, hostname, port, path, auth } = urlToHttpOptions(url);
    this.name = printableUrl(url);
    this.#base = base;
    // An `import` of these would also load Node's fetch, which takes longer than the first request.
    this.#request = process.getBuiltinModule(isSecure ? 'node:https' : 'node:http').request;
    this.#options = { protocol, hostname, port, path, method: 'POST' };
    const basic = auth && { authorization: `Basic ${Buffer.from(auth).toString('base64')}` };
    const named = Object.entries({ host: url.host, 'user-agent': USER_AGENT, ...basic }).concat(
      Object.entries(headers).flatMap(([name, value]) => (value === undefined ? [] : [[name.toLowerCase(), value]])),
    );
    // As a flat list they are written as they are, without being checked and copied one by one.
    this.#headers = [...new Map(named)].flat();
    // Plain HTTP is a model server on this machine or network, which a proxy could not reach.
    this.#proxyUrl = isSecure ? getProxyForUrl(url.href) : '';
  }

  /** Resolves when the headers have come. Aborting destroys the connection, also while the body is being read. */
  async post(body: Buffer, signal: AbortSignal, overrides?: RequestOptions): Promise<IncomingMessage> {
    const agent = this.#proxyUrl ? await this.#proxyAgent() : undefined;
    signal.throwIfAborted();
    const headers = [...this.#headers, 'content-length', String(body.length)];
    return this.#send({ ...this.#options, ...overrides, headers, agent }, body, signal, true);
  }

  pathOf(relativePath: string): string {
    const { pathname, search } = new URL(relativePath, this.#base);
    return pathname + (search || this.#base.search);
  }

  /** Gets another path of the same server, or posts `body` to it. Undefined if it has no such JSON. Rejects if it is down. */
  async fetchJson(relativePath: string, timeoutMs: number, body?: Json): Promise<Json | undefined> {
    const options = { path: this.pathOf(relativePath), method: body ? 'POST' : 'GET' };
    const bytes = Buffer.from(body ? JSON.stringify(body) : '');
    const response = await this.post(bytes, AbortSignal.timeout(timeoutMs), options);
    const text = await readText(response, MAX_VALUE_LENGTH);
    const { statusCode = 0, complete } = response;
    if (statusCode >= 500 || !complete) throw new Error(`${relativePath} could not be read.`);
    return statusCode === 200 ? tryParseJson(text) : undefined;
  }

  #send(options: RequestOptions, body: Buffer, signal: AbortSignal, mayResend: boolean): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      let isAnswered = false;
      const request = this.#request(options, (response) => {
        isAnswered = true;
        // The pool's idle timer would be restarted by every delta. It is set again when the connection goes back.
        response.socket.setTimeout(0);
        resolve(response);
      });
      // Node's own `signal` option costs more than the rest of the request's set-up.
      signal.addEventListener('abort', () => request.destroy());
      request.on('error', (cause) => {
        // llama.cpp offers to keep a connection, and closes it after each stream. The request never reached it.
        const wasStale = request.reusedSocket && !isAnswered && !signal.aborted && isClosedConnection(cause);
        if (wasStale && mayResend) {
          resolve(this.#send({ ...options, agent: options.agent ?? false }, body, signal, false));
          return;
        }
        const message = `Could not reach ${this.name}: ${messageOf(cause)}\nCheck the URL and the network.`;
        reject(new AgentError('MODEL_UNAVAILABLE', message, { cause }));
      });
      request.end(body);
    });
  }

  #proxyAgent(): Promise<Agent> {
    this.#proxy ??= import('https-proxy-agent').then(
      ({ HttpsProxyAgent }) => new HttpsProxyAgent(this.#proxyUrl, { keepAlive: true }),
    );
    return this.#proxy;
  }
}

/** As much of a body as arrives, up to about `enough` characters: an error's status matters even if the connection breaks. */
export function readText(response: IncomingMessage, enough: number): Promise<string> {
  return new Promise((resolve) => {
    let text = '';
    response.setEncoding('utf8').on('data', (piece: string) => {
      text += piece;
      if (text.length > enough) response.destroy();
    });
    response.on('close', () => resolve(text));
  });
}
