// Holds 1,000 streams open on one server process on SQLite, and then puts 10,000 runs through it.
// This process is the model and the clients. Each delta is the time at which it was sent.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer as createHttpServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { openaiCompatible } from 'agentx-ts';
import { createServer } from 'agentx-ts/server';

const STREAMS = 1000;
const DELTAS_A_SECOND = [1, 5, 10];
const SECONDS = 5;
const RUNS = 10_000;
const AT_ONCE = 50;

await (process.send ? serve(...process.argv.slice(2)) : measure());

async function serve(baseURL, store) {
  const server = await createServer({
    store,
    models: { default: openaiCompatible({ baseURL, model: 'mock' }) },
    agents: [{ id: 'chat', strategy: 'react' }],
    authenticate: ({ headers }) => ({ userId: headers.get('x-user') }),
  });
  process.on('message', () => {
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.send({ live: heapUsed + external, rss });
  });
  process.on('disconnect', () => server.close());
  process.send(await server.listen({ port: 0 }));
}

async function measure() {
  const model = await startModel();
  const folder = mkdtempSync(join(tmpdir(), 'agentx-bench-'));
  const child = fork(process.argv[1], [model.url, join(folder, 'agent.db')], { execArgv: ['--expose-gc'] });
  const [url] = await once(child, 'message');
  const memory = async () => (await Promise.all([once(child, 'message'), child.send('memory')]))[0][0];
  const run = (user, message, conversationId) =>
    post(`${url}/api/v1/agents/chat/runs`, user, { message, conversationId, stream: true });

  async function runMany(count) {
    const inTurn = async (user) => {
      for (let done = 0; done < count / AT_ONCE; done++)
        if (!(await text(await run(user, 'quick'))).includes('"completed"')) throw new Error('A run has failed.');
    };
    await Promise.all(Array.from({ length: AT_ONCE }, (_, user) => inTurn(user)));
  }

  await runMany(500);
  const direct = await openAll((user) => post(model.url, user, {}));
  const floors = await latencies(model, direct);
  model.finish();

  const idle = await memory();
  const running = await openAll((user) => run(user, 'hold', `held-${user}`));
  while (model.held.size < STREAMS) await sleep(50);
  const withRuns = await memory();
  report('A stream with its run', idle, withRuns);
  for (const [index, { p50, p99 }] of (await latencies(model, running)).entries()) {
    const floor = floors[index];
    console.log(
      `${DELTAS_A_SECOND[index]} deltas a second on each: adds ${(p50 - floor.p50).toFixed(1)} ms at p50 and ${(p99 - floor.p99).toFixed(1)} ms at p99, to ${floor.p50.toFixed(1)} and ${floor.p99.toFixed(1)}`,
    );
  }
  const beforeFollowers = await memory();
  const followers = await openAll((user) => post(`${url}/api/v1/conversations/held-${user}/events`, user));
  await sleep(1000);
  report('A further stream of the same run', beforeFollowers, await memory());
  const ended = [...running, ...followers].map((stream) => once(stream.resume(), 'end'));
  model.finish();
  await Promise.all(ended);

  for (let done = RUNS / 5; done <= RUNS; done += RUNS / 5) {
    const start = performance.now();
    await runMany(RUNS / 5);
    const rate = Math.round(RUNS / 5 / ((performance.now() - start) / 1000));
    const { live, rss } = await memory();
    console.log(
      `${done} runs: ${(live / 1e6).toFixed(1)} MB live, ${Math.round(rss / 1e6)} MB resident, ${rate} runs/s`,
    );
  }
  child.disconnect();
  await once(child, 'exit');
  model.close();
  rmSync(folder, { recursive: true });
}

function report(what, before, after) {
  const each = (key) => Math.round((after[key] - before[key]) / STREAMS / 1000);
  console.log(`${what}: ${each('live')} KB live, ${each('rss')} KB resident`);
}

/** A GET if there is no body. */
async function post(url, user, body) {
  const headers = { 'content-type': 'application/json', 'x-user': `user-${user}` };
  const sent = request(url, { method: body ? 'POST' : 'GET', headers }).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  if (response.statusCode !== 200) throw new Error(await text(response));
  return response.setEncoding('utf8');
}

async function openAll(open) {
  const streams = [];
  while (streams.length < STREAMS)
    streams.push(...(await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => open(streams.length + index)))));
  return streams;
}

/** For each rate, how long deltas took to arrive. They are spread evenly, and every one must come. */
async function latencies(model, streams) {
  let times = [];
  const read = (chunk) => {
    for (const [, sent] of chunk.matchAll(/@([\d.]+);/g)) times.push(performance.now() - sent);
  };
  for (const stream of streams) stream.on('data', read);
  const figures = [];
  for (const rate of DELTAS_A_SECOND) {
    times = [];
    const [held, total, start] = [[...model.held], STREAMS * rate * SECONDS, performance.now()];
    for (let sent = 0; sent < total; await sleep(1)) {
      const due = Math.min(total, ((performance.now() - start) / 1000) * STREAMS * rate);
      for (; sent < due; sent++) held[sent % STREAMS].write(chunk({ content: `@${performance.now().toFixed(2)};` }));
    }
    while (times.length < total) await sleep(20);
    times.sort((a, b) => a - b);
    figures.push({ p50: times[total / 2], p99: times[total * 0.99] });
  }
  for (const stream of streams) stream.off('data', read);
  return figures;
}

function chunk(delta, finish_reason = null) {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
}

/** It answers "quick" at once, and holds any other request open until `finish`. */
async function startModel() {
  const held = new Set();
  const end = (response) => response.end(`${chunk({ content: 'Done.' }, 'stop')}data: [DONE]\n\n`);
  const server = createHttpServer(async (incoming, response) => {
    const body = await text(incoming);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(chunk({ role: 'assistant' }));
    if (body.includes('quick')) end(response);
    else held.add(response);
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');
  function finish() {
    for (const response of held) end(response);
    held.clear();
  }
  return { url: `http://127.0.0.1:${server.address().port}`, held, finish, close: () => server.close() };
}
