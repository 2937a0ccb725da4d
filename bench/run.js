// Usage: node run.js [--samples 5] [--only agentx,pi] [--chart file.svg] [workload ...]
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chartOf } from './chart.js';
import { ROWS, WORKLOADS } from './workloads.js';

const QUIET = { MASTRA_TELEMETRY_DISABLED: '1', OPENAI_AGENTS_DISABLE_TRACING: '1', LANGSMITH_TRACING: 'false' };
const here = (file) => fileURLToPath(new URL(file, import.meta.url));

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { samples: { type: 'string', default: '5' }, only: { type: 'string' }, chart: { type: 'string' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(WORKLOADS);
const contendersOf = (name) =>
  WORKLOADS[name].contenders.filter((each) => flags.only?.split(',').includes(each) ?? true);

const server = fork(here('server.js'));
const [port] = await once(server, 'message');
const samples = new Map();
for (const name of names) {
  // Interleaved, so that a slow minute on the machine falls on everyone.
  for (let sample = 0; sample < Number(flags.samples); sample++) {
    for (const contender of contendersOf(name)) {
      const key = `${name} ${contender}`;
      samples.set(key, [...(samples.get(key) ?? []), measure(contender, name)]);
    }
  }
  console.error(`Measured ${name}.`);
}
server.disconnect();
printTable();
if (flags.chart) {
  const panels = ROWS.filter(({ isCharted }) => isCharted).map((row) => ({
    title: row.title,
    figureOf: (contender) => median(row, contender),
  }));
  writeFileSync(flags.chart, chartOf(panels));
}

function measure(contender, name) {
  const options = { encoding: 'utf8', env: { ...process.env, ...QUIET }, stdio: ['ignore', 'pipe', 'inherit'] };
  return JSON.parse(
    execFileSync(process.execPath, [here('measure.js'), contender, name, port], options)
      .split('\n')
      .at(-1),
  );
}

function median(row, contender) {
  const values = (samples.get(`${row.workload} ${contender}`) ?? []).map((run) =>
    row.value(run, WORKLOADS[row.workload]),
  );
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

function printTable() {
  const columns = [...new Set(names.flatMap(contendersOf))];
  const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, medians of ${flags.samples}\n`);
  line(['Work', ...columns, 'Best peer ÷ ours']);
  line(new Array(columns.length + 2).fill('---'));
  for (const row of ROWS.filter(({ workload }) => names.includes(workload))) {
    const [ours, ...others] = contendersOf(row.workload);
    const peers = others.filter((each) => !each.startsWith('agentx')).map((peer) => median(row, peer));
    const ratio = Math.min(...peers.filter(Boolean)) / median(row, ours);
    line([row.title, ...columns.map((each) => median(row, each)?.toPrecision(3) ?? ''), ratio.toFixed(2)]);
  }
}
