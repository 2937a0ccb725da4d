import { createHash } from 'node:crypto';
import { checkId, invalidOptions } from '#core';
import type { Identity, ServerOptions } from '../options.js';
import { Refusal } from '../refusal.js';

const MIN_KEY_LENGTH = 16;

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/.test(host);
}

export function keysIn({ apiKeys, adminKey }: ServerOptions): Record<string, Identity> {
  return { ...apiKeys, ...(adminKey !== undefined && { [adminKey]: { admin: true } }) };
}

/** Decides who gets in, and as whom. */
export class Gate {
  /** By hash, so that the time a look-up takes says nothing about a key. */
  readonly #keys = new Map<string, Identity>();

  constructor(private readonly options: ServerOptions) {
    for (const identity of Object.values(options.apiKeys ?? {})) checkId("An API key's userId", identity?.userId);
    for (const [key, identity] of Object.entries(keysIn(options))) {
      if (key.length < MIN_KEY_LENGTH)
        throw invalidOptions(`An API key must have at least ${MIN_KEY_LENGTH} characters.`);
      this.#keys.set(hashOf(key), identity);
    }
    const wrong = options.allowedOrigins?.find(
      (origin) => !URL.canParse(origin) || new URL(origin).origin !== origin || origin.includes('*'),
    );
    if (wrong !== undefined)
      throw invalidOptions(`allowedOrigins takes whole origins, such as https://app.example.com; not "${wrong}".`);
  }

  get authenticates(): boolean {
    return this.options.authenticate !== undefined || this.options.apiKeys !== undefined;
  }

  /** The Host check stops a web page from reaching a local server under its own name, and the Origin check under ours. */
  checkAddress({ url, headers }: Request): void {
    const { allowedHosts = [], allowedOrigins = [] } = this.options;
    const { host, hostname } = new URL(url);
    if (!isLoopback(hostname) && !allowedHosts.some((each) => each.toLowerCase() === hostname)) {
      throw new Refusal(
        403,
        'HOST_NOT_ALLOWED',
        'This server does not answer to that host name. Add it to allowedHosts.',
      );
    }
    const origin = headers.get('origin');
    if (origin === null || allowedOrigins.includes(origin) || (URL.canParse(origin) && new URL(origin).host === host))
      return;
    throw new Refusal(403, 'ORIGIN_NOT_ALLOWED', 'That origin may not call this server. Add it to allowedOrigins.');
  }

  /** `isLocal` says that the request came through our own listener, which without authentication is on loopback. */
  async identify(request: Request, isLocal: boolean): Promise<Identity> {
    const [, key] = /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '') ?? [];
    const bearer = key ? this.#keys.get(hashOf(key)) : undefined;
    if (!this.authenticates && isLocal) return bearer ?? {};
    if (!this.authenticates) {
      throw new Refusal(
        401,
        'UNAUTHENTICATED',
        'A server that is mounted in another needs `authenticate` or `apiKeys`.',
      );
    }
    const identity = bearer ?? (await this.options.authenticate?.(request));
    // One with neither would share the ownerless conversations with every other such caller.
    if (!identity || (identity.userId === undefined && identity.admin !== true))
      throw new Refusal(401, 'UNAUTHENTICATED', 'Give valid credentials.');
    return { userId: identity.userId, admin: identity.admin === true };
  }
}

function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('base64');
}
