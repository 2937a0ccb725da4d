import { randomUUID } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { chmod, lchown, lstat, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Backend, Folders } from '../backends/backend.js';
import { ignoring } from '../failure.js';
import { type Located, locate } from '../files/paths.js';

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
const START_BYTES = 1024 * 1024;

/** The files of one workspace, by the paths that the model uses. Nothing here reaches outside it. */
export class WorkspaceFiles {
  /** Each agent's working directory during this run, which is ahead of its committed state. */
  readonly workingDirectories = new Map<string, string>();

  constructor(
    readonly folders: Folders,
    private readonly backend: Backend,
  ) {}

  /** The root as commands see it. */
  get view(): string {
    return this.backend.view(this.folders).files;
  }

  locate(path: string): Promise<Located> {
    return locate(this.folders.files, this.view, path);
  }

  /** A file or a folder that exists. Opening anything else, such as a pipe, could wait for ever. */
  async find(path: string): Promise<Located & { stats: Stats }> {
    const located = await this.locate(path);
    const stats = await lstat(located.real).catch(ignoring('ENOENT'));
    if (!stats) throw new Error(`${path} does not exist.`);
    if (!stats.isFile() && !stats.isDirectory()) throw new Error(`${path} is neither a file nor a folder.`);
    return { ...located, stats };
  }

  async read(path: string): Promise<Buffer> {
    const { real, stats } = await this.find(path);
    if (stats.isDirectory()) throw new Error(`${path} is a folder. Use list_files.`);
    if (stats.size > MAX_FILE_BYTES) {
      throw new Error(`${path} has ${stats.size} bytes, and the limit is ${MAX_FILE_BYTES}. Use grep or bash.`);
    }
    return readFile(real);
  }

  /** Enough of a file to tell its format. It is empty if no file is there. */
  async readStart(path: string): Promise<Buffer> {
    const { real } = await this.locate(path);
    const stats = await lstat(real).catch(ignoring('ENOENT'));
    if (!stats?.isFile()) return Buffer.alloc(0);
    // A file that nobody may read can still be replaced.
    const start = await buffer(createReadStream(real, { end: START_BYTES - 1 })).catch(ignoring('EACCES'));
    return start ?? Buffer.alloc(0);
  }

  /** Replaces the file in one step, so that a crash leaves the old one or the new. Makes its folders if need be. */
  async write(path: string, content: string | Uint8Array): Promise<void> {
    const { real } = await this.locate(path);
    const before = await lstat(real).catch(ignoring('ENOENT'));
    if (before?.isDirectory() || path.endsWith('/')) throw new Error(`${path} is a folder.`);
    await this.#makeFolder(dirname(real));

    const draft = join(dirname(real), `.write-${randomUUID()}`);
    try {
      await writeFile(draft, content, { flag: 'wx' });
      if (before) await chmod(draft, before.mode & 0o777);
      await this.#handOver(draft);
      await rename(draft, real);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  }

  async #makeFolder(folder: string): Promise<void> {
    const firstMade = await mkdir(folder, { recursive: true });
    if (!firstMade) return;
    for (let made = folder; made.length >= firstMade.length; made = dirname(made)) await this.#handOver(made);
  }

  async #handOver(real: string): Promise<void> {
    const { owner } = this.backend;
    if (owner) await lchown(real, owner.uid, owner.gid);
  }
}
