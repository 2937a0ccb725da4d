import { createHash } from 'node:crypto';

/** 128 bits in hex, which is safe in any key, name or query. */
export function digest(...parts: unknown[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part instanceof Uint8Array ? part : JSON.stringify([part]));
  return hash.digest('hex').slice(0, 32);
}
