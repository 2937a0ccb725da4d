import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, posix } from 'node:path';
import { createInterface } from 'node:readline';
import type * as Ripgrep from '@vscode/ripgrep';
import { installedBinary } from '#store';
import { BoundedOutput } from '../commands/bounded-output.js';
import type { WorkspaceFiles } from '../workspaces/workspace-files.js';

const TIMEOUT_MS = 60_000;
const MAX_ERROR_BYTES = 4000;

/** It follows no link, and reads no ignore file or configuration, since those could lie outside the workspace. */
const FLAGS =
  '--no-config --no-ignore --no-follow --hidden --sort=path --path-separator=/ --color=never --no-messages'.split(' ');
const SKIPPED = ['--glob=!.git/', '--glob=!node_modules/'];

/** ripgrep's lines for a file or folder of the workspace, with paths from the root. It ends when its reader stops. */
export async function* ripgrep(files: WorkspaceFiles, path: string, flags: string[], signal: AbortSignal) {
  const program = await installedBinary<typeof Ripgrep>('@vscode/ripgrep', 'Searching files', ({ rgPath }) => rgPath);
  const { real, shown, stats } = await files.find(path);
  const [cwd, prefix, target] = stats.isDirectory()
    ? [real, shown, './']
    : [dirname(real), posix.dirname(shown), `./${basename(real)}`];
  const child = spawn(program, [...FLAGS, ...flags, ...SKIPPED, '--', target], {
    cwd,
    env: {},
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
    timeout: TIMEOUT_MS,
  });
  const errors = new BoundedOutput(MAX_ERROR_BYTES);
  child.stderr.on('data', (chunk) => errors.add(chunk));
  const closed = once(child, 'close');
  // It is awaited below, unless the reader has stopped by then.
  closed.catch(() => {});

  try {
    const start = prefix === '' || prefix === '.' ? '' : `${prefix}/`;
    for await (const line of createInterface({ input: child.stdout, crlfDelay: Number.POSITIVE_INFINITY })) {
      yield line.startsWith('./') ? start + line.slice(2) : line;
    }
    const [code] = await closed;
    if (code === null) throw new Error(`The search took more than ${TIMEOUT_MS / 1000} s. Give a narrower path.`);
    if (code === 2 && String(errors)) throw new Error(String(errors).trim());
  } finally {
    child.kill('SIGKILL');
  }
}
