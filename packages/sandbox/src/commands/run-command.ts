import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { lchown, rm, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import type { Readable } from 'node:stream';
import { messageOf } from 'agentx-ts/kit';
import { firstValueFrom, fromEvent, map, merge, type Observable, timer } from 'rxjs';
import type { Folders, Started } from '../backends/backend.js';
import { Quota } from '../limits/quota.js';
import type { SandboxConfig } from '../options.js';
import { BoundedOutput } from './bounded-output.js';
import { openOutputPipe, USES_OUTPUT_PIPE } from './output-pipe.js';
import { breachesOf, type Quotas } from './watch-limits.js';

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
  /** Absent if it was killed, at its timeout or for its `breach`. */
  exitCode?: number;
  /** The limit for which it was killed. */
  breach?: string;
  /** What was done about files that did not fit. */
  notices: string[];
  cwd: string;
}

/** From SIGTERM to SIGKILL. It is within the agent's `toolGraceMs`. */
const KILL_AFTER_MS = 400;
/** How long output can take to arrive once every process that we can find has gone. */
const DRAIN_MS = 1000;
const MAX_REPORT_BYTES = 16_384;
const ULIMIT_BLOCK_BYTES = 512;
const STARTED = 'started\n';

/**
 * The command's two outputs are merged, which frees standard error (as 9) for reports to us. Our end of standard input
 * (as 8) closes to stop the command, and also if this process dies, so nothing is left running even then.
 */
const SUPERVISOR = `exec 9>&2 2>/dev/null 8<&0 </dev/null
echo started >&9
trap : TERM
(trap '' TERM; read -r _ <&8; kill -TERM 0; sleep 1; kill -KILL 0) >/dev/null 9>&- &
shell=$(command -v bash) || shell=/bin/sh
(exec "$shell" -c "$1" "\${shell##*/}" "$2" "$3" 2>&1 8<&-)
exit $?`;

/**
 * Gets the working directory as $1 and the file with the source as $2, so neither is ever quoted into a script. In bash
 * the reports move to a descriptor that scripts do not use.
 */
const PRELUDE = [
  '__to=9; [ -z "$BASH_VERSION" ] || { eval "exec 213>&9 9>&-"; __to=213; }',
  '__report() { printf "%s\\0" "$PWD" >&$__to; }; trap __report EXIT',
  'cd -- "$1" 2>/dev/null || { echo "Not run: the working directory $1 is gone. It is now the workspace."; exit 1; }',
].join('; ');

const RUNNERS = {
  // It reports here too, because the command may have set a trap of its own.
  shell: `${PRELUDE}; __source=$(cat -- "$2") || exit; set --; eval "$__source"; { __code=$?; set +x; } 2>&-; __report; exit $__code`,
  python: `${PRELUDE}; python3 -u - <"$2"`,
};

/** Runs a command in the sandbox. When this settles, none of its processes is left. Rejects if `signal` aborts. */
export async function runCommand(
  config: SandboxConfig,
  folders: Folders,
  request: CommandRequest,
): Promise<CommandResult> {
  const quotas = {
    files: await Quota.begin('The workspace', folders.files, config),
    tmp: await Quota.begin('The temporary folder', folders.tmp, config),
  };
  const notices: string[] = [];
  try {
    return { ...(await runWithin(quotas, config, folders, request)), notices };
  } finally {
    for (const quota of [quotas.files, quotas.tmp]) notices.push(...(await quota.enforce()));
  }
}

