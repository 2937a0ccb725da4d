import http, { type Agent, type IncomingMessage, type RequestOptions } from 'node:http';
import https from 'node:https';
import { urlToHttpOptions } from 'node:url';
import { getProxyForUrl } from 'proxy-from-env';
import { AgentError, messageOf } from '../../errors.js';
import { printableUrl } from '../classify.js';

/** Posts to one URL, on kept-alive connections, through HTTPS_PROXY where the environment says so. */
export class Endpoint {
  /** The URL as errors name it. */
  readonly name: string;

  readonly #client: typeof http | typeof https;
  readonly #options: RequestOptions;
  readonly #proxyUrl: string;
  #proxy: Promise<Agent> | undefined;

  constructor(url: URL, headers: Record<string, string>) {
    const isSecure = url.protocol === 'https:';
    const { protocol, hostname, port, path, auth } = urlToHttpOptions(url);
    this.name = printableUrl(url);
    this.#client = isSecure ? https : http;
    this.#options = { protocol, hostname, port, path, auth, method: 'POST', headers };
    // Plain HTTP is a model server on this machine or network, which a proxy could not reach.
    this.#proxyUrl = isSecure ? getProxyForUrl(url.href) : '';
  }

  /** Resolves when the headers have come. Aborting destroys the connection, also while the body is being read. */
  async post(body: Buffer, signal: AbortSignal): Promise<IncomingMessage> {
    const agent = this.#proxyUrl ? await this.#proxyAgent() : undefined;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const request = this.#client.request({ ...this.#options, agent }, resolve);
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
