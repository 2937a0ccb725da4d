import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpAgent } from '@ag-ui/client';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import {
  calls,
  chunk,
  clientOf,
  collect,
  deferred,
  eventsOf,
  forever,
  KEYS,
  listen,
  serving,
  spyTool,
  textIn,
} from '#support';
import { chatAt } from '../../fixtures/use-chat.js';

const RUNS = '/agents/shop/runs';
const headers = { authorization: `Bearer ${KEYS.ann}` };
const seqsIn = (events) => events.flatMap(({ id }) => (id ? Number(id) : []));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

test.for([
  [100, 'done'],
  [60_000, 'cut'],
])(
  'E1: with a heartbeat every %i ms, a stream through a proxy that closes idle ones is %s',
  async ([heartbeatMs, ending]) => {
    const { url } = await serving([calls('slow'), 'Done.'], {
      tools: { slow: spyTool(() => sleep(3000)) },
      heartbeatMs,
    });
    const proxy = createServer((socket) => {
      const upstream = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
      socket
        .setTimeout(1500, () => socket.destroy())
        .on('error', () => {})
        .pipe(upstream)
        .pipe(socket);
    });
    const { send } = clientOf(`http://127.0.0.1:${await listen(proxy)}`);
    const [timers, cleared] = [vi.spyOn(globalThis, 'setInterval'), vi.spyOn(globalThis, 'clearInterval')];
    const events = await collect(eventsOf(await send(RUNS, { message: 'Go', stream: true }))).catch(() => [
      { type: 'cut' },
    ]);
    expect(events.at(-1).type).toBe(ending);
    if (ending === 'done')
      expect(cleared).toHaveBeenCalledWith(
        timers.mock.results[timers.mock.calls.findIndex(([, ms]) => ms === heartbeatMs)].value,
      );
  },
);

test('E2: a run outlives its client, which gets what it missed from another server, and no second run starts', async () => {
  const dropped = deferred();
  const tools = { step: spyTool(() => dropped.promise) };
  const { send, another, mock } = await serving([calls('step'), calls('step'), calls('step'), 'Done.'], { tools });
  const before = [];
  for await (const event of eventsOf(await send(RUNS, { message: 'Go', conversationId: 'c', stream: true }))) {
    if (before.push(event) && event.type === 'tool.start') break;
  }
  const other = await another();
  const reconnect = async (id) =>
    collect(eventsOf(await other.send('/conversations/c/events', undefined, { headers: { 'last-event-id': id } })));
  dropped.resolve();
  const after = await reconnect(before.at(-1).id);

  expect(seqsIn([...before, ...after])).toEqual(upTo(after.at(-2).seq));
  expect([after.at(-1).result.text, tools.step.inputs.length, mock.requests.length]).toEqual(['Done.', 3, 4]);
  expect(await reconnect(after.at(-2).id)).toEqual([after.at(-1)]);
});

test('a client that does not read has little kept for it, and still gets every committed event', async () => {
  const flood = spyTool(async (_input, { progress }) => {
    for (let count = 0; count < 2000; count++) await sleep(0, progress('x'.repeat(10_000)));
  });
  const { server, api } = await serving([calls('flood'), 'Done.'], { tools: { flood } });
  const body = JSON.stringify({ message: 'Go', stream: true });
  const response = await server.fetch(
    new Request(`http://localhost/api/v1${RUNS}`, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body,
    }),
  );
  await expect.poll(async () => (await api('/runs')).items[0].status, { interval: 100 }).toBe('completed');

  const events = await collect(eventsOf(response));
  expect(JSON.stringify(events).length).toBeLessThan(1_000_000);
  expect([seqsIn(events), events.at(-1).result.text]).toEqual([upTo(events.at(-2).seq), 'Done.']);
});

