import { request as httpRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReactAgent } from 'agentx-ts';
import { createServer } from 'agentx-ts/server';
import { openTables } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';
import { service } from 'agentx-ts/workflow';
import { Hono } from 'hono';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { approveAll, calls, collect, deferred, eventsOf, KEYS, serving, spyTool, untilAborted } from '#support';

const RUNS = '/agents/shop/runs';
const gated = () => spyTool(undefined, { needsApproval: true });
const blocking = () => spyTool((_input, { signal }) => untilAborted(signal));
const callThen =
  (name) =>
  ({ messages }) =>
    messages.at(-1).role === 'user' ? calls(name) : 'Done.';

test('a run pauses, is listed, is answered once, and can be traced, forked and deleted', async () => {
  const tools = { refund: gated() };
  const { api } = await serving(callThen('refund'), { tools, config: { instructions: 'House rules' } });
  const paused = await api(RUNS, { message: 'Refund it', conversationId: 'a/b ?' });
  const path = `/conversations/${encodeURIComponent('a/b ?')}`;
  expect((await api('/pending')).items).toMatchObject([{ conversationId: 'a/b ?', pending: paused.pending }]);
  expect(await api(`${path}/resume`, { answers: { [paused.pending[0].id]: { value: 1 } } })).toMatchObject({
    http: 400,
  });
  expect(await api(`${path}/steer`, { message: 'Quickly' })).toEqual({ http: 200 });

  const again = await api(`${path}/resume`, { answers: approveAll(paused) });
  expect(await api(`${path}/resume`, { answers: approveAll(paused) })).toMatchObject({
    http: 409,
    error: { code: 'NOT_PENDING' },
  });
  expect(await api(`${path}/resume`, { answers: { [again.pending[0].id]: { approve: false } } })).toMatchObject({
    status: 'completed',
    text: 'Done.',
  });
  expect([tools.refund.inputs, (await api('/runs')).items, (await api('/conversations')).items]).toMatchObject([
    [{}],
    [{ answer: 'Done.' }],
    [{ status: 'idle' }],
  ]);

  const traces = async (as) => JSON.stringify(await api(`${path}/traces`, undefined, { as }));
  expect([(await traces('ann')).includes('House rules'), (await traces('root')).includes('House rules')]).toEqual([
    false,
    true,
  ]);
  const fork = await api(`${path}/fork`, {});
  expect(await api(path, undefined, { method: 'DELETE' })).toMatchObject({ deleted: true });
  expect([
    (await api(`${path}/messages`)).http,
    (await api(`/conversations/${fork.conversationId}/messages`)).items.length,
  ]).toEqual([404, 7]);
});

test('a run can be interrupted, resumed and stopped, and has a step limit', async () => {
  const tools = { wait: { ...blocking(), replay: 'safe' } };
  const { api } = await serving(({ tool_choice }) => (tool_choice === 'none' ? 'Out of steps.' : calls('wait')), {
    tools,
  });
  await api(RUNS, { message: 'Go', conversationId: 'c', wait: false });
  expect((await api(RUNS, { message: 'Again', conversationId: 'c' })).error.code).toBe('CONVERSATION_BUSY');
  await expect.poll(() => tools.wait.inputs).toHaveLength(1);
  await api('/conversations/c/interrupt', {});
  const resumed = api('/conversations/c/resume', {});
  await expect.poll(() => tools.wait.inputs).toHaveLength(2);
  expect([(await api('/conversations/c/stop', {})).halted, (await resumed).status]).toEqual([true, 'cancelled']);
  expect((await api(RUNS, { message: 'Go', maxSteps: 1 })).stopReason).toBe('max_rounds');
});

test('one idempotency key is one run, across servers and at the same moment', async () => {
  const tools = { charge: spyTool() };
  const { api, another } = await serving(callThen('charge'), { tools });
  const other = await another();
  const send = (by, message = 'Pay', as = 'ann') => by(RUNS, { message }, { as, headers: { 'idempotency-key': 'k' } });
  const results = [...(await Promise.all([send(api), send(other.api), send(api)])), await send(other.api)];
  expect([results, tools.charge.inputs]).toEqual([Array(4).fill({ ...results[0], status: 'completed' }), [{}]]);
  expect(await send(api, 'Pay more')).toMatchObject({
    http: 400,
    error: { message: expect.stringContaining('another message') },
  });
  expect((await send(api, 'Pay', 'bob')).runId).not.toBe(results[0].runId);
});

