// One contender in a process of its own, which either starts a run and is killed, or resumes that run.
// A contender's `resume` resolves to true once the run has ended, and to false if it cannot take the run over yet.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { toolResultOf, WORKLOADS } from '../workloads.js';
import { recordCall } from './calls.js';

const RETRY_EVERY_MS = 100;

const [role, contender, id, folder, port] = process.argv.slice(2);
const workload = WORKLOADS.kill;
process.on('disconnect', () => process.exit());

const { create } = await import(`../contenders/${contender}.js`);
const { run, resume } = await create({
  id,
  wire: 'chat',
  baseURL: `http://127.0.0.1:${port}/kill/v1`,
  file: join(folder, 'bench.db'),
  maxRounds: workload.rounds + 1,
  execute,
  onText() {},
});

if (role === 'start') await run();
else process.send(await resumeToEnd());
process.disconnect();

async function execute({ page }) {
  recordCall(folder, page);
  if (role === 'start' && page === workload.killedPage) await waitToBeKilled();
  return toolResultOf(workload);
}

function waitToBeKilled() {
  process.send({ isInTool: true });
  return new Promise(() => {});
}

async function resumeToEnd() {
  try {
    while (!(await resume())) await sleep(RETRY_EVERY_MS);
    return {};
  } catch (error) {
    return { failure: error?.message ?? String(error) };
  }
}
