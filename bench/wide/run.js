// Times each feature through each interface, at a usual size and at ten times that.
// Usage: node wide/run.js [--samples 3] [--only library,http,cli] [case ...]
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CASES } from './cases.js';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { samples: { type: 'string', default: '3' }, only: { type: 'string', default: 'library,http,cli' } },
});
const ways = flags.only.split(',');
const model = fork(here('model.js'));
const [port] = await once(model, 'message');

const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
line(['Wall ms, usual / ten times', ...ways, 'Longest stall']);
line(new Array(ways.length + 2).fill('---'));
for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  const { title, size } = CASES[name];
  const [usual, large] = [size, size * 10].map((each) => measure(name, each));
  const pair = (pick) => (pick(usual) === undefined ? '' : `${pick(usual).toFixed(0)} / ${pick(large).toFixed(0)}`);
  const sizes = [size, size * 10].map((each) => each.toLocaleString('en')).join(' / ');
  line([
    title.replace('#', sizes),
    ...ways.map((way) => pair((all) => all[way]?.ms)),
    pair((all) => all.library?.stallMs),
  ]);
}
model.disconnect();

/** Each sample is a fresh process on a fresh copy of the prepared data. */
function measure(name, size) {
  const prepared = mkdtempSync(join(tmpdir(), 'agentx-wide-'));
  const folder = join(prepared, 'live');
  const env = { ...process.env, WIDE: JSON.stringify({ name, size, port, folder }) };
  const step = (way) =>
    execFileSync(process.execPath, [here('measure.js'), way], {
      env,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  step('prepare');
  cpSync(folder, join(prepared, 'kept'), { recursive: true });

  const results = {};
  for (const way of ways.filter((each) => CASES[name][each])) {
    const samples = Array.from({ length: Number(flags.samples) }, () => {
      rmSync(folder, { recursive: true });
      cpSync(join(prepared, 'kept'), folder, { recursive: true });
      return JSON.parse(step(way));
    });
    const median = (key) => samples.map((sample) => sample[key]).sort((a, b) => a - b)[Math.floor(samples.length / 2)];
    results[way] = { ms: median('ms'), stallMs: median('stallMs') };
  }
  rmSync(prepared, { recursive: true });
  return results;
}
