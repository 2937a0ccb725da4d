import { setTimeout as sleep } from 'node:timers/promises';
import { memoryStore, ReactAgent, Workflow } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  approveAll,
  calls,
  collect,
  deferred,
  forever,
  intercepted,
  ofType,
  slowAt,
  spyTool,
  untilAborted,
  writes,
} from '#support';

const ID = { conversationId: 'c', userId: 'ann' };
const asking = (...each) =>
  scriptedModel(({ messages }) => (messages.at(-1).role === 'user' ? calls(...each) : 'Done.'));

/** An agent as a client for another service would have it: nothing but its methods, with JSON between. */
function remote(agent, overrides = {}) {
  const overWire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));
  const names = ['call', 'resume', 'getConversation', 'stop', 'interrupt', 'delete'];
  const methods = names.map((name) => [name, async (...given) => overWire(await agent[name](...overWire(given)))]);
  return { name: agent.name, watch: (...given) => agent.watch(...given), ...Object.fromEntries(methods), ...overrides };
}

const parentOf = (subagent, options = {}) =>
  new ReactAgent({
    name: 'parent',
    model: asking(['call_clerk', { task: 'Refund' }]),
    subagents: [subagent],
    ...options,
  });
const resultIn = async (agent) => (await agent.history('c', ID)).findLast(({ role }) => role === 'tool');

test('a wrapper with nothing but a call method is a subagent, and its usage counts', async () => {
  const clerk = new ReactAgent({
    name: 'clerk',
    model: scriptedModel([{ text: 'Refunded.', usage: { inputTokens: 700, outputTokens: 7 } }]),
  });
  const seen = [];
  const agent = parentOf({
    name: 'clerk',
    call: (task, options) => seen.push([task, options.userId]) && clerk.call(task, options),
  });
  const events = await collect(agent.stream('Go', ID));
  expect(seen).toEqual([['Refund', 'ann']]);
  expect(ofType(events, 'subagent.end')).toMatchObject([
    { result: { text: 'Refunded.', usage: { totalTokens: 707 } } },
  ]);
  expect(events.at(-1).result.usage.totalTokens).toBeGreaterThan(707);
  expect(await resultIn(agent)).toMatchObject({ status: 'ok', output: 'Refunded.' });
});

test.each([
  ['ours', (agent) => agent],
  ['external', remote],
])('a subagent that is %s gives its structured output to its parent', async (_kind, wrap) => {
  const clerk = new ReactAgent({ name: 'clerk', model: scriptedModel(['{"cents": 5}']) });
  const asked = parentOf({ agent: wrap(clerk), output: z.object({ cents: z.number() }) });
  await asked.call('Go', ID);
  expect((await resultIn(asked)).output).toEqual({ cents: 5 });

  const next = () => ({ stage: 'done', answer: { text: 'Five.', output: { cents: 5 } } });
  const given = parentOf(wrap(new Workflow({ name: 'clerk', definition: { next } })));
  await given.call('Go', ID);
  expect((await resultIn(given)).output).toEqual({ text: 'Five.', output: { cents: 5 } });
});

test('its approvals are answered on the parent, and one whose answer it refuses is asked again', async () => {
  const refund = spyTool(undefined, { needsApproval: true, inputSchema: z.object({ cents: z.number() }) });
  const clerk = new ReactAgent({
    name: 'clerk',
    model: asking(['refund', { cents: 1 }], ['refund', { cents: 2 }]),
    tools: { refund },
  });
  const store = memoryStore();
  const { pending } = await parentOf(remote(clerk), { store }).call('Go', ID);
  expect(pending).toMatchObject(
    [1, 2].map((cents) => ({ kind: 'approval', toolName: 'refund', input: { cents }, agentPath: ['clerk'] })),
  );

  const agent = parentOf(remote(clerk), { store });
  const answers = { [pending[0].id]: { approve: true, input: { cents: 'many' } }, [pending[1].id]: { approve: true } };
  const again = await agent.resume('c', { ...ID, answers });
  expect([again.pending.map(({ input }) => input), refund.inputs]).toEqual([[{ cents: 1 }], [{ cents: 2 }]]);
  expect(await agent.resume('c', { ...ID, answers: approveAll(again) })).toMatchObject({ status: 'completed' });
  expect(refund.inputs).toEqual([{ cents: 2 }, { cents: 1 }]);
});

