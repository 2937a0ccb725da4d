/**
 * `rounds` counts model requests. All but the last call the tool, which returns `resultBytes`; each streams `deltas`
 * pieces of text, `perWrite` to a write. After `warmUps` unmeasured repeats, `repeats` are measured, each of `atOnce`
 * concurrent runs. `lostResults` is how many results may be missing from a request. `contenders` lists who is measured
 * on each wire, and the first of a list is the one that the peers are compared with.
 */
const BASE = {
  rounds: 1,
  deltas: 1,
  perWrite: 8,
  resultBytes: 1024,
  lostResults: 0,
  atOnce: 1,
  warmUps: 3,
  repeats: 1,
};

const PEERS = ['pi', 'openai-agents', 'ai-sdk', 'langchain', 'mastra'];
const WITHOUT_DATABASE = ['agentx', 'agentx-for-await', 'agentx-ai-sdk', ...PEERS];
const WITH_EVERY_WIRE = ['agentx', 'agentx-ai-sdk', 'pi'];
const onPostgres = (contender) => (process.env.BENCH_POSTGRES_URL ? [contender] : []);
const DURABLE = [
  'agentx-sqlite',
  ...onPostgres('agentx-postgres'),
  'langchain-sqlite',
  'mastra-durable',
  'pi-durable',
  ...onPostgres('dbos'),
];
const onEveryWire = (chat) => ({ chat, anthropic: WITH_EVERY_WIRE, responses: WITH_EVERY_WIRE });

export const WIRES = ['chat', 'anthropic', 'responses'];

export const WORKLOADS = {
  round: { ...BASE, rounds: 20, repeats: 20, contenders: onEveryWire([...WITHOUT_DATABASE, 'agentx-sqlite']) },
  delta8: { ...BASE, deltas: 5000, repeats: 10, contenders: onEveryWire(WITHOUT_DATABASE) },
  delta1: { ...BASE, deltas: 5000, perWrite: 1, warmUps: 1, repeats: 2, contenders: onEveryWire(WITHOUT_DATABASE) },
  concurrent: {
    ...BASE,
    rounds: 3,
    deltas: 50,
    atOnce: 500,
    warmUps: 0,
    contenders: onEveryWire([...WITHOUT_DATABASE, 'agentx-sqlite', ...onPostgres('agentx-postgres')]),
  },
  // The model takes long enough to answer that every run is really waiting for it at the same moment.
  waiting: {
    ...BASE,
    rounds: 3,
    deltas: 50,
    atOnce: 500,
    warmUps: 0,
    latencyMs: 1000,
    contenders: { chat: ['agentx', ...PEERS] },
  },
  cold: { ...BASE, warmUps: 0, contenders: onEveryWire(WITHOUT_DATABASE) },
  durable: {
    ...BASE,
    rounds: 200,
    resultBytes: 2048,
    warmUps: 0,
    contenders: { chat: DURABLE },
  },
  // The process is killed in the call for `killedPage`, so the model may get a short notice in place of that result.
  kill: { ...BASE, rounds: 10, resultBytes: 2048, killedPage: 4, lostResults: 1, contenders: { chat: DURABLE } },
};

const perRun = (workload) => workload.repeats * workload.atOnce;

/** The table's rows. Lower is better in each. */
export const ROWS = [
  {
    workload: 'round',
    title: 'Tool round, ms',
    isCharted: true,
    value: (run, work) => run.cpuMs / perRun(work) / work.rounds,
  },
  { workload: 'delta8', title: 'Text delta, µs (8 a write)', isCharted: true, value: perDelta },
  { workload: 'delta1', title: 'Text delta, µs (one a write)', value: perDelta },
  {
    workload: 'concurrent',
    title: 'Run, ms (500 at once)',
    isCharted: true,
    value: (run, work) => run.cpuMs / perRun(work),
  },
  { workload: 'concurrent', title: 'Peak memory of those, MB', value: (run) => run.peakMb },
  { workload: 'concurrent', title: 'Event-loop delay, longest ms', value: (run) => run.delayMaxMs },
  { workload: 'waiting', title: 'Run, ms (500 at once, 1 s a reply)', value: (run, work) => run.cpuMs / perRun(work) },
  { workload: 'waiting', title: 'Peak memory of those, MB', value: (run) => run.peakMb },
  { workload: 'waiting', title: 'Event-loop delay, longest ms', value: (run) => run.delayMaxMs },
  { workload: 'cold', title: 'Import and first answer, wall ms', isCharted: true, value: (run) => run.sinceImportMs },
  { workload: 'durable', title: '200 rounds, CPU s', value: (run) => run.cpuMs / 1000 },
  { workload: 'durable', title: '200 rounds, peak MB', value: (run) => run.peakMb },
  { workload: 'durable', title: '200 rounds, MB on disk', value: (run) => run.diskMb || undefined },
];

function perDelta(run, workload) {
  return (run.cpuMs * 1000) / perRun(workload) / workload.deltas;
}

export function toolResultOf({ resultBytes }) {
  return 'lorem ipsum dolor sit amet '.repeat(100).slice(0, resultBytes);
}

export const DELTA = 'word ';
export const INSTRUCTIONS = 'You look things up.';
export const PROMPT = 'Look it up.';
export const TOOL = { name: 'lookup', description: 'Look up a page' };
