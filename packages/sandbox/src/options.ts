import { join } from 'node:path';
import { checkCounts, checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import type { Backend } from './backends/backend.js';
import { BUBBLEWRAP_KEYS, type BubblewrapOptions, bubblewrap } from './backends/bubblewrap.js';
import { DOCKER_KEYS, type DockerOptions, docker } from './backends/docker.js';
import { local } from './backends/local.js';
import { realPathOf } from './files/paths.js';
import { folderSnapshots, type SnapshotStorage } from './snapshots/storage.js';
import { lostChangesPrompt } from './workspaces/losses.js';

export interface SandboxOptions {
  /** The folder under which this machine keeps workspaces. Default `.agentx/sandbox`. */
  dir?: string;
  /** Default: `bubblewrap` on Linux and `docker` elsewhere. `local` is no isolation: commands run on the host. */
  backend?: 'bubblewrap' | 'docker' | 'local';
  bubblewrap?: BubblewrapOptions;
  docker?: DockerOptions;
  /** Whether commands can use the network, and so reach the host's own services. Default false. `local` always can. */
  network?: boolean;
  /** Variables for commands. None of the host's are passed on. */
  env?: Record<string, string>;
  /** Whether `bash` and `python` need approval. Default: true for `local`, and otherwise false. */
  needsApproval?: boolean;

  /** Who shares a workspace. Default `conversation`. */
  scope?: 'conversation' | 'user';
  /** What a new workspace holds, by path: a file's content, or `{ from }` with a file or folder of the host. */
  seed?: Record<string, string | Uint8Array | { from: string }>;
  /** The plugin from `skills()`. Commands find each skill's files at `$SKILLS/<name>`. */
  skills?: { skills: readonly { name: string; folder: string }[] };
  /** Default: the folder `snapshots` in `dir`. */
  snapshots?: SnapshotStorage;

  /** For a command that names no timeout of its own. Default 120,000. */
  timeoutMs?: number;
  /** The longest that the model can ask for. Default 600,000, or `timeoutMs` if that is more. */
  maxTimeoutMs?: number;
  /** How long a call waits while other runs use the workspace. Default: `maxTimeoutMs`. */
  waitMs?: number;
  /** The size of a command's output, and of a page. Default 30,000. */
  maxOutputBytes?: number;
  /** The most that a workspace can hold, and its temporary folder too. Default 4 GiB. */
  maxBytes?: number;
  /** The same in files and folders. Default 1,000,000. */
  maxFiles?: number;

  prompts?: {
    /** The section of the system prompt. */
    instructions?: string;
    /** What a run is told when a crash has undone some of its calls, given a line for each. */
    lostChanges?(changes: string[]): string;
  };
}

type Plain = Exclude<keyof SandboxOptions, 'backend' | 'bubblewrap' | 'docker' | 'skills' | 'prompts'>;

/** Those options, checked and with defaults. */
export interface SandboxConfig extends Required<Pick<SandboxOptions, Plain>> {
  backend: Backend;
  skills: NonNullable<SandboxOptions['skills']>['skills'];
  lostChanges: typeof lostChangesPrompt;
}

const KEYS: KeysOf<SandboxOptions> = {
  dir: true,
  backend: true,
  bubblewrap: true,
  docker: true,
  network: true,
  env: true,
  needsApproval: true,
  scope: true,
  seed: true,
  skills: true,
  snapshots: true,
  timeoutMs: true,
  maxTimeoutMs: true,
  waitMs: true,
  maxOutputBytes: true,
  maxBytes: true,
  maxFiles: true,
  prompts: true,
};
const PROMPT_KEYS: KeysOf<NonNullable<SandboxOptions['prompts']>> = { instructions: true, lostChanges: true };

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

export function configOf(options: SandboxOptions): SandboxConfig {
  checkKeys('sandbox', options, KEYS);
  checkKeys("sandbox's prompts", options.prompts, PROMPT_KEYS);
  const { network = false, env = {}, scope = 'conversation', seed = {}, timeoutMs = 120_000 } = options;
  const { maxTimeoutMs = Math.max(600_000, timeoutMs), waitMs = maxTimeoutMs, maxOutputBytes = 30_000 } = options;
  const { maxBytes = 4 * 1024 ** 3, maxFiles = 1_000_000 } = options;
  const counts = { timeoutMs, maxTimeoutMs, waitMs, maxOutputBytes, maxBytes, maxFiles };
  checkCounts(counts);
  if (timeoutMs > maxTimeoutMs || maxTimeoutMs > MAX_TIMER_MS) {
    throw invalidOptions(`timeoutMs must be at most maxTimeoutMs, and that at most ${MAX_TIMER_MS}.`);
  }
  if (maxOutputBytes > MAX_OUTPUT_BYTES) throw invalidOptions(`maxOutputBytes must be at most ${MAX_OUTPUT_BYTES}.`);
  if (scope !== 'conversation' && scope !== 'user') throw invalidOptions("scope must be 'conversation' or 'user'.");
  if (typeof network !== 'boolean') throw invalidOptions('network must be true or false.');
  for (const [name, value] of Object.entries(env)) {
    if (typeof value !== 'string') throw invalidOptions(`env.${name} must be a string, not ${value}.`);
  }
  for (const [path, source] of Object.entries(seed)) {
    if (typeof source === 'string' || source instanceof Uint8Array) continue;
    if (typeof source?.from !== 'string')
      throw invalidOptions(`seed["${path}"] must be the file's content, or { from } with a path.`);
    checkKeys(`seed["${path}"]`, source, { from: true });
  }
  if (options.skills && !options.skills.skills)
    throw invalidOptions('skills must be the result of `await skills(...)`.');

  checkKeys("sandbox's bubblewrap", options.bubblewrap, BUBBLEWRAP_KEYS);
  checkKeys("sandbox's docker", options.docker, DOCKER_KEYS);

  const dir = realPathOf(options.dir ?? '.agentx/sandbox');
  const backend = backendOf(options, { dir, network });
  return {
    ...counts,
    dir,
    backend,
    network,
    env,
    scope,
    seed,
    needsApproval: options.needsApproval ?? !backend.isolates,
    skills: options.skills?.skills ?? [],
    snapshots: options.snapshots ?? folderSnapshots(join(dir, 'snapshots')),
    lostChanges: options.prompts?.lostChanges ?? lostChangesPrompt,
  };
}

function backendOf(options: SandboxOptions, setting: { dir: string; network: boolean }): Backend {
  switch (options.backend ?? (process.platform === 'linux' ? 'bubblewrap' : 'docker')) {
    case 'bubblewrap':
      if (options.docker && !options.backend) throw invalidOptions("The docker options need backend: 'docker'.");
      return bubblewrap(options.bubblewrap ?? {}, setting);
    case 'docker':
      return docker(options.docker ?? {}, setting);
    case 'local':
      if (options.network === false) throw invalidOptions('The local back end cannot turn the network off.');
      return local();
    default:
      throw invalidOptions(`backend must be 'bubblewrap', 'docker' or 'local', not ${options.backend}.`);
  }
}
