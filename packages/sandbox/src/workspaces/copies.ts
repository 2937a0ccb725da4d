import { randomUUID } from 'node:crypto';
import { chmod, cp, lstat, mkdir, readdir, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Folders } from '../backends/backend.js';
import { ignoring, sandboxFailure } from '../failure.js';
import { isWithin } from '../files/paths.js';
import { fingerprintOf, handOver, removeTree } from '../files/tree.js';
import type { SandboxConfig } from '../options.js';
import { unpack } from '../snapshots/archive.js';
import type { Snapshots } from '../snapshots/snapshots.js';
import type { Records, WorkspaceRecord } from './records.js';
import { WorkspaceFiles } from './workspace-files.js';

/** A folder that no record names may be a restore in progress, until it is this old. */
const RESTORE_MS = 60 * 60 * 1000;

/** The copies of workspaces on this machine, each at `workspaces/<workspace id>/<copy>`. */
export class Copies {
  readonly #root: string;

  constructor(
    private readonly config: SandboxConfig,
    private readonly snapshots: Snapshots,
  ) {
    this.#root = join(config.dir, 'workspaces');
  }

  foldersOf(id: string, copy: string): Folders {
    return { files: join(this.#root, id, copy, 'files'), tmp: join(this.#root, id, copy, 'tmp') };
  }

  async hasCurrent({ id, state: { copy } }: WorkspaceRecord): Promise<boolean> {
    return copy !== undefined && (await lstat(this.foldersOf(id, copy).files).catch(ignoring('ENOENT'))) !== undefined;
  }

  /** Makes a new copy from the snapshot or, if there is none, from the seed. If that fails, nothing of it is left. */
  async create(
    { id, state: { snapshot } }: WorkspaceRecord,
    signal?: AbortSignal,
  ): Promise<{ copy: string; fingerprint: string }> {
    const copy = randomUUID();
    const folders = this.foldersOf(id, copy);
    try {
      await mkdir(folders.files, { recursive: true, mode: 0o700 });
      if (snapshot)
        await unpack(await this.snapshots.open(snapshot, signal), folders.files, { ...this.config, links: true });
      else await this.#seed(folders);
      await handOver(folders.files, this.config.backend.owner);
      return { copy, fingerprint: await fingerprintOf(folders.files) };
    } catch (cause) {
      await this.remove(id, (each) => each === copy);
      signal?.throwIfAborted();
      throw sandboxFailure(
        `The workspace could not be ${snapshot ? 'restored from its snapshot' : 'seeded'}, so nothing ran`,
        cause,
      );
    }
  }

  /** Readies a copy for a run, with the skills as they are now. */
  async furnish({ files, tmp }: Folders): Promise<void> {
    const { skills, backend } = this.config;
    await mkdir(tmp, { recursive: true });
    for (const folder of [files, tmp]) {
      await chmod(folder, 0o700);
      await handOver(folder, backend.owner);
    }
    if (skills.length === 0) return;

    await removeTree(join(tmp, 'skills'));
    for (const { name, folder } of skills) {
      // Hidden files, such as .env, are no part of a skill.
      const filter = (path: string) => path === folder || !basename(path).startsWith('.');
      await cp(folder, join(tmp, 'skills', encodeURIComponent(name)), {
        recursive: true,
        verbatimSymlinks: true,
        filter,
      });
    }
    await handOver(join(tmp, 'skills'), backend.owner);
  }

  async remove(id: string, which?: (copy: string) => boolean): Promise<void> {
    if (!which) return removeTree(join(this.#root, id));
    for (const copy of (await namesIn(join(this.#root, id))).filter(which))
      await removeTree(join(this.#root, id, copy));
  }

  /** Removes the copies of workspaces that have moved to another machine, or were deleted there. */
  async sweep(records: Records, signal: AbortSignal): Promise<void> {
    for (const id of await namesIn(this.#root)) {
      if (signal.aborted) return;
      const record = await records.byId(id);
      // Without a record it belongs to another database.
      if (!record) continue;
      for (const copy of await namesIn(join(this.#root, id))) {
        const stats = await lstat(join(this.#root, id, copy)).catch(ignoring('ENOENT'));
        const isStale = copy !== record.state.copy && stats && stats.mtimeMs < Date.now() - RESTORE_MS;
        if (isStale) await this.remove(id, (each) => each === copy);
      }
    }
  }

  async #seed(folders: Folders): Promise<void> {
    const files = new WorkspaceFiles(folders, this.config.backend);
    for (const [path, source] of Object.entries(this.config.seed)) {
      if (typeof source === 'string' || source instanceof Uint8Array) await files.write(path, source);
      else await this.#copyIn(await realpath(source.from), (await files.locate(path)).real);
    }
  }

  /** A project's folder often holds `dir`, with everyone's workspaces, which is left out. */
  async #copyIn(from: string, to: string): Promise<void> {
    const { dir } = this.config;
    if (!isWithin(from, dir)) return cp(from, to, { recursive: true, verbatimSymlinks: true });
    if (from !== dir) for (const name of await readdir(from)) await this.#copyIn(join(from, name), join(to, name));
  }
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(ignoring('ENOENT'))) ?? [];
}