async function runWithin(quotas: Quotas, config: SandboxConfig, folders: Folders, request: CommandRequest) {
  const { backend } = config;
  const { language, source, cwd, timeoutMs, signal } = request;
  const view = backend.view(folders);
  const name = `.command-${randomUUID()}`;
  const argv = [
    '/bin/sh',
    '-c',
    kernelLimits(config) + SUPERVISOR,
    'sh',
    RUNNERS[language],
    cwd,
    posix.join(view.tmp, name),
  ];
  const env = {
    HOME: view.tmp,
    TMPDIR: view.tmp,
    SKILLS: posix.join(view.tmp, 'skills'),
    LANG: 'C.UTF-8',
    ...config.env,
  };

  await writeFile(join(folders.tmp, name), source, { flag: 'wx' });
  try {
    if (backend.owner) await lchown(join(folders.tmp, name), backend.owner.uid, backend.owner.gid);
    const output = new BoundedOutput(config.maxOutputBytes);
    const needsPipe = backend.sharesOutput && USES_OUTPUT_PIPE;
    const pipe = needsPipe ? await openOutputPipe(join(dirname(folders.tmp), 'output'), output) : undefined;
    let started: Started;
    try {
      signal.throwIfAborted();
      started = backend.start(folders, { argv, env, timeoutMs, stdout: pipe?.descriptor ?? 'pipe' });
    } finally {
      if (pipe) closeSync(pipe.descriptor);
    }
    const cut = merge(timer(timeoutMs), fromEvent(signal, 'abort'));
    const running = { ...started, reader: pipe?.reader };
    const { report, exitCode, breach } = await supervise(running, output, cut, breachesOf(started, quotas));
    signal.throwIfAborted();

    const [, folderReports] = report.split(STARTED);
    if (folderReports === undefined && exitCode !== undefined) throw backend.unavailable(report.trim());
    const last = exitCode === undefined ? undefined : folderReports?.split('\0').at(-2);
    return { output: String(output), exitCode, breach, cwd: last?.startsWith('/') ? portable(view.files, last) : cwd };
  } finally {
    await rm(join(folders.tmp, name), { force: true, recursive: true });
  }
}

/** What the kernel holds to at every moment: the length of a file, no core dumps, and a ceiling on processes. */
function kernelLimits({ backend: { isolates, processCeiling }, maxBytes }: SandboxConfig): string {
  if (!isolates) return '';
  const limits = [
    'ulimit -c 0',
    Number.isFinite(maxBytes) && `ulimit -f ${Math.ceil(maxBytes / ULIMIT_BLOCK_BYTES)}`,
    // dash has its own letter for it.
    Number.isFinite(processCeiling) && `ulimit -u ${processCeiling} || ulimit -p ${processCeiling}`,
  ];
  // One fails only if a lower limit holds already.
  return `{ ${limits.filter(Boolean).join('; ')}; } 2>/dev/null\n`;
}

async function supervise(
  { child, kill, reader }: Started & { reader?: Readable },
  output: BoundedOutput,
  cut: Observable<unknown>,
  breaches: Observable<string>,
) {
  const report = new BoundedOutput(MAX_REPORT_BYTES);
  child.stdout?.on('data', (chunk) => output.add(chunk));
  child.stderr?.on('data', (chunk) => report.add(chunk));
  const closed = Promise.all(
    [child, reader].map((each) => each && new Promise((resolve) => each.once('close', resolve))),
  );
  const exited = once(child, 'exit').then(
    ([code]): number => code ?? 137,
    (error) => {
      report.add(Buffer.from(messageOf(error)));
      return 127;
    },
  );

  const ending = await firstValueFrom(merge(exited, breaches, cut.pipe(map(() => undefined))));
  // A command that is past a limit gets no time to end by itself.
  if (ending === undefined) {
    child.stdin?.destroy();
    await firstValueFrom(merge(exited, timer(KILL_AFTER_MS)));
  }
  await kill();
  await exited;
  await firstValueFrom(merge(closed, timer(DRAIN_MS)));
  for (const stream of [...child.stdio, reader]) stream?.destroy();
  return {
    report: String(report),
    exitCode: typeof ending === 'number' ? ending : undefined,
    breach: typeof ending === 'string' ? ending : undefined,
  };
}

/** Relative where it can be, since a local workspace is at another path once it is restored. */
function portable(root: string, folder: string): string {
  return `${folder}/`.startsWith(`${root}/`) ? `.${folder.slice(root.length)}` : folder;
}