test('after a crash of the parent at any commit, its task runs at most once', async () => {
  const statuses = new Set();
  for (let nth = 1, hasCrashed = true; hasCrashed; nth++) {
    const refund = spyTool(undefined, { needsApproval: true });
    const clerk = remote(new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund } }));
    let commits = 0;
    const store = intercepted(memoryStore(), (_change, commit) =>
      ++commits === nth ? Promise.reject(new Error('crashed')) : commit(),
    );
    const agent = parentOf(clerk, { store });
    let result = await agent.call('Go', ID).catch(() => undefined);
    while (result?.status !== 'completed') {
      const pause = await agent.getPause('c', ID);
      const goingOn = (await agent.getConversation('c', ID))
        ? agent.resume('c', { ...ID, answers: pause && approveAll(pause) })
        : agent.call('Go', ID);
      result = await goingOn.catch((error) => (error.code === 'STORE_FAILED' ? undefined : Promise.reject(error)));
    }
    statuses.add(`${(await resultIn(agent)).status} ${refund.inputs.length}`);
    hasCrashed = commits >= nth;
  }
  expect([...statuses]).toEqual(['ok 1']);
});

test('a lost connection, or a task of which it has no record, is an unknown outcome', async () => {
  const clerk = new ReactAgent({ name: 'clerk', model: scriptedModel(['Done.']) });
  const cutOff = parentOf(remote(clerk, { call: () => Promise.reject(new Error('socket hang up')) }));
  await cutOff.call('Go', ID);
  expect(await resultIn(cutOff)).toMatchObject({
    status: 'unknown',
    output: expect.stringContaining('socket hang up'),
  });

  const sent = deferred();
  const lost = parentOf(remote(clerk, { call: () => sent.resolve() ?? forever() }));
  await lost.start('Go', ID);
  await sent.promise;
  await lost.interrupt('c', ID);
  await lost.resume('c', ID);
  expect(await resultIn(lost)).toMatchObject({ status: 'unknown', output: expect.stringContaining('no record') });
});

test('an interrupt and a stop reach it, and a delete removes its conversation', async () => {
  const wait = spyTool((_input, { signal }) => untilAborted(signal), { replay: 'safe' });
  const clerk = new ReactAgent({ name: 'clerk', model: asking('wait'), tools: { wait } });
  const agent = parentOf(remote(clerk));
  const statuses = async () => (await clerk.listRuns({ userId: 'ann' })).items.map(({ status }) => status);
  await agent.start('Go', ID);
  await expect.poll(() => wait.inputs).toHaveLength(1);
  await agent.interrupt('c', ID);
  expect(await statuses()).toEqual(['paused']);

  await agent.startResume('c', ID);
  await expect.poll(() => wait.inputs).toHaveLength(2);
  await agent.stop('c', ID);
  expect(await statuses()).toEqual(['cancelled']);
  await agent.delete('c', ID);
  expect(await statuses()).toEqual([]);
});

test('with remember it sees its earlier tasks in that conversation alone', async () => {
  const clerk = new ReactAgent({ name: 'clerk', model: scriptedModel(({ messages }) => `${messages.length}`) });
  const agent = parentOf({ agent: remote(clerk), remember: true });
  await agent.call('Go', { ...ID, conversationId: 'another' });
  await agent.call('Go', ID);
  await agent.call('Again', ID);
  expect((await resultIn(agent)).output).toBe('3');
});

test("a workflow's output stays out of its parent's prompt if it is only a record, unless the parent asks", async () => {
  const next = () => ({ stage: 'done', answer: { text: 'Five.', output: { steps: 3 } } });
  const clerk = new Workflow({ name: 'clerk', definition: { next, outputIsRecord: true } });
  const results = [];
  for (const agent of [parentOf(clerk), parentOf({ agent: clerk, output: true })]) {
    await agent.call('Go', ID);
    results.push((await resultIn(agent)).output);
  }
  expect(results).toEqual(['Five.', { text: 'Five.', output: { steps: 3 } }]);
});

test('an external subagent is not given its task after its parent was stopped', async () => {
  const refund = spyTool();
  const clerk = new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund } });
  const slow = slowAt(memoryStore(), (change) => writes(change, '"sent"'));
  const agent = parentOf(remote(clerk), { store: slow.store });
  const called = agent.call('Go', ID);
  await slow.reached;
  const stopped = agent.stop('c', ID);
  await sleep(30);
  slow.go();
  await stopped;
  expect((await called).status).toBe('cancelled');
  await sleep(100);
  expect(refund.inputs).toEqual([]);
});

