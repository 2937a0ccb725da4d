import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createOpenAI } from '@ai-sdk/openai';
import { openaiCompatible, ReactAgent, tool } from 'agentx-ts';
import { startMockServer } from 'agentx-ts/testing';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';

export const ADAPTERS = {
  openaiCompatible: (baseURL) => openaiCompatible({ baseURL, apiKey: 'key', model: 'mock' }),
  aiSdk: (baseURL) => createOpenAI({ baseURL, apiKey: 'key' }).chat('mock'),
};

/** A strict mock for this test. The test fails if the mock has refused any request by its end. */
export async function strictMock(script, options?) {
  const mock = await startMockServer(script, options);
  onTestFinished(async () => {
    await mock.close();
    expect(mock.refusals).toEqual([]);
  });
  return mock;
}

/** An agent that talks to a strict mock over HTTP. `another` makes one more like it, as a restart would. */
export async function agentWith(script, options: Record<string, unknown> = {}) {
  const { adapter = ADAPTERS.openaiCompatible, rules, ...common } = options;
  const mock = await strictMock(script, rules);
  const another = (more = {}) =>
    new ReactAgent({ name: 'test', model: adapter(mock.baseURL), retry: { baseDelayMs: 1 }, ...common, ...more });
  return { agent: another(), another, mock };
}

/** A tool that takes any object and keeps the input of each time that it ran. */
export function spyTool(execute = (_input?, _ctx?) => 'done', options = {}) {
  const inputs = [];
  const definition = tool({
    inputSchema: z.looseObject({}),
    ...options,
    execute(input, ctx) {
      inputs.push(input);
      return execute(input, ctx);
    },
  });
  return Object.assign(definition, { inputs });
}

/** A reply that calls tools, each given as a name or as [name, input]. */
export function calls(...each) {
  return {
    toolCalls: each.map((call) => (typeof call === 'string' ? { name: call } : { name: call[0], input: call[1] })),
  };
}

export function chunk(delta, finish_reason = null) {
  return { choices: [{ index: 0, delta, finish_reason }] };
}

export function resultsIn(request) {
  return request.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
}

/** A request's messages, less those that only make the turns alternate. */
export function withoutPlaceholders({ messages }) {
  return messages.filter(({ content }) => content !== '(no reply yet)');
}

export function ofType(events, wanted) {
  return events.filter(({ type }) => type === wanted);
}

export function approveAll({ pending }) {
  return Object.fromEntries(pending.map(({ id }) => [id, { approve: true }]));
}

export async function collect(stream) {
  const events = [];
  for await (const event of stream) events.push(event);
  return events;
}

export function textIn(events, type = 'text.delta') {
  return events.flatMap((event) => (event.type === type ? event.text : [])).join('');
}

export function deferred() {
  let resolve = (_value?) => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

export const forever = () => new Promise(() => {});

export function untilAborted(signal) {
  return new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

/** The same store with its commits passed through `commit`. */
export function intercepted(store, commit) {
  return new Proxy(store, {
    get(target, key) {
      if (key === 'commit') return (change) => commit(change, () => target.commit(change));
      return typeof target[key] === 'function' ? target[key].bind(target) : target[key];
    },
  });
}

/** A server that streams the events which `eventsFor` returns, for wire formats other than chat completions. */
export async function startHttp(eventsFor) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const events = eventsFor(body, requests.push(body) - 1);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
  });
  return { url: `http://127.0.0.1:${await listen(server)}/v1`, requests };
}

/** Listens on loopback until the test ends, and returns the port. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** Holds back the first commit that matches, as a slow database would. */
export function slowAt(store, matches) {
  const [reached, go] = [deferred(), deferred()];
  let isFirst = true;
  const slow = intercepted(store, async (change, commit) => {
    if (isFirst && matches(change)) {
      isFirst = false;
      reached.resolve();
      await go.promise;
    }
    return commit();
  });
  return { store: slow, reached: reached.promise, go: () => go.resolve() };
}

export const writes = (change, text) => change.batch?.facts.some(({ data }) => data.includes(text));