/** A conversation with a tool, an approval in a subagent and one at the top, and a reply that breaks off once. */
function shop() {
  const tools = { lookup: spyTool(() => ({ total: 5 })), refund: spyTool(undefined, { needsApproval: true }) };
  const broken = { chunks: [chunk({ content: 'Wrong sta' })], end: 'close' };
  const script = [
    { reasoning: 'Hm.', text: 'Looking.', ...calls(['lookup', { order: 1 }], ['refund', { order: 1 }]) },
    broken,
    'Refunded it.',
    calls(['call_clerk', { task: 'Again' }]),
    calls(['refund', { order: 2 }]),
    'It was refused.',
    'No second refund.',
  ];
  const agents = [
    { id: 'shop', strategy: 'react', config: { tools: ['lookup', 'refund'], subagents: ['clerk'] } },
    { id: 'clerk', strategy: 'react', config: { tools: ['refund'] } },
  ];
  return serving(script, { tools, agents }).then((served) => ({ ...served, tools }));
}

test("the AI SDK's chat transport holds a conversation with a tool and approvals", async () => {
  const { url, tools } = await shop();
  const { chat, parts } = chatAt(url);
  const answer = (approved) =>
    chat.addToolApprovalResponse({
      id: chat.messages.at(-1).parts.findLast(({ approval }) => approval).approval.id,
      approved,
    });

  await chat.sendMessage({ text: 'Refund order 1' });
  expect(parts()).toEqual(['Hm.', 'Looking.', 'tool-lookup output-available', 'tool-refund approval-requested']);
  await answer(true);
  await expect
    .poll(() => [chat.status, parts()])
    .toEqual([
      'ready',
      ['Hm.', 'Looking.', 'tool-lookup output-available', 'tool-refund output-available', 'Refunded it.'],
    ]);

  await chat.sendMessage({ text: 'And order 2' });
  await answer(false);
  await expect
    .poll(() => [chat.status, parts()])
    .toEqual(['ready', ['tool-call_clerk output-available', 'tool-refund output-denied', 'No second refund.']]);
  expect([chat.messages.length, tools.refund.inputs]).toEqual([4, [{ order: 1 }]]);
  await chat.regenerate();
  expect(chat.error.message).toContain('Fork it');
});

test('a chat can retry a message that was refused, and answer a question', async () => {
  const script = [calls(['ask_user', { question: 'Which?' }]), 'Blue it is.'];
  const { url, server } = await serving(script, { agents: [] });
  const { chat, parts } = chatAt(url);
  await chat.sendMessage({ text: 'Paint it' });
  expect(chat.error.message).toContain('AGENT_NOT_FOUND');
  await server.saveAgent({ id: 'shop', strategy: 'react', config: { askUser: true } });
  await chat.regenerate();
  await chat.addToolOutput({
    tool: 'ask_user',
    toolCallId: chat.messages.at(-1).parts.at(-2).toolCallId,
    output: 'Blue',
  });
  await chat.sendMessage();
  expect([parts()[0], parts().at(-1)]).toEqual(['tool-ask_user output-available', 'Blue it is.']);
});

test('a key is taken out however the model splits it, and all other text and JSON stay whole', async () => {
  vi.stubEnv('PARTITION_KEY', '123456789012');
  const pieces = ['Use a', KEYS.bob.slice(0, 5), KEYS.bob.slice(5, 9), `${KEYS.bob.slice(9)} or an`, 'n', ' b'];
  const model = scriptedModel([calls('count'), { text: pieces }]);
  const { send } = await serving([], { models: { default: model }, tools: { count: spyTool(() => 1234567890123) } });
  const events = await collect(eventsOf(await send(RUNS, { message: 'Go', stream: true })));
  expect([textIn(events), events.at(-1).result.text]).toEqual(Array(2).fill('Use a[redacted] or ann b'));
  expect(events.find(({ type }) => type === 'tool.end').output).toBe(1234567890123);
});

test('a mounted stream ends when its request is aborted', async () => {
  const { server, api } = await serving([calls('wait')], { tools: { wait: spyTool(forever) } });
  await api(RUNS, { message: 'Go', conversationId: 'c', wait: false });
  const signal = AbortSignal.timeout(200);
  const response = await server.fetch(
    new Request('http://localhost/api/v1/conversations/c/events', { headers, signal }),
  );
  expect(await response.text()).toContain('run.start');
});

