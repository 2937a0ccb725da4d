import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Where archives of workspaces are kept. A key is a plain file name, and is written once. */
export interface SnapshotStorage {
  /** Resolves once the whole of it is durable. Rejects if the stream fails. */
  put(key: string, archive: Readable): Promise<void>;
  get(key: string, signal?: AbortSignal): Promise<Readable>;
  /** A key that is not there is no error. */
  delete(key: string): Promise<void>;
}

/** Keeps snapshots in a folder, which machines can share. */
export function folderSnapshots(path: string): SnapshotStorage {
  const folder = resolve(path);
  return {
    async put(key, archive) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await pipeline(archive, createWriteStream(join(folder, key), { flush: true, mode: 0o600 }));
    },
    get: async (key) => (await open(join(folder, key))).createReadStream(),
    delete: (key) => rm(join(folder, key), { force: true }),
  };
}
