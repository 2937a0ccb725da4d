import { unzipSync } from 'fflate';
import { type DocumentFile, unreadable } from './parser.js';

/** The libraries hold all of a file's XML in memory, at many times its size. */
const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');

/** Refuses an Office file that is encrypted, or that unpacks to too much. It reads only the archive's directory. */
export function checkOfficeFile({ name, bytes }: DocumentFile): Buffer {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (buffer.subarray(0, 4).equals(COMPOUND_FILE)) {
    const isEncrypted = buffer.includes(Buffer.from('EncryptedPackage', 'utf16le'));
    throw unreadable(
      name,
      isEncrypted
        ? 'is encrypted. Save a copy without its password.'
        : 'is in the old binary Office format. Save it in the current one, or use the Tika parser.',
    );
  }
  let unpacked = 0;
  unzipSync(bytes, {
    filter(entry) {
      if (!entry.name.includes('/media/')) unpacked += entry.originalSize;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED_BYTES) {
    throw unreadable(name, `unpacks to ${unpacked} bytes, and the limit is ${MAX_UNPACKED_BYTES}. Split it.`);
  }
  return buffer;
}
