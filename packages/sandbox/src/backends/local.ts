import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { sandboxFailure } from '../failure.js';
import { type Backend, killProcess, SYSTEM_PATH } from './backend.js';

/** Runs commands on the host, as this process's user. Only the file tools are kept inside the workspace. */
export function local(): Backend {
  return {
    isolates: false,
    sharesOutput: true,
    view: (folders) => folders,
    prepare: async () => {},

    start({ files }, { argv: [program = '', ...args], env, stdout }) {
      const mark = randomUUID();
      const child = spawn(program, args, {
        cwd: files,
        env: { PATH: `${SYSTEM_PATH}:/opt/homebrew/bin`, ...env, AGENTX_COMMAND: mark },
        stdio: ['pipe', stdout, 'pipe'],
        detached: true,
      });
      return {
        child,
        async kill() {
          if (child.pid) killProcess(-child.pid);
          if (process.platform === 'linux') await killMarked(`AGENTX_COMMAND=${mark}`);
        },
      };
    },

    unavailable: (reason) =>
      sandboxFailure(`The command could not start (${reason}). The local back end needs /bin/sh.`),
  };
}

/** Finds the daemons that have left the process group, by the variable that they inherited. */
async function killMarked(mark: string): Promise<void> {
  const pids = (await readdir('/proc')).map(Number).filter(Number.isInteger);
  for (const pid of pids) {
    // Others' processes cannot be read, and any can end meanwhile.
    const environment = await readFile(`/proc/${pid}/environ`, 'latin1').catch(() => '');
    if (environment.includes(mark)) killProcess(pid);
  }
}