test('a repeated key gives the run as it is now, even at the limit on runs', async () => {
  const tools = { refund: gated(), wait: blocking() };
  const script = ({ messages }) => (messages.length === 1 ? calls(messages[0].content) : 'Done.');
  const { api, send } = await serving(script, { tools, maxRunsPerUser: 1 });
  const start = (message, rest = {}) => api(RUNS, { message, ...rest }, { headers: { 'idempotency-key': message } });
  const paused = await start('refund');
  expect(await start('refund')).toEqual(paused);
  await api(`/conversations/${paused.conversationId}/resume`, { answers: approveAll(paused) });

  // A Last-Event-ID is about the first run, so a new one ignores it.
  const fresh = await send(RUNS, { message: 'refund', stream: true }, { headers: { 'last-event-id': '50' } });
  expect((await collect(eventsOf(fresh)))[0].seq).toBe(1);
  const waiting = await start('wait', { wait: false });
  expect([await start('wait', { wait: false }), (await start('refund')).status]).toEqual([waiting, 'completed']);
});

test('text and ids arrive as they were meant, or are refused', async () => {
  const { api, url } = await serving(({ messages }) => messages[0].content);
  const headers = { authorization: `Bearer ${KEYS.ann}`, 'content-type': 'application/json' };
  const post = async (body) => (await fetch(`${url}/api/v1${RUNS}`, { method: 'POST', headers, body })).json();
  expect((await post('\ufeff{ "message": "café" }\r\n')).text).toBe('café');
  expect((await post(Buffer.from('{ "message": "café" }', 'latin1'))).error.message).toContain('UTF-8');
  expect((await api(RUNS, { message: 'Hi', conversationId: '..' })).error.message).toContain('URL');
  for (const conversationId of ['a%2Fb', '100%', '...', '会话#1']) {
    await api(RUNS, { message: 'Hi', conversationId });
    expect((await api(`/conversations/${encodeURIComponent(conversationId)}/messages`)).items).toHaveLength(2);
  }
});

test('an agent cannot be deleted from under its conversations', async () => {
  const { api, server } = await serving(['Hi']);
  await api(RUNS, { message: 'Hi', conversationId: 'c' });
  await expect(server.deleteAgent('shop')).rejects.toThrow('has conversations');
  await api('/conversations/c', undefined, { method: 'DELETE' });
  expect([await server.deleteAgent('shop'), (await api('/agents')).items]).toEqual([true, []]);
});

test('a plugin that agents share stays open until the last of their runs has drained', async () => {
  const order = [];
  const slow = spyTool(() => sleep(300).then(() => order.push('tool')));
  const plugins = { shared: { name: 'shared', close: () => void order.push('close') } };
  const agents = ['shop', 'idle'].map((id) => ({
    id,
    strategy: 'react',
    config: { tools: ['slow'], plugins: ['shared'] },
  }));
  const { api, server } = await serving(['Hi', calls('slow'), 'Done.'], { tools: { slow }, plugins, agents });
  await api('/agents/idle/runs', { message: 'Hi' });
  const running = api(RUNS, { message: 'Go' });
  await expect.poll(() => slow.inputs).toHaveLength(1);
  await server.close();
  expect([(await running).text, [...new Set(order)]]).toEqual(['Done.', ['tool', 'close']]);
});

