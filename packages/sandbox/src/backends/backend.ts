import type { ChildProcess } from 'node:child_process';
import type { AgentError } from 'agentx-ts';
import type { Owner } from '../files/tree.js';

/** A workspace's two folders. Only `files` is saved. */
export interface Folders {
  files: string;
  tmp: string;
}

/** Where commands run. Each command gets a sandbox of its own, so no process outlives its call. */
export interface Backend {
  /** Whether commands are kept away from the host. */
  readonly isolates: boolean;
  /** Who must own the files, if that is not this process's user. */
  readonly owner?: Owner;
  /** Whether a command writes straight to the descriptor that it is given. */
  readonly sharesOutput: boolean;
  /** The most processes and threads that the kernel is to allow a command, if the back end needs it to. */
  readonly processCeiling?: number;
  /** The folders as commands see them. */
  view(folders: Folders): Folders;
  /** Before a run's first call. Rejects if commands cannot be run. */
  prepare(signal: AbortSignal): Promise<void>;
  /** Starts a program with exactly that environment, in the `files` folder, with standard input and error piped. */
  start(folders: Folders, command: Command): Started;
  /** The error for a sandbox that did not start, which says what to install. */
  unavailable(reason: string): AgentError;
}

export interface Command {
  argv: string[];
  env: Record<string, string>;
  timeoutMs: number;
  stdout: 'pipe' | number;
}

export interface Started {
  child: ChildProcess;
  /** For a back end whose engine does not limit memory and processes. */
  usage?: {
    /** The limit that the command has passed, if any. */
    check(): Promise<string | undefined>;
    /** The size of its open files that have no name. */
    unlistedBytes(): Promise<number>;
  };
  /** Ends the command with all that it started. Called after it has exited too. */
  kill(): Promise<void>;
}

export const INSIDE: Folders = { files: '/workspace', tmp: '/tmp' };

export const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin';

export function isRunning({ pid, exitCode, signalCode }: ChildProcess): boolean {
  return pid !== undefined && exitCode === null && signalCode === null;
}

/** Kills a process or, by a negative id, a group. One that has already gone is no error. */
export function killProcess(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    // macOS answers EPERM for a group in which only zombies are left.
    if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** What a failed `execFile` has to say. */
export function reasonOf(error: Error & { stderr?: string }): string {
  return error.stderr?.trim() || error.message;
}
