import { existsSync, realpathSync } from 'node:fs';
import { lstat, readlink } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ignoring } from '../failure.js';

const MAX_LINKS = 40;

export interface Located {
  /** On the host, with no link in it. */
  real: string;
  /** From the workspace's root, with `/`. Empty for the root. */
  shown: string;
}

/** Absolute, with the links resolved in as much of it as exists. */
export function realPathOf(path: string): string {
  const full = resolve(path);
  return existsSync(full) ? realpathSync(full) : join(realPathOf(dirname(full)), basename(full));
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/**
 * Follows a path as a command would, one name at a time, and refuses any step out of the workspace. `view` is where
 * commands see the root. The answer stays true because calls take turns, and no process outlives its call.
 */
export async function locate(root: string, view: string, path: string): Promise<Located> {
  const outside = () => new Error(`${path} is outside the workspace.`);
  const reached: string[] = [];
  const ahead: string[] = [];
  const follow = (target: string) => {
    const isRooted = target.startsWith('/');
    if (isRooted && !`${target}/`.startsWith(`${view}/`)) throw outside();
    if (isRooted) reached.length = 0;
    ahead.unshift(...(isRooted ? target.slice(view.length) : target).split('/'));
  };

  follow(path);
  let links = 0;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === '' || name === '.') continue;
    if (name === '..') {
      if (reached.pop() === undefined) throw outside();
      continue;
    }
    if (name.includes(sep)) throw new Error(`Write ${path} with / between its names.`);
    const next = join(root, ...reached, name);
    const stats = await lstat(next).catch(ignoring('ENOENT'));
    if (!stats?.isSymbolicLink()) reached.push(name);
    else if (++links > MAX_LINKS) throw new Error(`${path} leads through too many links.`);
    else follow(await readlink(next));
  }
  return { real: join(root, ...reached), shown: reached.join('/') };
}
