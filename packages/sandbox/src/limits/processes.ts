import { readdirSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { ifReadable, sizeOf } from './inventory.js';

// These read a sandbox's own /proc, which lists its processes and no others.

export interface ProcessLimits {
  memoryMb: number;
  /** Threads count too, as they do for the kernel. */
  maxProcesses: number;
}

const KB_PER_MB = 1024;

/** The limit that a sandbox's processes have passed together, if any. */
export async function checkProcesses(proc: string, { memoryMb, maxProcesses }: ProcessLimits) {
  const processes = processesIn(proc);
  const tooMany = `It went past its limit of ${maxProcesses} processes and threads.`;
  if (processes.length > maxProcesses) return tooMany;
  const statuses = processes.map((each) => ifReadable(() => readFileSync(`${each}/status`, 'latin1')) ?? '');
  if (sumOf(statuses, /^Threads:\s+(\d+)/gm) > maxProcesses) return tooMany;

  // Pages that are shared after a fork count once for each process here, so the slower, exact figure has the last word.
  const maxKb = memoryMb * KB_PER_MB;
  if (sumOf(statuses, /^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm) <= maxKb) return undefined;
  // A process that ends during a reading passes its share to those that are read later, so a second reading must agree.
  const isOver = (await exactKb(processes)) > maxKb && (await exactKb(processes)) > maxKb;
  return isOver ? `It went past its limit of ${memoryMb} MB of memory.` : undefined;
}

async function exactKb(processes: string[]): Promise<number> {
  const read = (file: string) => readFile(file, 'latin1').catch(() => '');
  const bestOf = async (each: string) => {
    const rollup = await read(`${each}/smaps_rollup`);
    return rollup.includes('Pss_Anon') ? rollup : read(`${each}/status`);
  };
  const figures = await Promise.all(processes.map(bestOf));
  return sumOf(figures, /^(?:Pss_Anon|Pss_Shmem|SwapPss|RssAnon|RssShmem|VmSwap):\s+(\d+)/gm);
}

/** The size of the files that are open and have no name, as temporary files often are. */
export function unlistedBytesIn(proc: string): number {
  const sizes = new Map<string, number>();
  for (const each of processesIn(proc)) {
    for (const descriptor of ifReadable(() => readdirSync(`${each}/fd`)) ?? []) {
      const stats = ifReadable(() => statSync(`${each}/fd/${descriptor}`));
      if (stats?.isFile() && stats.nlink === 0) sizes.set(`${stats.dev} ${stats.ino}`, sizeOf(stats));
    }
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

function processesIn(proc: string): string[] {
  const names = ifReadable(() => readdirSync(proc)) ?? [];
  return names.filter((name) => /^\d+$/.test(name)).map((name) => `${proc}/${name}`);
}

function sumOf(texts: string[], field: RegExp): number {
  return [...texts.join('\n').matchAll(field)].reduce((sum, [, value]) => sum + Number(value), 0);
}
