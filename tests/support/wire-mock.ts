import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { listen } from './agents.js';

export function serverSent(event) {
  return `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
}

/**
 * A server for one wire, which refuses what `problemsIn` finds. The test fails if it has refused anything by its end.
 * A reply is what `eventsOf` takes, a `status` with a `body`, or `events`, among which a number is a silence in milliseconds.
 */
export async function wireMock({ path, problemsIn, eventsOf, encode = serverSent }, script) {
  const mock = { baseURL: '', requests: [], headers: [], refusals: [] };

  async function replyTo(incoming) {
    if (incoming.method !== 'POST' || !path.test(incoming.url)) return { status: 404, body: {} };
    const request = await json(incoming);
    const problems = [...problemsIn(request, incoming.headers)];
    if (problems.length > 0) throw new Error(problems.join('; '));

    mock.headers.push(incoming.headers);
    const index = mock.requests.push(request) - 1;
    const scripted = typeof script === 'function' ? await script(request, index) : script[index];
    if (scripted === undefined) throw new Error(`The script has no reply to request ${index + 1}.`);
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
    return reply.status || reply.events ? reply : { events: eventsOf(reply, request) };
  }

  function refusal({ message }) {
    mock.refusals.push(message);
    return { status: 400, body: { type: 'error', error: { type: 'invalid_request_error', message } } };
  }

  const server = createServer(async (incoming, response) => {
    const { status, headers, body, events } = await replyTo(incoming).catch(refusal);
    if (status) {
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
      return;
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events) {
      if (typeof event === 'number') await sleep(event);
      else response.write(encode(event));
    }
    response.end();
  });
  mock.baseURL = `http://127.0.0.1:${await listen(server)}/v1`;
  onTestFinished(() => expect(mock.refusals).toEqual([]));
  return mock;
}

export function* unknownFields(value, known, where) {
  for (const name of Object.keys(value ?? {})) {
    if (!known.split(' ').includes(name)) yield `${where}.${name}: extra inputs are not permitted`;
  }
}

export function tokensIn(request) {
  return Math.ceil(JSON.stringify(request).length / 4);
}

export function halves(text) {
  const middle = Math.floor(text.length / 2);
  return [text.slice(0, middle), text.slice(middle)];
}
