import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, lstatSync, type Stats } from 'node:fs';
import { chmod, lchown, lstat, readdir, rm } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ignoring } from '../failure.js';

// A file's name can be any bytes, so names are Buffers here.

export interface TreeEntry {
  /** From the root, with `/`. */
  path: Buffer;
  stats: Stats;
}

export interface Owner {
  uid: number;
  gid: number;
}

const SLASH = Buffer.from('/');
const MAX_PATH_BYTES = { linux: 4095, darwin: 1023 }[process.platform as string] ?? Number.POSITIVE_INFINITY;
const MAX_NAME_BYTES = 255;
/** A blocking stat is several times cheaper than an asynchronous one, and this many take about a millisecond. */
export const STATS_PER_TURN = 200;

export function under(folder: string | Buffer, path: Buffer): Buffer {
  return folder.length === 0 ? path : Buffer.concat([Buffer.from(folder), SLASH, path]);
}

/**
 * Everything in a folder, parents first and in a stable order. It follows no link, and lets the owner read all of it. A
 * path that is too long for the system to name is left out.
 */
export async function* walk(root: string | Buffer, folder: Buffer = Buffer.alloc(0)): AsyncGenerator<TreeEntry> {
  if (folder.length === 0) accessible(Buffer.from(root));
  const names = await readdir(under(root, folder), { encoding: 'buffer' });
  for (const [index, name] of names.sort(Buffer.compare).entries()) {
    if (index % STATS_PER_TURN === STATS_PER_TURN - 1) await nextTurn();
    const path = under(folder, name);
    const real = under(root, path);
    if (real.length > MAX_PATH_BYTES) continue;
    const stats = accessible(real);
    yield { path, stats };
    if (stats.isDirectory()) yield* walk(root, path);
  }
}

export async function entriesOf(root: string): Promise<TreeEntry[]> {
  const entries: TreeEntry[] = [];
  for await (const entry of walk(root)) entries.push(entry);
  return entries;
}

/** Those of the folders that hold something which `walk` leaves out. */
export async function foldersTooDeep(root: string, entries: TreeEntry[]): Promise<Buffer[]> {
  const folders = entries.filter(({ stats }) => stats.isDirectory()).map(({ path }) => under(root, path));
  const found: Buffer[] = [];
  for (const folder of folders.filter(({ length }) => length + MAX_NAME_BYTES >= MAX_PATH_BYTES).reverse()) {
    const names = await readdir(folder, { encoding: 'buffer' });
    if (names.some((name) => under(folder, name).length > MAX_PATH_BYTES)) found.push(folder);
  }
  return found;
}

/** A command can take away the owner's right to read, and its work must still be saved. */
function accessible(path: Buffer): Stats {
  const stats = lstatSync(path);
  const needed = stats.isDirectory() ? 0o500 : 0o400;
  if (stats.isSymbolicLink() || (stats.mode & needed) === needed) return stats;
  chmodSync(path, stats.mode | needed);
  return lstatSync(path);
}

/** Changes with any write. It includes the time of the last change, which a program cannot set back. */
export async function fingerprintOf(root: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const { path, stats } of walk(root)) {
    const changes = stats.isDirectory() ? [] : [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs];
    hash.update(path).update(`\0${stats.mode} ${changes}\0`);
  }
  return hash.digest('base64url');
}

/** Gives a tree to the user that commands run as, unless it is theirs already. */
export async function handOver(root: string, owner: Owner | undefined): Promise<void> {
  if (!owner || (await lstat(root)).uid === owner.uid) return;
  for await (const { path } of walk(root)) await lchown(under(root, path), owner.uid, owner.gid);
  await lchown(root, owner.uid, owner.gid);
}

/** Like `rm -rf`, and also for folders that a command has made read-only. */
export async function removeTree(root: string | Buffer): Promise<void> {
  const stats = await lstat(root).catch(ignoring('ENOENT'));
  const unlock = async () => {
    await chmod(root, 0o700);
    for await (const { path, stats } of walk(root)) if (stats.isDirectory()) await chmod(under(root, path), 0o700);
  };
  // Another process may be removing it too.
  if (stats?.isDirectory()) await unlock().catch(ignoring('ENOENT'));
  await rm(root, { recursive: true, force: true, maxRetries: 3 }).catch(async (error) => {
    if (error.code !== 'ENAMETOOLONG') throw error;
    // The system's own goes down folder by folder, and so needs no whole path.
    await promisify(execFile)('rm', ['-rf', '--', String(root)]);
  });
}
