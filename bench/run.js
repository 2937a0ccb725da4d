// Usage: node run.js [--samples 5] [--only agentx,pi] [--wires chat,anthropic,responses] [--chart file.svg] [workload ...]
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chartOf } from './chart.js';
import { printKills } from './kill/report.js';
import { killAndResume } from './kill/trial.js';
import { median, printTable } from './table.js';
import { ROWS, WIRES, WORKLOADS } from './workloads.js';

const QUIET = { MASTRA_TELEMETRY_DISABLED: '1', OPENAI_AGENTS_DISABLE_TRACING: '1', LANGSMITH_TRACING: 'false' };
Object.assign(process.env, QUIET);

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    samples: { type: 'string', default: '5' },
    only: { type: 'string' },
    wires: { type: 'string' },
    chart: { type: 'string' },
  },
});
const names = chosen('workload', positionals.length > 0 ? positionals : undefined, Object.keys(WORKLOADS));
const wires = chosen('wire', flags.wires?.split(','), WIRES);

const server = fork(here('server.js'));
const [port] = await once(server, 'message');
const samples = [];
for (const name of names) {
  // Interleaved, so that a slow minute on the machine falls on everyone.
  for (let sample = 0; sample < Number(flags.samples); sample++) {
    for (const entry of entriesOf(name)) {
      const result = name === 'kill' ? await killAndResume(entry.contender, port) : measure(entry);
      samples.push({ ...entry, result });
    }
  }
  console.error(`Measured ${name}.`);
}
server.disconnect();

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, medians of ${flags.samples}\n`);
printFigures();
if (names.includes('kill')) printKills(samples.filter(({ name }) => name === 'kill'));
if (flags.chart) writeChart(flags.chart);

function chosen(kind, wanted, known) {
  const unknown = wanted?.find((each) => !known.includes(each));
  if (unknown !== undefined) throw new Error(`There is no ${kind} "${unknown}". Choose from ${known.join(', ')}.`);
  return wanted ?? known;
}

function contendersOf(name, wire) {
  const contenders = WORKLOADS[name].contenders[wire] ?? [];
  return contenders.filter((contender) => flags.only?.split(',').includes(contender) ?? true);
}

function entriesOf(name) {
  return wires.flatMap((wire) => contendersOf(name, wire).map((contender) => ({ name, wire, contender })));
}

function measure({ name, wire, contender }) {
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  const output = execFileSync(process.execPath, [here('measure.js'), contender, name, wire, port], options);
  return JSON.parse(output.split('\n').at(-1));
}

function resultsOf(name, wire, contender) {
  return samples
    .filter((sample) => sample.name === name && sample.wire === wire && sample.contender === contender)
    .map(({ result }) => result);
}

function figureOf(row, wire, contender) {
  return median(resultsOf(row.workload, wire, contender).map((result) => row.value(result, WORKLOADS[row.workload])));
}

function ratioOf(row, wire) {
  const contenders = contendersOf(row.workload, wire);
  const isOurs = (contender) => contender.startsWith('agentx');
  const ours = figureOf(row, wire, contenders.find(isOurs));
  const peers = contenders.filter((each) => !isOurs(each)).flatMap((peer) => figureOf(row, wire, peer) ?? []);
  return ours && peers.length > 0 ? Math.min(...peers) / ours : undefined;
}

function printFigures() {
  const rows = ROWS.filter(({ workload }) => names.includes(workload));
  const columns = [...new Set(rows.flatMap(({ workload }) => entriesOf(workload)).map(({ contender }) => contender))];
  const cellsOf = (row, wire) => [
    row.title,
    wire,
    ...columns.map((contender) => figureOf(row, wire, contender)?.toPrecision(3) ?? ''),
    ratioOf(row, wire)?.toFixed(2) ?? '',
  ];
  const lines = rows.flatMap((row) =>
    wires.filter((wire) => contendersOf(row.workload, wire).length > 0).map((wire) => cellsOf(row, wire)),
  );
  if (lines.length > 0) printTable(['Work', 'Wire', ...columns, 'Best peer ÷ ours'], lines);
}

/** Of chat completions, the only wire on which every peer is measured. */
function writeChart(file) {
  const panels = ROWS.filter(({ isCharted }) => isCharted).map((row) => ({
    title: row.title,
    figureOf: (contender) => figureOf(row, 'chat', contender),
  }));
  writeFileSync(file, chartOf(panels));
}
