import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { messageOf } from 'agentx-ts';
import { firstValueFrom, fromEvent, map, merge, type Observable, timer } from 'rxjs';
import type { Folders, Started } from '../backends/backend.js';
import type { SandboxConfig } from '../options.js';
import { BoundedOutput } from './bounded-output.js';

export interface CommandRequest {
  language: keyof typeof RUNNERS;
  source: string;
  /** Relative to the workspace, or absolute as commands see it. */
  cwd: string;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface CommandResult {
  /** Standard output and standard error, in the order in which they were written. */
  output: string;
  /** Absent if it timed out. */
  exitCode?: number;
  cwd: string;
}

/** From SIGTERM to SIGKILL. It is within the agent's `toolGraceMs`. */
const KILL_AFTER_MS = 400;
/** How long output can take to arrive once every process that we can find has gone. */
const DRAIN_MS = 1000;
const MAX_REPORT_BYTES = 16_384;
const STARTED = 'started\n';

/**
 * The command's two outputs are merged, which frees standard error (as 9) for reports to us. Our end of standard input
 * (as 8) closes to stop the command, and also if this process dies, so nothing is left running even then.
 */
const SUPERVISOR = `exec 9>&2 2>/dev/null 8<&0 </dev/null
echo started >&9
trap : TERM
(trap '' TERM; read -r _ <&8; kill -TERM 0; sleep 1; kill -KILL 0) >/dev/null 9>&- &
shell=sh; command -v bash >/dev/null && shell=bash
(exec "$shell" -c "$1" "$shell" "$2" "$3" 2>&1 8<&-)
exit $?`;

/** Gets the working directory as $1 and the file with the source as $2, so neither is ever quoted into a script. */
const PRELUDE = `trap 'pwd >&9' EXIT; cd -- "$1" 2>/dev/null || { echo "Not run: the working directory $1 is gone. It is now the workspace."; exit 1; }`;

const RUNNERS = {
  shell: `${PRELUDE}; __source=$(cat -- "$2"); set --; eval "$__source"`,
  python: `${PRELUDE}; python3 -u - <"$2"`,
};

/** Runs a command in the sandbox. When this settles, none of its processes is left. Rejects if `signal` aborts. */
export async function runCommand(
  config: SandboxConfig,
  folders: Folders,
  request: CommandRequest,
): Promise<CommandResult> {
  const { backend } = config;
  const { language, source, cwd, timeoutMs, signal } = request;
  const view = backend.view(folders);
  const name = `.command-${randomUUID()}`;
  const argv = ['/bin/sh', '-c', SUPERVISOR, 'sh', RUNNERS[language], cwd, posix.join(view.tmp, name)];
  const env = {
    HOME: view.tmp,
    TMPDIR: view.tmp,
    SKILLS: posix.join(view.tmp, 'skills'),
    LANG: 'C.UTF-8',
    ...config.env,
  };

  await writeFile(join(folders.tmp, name), source, { flag: 'wx' });
  try {
    signal.throwIfAborted();
    const started = backend.start(folders, { argv, env, timeoutMs });
    const { output, report, exitCode } = await supervise(
      started,
      config.maxOutputBytes,
      merge(timer(timeoutMs), fromEvent(signal, 'abort')),
    );
    signal.throwIfAborted();

    const [, lastFolder] = report.split(STARTED);
    if (lastFolder === undefined && exitCode !== undefined) throw backend.unavailable(report.trim());
    const isKnown = exitCode !== undefined && lastFolder?.startsWith('/');
    return { output, exitCode, cwd: isKnown ? portable(view.files, String(lastFolder).slice(0, -1)) : cwd };
  } finally {
    await rm(join(folders.tmp, name), { force: true, recursive: true });
  }
}

async function supervise({ child, kill }: Started, maxOutputBytes: number, cut: Observable<unknown>) {
  const output = new BoundedOutput(maxOutputBytes);
  const report = new BoundedOutput(MAX_REPORT_BYTES);
  child.stdout?.on('data', (chunk) => output.add(chunk));
  child.stderr?.on('data', (chunk) => report.add(chunk));
  const closed = new Promise((resolve) => child.once('close', resolve));
  const exited = once(child, 'exit').then(
    ([code]): number => code ?? 137,
    (error) => {
      report.add(Buffer.from(messageOf(error)));
      return 127;
    },
  );

  const exitCode = await firstValueFrom(merge(exited, cut.pipe(map(() => undefined))));
  if (exitCode === undefined) {
    child.stdin?.destroy();
    await firstValueFrom(merge(exited, timer(KILL_AFTER_MS)));
  }
  await kill();
  await exited;
  await firstValueFrom(merge(closed, timer(DRAIN_MS)));
  for (const stream of child.stdio) stream?.destroy();
  return { output: String(output), report: String(report), exitCode };
}

/** Relative where it can be, since a local workspace is at another path once it is restored. */
function portable(root: string, folder: string): string {
  return `${folder}/`.startsWith(`${root}/`) ? `.${folder.slice(root.length)}` : folder;
}
