// One contender on one workload and wire, in a process of its own.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { DELTA, toolResultOf, WORKLOADS } from './workloads.js';

const [contender, name, wire, port] = process.argv.slice(2);
const workload = WORKLOADS[name];
const folder = mkdtempSync(join(tmpdir(), 'agentx-bench-'));
const result = toolResultOf(workload);
const done = { toolCalls: 0, characters: 0 };

const importedAt = performance.now();
const { create } = await import(`./contenders/${contender}.js`);
const { run, close } = await create({
  id: randomUUID(),
  wire,
  baseURL: `http://127.0.0.1:${port}/${name}/v1`,
  file: join(folder, 'bench.db'),
  maxRounds: workload.rounds + 1,
  execute: async () => {
    done.toolCalls++;
    return result;
  },
  onText: (text) => {
    done.characters += text.length;
  },
});

async function repeat(times) {
  for (let count = 0; count < times; count++) await Promise.all(Array.from({ length: workload.atOnce }, () => run()));
}

await repeat(workload.warmUps);
// Its timer would cost more than a delta, so it runs only under load.
const delay = workload.atOnce > 1 ? monitorEventLoopDelay({ resolution: 5 }) : undefined;
delay?.enable();
const before = process.cpuUsage();
await repeat(workload.repeats);
const { user, system } = process.cpuUsage(before);
const sinceImportMs = performance.now() - importedAt;
const delays = delay && { delayMaxMs: delay.max / 1e6 };
await close?.();

const diskMb = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 1e6;
rmSync(folder, { recursive: true });

const runs = (workload.warmUps + workload.repeats) * workload.atOnce;
assert.deepEqual(done, {
  toolCalls: runs * (workload.rounds - 1),
  characters: runs * workload.rounds * workload.deltas * DELTA.length,
});
const peakMb = process.resourceUsage().maxRSS / 1024;
process.stdout.write(
  `\n${JSON.stringify({ cpuMs: (user + system) / 1000, sinceImportMs, peakMb, diskMb, ...delays })}`,
  () => process.exit(),
);