test('an AG-UI client can cancel an interrupt and say something else, but not answer it as well', async () => {
  const tools = { refund: spyTool(undefined, { needsApproval: true }) };
  const { url, mock } = await serving([calls('refund'), 'Fine.'], { tools });
  const client = new HttpAgent({ url: `${url}/api/v1/agents/shop/ag-ui`, threadId: 'c', headers });
  client.addMessage({ id: 'one', role: 'user', content: 'Refund it' });
  await client.runAgent();
  client.addMessage({ id: 'two', role: 'user', content: 'Never mind' });
  const [{ id: interruptId }] = client.pendingInterrupts;
  const resume = (status) => client.runAgent({ resume: [{ interruptId, status, payload: { approved: true } }] });
  await expect(resume('resolved')).rejects.toThrow('not both');
  await resume('cancelled');
  expect([client.messages.at(-1).content, tools.refund.inputs]).toEqual(['Fine.', []]);
  expect(JSON.stringify(mock.requests.at(-1))).toContain('Never mind');
});

test('a chat that is reloaded in the middle of a run picks it up', async () => {
  const reloaded = deferred();
  const { url, api } = await serving([{ text: 'Wait.', ...calls('slow') }, 'Done.'], {
    tools: { slow: spyTool(() => reloaded.promise) },
  });
  await api(RUNS, { message: 'Go', conversationId: 'c', wait: false });
  const { chat, parts } = chatAt(url);
  const resuming = chat.resumeStream();
  await expect.poll(parts).toContain('tool-slow input-available');
  reloaded.resolve('ok');
  await resuming;
  await chat.resumeStream();
  expect([parts(), chat.error]).toEqual([['Wait.', 'tool-slow output-available', 'Done.'], undefined]);
});

test("AG-UI's client holds a conversation with a tool and approvals", async () => {
  const { url, tools } = await shop();
  const client = new HttpAgent({ url: `${url}/api/v1/agents/shop/ag-ui`, threadId: 'c', headers });
  async function run(parameters?) {
    let outcome = null;
    await client.runAgent(parameters, {
      onRunFinishedEvent({ event }) {
        outcome = event.outcome;
      },
    });
    return outcome;
  }
  const answer = ({ interrupts: [{ id }] }, payload) =>
    run({ resume: [{ interruptId: id, status: 'resolved', payload }] });
  const shown = () => client.messages.map(({ content, toolCalls }) => toolCalls?.[0].function.name ?? content);

  client.addMessage({ id: 'one', role: 'user', content: 'Refund order 1' });
  const paused = await run();
  expect(paused).toMatchObject({
    type: 'interrupt',
    interrupts: [{ reason: 'tool_call', metadata: { toolName: 'refund' } }],
  });
  expect(await answer(paused, { approved: true, editedArgs: { order: 7 } })).toEqual({ type: 'success' });
  expect(shown()).toEqual([
    'Refund order 1',
    'Hm.',
    'Looking.',
    'lookup',
    '{"total":5}',
    'refund',
    'done',
    'Refunded it.',
  ]);

  client.addMessage({ id: 'two', role: 'user', content: [{ type: 'text', text: 'And order 2' }] });
  await answer(await run(), { approved: false });
  expect([shown().at(-1), tools.refund.inputs]).toEqual(['No second refund.', [{ order: 7 }]]);
});

test('useChat learns that an answer was cut off, and an AG-UI attachment is sent or refused but never dropped', async () => {
  const { send, api, mock } = await serving(() => ({ text: 'Half', finishReason: 'length' }));
  const messages = [{ id: 'm', role: 'user', parts: [{ type: 'text', text: 'Hi' }] }];
  expect(await (await send('/agents/shop/chat', { id: 'c', messages })).text()).toContain('"finishReason":"length"');

  const withPart = (part) => ({
    threadId: 't',
    runId: 'r',
    messages: [{ id: 'm', role: 'user', content: [{ type: 'text', text: 'See' }, part] }],
  });
  expect((await api('/agents/shop/ag-ui', withPart({ type: 'binary', data: 'AAAA' }))).http).toBe(400);
  await (
    await send(
      '/agents/shop/ag-ui',
      withPart({ type: 'image', source: { type: 'url', value: 'https://example.com/a' } }),
    )
  ).text();
  expect(mock.requests.at(-1).messages[0].content[1].image_url.url).toBe('https://example.com/a');
});
