import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';

const MAX_FILE_BYTES = 5 * 1024 * 1024;
const MAX_LISTED_FILES = 200;

/** Hidden files, such as .env, are nobody's instructions. */
export function isIgnored(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** The text of a file that really lies inside the folder, wherever `..` and links lead. `folder` is a real path. */
export async function readInside(folder: string, path: string): Promise<string> {
  const isInside = (full: string) =>
    !isAbsolute(relative(folder, full)) && !relative(folder, full).split(sep).some(isIgnored);
  const given = resolve(folder, path);
  // The same answer for what is outside and what is missing, so that nothing can be learnt about the rest of the disk.
  const real = isInside(given) ? await realpath(given).catch(() => undefined) : undefined;
  const stats = real && isInside(real) ? await stat(real) : undefined;
  if (!real || !stats?.isFile()) throw new Error(`the skill's folder has no file ${path}`);
  if (stats.size > MAX_FILE_BYTES) throw new Error(`${path} is larger than the limit of ${MAX_FILE_BYTES} bytes`);

  const bytes = await readFile(real);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not UTF-8 text`);
  }
}

/** The first files in a folder, nearest first, with `/` in their paths. */
export async function filesIn(folder: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  for (const prefix of folders) {
    for (const entry of await readdir(join(folder, prefix), { withFileTypes: true })) {
      if (isIgnored(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${prefix}${entry.name}/`);
      else if (files.push(prefix + entry.name) === MAX_LISTED_FILES) return files;
    }
  }
  return files;
}
