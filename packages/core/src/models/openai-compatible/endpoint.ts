import type { Agent, IncomingMessage, RequestOptions, request } from 'node:http';
import { urlToHttpOptions } from 'node:url';
import { getProxyForUrl } from 'proxy-from-env';
import { AgentError, messageOf } from '../../errors.js';
import { printableUrl } from '../classify.js';

/** Posts to one URL, on kept-alive connections, through HTTPS_PROXY where the environment says so. */
export class Endpoint {
  /** The URL as errors name it. */
  readonly name: string;

  readonly #request: typeof request;
  readonly #headers: string[];
  readonly #options: RequestOptions;
  readonly #proxyUrl: string;
  #proxy: Promise<Agent> | undefined;

  constructor(url: URL, headers: Record<string, string>) {
    const isSecure = url.protocol === 'https:';
    const { protocol, hostname, port, path, auth } = urlToHttpOptions(url);
    this.name = printableUrl(url);
    // An `import` of these would also load Node's fetch, which takes longer than the first request.
    this.#request = process.getBuiltinModule(isSecure ? 'node:https' : 'node:http').request;
    this.#options = { protocol, hostname, port, path, method: 'POST' };
    const basic = auth && { authorization: `Basic ${Buffer.from(auth).toString('base64')}` };
    const named = Object.entries({ host: url.host, ...basic, ...headers }).map(
      ([name, value]) => [name.toLowerCase(), value] as const,
    );
    // As a flat list they are written as they are, without being checked and copied one by one.
    this.#headers = [...new Map(named)].flat();
    // Plain HTTP is a model server on this machine or network, which a proxy could not reach.
    this.#proxyUrl = isSecure ? getProxyForUrl(url.href) : '';
  }

  /** Resolves when the headers have come. Aborting destroys the connection, also while the body is being read. */
  async post(body: Buffer, signal: AbortSignal): Promise<IncomingMessage> {
    const agent = this.#proxyUrl ? await this.#proxyAgent() : undefined;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const headers = [...this.#headers, 'content-length', String(body.length)];
      const request = this.#request({ ...this.#options, headers, agent }, (response) => {
        // The pool's idle timer would be restarted by every delta. It is set again when the connection goes back.
        response.socket.setTimeout(0);
        resolve(response);
      });
      // Node's own `signal` option costs more than the rest of the request's set-up.
      signal.addEventListener('abort', () => request.destroy());
      request.on('error', (cause) => {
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
