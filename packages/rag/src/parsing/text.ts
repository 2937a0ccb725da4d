import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { type DocumentFile, type Parser, unreadable } from './parser.js';

/** By its BOM, then `encoding`, then an HTML file's own declaration, and otherwise as UTF-8. */
export function decode({ name, bytes }: DocumentFile, encoding: string | undefined, isHtml = false): string {
  const options = { userEncoding: encoding, defaultEncoding: 'utf-8', maxBytes: isHtml ? 1024 : 3 };
  const text = decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options);
  if (text.includes('\0') || (text.includes('\uFFFD') && !isUtf8(bytes))) {
    throw unreadable(
      name,
      `is not text in ${encoding ?? 'UTF-8'}. Save it as UTF-8, or give its encoding, such as gbk or windows-1252.`,
    );
  }
  return text.replace(/\r\n?/g, '\n');
}

export const parse: Parser['parse'] = async (file, { encoding }) => ({ markdown: decode(file, encoding) });
