// A model server with no latency. The first part of the URL's path names the workload, and the rest names the wire.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import * as anthropic from './wires/anthropic.js';
import * as chat from './wires/chat.js';
import * as responses from './wires/responses.js';
import { DELTA, WORKLOADS } from './workloads.js';

/** Without a gap the kernel joins the writes, and a fast client would never see one delta at a time. */
const GAP_MS = 0.25;

let replies = 0;

const server = createServer(async (request, response) => {
  const [path] = request.url.split('?');
  const name = path.split('/')[1];
  const workload = WORKLOADS[name];
  const wire = [chat, anthropic, responses].find((each) => path === `/${name}${each.path}`);
  if (request.method !== 'POST' || !workload || !wire) return response.writeHead(404).end();

  const body = await text(request);
  const results = body.split(wire.resultMarker).length - 1;
  if (!hasHistory(body, results, workload)) return response.writeHead(400).end('The history is incomplete.');

  if (workload.latencyMs) await sleep(workload.latencyMs);
  const isLast = results >= workload.rounds - 1;
  const reply = wire.createReply({
    number: ++replies,
    text: DELTA.repeat(workload.deltas),
    toolInput: isLast ? undefined : JSON.stringify({ page: results }),
    inputTokens: body.length >> 2,
    outputTokens: 10,
  });
  await stream(reply, workload, response);
});

function hasHistory(body, results, { resultBytes, lostResults }) {
  // A reference to an item that the server is supposed to have stored would spare a client from sending it.
  return body.length >= (results - lostResults) * resultBytes && !body.includes('"item_reference"');
}

async function stream(reply, { deltas, perWrite }, response) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(reply.start());
  for (let sent = 0; sent < deltas; sent += perWrite) {
    response.write(reply.deltas(Math.min(perWrite, deltas - sent)));
    if (perWrite === 1) await pause();
  }
  response.end(reply.end());
}

async function pause() {
  const until = performance.now() + GAP_MS;
  do await nextTurn();
  while (performance.now() < until);
}

server.keepAliveTimeout = 60_000;
server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }, () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
