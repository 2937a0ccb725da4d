import { extname } from 'node:path';
import { checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import type { Parser } from './parser.js';
import { serviceFor } from './service.js';

export interface TikaOptions {
  /** Such as `http://localhost:9998`. */
  url: string;
  /** Such as `X-Tika-OCRLanguage`, or a proxy's authorisation. */
  headers?: Record<string, string>;
  /** Default 300,000. */
  timeoutMs?: number;
}

const KEYS: KeysOf<TikaOptions> = { url: true, headers: true, timeoutMs: true };

const MEANINGS = {
  415: 'It does not know this type of file.',
  422: 'The file is encrypted, damaged or of an unknown type.',
};

/** Parses with an Apache Tika server. */
export function tika(options: TikaOptions): Parser {
  checkKeys('tika', options, KEYS);
  const { url, headers, timeoutMs = 300_000 } = options;
  if (!URL.canParse(url)) throw invalidOptions("tika needs the server's url.");
  return {
    id: 'tika',
    async parse({ name, bytes }, { signal }) {
      // The extension helps it to tell the type, and the rest of a name may not be fit for a header.
      const hint = `attachment; filename=file${encodeURIComponent(extname(name))}`;
      const init = {
        method: 'PUT',
        body: bytes,
        headers: { accept: 'text/html', 'content-disposition': hint, ...headers },
      };
      const { request } = serviceFor('Tika', name, timeoutMs, signal);
      const base = url.replace(/\/$/, '');
      // From version 4 the path chooses the format, and no longer the Accept header.
      const [major = 0] = /\d+/.exec(String(await request(`${base}/version`, { headers }))) ?? [];
      const html = await request(`${base}/tika${Number(major) >= 4 ? '/html' : ''}`, init, MEANINGS);
      const { htmlToMarkdown } = await import('./html.js');
      // It writes XHTML, and in HTML an empty <title/> would never end.
      return { markdown: htmlToMarkdown(html.toString().replace(/<title\s*\/>/, '')) };
    },
  };
}