test('the dispatcher routes to each strategy, follows the table, and refuses before any stream opens', async () => {
  const model = scriptedModel(({ messages: [first], system }) => {
    const [{ text }] = first.content;
    if (/^Plan how/.test(text)) return '{"steps": [{"id": 1, "task": "a"}]}';
    return /^(Decide|Judge|Which)/.test(text)
      ? '{"task": "a", "passed": true, "intent": "go"}'
      : `Said ${system?.slice(0, 3)}`;
  });
  const chain = {
    services: ['desk'],
    config: { agentStepListMap: { go: [{ id: 'a', needService: 'desk', needMethod: 'help' }] } },
  };
  const configs = {
    react: { instructions: 'one' },
    auto: {},
    flow: {},
    chain,
    guided: { flow: { states: { a: { instructions: 'x' } } } },
    team: { members: ['react'] },
    mine: {},
  };
  const { api, send, server, store } = await serving([], {
    models: { default: model },
    services: {
      desk: service({ help: () => 'Helped' }, { name: 'desk', methods: { help: { description: 'Helps' } } }),
    },
    strategies: { mine: ({ id }, { store }) => new ReactAgent({ name: id, store, model: scriptedModel(['Mine']) }) },
    agents: Object.entries(configs).map(([id, config]) => ({ id, strategy: id, config, examples: ['Hi'] })),
  });
  const results = await Promise.all(Object.keys(configs).map((id) => api(`/agents/${id}/runs`, { message: 'go' })));
  expect(results.map(({ text, output }) => output?.status ?? text)).toEqual([
    'Said one',
    'done',
    'done',
    'done',
    'Said You',
    'Said You',
    'Mine',
  ]);
  expect((await api('/agents')).items[0]).toEqual({
    id: 'auto',
    name: 'auto',
    description: '',
    examples: ['Hi'],
    strategy: 'auto',
  });
  expect(
    (await api('/agents/auto/runs', { message: 'go', conversationId: results[0].conversationId })).error.code,
  ).toBe('WRONG_AGENT');

  await server.saveAgent({ id: 'react', strategy: 'react', config: { instructions: 'two' } });
  expect((await api('/agents/react/runs', { message: 'go' })).text).toBe('Said two');
  await expect(server.saveAgent({ id: 'x', strategy: 'mine', config: { apiKey: 'sk' } })).rejects.toThrow(
    'Keep keys in the environment',
  );
  await expect(server.saveAgent({ id: 'x', strategy: 'react', config: { tools: ['nope'] } })).rejects.toThrow(
    'tools has no "nope"',
  );

  const tables = await openTables(store, { name: 'test', migrations: {} });
  await tables
    .query("insert into agentx_agent (id, name, strategy) values ('odd', 'Odd', 'unheard')")
    .finally(tables.close);
  for (const [id, status, code] of [
    ['nobody', 404, 'AGENT_NOT_FOUND'],
    ['odd', 422, 'STRATEGY_NOT_FOUND'],
  ]) {
    const response = await send(`/agents/${id}/runs`, { message: 'go', stream: true });
    expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
  }
});

test("every route in the OpenAPI document refuses another user's ids, and one without credentials", async () => {
  const tools = { refund: gated() };
  const { api, send } = await serving(callThen('refund'), { tools });
  const paused = await api(RUNS, { message: 'Private words', conversationId: 'anns' });
  const [{ id, callId }] = paused.pending;
  const approved = {
    id: 'm',
    role: 'assistant',
    parts: [{ type: 'tool-refund', toolCallId: callId, state: 'approval-responded', approval: { id, approved: true } }],
  };
  const bodies = {
    runs: [{ message: 'Hi', conversationId: 'anns' }],
    resume: [{ answers: approveAll(paused) }],
    steer: [{ message: 'Hi' }],
    chat: [
      { id: 'anns', messages: [approved] },
      { id: 'anns', messages: [{ id: 'm', role: 'user', parts: [{ type: 'text', text: 'Hi' }] }] },
    ],
    'ag-ui': [[], [{ interruptId: id, status: 'resolved', payload: { approved: true } }]].map((resume) => ({
      threadId: 'anns',
      runId: 'r',
      messages: [{ id: 'm', role: 'user', content: 'Hi' }],
      resume,
    })),
  };
  const { paths } = await api('/openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path]),
  );
  expect(routes).toHaveLength(23);
  expect(paths['/agents/{agentId}/runs'].post.requestBody.content['application/json'].schema.required).toEqual([
    'message',
  ]);

  for (const [method, template] of routes.filter(([, path]) => path !== '/health')) {
    const path = `${template.replace('{agentId}', 'shop').replace('{conversationId}', 'anns')}?owner=ann&userId=ann&admin=true&conversationId=anns&id=ctx_1`;
    for (const body of method === 'POST' ? (bodies[template.split('/').at(-1)] ?? [{}]) : [undefined]) {
      expect((await send(path, body, { method, as: 'nobody' })).status, template).toBe(401);
      const answer = await api(path, body, { method, as: 'bob' });
      if (template === '/me') expect(answer).toEqual({ http: 200, userId: 'bob', admin: false });
      else if (template.includes('{') && template !== '/agents/{agentId}')
        expect(answer, template).toMatchObject({ http: 404, error: { code: 'CONVERSATION_NOT_FOUND' } });
      else if (!template.startsWith('/agents')) expect(answer, template).toEqual({ http: 200, items: [] });
    }
  }
  expect((await api(RUNS, { message: 'Hi', userId: 'ann' }, { as: 'bob' })).http).toBe(400);
  expect([tools.refund.inputs, (await api('/pending', undefined, { as: 'root' })).items]).toMatchObject([
    [],
    [{ pending: paused.pending }],
  ]);
  expect((await api('/conversations/anns/resume', { answers: approveAll(paused) }, { as: 'root' })).status).toBe(
    'completed',
  );
});

