import { messageOf } from 'agentx-ts/kit';
import { unreadable } from './parser.js';

const MAX_QUOTED_LENGTH = 300;

/** Requests to a parsing service about one file, under one deadline. No error quotes a URL, which can hold a signature. */
export function serviceFor(service: string, name: string, timeoutMs: number, given: AbortSignal | undefined) {
  const signal = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(given ? [given] : [])]);
  const failure = (why: string, cause?: unknown) =>
    unreadable(name, `could not be parsed by ${service}: ${why}`, cause);

  async function request(url: string, init: RequestInit, meanings: Record<number, string> = {}): Promise<Buffer> {
    let response: Response;
    let body: Buffer;
    try {
      response = await fetch(url, { ...init, signal });
      body = Buffer.from(await response.arrayBuffer());
    } catch (cause) {
      throw failure(
        signal.aborted ? `it took more than ${timeoutMs} ms.` : messageOf((cause as Error).cause ?? cause),
        cause,
      );
    }
    if (response.ok) return body;
    throw failure(
      `it answered ${response.status}. ${meanings[response.status] ?? body.toString('utf8', 0, MAX_QUOTED_LENGTH)}`,
    );
  }
  return { request, failure, signal };
}
