import { execFile, spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { promisify } from 'node:util';
import { checkCounts, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { sandboxFailure } from '../failure.js';
import type { Owner } from '../files/tree.js';
import { dockerAdvice } from './advice.js';
import { type Backend, INSIDE, isRunning, reasonOf } from './backend.js';

export interface DockerOptions {
  /** It needs `sh`, and `python3` for that tool. It is pulled if it is missing. Default `python:3.13-slim`. */
  image?: string;
  /** Default 512. */
  memoryMb?: number;
  /** Default 1. */
  cpus?: number;
  /** Default 256. */
  maxProcesses?: number;
  /** Default `docker`. */
  command?: string;
}

export const DOCKER_KEYS: KeysOf<DockerOptions> = {
  image: true,
  memoryMb: true,
  cpus: true,
  maxProcesses: true,
  command: true,
};
const NOBODY: Owner = { uid: 65534, gid: 65534 };
const CLIENT_TIMEOUT_MS = 30_000;
const PULL_TIMEOUT_MS = 600_000;
/** Covers a slow start, and the clocks of machines that share an engine. */
const DEADLINE_MARGIN_MS = 60_000;
/** The client would copy these, credentials and all, from its own configuration into the container. */
const NO_PROXIES = Object.fromEntries(
  ['http', 'https', 'ftp', 'all', 'no']
    .flatMap((kind) => [`${kind}_proxy`, `${kind.toUpperCase()}_PROXY`])
    .map((name) => [name, '']),
);

export function docker(options: DockerOptions, { dir, network }: { dir: string; network: boolean }): Backend {
  const { image = 'python:3.13-slim', memoryMb = 512, cpus = 1, maxProcesses = 256, command = 'docker' } = options;
  checkCounts({ 'docker.memoryMb': memoryMb, 'docker.maxProcesses': maxProcesses });
  if (!(cpus > 0)) throw invalidOptions('docker.cpus must be above 0.');

  const owner = process.getuid?.() === 0 ? NOBODY : undefined;
  const { uid, gid } = owner ?? { uid: process.getuid?.() ?? NOBODY.uid, gid: process.getgid?.() ?? NOBODY.gid };
  const machine = createHash('sha256').update(`${hostname()} ${dir}`).digest('hex').slice(0, 16);
  const client = async (args: string[], timeout = CLIENT_TIMEOUT_MS, signal?: AbortSignal) =>
    (await promisify(execFile)(command, args, { timeout, signal })).stdout;
  const common = [
    ...'run --rm --interactive --read-only --pull=never --log-driver=none --cap-drop=ALL --security-opt=no-new-privileges'.split(
      ' ',
    ),
    ...[`--memory=${memoryMb}m`, `--memory-swap=${memoryMb}m`, `--cpus=${cpus}`, `--pids-limit=${maxProcesses}`],
    ...[`--workdir=${INSIDE.files}`, ...(network ? [] : ['--network=none'])],
  ];

  /** It may be gone already, or on its way out. */
  const remove = (name: string) =>
    client(['rm', '--force', name]).catch((error) => {
      if (!/no such container|already in progress/i.test(reasonOf(error))) throw error;
    });

  /** Removes the containers whose process has died on this machine, and any whose time is up. */
  async function reap(): Promise<void> {
    const listing = await client([
      'ps',
      '--all',
      '--filter=label=agentx.sandbox',
      '--format={{.ID}} {{.Label "agentx.sandbox"}}',
    ]);
    for (const line of listing.split('\n').filter(Boolean)) {
      const [id = '', itsMachine, pid, deadline] = line.split(' ');
      if (Number(deadline) < Date.now() || (itsMachine === machine && !isAlive(Number(pid)))) await remove(id);
    }
  }

  /** A rootless engine runs this user as 0, and any other as a stranger who cannot open the workspace. */
  async function userInside(): Promise<string> {
    const isRootless = !owner && (await client(['info', '--format={{.SecurityOptions}}'])).includes('name=rootless');
    return isRootless ? '0:0' : `${uid}:${gid}`;
  }

  let hasImage = false;
  let user: string | undefined;

  return {
    isolates: true,
    sharesOutput: false,
    owner,
    view: () => INSIDE,

    async prepare(signal) {
      try {
        await reap();
        user ??= await userInside();
        if (!hasImage)
          await client(['image', 'inspect', '--', image]).catch(() =>
            client(['pull', '--quiet', '--', image], PULL_TIMEOUT_MS, signal),
          );
        hasImage = true;
      } catch (error) {
        signal.throwIfAborted();
        throw this.unavailable(reasonOf(error as Error));
      }
    },

    start({ files, tmp }, { argv: [program, ...args], env, timeoutMs }) {
      const name = `agentx-${randomUUID()}`;
      const own = [
        `--name=${name}`,
        `--user=${user}`,
        `--label=agentx.sandbox=${machine} ${process.pid} ${Date.now() + timeoutMs + DEADLINE_MARGIN_MS}`,
        mount(files, INSIDE.files),
        mount(tmp, INSIDE.tmp),
        ...Object.entries({ ...NO_PROXIES, ...env }).map(([key, value]) => `--env=${key}=${value}`),
        `--entrypoint=${program}`,
      ];
      const child = spawn(command, [...common, ...own, '--', image, ...args], { detached: true, windowsHide: true });
      return {
        child,
        async kill() {
          // The client has seen its container exit, unless it was killed or lost the engine.
          const mayRemain = isRunning(child) || child.signalCode !== null || child.exitCode === 125;
          if (mayRemain) await remove(name).finally(() => child.kill('SIGKILL'));
        },
      };
    },

    unavailable: (reason) =>
      sandboxFailure(`The sandbox could not start, so nothing ran (${reason}). ${dockerAdvice(image)}`),
  };
}

/** The flag's value is a row of CSV. */
function mount(source: string, target: string): string {
  return `--mount=type=bind,"source=${source.replaceAll('"', '""')}",target=${target}`;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
