import { Refusal } from '../refusal.js';

/** A request's JSON, or an empty object if it has no body. */
export async function bodyOf({ body, headers }: Request, maxBytes: number): Promise<unknown> {
  const checkSize = (bytes: number) => {
    if (bytes > maxBytes)
      throw new Refusal(413, 'BODY_TOO_LARGE', `The body is larger than the limit of ${maxBytes} bytes.`);
  };
  checkSize(Number(headers.get('content-length')));
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling would close the socket before the refusal is sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }

  if (size === 0) return {};
  if (!/^application\/json\b/i.test(headers.get('content-type') ?? ''))
    throw new Refusal(415, 'INVALID_INPUT', 'Send the body as JSON, with Content-Type: application/json.');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    throw new Refusal(400, 'INVALID_INPUT', 'The body is not valid JSON in UTF-8.');
  }
}
