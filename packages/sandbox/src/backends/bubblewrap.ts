import { execFile, spawn } from 'node:child_process';
import { lstatSync, readlinkSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { release } from 'node:os';
import { join, relative, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { checkCounts, type KeysOf } from 'agentx-ts/kit';
import { ignoring, sandboxFailure } from '../failure.js';
import { isWithin, realPathOf } from '../files/paths.js';
import { checkProcesses, unlistedBytesIn } from '../limits/processes.js';
import { bubblewrapAdvice } from './advice.js';
import { type Backend, INSIDE, isRunning, killProcess, reasonOf, SYSTEM_PATH } from './backend.js';

export interface BubblewrapOptions {
  /** Default `bwrap`. */
  command?: string;
  /** More of the host's folders for commands to read, such as a toolchain. Each appears at the same path. */
  mounts?: readonly string[];
  /** For all of a command's processes together. Default 2,048. */
  memoryMb?: number;
  /** Threads count too. Default 512. */
  maxProcesses?: number;
}

export const BUBBLEWRAP_KEYS: KeysOf<BubblewrapOptions> = {
  command: true,
  mounts: true,
  memoryMb: true,
  maxProcesses: true,
};

const PROGRAM_FOLDERS = ['bin', 'sbin', 'lib', 'lib64', 'libexec', 'share', 'include'];
/** Not the whole of /usr, because applications are often deployed in /usr/src or /usr/app, secrets and all. */
const SYSTEM = [
  ...['/usr', '/usr/local', ''].flatMap((prefix) => PROGRAM_FOLDERS.map((name) => `${prefix}/${name}`)),
  ...['alternatives', 'ld.so.cache'].map((name) => `/etc/${name}`),
];
const NETWORK = ['resolv.conf', 'hosts', 'nsswitch.conf', 'ssl/certs', 'pki/tls/certs', 'pki/ca-trust'].map(
  (name) => `/etc/${name}`,
);

/** Enough for programs to look up `localhost` and their own user. */
const OWN_ETC = {
  hosts: '127.0.0.1 localhost sandbox\n::1 localhost\n',
  passwd: 'sandbox:x:1000:1000::/tmp:/bin/sh\n',
  group: 'sandbox:x:1000:\n',
};

/** As process 1 the command takes all that it started with it, and bubblewrap exits only when they have gone. */
const ISOLATION =
  '--unshare-all --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --hostname sandbox --as-pid-1 --die-with-parent --new-session --clearenv --dev /dev --proc /proc --remount-ro /proc'.split(
    ' ',
  );

/** Should the machine run out of memory between two checks, the kernel then kills the command and not the application. */
const FIRST_TO_GO = '{ echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec "$0" "$@"';

export function bubblewrap(options: BubblewrapOptions, { dir, network }: { dir: string; network: boolean }): Backend {
  const { command = 'bwrap', mounts = [], memoryMb = 2048, maxProcesses = 512 } = options;
  checkCounts({ 'bubblewrap.memoryMb': memoryMb, 'bubblewrap.maxProcesses': maxProcesses });
  const extra = mounts.map((path) => resolve(path));
  const common = [
    ...ISOLATION,
    ...SYSTEM.flatMap(mirror),
    ...Object.keys(OWN_ETC).flatMap((name) => ['--ro-bind', join(dir, 'etc', name), `/etc/${name}`]),
    ...(network ? ['--share-net', ...NETWORK.flatMap((path) => ['--ro-bind-try', path, path])] : []),
  ];
  // These come after the workspace's /tmp, which would cover them, and must not show other workspaces.
  const last = [
    ...extra.flatMap((path) => ['--ro-bind', path, path]),
    ...[...SYSTEM, ...extra].flatMap((path) => hiding(dir, path)),
    ...['--remount-ro', '/dev', '--remount-ro', '/'],
  ];
  let isChecked = false;

  return {
    isolates: true,
    sharesOutput: true,
    // It holds between two checks. It is above the limit, so that a check ends the command and says why.
    processCeiling: countsProcessesBySandbox() ? 2 * maxProcesses : undefined,
    view: () => INSIDE,

    async prepare() {
      await mkdir(join(dir, 'etc'), { recursive: true });
      for (const [name, text] of Object.entries(OWN_ETC)) {
        await writeFile(join(dir, 'etc', name), text, { flag: 'wx' }).catch(ignoring('EEXIST'));
      }
      if (isChecked) return;
      await promisify(execFile)(command, [...common, '/bin/sh', '-c', ':']).catch((error) => {
        throw this.unavailable(reasonOf(error));
      });
      isChecked = true;
    },

    start({ files, tmp }, { argv, env, stdout }) {
      const variables = Object.entries({ PATH: SYSTEM_PATH, ...env }).flatMap((pair) => ['--setenv', ...pair]);
      const folders = [
        ...['--bind', files, INSIDE.files, '--bind', tmp, INSIDE.tmp, '--chdir', INSIDE.files],
        // Bubblewrap's own would be memory that no process is charged for.
        ...['--bind', tmp, '/dev/shm'],
      ];
      const args = [...common, ...folders, ...last, ...variables, '--info-fd', '3', '--', ...argv];
      const child = spawn('/bin/sh', ['-c', FIRST_TO_GO, command, ...args], {
        stdio: ['pipe', stdout, 'pipe', 'pipe'],
        // A Ctrl-C in the terminal is for the application to act on.
        detached: true,
      });
      const firstPid = text(child.stdio[3] as Readable)
        .then((info): number => JSON.parse(info)['child-pid'])
        .catch(() => child.pid as number);
      // The sandbox's /proc is the host's until the command has begun, which its first report shows.
      const proc = new Promise((resolve) => child.stderr?.once('data', resolve)).then(
        async () => `/proc/${await firstPid}/root/proc`,
      );
      return {
        child,
        usage: {
          check: async () => checkProcesses(await proc, { memoryMb, maxProcesses }),
          unlistedBytes: async () => unlistedBytesIn(await proc),
        },
        async kill() {
          const pid = await firstPid;
          if (isRunning(child)) killProcess(pid);
        },
      };
    },

    unavailable: (reason) =>
      sandboxFailure(`The sandbox could not start, so nothing ran (${reason}). ${bubblewrapAdvice(command, reason)}`),
  };
}

/** Before Linux 5.14 the kernel's limit counted all the user's processes, outside the sandbox too. */
function countsProcessesBySandbox(): boolean {
  return release().localeCompare('5.14', 'en', { numeric: true }) >= 0;
}

/** Covers a folder wherever a mount would show it. */
function hiding(folder: string, mount: string): string[] {
  const real = realPathOf(mount);
  const shown = join(mount, relative(real, folder));
  return isWithin(real, folder) ? ['--tmpfs', shown, '--remount-ro', shown] : [];
}

function mirror(path: string): string[] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  return stats.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
}
