import { extname } from 'node:path';
import { AgentError } from 'agentx-ts';
import { checkKeys, invalidOptions, type KeysOf, messageOf } from 'agentx-ts/kit';
import { type DocumentFile, PAGE_MARK, type Parsed, type Parser, unreadable } from './parser.js';

export interface ParseOptions {
  /** Parsers by extension, such as `{ '.pdf': mineru(...) }`. `*` takes the files that no other parser does. */
  parsers?: Record<string, Parser>;
  /** For text, CSV and HTML files without a BOM, such as `gbk`. Default UTF-8, or what an HTML file declares. */
  encoding?: string;
  /** Default 100 MiB. */
  maxFileBytes?: number;
  signal?: AbortSignal;
}

export const PARSE_KEYS: KeysOf<ParseOptions> = { parsers: true, encoding: true, maxFileBytes: true, signal: true };

/** A document is written in one transaction, which this keeps to a few seconds. It is about 4,000 pages. */
const MAX_TEXT_LENGTH = 10_000_000;

/** Each loads its library only when a file needs it. */
const builtIn = (id: string, load: () => Promise<Pick<Parser, 'parse'>>): Parser => ({
  id,
  parse: async (file, options) => (await load()).parse(file, options),
});
const text = builtIn('text', () => import('./text.js'));
const html = builtIn('html', () => import('./html.js'));
const csv = builtIn('csv', () => import('./csv.js'));

const PARSERS: Record<string, Parser> = {
  '.txt': text,
  '.md': text,
  '.markdown': text,
  '.mdx': text,
  '.html': html,
  '.htm': html,
  '.csv': csv,
  '.tsv': csv,
  '.pdf': builtIn('pdf', () => import('./pdf.js')),
  '.docx': builtIn('docx', () => import('./docx.js')),
  '.xlsx': builtIn('xlsx', () => import('./xlsx.js')),
  '.pptx': builtIn('pptx', () => import('./pptx.js')),
};

export function parserFor(name: string, { parsers = {} }: ParseOptions): Parser | undefined {
  const extension = extname(name).toLowerCase();
  return parsers[extension] ?? PARSERS[extension] ?? parsers['*'];
}

export function checkFileSize(name: string, size: number, { maxFileBytes = 100 * 1024 * 1024 }: ParseOptions): void {
  if (size > maxFileBytes)
    throw unreadable(name, `has ${size} bytes, and the limit is ${maxFileBytes} (maxFileBytes).`);
}

export function checkParseOptions({ parsers = {}, encoding }: ParseOptions): void {
  const wrong = Object.keys(parsers).find((key) => !/^(\*|\.[a-z\d]+)$/.test(key));
  if (wrong !== undefined)
    throw invalidOptions(`The keys of parsers are extensions such as ".pdf", or "*"; not "${wrong}".`);
  try {
    new TextDecoder(encoding);
  } catch (cause) {
    throw invalidOptions(`There is no encoding "${encoding}".`, cause);
  }
}

/** Turns a file into Markdown. If no text comes of it, this rejects with DOCUMENT_UNREADABLE and the cause. */
export async function parseDocument(file: DocumentFile, options: ParseOptions = {}): Promise<Parsed> {
  checkKeys('parseDocument', options, PARSE_KEYS);
  const { name, bytes } = file;
  const parser = parserFor(name, options);
  checkParseOptions(options);
  checkFileSize(name, bytes.length, options);
  if (bytes.length === 0) throw unreadable(name, 'is empty.');
  if (!parser) {
    throw unreadable(
      name,
      `is of no known type. Those built in are ${Object.keys(PARSERS).join(' ')}; tika() reads many more.`,
    );
  }

  const parsed = await parser.parse(file, options).catch((cause) => {
    options.signal?.throwIfAborted();
    throw AgentError.is(cause)
      ? cause
      : unreadable(name, `is damaged, or is not what its extension says: ${messageOf(cause)}`, cause);
  });
  checkText(name, parsed.markdown);
  return parsed;
}

export function checkText(name: string, markdown: string): void {
  if (markdown.length > MAX_TEXT_LENGTH) {
    throw unreadable(name, `has ${markdown.length} characters, and the limit is ${MAX_TEXT_LENGTH}. Split it.`);
  }
  if (!markdown.replace(PAGE_MARK, '').trim()) {
    throw unreadable(name, 'has no text. If it holds only images, use a parser with OCR, such as mineru() or tika().');
  }
}
