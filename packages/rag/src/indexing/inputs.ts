import { readdir, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import type { Metadata } from '../stores/labels.js';

/** A path to a file or a folder, or a document with the `source` that names it. `text` is Markdown. */
export type DocumentInput =
  string | (({ text: string } | { bytes: Uint8Array } | { path: string }) & { source: string; metadata?: Metadata });

export type Found = Exclude<DocumentInput, string> & { isFromFolder?: boolean };

const KEYS: KeysOf<Exclude<DocumentInput, string>> = {
  source: true,
  text: true,
  bytes: true,
  path: true,
  metadata: true,
};

/** Replaces each folder with its files. A file's source is its absolute path, so that two of one name never collide. */
export async function expand(inputs: readonly DocumentInput[]): Promise<Found[]> {
  const found = new Map<string, Found>();
  for (const input of inputs) {
    const isWhole =
      typeof input === 'string' ? input !== '' : input?.source && ['text', 'bytes', 'path'].some((key) => key in input);
    if (!isWhole) throw invalidOptions('A document is a path, or { source } with text, bytes or a path.');
    if (typeof input !== 'string') checkDocumentKeys(input);
    if (typeof input !== 'string' && found.has(input.source))
      throw invalidOptions(`Two documents have the source ${input.source}.`);
    for (const each of typeof input === 'string' ? await filesAt(resolve(input), new Set()) : [input])
      found.set(each.source, each);
  }
  return [...found.values()];
}

function checkDocumentKeys(document: object): void {
  // Even one that is undefined shows that the document was not meant for everyone.
  const stray = ['userId', 'namespace'].find((key) => key in document);
  if (stray)
    throw invalidOptions(`A document has no "${stray}". Options such as userId go in the second argument of add.`);
  checkKeys('A document', document, KEYS);
}

/** `visited` keeps links from leading in circles. */
async function filesAt(path: string, visited: Set<string>): Promise<Found[]> {
  // A path that cannot be read is reported with its document.
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return [{ source: path, path, isFromFolder: visited.size > 0 }];
  const real = await realpath(path);
  if (visited.has(real)) return [];
  visited.add(real);

  const files: Found[][] = [];
  // Office keeps a lock file, ~$name, beside each open document.
  const names = (await readdir(path)).filter((name) => !/^(\.|~\$|node_modules$)/.test(name));
  for (const name of names.sort()) files.push(await filesAt(join(path, name), visited));
  return files.flat();
}