test('without authentication it serves only loopback, and only under its own Host and Origin', async () => {
  const { server, url, send } = await serving(() => 'Hi', {
    apiKeys: undefined,
    allowedOrigins: ['https://app.example'],
  });
  await expect(server.listen({ port: 0, host: '0.0.0.0' })).rejects.toThrow('only on loopback');
  await expect(createServer({ allowedOrigins: ['*'] })).rejects.toThrow('whole origins');
  const withHost = (host, path = 'agents') =>
    new Promise((resolve) =>
      httpRequest(`${url}/api/v1/${path}`, { headers: { host } }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );
  expect([
    await withHost('localhost:1'),
    await withHost('evil.example'),
    await withHost('evil.example', 'health'),
  ]).toEqual([200, 403, 200]);

  const from = async (origin) => {
    const { status, headers } = await send(RUNS, { message: 'Hi' }, { headers: { origin } });
    return [status, headers.get('access-control-allow-origin')];
  };
  expect(await Promise.all([url, 'https://app.example', 'https://evil.example', 'null'].map(from))).toEqual([
    [200, null],
    [200, 'https://app.example'],
    [403, null],
    [403, null],
  ]);
  expect((await server.fetch(new Request('http://localhost/api/v1/agents'))).status).toBe(401);
});

test("mounted in another app, it takes the user from that app's own check", async () => {
  const authenticate = ({ headers }) => ({ userId: headers.get('cookie') ?? undefined });
  const { server } = await serving(() => 'Hi', { apiKeys: undefined, authenticate, allowedHosts: ['shop.example'] });
  const app = new Hono().mount('/bots', server.fetch);
  const post = (headers) =>
    app.request(`https://shop.example/bots/api/v1${RUNS}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: '{"message":"Hi"}',
    });
  expect([(await (await post({ cookie: 'ann' })).json()).text, (await post({})).status]).toEqual(['Hi', 401]);
});

test('too large a body is 413, and too many runs or streams are 429 for that user alone', async () => {
  const { api, send, url } = await serving(callThen('wait'), {
    tools: { wait: blocking() },
    maxBodyBytes: 1000,
    maxRunsPerUser: 3,
    maxStreamsPerUser: 1,
  });
  const headers = { authorization: `Bearer ${KEYS.ann}`, 'content-type': 'application/json' };
  const chunked = async (text) =>
    (await fetch(`${url}/api/v1${RUNS}`, { method: 'POST', headers, body: new Blob([text]).stream(), duplex: 'half' }))
      .status;
  expect([(await api(RUNS, { message: 'x'.repeat(1000) })).http, await chunked('x'.repeat(2000))]).toEqual([413, 413]);
  expect(await chunked('{ "message": "Go", "conversationId": "c", "wait": false }')).toBe(202);
  await api('/conversations/c/stop', {});
  const streams = await Promise.all([1, 2, 3].map(() => send(RUNS, { message: 'Go', stream: true }, { as: 'root' })));
  expect(streams.map(({ status }) => status).sort()).toEqual([200, 429, 429]);

  const start = (as) => api(RUNS, { message: 'Go', wait: false }, { as });
  const starts = await Promise.all(Array(6).fill('ann').map(start));
  expect([...starts.map(({ http }) => http).sort(), (await start('bob')).http]).toEqual([
    202, 202, 202, 429, 429, 429, 202,
  ]);
  const follow = () => send(`/conversations/${starts.find(({ http }) => http === 202).conversationId}/events`);
  const first = await follow();
  expect((await follow()).status).toBe(429);
  await first.body.cancel();
  await expect.poll(async () => (await follow()).status).toBe(200);
});

test('a failed run ends its stream with the error, and nothing that is sent or logged holds a key or a stack', async () => {
  vi.stubEnv('PROVIDER_API_KEY', 'sk-very-secret-value');
  const leak = 'bad key sk-very-secret-value';
  const tools = { leaky: spyTool(() => Promise.reject(new Error(leak))) };
  const authenticate = () => Promise.reject(new Error(`${leak}\n    at secret.js:1`));
  const { api, send, logged } = await serving([calls('leaky'), { status: 401, body: leak }], { tools, authenticate });
  const events = await collect(
    eventsOf(await send(RUNS, { message: 'Go', conversationId: 'c' }, { headers: { accept: 'text/event-stream' } })),
  );
  expect(events.slice(-2)).toMatchObject(
    ['run.end', 'done'].map((type) => ({ type, result: { status: 'failed', error: { code: 'MODEL_AUTH' } } })),
  );

  const fault = await api('/agents', undefined, { as: 'stranger' });
  const reads = ['ann', 'root'].flatMap((as) =>
    ['/runs', '/conversations/c/traces', '/conversations/c/messages'].map((path) => api(path, undefined, { as })),
  );
  expect([fault.http, logged.find((line) => line.includes(fault.error.id))]).toEqual([
    500,
    expect.stringContaining('bad key [redacted]'),
  ]);
  expect(logged.join()).not.toContain('sk-very');
  expect(JSON.stringify([events, fault, await Promise.all(reads)])).not.toMatch(/sk-very|secret\.js/);
});

test('a hidden parameter reaches its tool, and no model, response or log, even when the tool throws it', async () => {
  const inputSchema = z.object({ token: z.string() });
  const login = spyTool(({ token }) => Promise.reject(new Error(`Bad ${token}`)), { inputSchema, needsApproval: true });
  const toolParams = ({ userId }) => ({ token: `hidden-value-of-${userId}` });
  const { api, send, logged, mock } = await serving(callThen('login'), { tools: { login }, toolParams });
  const paused = await api(RUNS, { message: 'Go', conversationId: 'c' });
  const events = await (
    await send('/conversations/c/resume', { answers: approveAll(paused), stream: true }, { as: 'root' })
  ).text();
  const traces = await api('/conversations/c/traces', undefined, { as: 'root' });
  expect([login.inputs, events]).toEqual([[{ token: 'hidden-value-of-ann' }], expect.stringContaining('Bad [hidden]')]);
  expect(JSON.stringify([paused, events, traces, logged, mock.requests])).not.toContain('hidden-value');
});

test('an approval is listed and answered over HTTP while a sibling tool is running', async () => {
  const slowEnds = deferred();
  const tools = { slow: spyTool(() => slowEnds.promise), refund: spyTool(undefined, { needsApproval: true }) };
  const { api } = await serving([calls('slow', 'refund'), 'Done.'], { tools, maxRunsPerUser: 1 });
  const { conversationId } = await api('/agents/shop/runs', { message: 'Go', wait: false });
  await expect.poll(async () => (await api('/pending')).items).toHaveLength(1);
  const answers = approveAll((await api('/pending')).items[0]);

  const resumed = api(`/conversations/${conversationId}/resume`, { answers });
  await expect.poll(() => tools.refund.inputs).toHaveLength(1);
  expect(await api(`/conversations/${conversationId}/resume`, { answers })).toMatchObject({
    error: { code: 'NOT_PENDING' },
  });
  slowEnds.resolve('slept');
  expect(await resumed).toMatchObject({ http: 200, status: 'completed', text: 'Done.' });
});