test.each([
  ['rejects', () => Promise.reject(new Error('socket hang up'))],
  ['is missing', undefined],
])('an external task is not repeated unasked when interrupt %s', async (_how, interrupt) => {
  const ends = deferred();
  const refund = spyTool(() => ends.promise);
  const clerk = new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund } });
  const seen = [];
  const model = scriptedModel(({ messages }) => {
    const last = messages.at(-1);
    if (last.role === 'tool') seen.push(last.status);
    return last.status === 'ok' ? 'Done.' : calls(['call_clerk', { task: 'Refund' }]);
  });
  const agent = parentOf(remote(clerk, { interrupt }), { model });
  await agent.start('Go', ID);
  await expect.poll(() => refund.inputs).toHaveLength(1);
  await agent.interrupt('c', ID);
  ends.resolve('refunded');
  await agent.resume('c', ID);
  expect({ refunds: refund.inputs.length, first: seen[0] }).toEqual({
    refunds: 1,
    first: expect.stringMatching(/ok|unknown/),
  });
});

test.each(['stop', 'discardPause'])('%s on a parent ends its paused external subagent', async (method) => {
  const refund = spyTool(undefined, { needsApproval: true });
  const clerk = new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund } });
  const agent = parentOf(remote(clerk));
  expect((await agent.call('Go', ID)).status).toBe('paused');
  await agent[method]('c', ID);
  expect((await clerk.listPauses({ admin: true })).items.map(({ pending }) => pending[0].toolName)).toEqual([]);
});

test("with sessions off, a delete removes the external subagent's conversation", async () => {
  const clerk = new ReactAgent({ name: 'clerk', model: scriptedModel(['Refunded.']) });
  const agent = parentOf(remote(clerk), { sessions: false });
  await agent.call('Go', ID);
  expect(await agent.delete('c', ID)).toBe(true);
  expect((await clerk.listRuns({ admin: true })).items.map(({ question }) => question)).toEqual([]);
});

test('an external agent that loses its store after a side effect is an unknown outcome', async () => {
  const refund = spyTool();
  let fails = 1;
  const store = intercepted(memoryStore(), (change, commit) =>
    writes(change, 'tool.end') && fails-- > 0 ? Promise.reject(new Error('down')) : commit(),
  );
  const clerk = new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund }, store });
  const model = scriptedModel(({ messages }) =>
    messages.at(-1).status === 'ok' ? 'Done.' : calls(['call_clerk', { task: 'Refund' }]),
  );
  await parentOf(remote(clerk), { model }).call('Go', ID);
  expect(refund.inputs).toHaveLength(1);
});

test('a new message ends its paused run, and its task is not given again unasked', async () => {
  const refund = spyTool(undefined, { needsApproval: true });
  const clerk = new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund } });
  const agent = parentOf(remote(clerk));
  await agent.call('Go', ID);
  expect((await agent.call('Again', ID)).pending).toMatchObject([{ toolName: 'call_clerk', repeatsUnknown: true }]);
  expect((await clerk.listPauses({ admin: true })).items).toEqual([]);
});

test('a task whose answer was lost on the way back is not repeated without approval', async () => {
  const refund = spyTool();
  const clerk = new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund } });
  const call = (...given) => clerk.call(...given).then(() => Promise.reject(new TypeError('fetch failed')));
  const model = scriptedModel(() => calls(['call_clerk', { task: 'Refund' }]));
  const { pending } = await parentOf(remote(clerk, { call }), { model }).call('Go', ID);
  expect(pending).toMatchObject([{ toolName: 'call_clerk', repeatsUnknown: true }]);
  expect(refund.inputs).toHaveLength(1);
});

test('an answer that cannot reach it is asked for again, with the reason', async () => {
  const refund = spyTool(undefined, { needsApproval: true });
  const clerk = new ReactAgent({ name: 'clerk', model: asking('refund'), tools: { refund } });
  let isDown = true;
  const unlessDown =
    (name) =>
    (...given) =>
      isDown ? Promise.reject(new TypeError('fetch failed')) : clerk[name](...given);
  const agent = parentOf(
    remote(clerk, { resume: unlessDown('resume'), getConversation: unlessDown('getConversation') }),
  );
  const answer = ({ pending }) => agent.resume('c', { ...ID, answers: { [pending[0].id]: { approve: true } } });
  const again = await answer(await agent.call('Go', ID));
  expect(again.pending).toMatchObject([{ toolName: 'refund', problem: 'fetch failed' }]);
  isDown = false;
  expect((await answer(again)).status).toBe('completed');
  expect(refund.inputs).toHaveLength(1);
});

test.each([
  ['{"n":1}', { status: 'ok', output: { n: 1 } }],
  ['not json', { status: 'unknown' }],
])('its answer %s is checked against the schema that the parent gave', async (text, expected) => {
  const clerk = { name: 'clerk', call: async () => ({ status: 'completed', text }) };
  const agent = parentOf({ agent: clerk, output: z.object({ n: z.number() }) });
  await agent.call('Go', ID);
  expect(await resultIn(agent)).toMatchObject(expected);
});
