import { isUtf8 } from 'node:buffer';
import { chmodSync, createReadStream, createWriteStream, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { chmod, mkdir, readlink, symlink } from 'node:fs/promises';
import { sep } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import tar, { type Header, type Pack } from 'tar-stream';
import { entriesOf, type TreeEntry, under } from '../files/tree.js';
import type { SizeLimits } from '../limits/quota.js';

// A snapshot is a gzipped tar of files, folders and symbolic links. Pipes and sockets hold no data, and are left out.

/** tar-stream writes names as UTF-8. One that is not goes in an extended header too, as hex. */
const RAW_NAME = 'AGENTX.name';
const RAW_TARGET = 'AGENTX.target';
/** Up to this size, one blocking read or write is several times cheaper than a stream. gzip lets the event loop turn. */
const SMALL_FILE_BYTES = 256 * 1024;
/** Leaves out set-user-id and the like. */
const PERMISSIONS = 0o777;

function checkSize({ files, bytes }: { files: number; bytes: number }, { maxBytes, maxFiles }: SizeLimits): void {
  if (bytes > maxBytes) throw new Error(`it has more than ${maxBytes} bytes (maxBytes)`);
  if (files > maxFiles) throw new Error(`it has more than ${maxFiles} files (maxFiles)`);
}

/** What of a folder a snapshot can hold: all of it, or else all but its largest files and its last entries. */
export async function contentsWithin(root: string, { maxBytes, maxFiles }: SizeLimits) {
  const all = await entriesOf(root);
  const lengthOf = ({ stats }: TreeEntry) => (stats.isFile() ? stats.size : 0);
  const kept = new Set(all.slice(0, maxFiles));
  let bytes = [...kept].reduce((sum, entry) => sum + lengthOf(entry), 0);
  for (const entry of bytes > maxBytes ? [...kept].sort((a, b) => lengthOf(b) - lengthOf(a)) : []) {
    if (bytes <= maxBytes) break;
    kept.delete(entry);
    bytes -= lengthOf(entry);
  }
  return { entries: [...kept], bytes, leftOutCount: all.length - kept.size };
}

/** Streams an archive of those entries of the folder to `send`. */
export async function pack(
  root: string,
  contents: TreeEntry[],
  send: (archive: Readable) => Promise<void>,
): Promise<void> {
  const entries = tar.pack();
  const archive = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: SMALL_FILE_BYTES });
  const fill = async () => {
    for (const entry of contents) await add(entries, root, entry);
    entries.finalize();
  };
  const filling = fill().catch((error) => entries.destroy(error));
  const outcomes = await Promise.allSettled([
    send(archive).finally(() => archive.destroy()),
    pipeline(entries, inBlocks, archive),
    filling,
  ]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Each write to gzip is a trip to another thread, and a small file alone makes three. */
async function* inBlocks(chunks: AsyncIterable<unknown>): AsyncGenerator<Buffer> {
  const block: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    block.push(chunk);
    size += chunk.length;
    if (size < SMALL_FILE_BYTES) continue;
    yield Buffer.concat(block.splice(0));
    size = 0;
  }
  yield Buffer.concat(block);
}

async function add(entries: Pack, root: string, { path, stats }: TreeEntry): Promise<void> {
  const real = under(root, path);
  const target = stats.isSymbolicLink() ? await readlink(real, 'buffer') : Buffer.alloc(0);
  const header = {
    name: path.toString(),
    mode: stats.mode & PERMISSIONS,
    mtime: stats.mtime,
    ...(!(isUtf8(path) && isUtf8(target)) && {
      pax: { [RAW_NAME]: path.toString('hex'), [RAW_TARGET]: target.toString('hex') },
    }),
  };
  const write = (more: Partial<Header>, content: Buffer = Buffer.alloc(0)) =>
    new Promise<void>((resolve, reject) => {
      entries
        .entry({ ...header, ...more }, content, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });

  if (stats.isDirectory()) return write({ type: 'directory' });
  if (stats.isSymbolicLink()) return write({ type: 'symlink', linkname: target.toString() });
  if (!stats.isFile()) return;
  if (stats.size <= SMALL_FILE_BYTES) return write({}, readFileSync(real));
  await pipeline(createReadStream(real), entries.entry({ ...header, size: stats.size }));
}

/**
 * Unpacks into an empty folder. An entry can only be made inside a folder that this same archive has made, and never
 * over another, so no name or link can lead a write outside.
 */
export async function unpack(archive: Readable, root: string, options: SizeLimits & { links: boolean }): Promise<void> {
  const entries = tar.extract();
  const folders = new Map<string, Header>();
  const size = { files: 0, bytes: 0 };
  const realOf = (path: string) => under(root, Buffer.from(path, 'latin1'));

  const extract = async () => {
    for await (const entry of entries) {
      const { header } = entry;
      const path = checkedPath(header, folders);
      const real = realOf(path);
      size.files++;
      size.bytes += header.size;
      checkSize(size, options);

      if (header.type === 'file') {
        await writeEntry(real, header, entry);
        continue;
      }
      entry.resume();
      if (header.type === 'directory') {
        await mkdir(real);
        folders.set(path, header);
      } else if (header.type !== 'symlink') throw new Error(`the archive holds a ${header.type}, ${header.name}`);
      else if (options.links) await symlink(bytesOf(header, RAW_TARGET, header.linkname), real);
    }
  };
  const outcomes = await Promise.allSettled([
    extract(),
    pipeline(archive, createGunzip({ chunkSize: SMALL_FILE_BYTES }), entries),
  ]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  for (const [path, { mode }] of [...folders].reverse()) await chmod(realOf(path), mode & PERMISSIONS);
}

async function writeEntry(real: Buffer, { size, mode, mtime }: Header, content: AsyncIterable<unknown>): Promise<void> {
  if (size <= SMALL_FILE_BYTES) writeFileSync(real, await joined(content), { flag: 'wx' });
  else await pipeline(content, createWriteStream(real, { flags: 'wx' }));
  chmodSync(real, mode & PERMISSIONS);
  utimesSync(real, mtime, mtime);
}

async function joined(chunks: AsyncIterable<unknown>): Promise<Buffer> {
  const all: Buffer[] = [];
  for await (const chunk of chunks) all.push(chunk as Buffer);
  return Buffer.concat(all);
}

/** The entry's path with one character for each byte. */
function checkedPath(header: Header, folders: ReadonlyMap<string, unknown>): string {
  const path = bytesOf(header, RAW_NAME, header.name).toString('latin1').replace(/\/$/, '');
  const names = path.split('/');
  const isPlain = names.every((name) => !['', '.', '..'].includes(name) && !name.includes(sep));
  if (isPlain && (names.length === 1 || folders.has(names.slice(0, -1).join('/')))) return path;
  throw new Error(`the archive has an entry that could lead outside the workspace, ${header.name}`);
}

function bytesOf({ pax }: Header, key: string, text: string): Buffer {
  const raw = (pax as Record<string, string> | undefined)?.[key];
  return raw ? Buffer.from(raw, 'hex') : Buffer.from(text);
}
