import { chmod, lstat, statfs, truncate } from 'node:fs/promises';
import { entriesOf, foldersTooDeep, removeTree, type TreeEntry, under } from '../files/tree.js';
import { exceeds, glance, sizeOf, type Usage, usageOf } from './inventory.js';

export interface SizeLimits {
  maxBytes: number;
  maxFiles: number;
}

/** The workspace, its temporary files and its next snapshot must all fit, and leave room for other conversations. */
const SHARE_OF_FREE_SPACE = 1 / 4;
const MAX_NAMED = 5;

/** Holds one folder to its limits for the length of one command. A folder that is past them already cannot grow. */
export class Quota {
  /** `name` is the folder as the model knows it. */
  static async begin(name: string, root: string, limits: SizeLimits): Promise<Quota> {
    const entries = await entriesOf(root);
    return new Quota(name, root, limits, entries, { ...usageOf(entries), freeBytes: await freeBytesAt(root) });
  }

  private constructor(
    private readonly name: string,
    private readonly root: string,
    private readonly limits: SizeLimits,
    private readonly entriesBefore: TreeEntry[],
    private readonly before: Usage & { freeBytes: number },
  ) {}

  /** While the command runs: the limit that it has passed, if any. `unlistedBytes` are in open files that have no name. */
  async check(signal: AbortSignal, unlistedBytes = 0): Promise<string | undefined> {
    const usage = await glance(this.root, signal);
    usage.bytes += unlistedBytes;
    if (usage.isPartial) {
      // What cannot be seen is taken to be all that the disk has lost.
      const lostBytes = this.before.freeBytes - (await freeBytesAt(this.root)) || 0;
      usage.bytes = Math.max(usage.bytes, this.before.bytes + lostBytes);
    }
    const allowed = await this.#allowance(usage);
    return exceeds(usage, allowed) ? this.#describe(usage, allowed) : undefined;
  }

  /** Once the command has ended: undoes as much of its growth as the limits need, and says what it did. */
  async enforce(): Promise<string[]> {
    const entries = await entriesOf(this.root);
    const tooDeep = await foldersTooDeep(this.root, entries);
    for (const folder of tooDeep) await remove(folder);
    const notices = [
      tooDeep.length > 0 && `${this.name} had paths too long to be kept, so their innermost folders were removed.`,
      await this.#trim(tooDeep.length > 0 ? await entriesOf(this.root) : entries),
    ];
    return notices.filter((notice) => typeof notice === 'string');
  }

  async #trim(entries: TreeEntry[]): Promise<string | undefined> {
    const usage = usageOf(entries);
    const allowed = await this.#allowance(usage);
    if (!exceeds(usage, allowed)) return this.#reminder(usage);

    const breach = this.#describe(usage, allowed);
    const undone: string[] = [];
    for (const { path, stats, earlier, growth } of this.#growthOf(entries, usage.files > allowed.files)) {
      if (!exceeds(usage, allowed)) break;
      if (earlier && usage.bytes <= allowed.bytes) continue;
      const real = under(this.root, path);
      if (earlier) await cutBack(real, stats.mode, Math.min(earlier.size, stats.size));
      else await remove(real);
      usage.bytes -= growth;
      usage.files -= earlier ? 0 : 1;
      undone.push(earlier ? `${path} was cut back to its earlier ${earlier.size} bytes` : `${path} was removed`);
    }
    const others = undone.length > MAX_NAMED ? `, and so on for ${undone.length - MAX_NAMED} more` : '';
    return `${breach} To make room, ${undone.slice(0, MAX_NAMED).join(', ')}${others}.`;
  }

  /** What is new or has grown, in the order in which to undo it. New folders come last, each after all that it holds. */
  #growthOf(entries: TreeEntry[], hasTooMany: boolean) {
    const byPath = new Map(this.entriesBefore.map(({ path, stats }) => [path.toString('latin1'), stats]));
    const byInode = new Map(this.entriesBefore.map(({ stats }) => [stats.ino, stats]));
    const changes = entries.map(({ path, stats }) => {
      const moved = stats.isDirectory() || stats.nlink === 1 ? byInode.get(stats.ino) : undefined;
      // An inode's number is used again, so a moved file is known by its birth too.
      const earlier =
        byPath.get(path.toString('latin1')) ?? (moved?.birthtimeMs === stats.birthtimeMs ? moved : undefined);
      return { path, stats, earlier, growth: sizeOf(stats) - (earlier ? sizeOf(earlier) : 0) };
    });

    const holdsEarlier = new Set(changes.flatMap(({ path, earlier }) => (earlier ? foldersAbove(path) : [])));
    const folders = changes.filter(
      ({ path, stats, earlier }) => stats.isDirectory() && !earlier && !holdsEarlier.has(path.toString('latin1')),
    );
    const files = changes.filter(({ stats, earlier, growth }) =>
      earlier ? stats.isFile() && growth > 0 : !stats.isDirectory() && (hasTooMany || growth > 0),
    );
    return [...files.sort((a, b) => b.growth - a.growth), ...folders.reverse()];
  }

  async #allowance(usage: Usage): Promise<Usage> {
    const share = (usage.bytes + (await freeBytesAt(this.root))) * SHARE_OF_FREE_SPACE;
    return {
      bytes: Math.max(this.before.bytes, Math.floor(Math.min(this.limits.maxBytes, share))),
      files: Math.max(this.before.files, this.limits.maxFiles),
    };
  }

  #describe(usage: Usage, allowed: Usage): string {
    const limit = usage.bytes > allowed.bytes ? `${allowed.bytes} bytes` : `${allowed.files} files`;
    return `${this.name} went past its limit of ${limit}.`;
  }

  #reminder(usage: Usage): string | undefined {
    const { maxBytes: bytes, maxFiles: files } = this.limits;
    if (!exceeds(usage, { bytes, files })) return undefined;
    return `${this.#describe(usage, { bytes, files })} Until you delete some files, it cannot grow and may not be kept whole.`;
  }
}

async function freeBytesAt(path: string): Promise<number> {
  const { bavail, bsize, blocks } = await statfs(path);
  // Some network file systems report no size at all.
  return blocks > 0 ? bavail * bsize : Number.POSITIVE_INFINITY;
}

async function cutBack(real: Buffer, mode: number, length: number): Promise<void> {
  await chmod(real, 0o600);
  await truncate(real, length);
  await chmod(real, mode);
}

/** A command can have made the folder above it read-only. */
async function remove(real: Buffer): Promise<void> {
  const folder = real.subarray(0, real.lastIndexOf('/'));
  await chmod(folder, (await lstat(folder)).mode | 0o700);
  await removeTree(real);
}

function foldersAbove(path: Buffer): string[] {
  const names = path.toString('latin1').split('/');
  return names.slice(1).map((_, index) => names.slice(0, index + 1).join('/'));
}
