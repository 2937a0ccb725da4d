import { setTimeout as sleep } from 'node:timers/promises';
import { ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import {
  approveAll,
  calls,
  collect,
  deferred,
  forever,
  intercepted,
  newDatabase,
  ofType,
  onEachStore,
  slowAt,
  spyTool,
  writes,
} from '#support';

const ID = { conversationId: 'c' };

/** Replies with those calls to a user's message, and with "Done." to their results. */
const asking = (...each) =>
  scriptedModel(({ messages }) => (messages.at(-1).role === 'user' ? calls(...each) : 'Done.'));

/** Two processes with an agent whose round has a slow tool beside two that need approval. */
async function shop(kind, options = {}, storeOptions = {}) {
  const database = await newDatabase(kind);
  const slowEnds = deferred();
  const tools = { slow: spyTool(() => slowEnds.promise), refund: spyTool(undefined, { needsApproval: true }) };
  const model = asking('slow', ['refund', { order: 1 }], ['refund', { order: 2 }]);
  const open = async (wrap = (store) => store) =>
    new ReactAgent({ name: 'shop', model, tools, store: wrap(await database.open(storeOptions)), ...options });
  return { holder: await open(), other: await open(), open, tools, endSlow: () => slowEnds.resolve('slept') };
}

async function pendingIn(agent, count) {
  await expect.poll(async () => (await agent.getPause('c'))?.pending.length).toBe(count);
  return (await agent.getPause('c')).pending;
}

const approving = (item, more = {}) => ({ answers: { [item.id]: { approve: true, ...more } } });

onEachStore('while a sibling tool is running', (kind) => {
  test('an approval is listed and answered, its tool runs at once, and the other stays listed', async () => {
    const { holder, other, tools, endSlow } = await shop(kind);
    const called = holder.call('Go', ID);
    const [first, second] = await pendingIn(other, 2);
    expect((await other.listPauses()).items).toMatchObject([{ reason: 'HITL_TOOL_REQUEST', pending: [first, second] }]);

    await other.startResume('c', approving(first));
    expect((await other.getPause('c')).pending).toEqual([second]);
    await expect(other.resume('c', approving(first))).rejects.toMatchObject({ code: 'NOT_PENDING' });
    await expect.poll(() => tools.refund.inputs).toEqual([{ order: 1 }]);
    expect((await other.getConversation('c')).status).toBe('running');

    const streamed = collect(other.resumeStream('c', approving(second, { input: { order: 3 } })));
    await expect.poll(() => tools.refund.inputs).toEqual([{ order: 1 }, { order: 3 }]);
    expect((await other.listPauses()).items).toEqual([]);
    endSlow();
    expect(await called).toMatchObject({ status: 'completed', text: 'Done.' });
    expect((await streamed).at(-1)).toMatchObject({ type: 'run.end', result: await called });
    expect(ofType(await streamed, 'tool.answer')).toMatchObject([{ pendingId: second.id }]);
  });

  test('of many answers at once, each item takes exactly one', async () => {
    const { holder, other, tools, endSlow } = await shop(kind);
    const called = holder.call('Go', ID);
    const items = await pendingIn(other, 2);
    const tries = items.flatMap((item) =>
      [holder, other, holder, other].map((agent) => agent.startResume('c', approving(item))),
    );
    const codes = (await Promise.allSettled(tries)).map(({ reason }) => reason?.code ?? 'accepted');
    expect(codes.toSorted()).toEqual([...Array(6).fill('NOT_PENDING'), 'accepted', 'accepted']);
    endSlow();
    await called;
    expect(tools.refund.inputs).toHaveLength(2);
  });

  test('an answer meets the same checks and hooks as at a pause, and one that is refused consumes nothing', async () => {
    const hooks = {
      beforeCall: ({ answers = [] }) =>
        answers.some(({ answeredBy }) => !answeredBy.admin) ? { deny: 'No.' } : undefined,
    };
    const { holder, other, tools, endSlow } = await shop(kind, { hooks });
    const called = holder.call('Go', ID);
    const items = await pendingIn(other, 2);
    const codeOf = (options) => other.resume('c', options).catch(({ code }) => code);
    expect(await codeOf(approving(items[0]))).toBe('DENIED');
    expect(await codeOf({ ...approving(items[0]), userId: 'stranger' })).toBe('CONVERSATION_FORBIDDEN');
    expect(await codeOf({ answers: { [items[0].id]: { value: 1 } }, admin: true })).toBe('INVALID_ANSWER');
    expect(await codeOf({ admin: true })).toBe('CONVERSATION_BUSY');
    endSlow();
    expect(await called).toMatchObject({ status: 'paused', pending: items });
    expect(tools.refund.inputs).toEqual([]);
  });

  test('the items that a resume leaves open stay listed while the approved tool runs, and a stop removes them', async () => {
    const store = await (await newDatabase(kind)).open();
    const refund = spyTool(forever, { needsApproval: true });
    const agent = new ReactAgent({ model: asking('refund', 'refund'), tools: { refund }, store, toolGraceMs: 0 });
    const { pending } = await agent.call('Go', ID);
    await agent.startResume('c', approving(pending[0]));
    expect((await agent.getPause('c')).pending).toEqual([pending[1]]);
    await agent.stop('c');
    expect([await agent.getPause('c'), await store.waits({})]).toEqual([undefined, []]);
  });

  test("a subagent's approval is answered, whether the subagent has paused or is still working", async () => {
    const slowEnds = deferred();
    const tools = { slow: spyTool(() => slowEnds.promise), refund: spyTool(undefined, { needsApproval: true }) };
    const paused = new ReactAgent({ name: 'paused', model: asking('refund'), tools });
    const working = new ReactAgent({ name: 'working', model: asking('slow', 'refund'), tools });
    const model = asking(['call_paused', { task: 'Go' }], ['call_working', { task: 'Go' }]);
    const agent = new ReactAgent({
      model,
      subagents: [paused, working],
      store: await (await newDatabase(kind)).open(),
    });
    const called = agent.call('Go', ID);
    const resumed = agent.resume('c', { answers: approveAll({ pending: await pendingIn(agent, 2) }) });
    await expect.poll(() => tools.refund.inputs).toHaveLength(2);
    slowEnds.resolve('slept');
    expect([await called, await resumed]).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);
    expect([tools.refund.inputs.length, tools.slow.inputs.length]).toEqual([2, 1]);
  });

  test('an answer outlives the process that it was sent to, and its sender takes the run on', async () => {
    const { open, other, tools } = await shop(kind, {}, { leaseMs: 600 });
    let isDead = false;
    const holder = await open((store) => intercepted(store, (_change, commit) => (isDead ? forever() : commit())));
    void holder.call('Go', ID).catch(() => {});
    const [first, second] = await pendingIn(other, 2);
    isDead = true;
    expect(await other.resume('c', approving(first))).toMatchObject({ status: 'paused', pending: [second] });
    await expect(other.resume('c', approving(first))).rejects.toMatchObject({ code: 'NOT_PENDING' });
    expect([tools.refund.inputs, tools.slow.inputs]).toEqual([[{ order: 1 }], [{}]]);
  });

  test('an interrupt keeps an answer that came just before it', async () => {
    const { holder, other, tools } = await shop(kind, { toolGraceMs: 0 });
    const called = holder.call('Go', ID);
    const [first, second] = await pendingIn(other, 2);
    await Promise.all([other.startResume('c', approving(first)).then(() => other.interrupt('c')), called]);
    expect(await other.resume('c')).toMatchObject({ status: 'paused', pending: [second] });
    expect(tools.refund.inputs).toEqual([{ order: 1 }]);
  });
});

onEachStore('due work', (kind) => {
  test('recover takes a paused run once a wait of its own is due, and leaves the others', async () => {
    const store = await (await newDatabase(kind)).open();
    const wakeTimes = { due: 1000, later: Date.now() + 3_600_000 };
    const waking = intercepted(store, (change, commit) => {
      for (const wait of change.batch?.waits?.opened ?? []) wait.wakeAt = wakeTimes[change.conversationId];
      return commit();
    });
    const tools = { refund: spyTool(undefined, { needsApproval: true }) };
    const agent = new ReactAgent({ name: 'shop', model: asking('refund'), tools, store: waking });
    for (const conversationId of ['due', 'later', 'never']) await agent.call('Go', { conversationId });
    expect(await agent.recover()).toMatchObject([{ conversationId: 'due' }]);
  });
});

test.each(['memory', 'sqlite'])('on %s, an answer accepted just before the run pauses is not lost', async (kind) => {
  const slowEnds = deferred();
  const tools = { slow: spyTool(() => slowEnds.promise), refund: spyTool(undefined, { needsApproval: true }) };
  const slow = slowAt(await (await newDatabase(kind)).open(), (change) => writes(change, 'audit-event'));
  const hooks = { afterToolExecution: (_event, ctx) => void ctx.emit('audit-event', {}) };
  const agent = new ReactAgent({ model: asking('slow', 'refund'), tools, hooks, store: slow.store });
  const called = agent.call('Go', ID);
  const [item] = await pendingIn(agent, 1);
  slowEnds.resolve('slept');
  await slow.reached;
  await sleep(30);
  await agent.startResume('c', approving(item));
  await sleep(100);
  slow.go();
  const { status, pending } = await called;
  expect({ status, pending, ran: tools.refund.inputs.length, inbox: await slow.store.inbox('c') }).toEqual({
    status: 'completed',
    ran: 1,
    inbox: [],
  });
});

test('with no hooks, an answer accepted while an interrupt winds up is not lost', async () => {
  const tools = { slow: spyTool(forever), refund: spyTool(undefined, { needsApproval: true }) };
  let isArmed = false;
  const database = await newDatabase('sqlite');
  const other = new ReactAgent({
    name: 'a',
    model: asking('slow', 'refund'),
    tools,
    store: await database.open({ leaseMs: 4500 }),
  });
  const slow = slowAt(
    await database.open({ leaseMs: 4500 }),
    (change) => isArmed && change.type === 'append' && !change.release,
  );
  const agent = new ReactAgent({
    name: 'a',
    model: asking('slow', 'refund'),
    tools,
    toolGraceMs: 0,
    store: slow.store,
  });
  const called = agent.call('Go', ID);
  const [item] = await pendingIn(agent, 1);
  isArmed = true;
  await slow.reached; // A lease renewal is in flight.
  const interrupted = agent.interrupt('c');
  await sleep(50);
  await other.startResume('c', approving(item));
  await sleep(400);
  slow.go();
  await Promise.all([called, interrupted]);
  await agent.resume('c');
  expect(tools.refund.inputs).toHaveLength(1);
});

test('a live item stays listed when an earlier, answered one would have expired', async () => {
  const ask = spyTool(async (_input, ctx) => {
    await sleep(600);
    return ctx.ask('seat', 'Which?');
  });
  const tools = { slow: spyTool(forever), refund: spyTool(undefined, { needsApproval: true }), ask };
  const agent = new ReactAgent({ model: asking('slow', 'refund', 'ask'), tools, pauseTtlMs: 1200, toolGraceMs: 0 });
  await agent.start('Go', ID);
  const [first, second] = await pendingIn(agent, 2);
  await agent.startResume('c', approving(first));
  await sleep(first.expiresAt - Date.now() + 50);
  const listed = (await agent.listPauses()).items.length;
  expect(second.expiresAt).toBeGreaterThan(Date.now());
  await agent.stop('c');
  expect(listed).toBe(1);
});

test('with sessions off, a made-up tool name is not stored', async () => {
  const agent = new ReactAgent({ model: asking('email_ann_at_example'), tools: { t: spyTool() }, sessions: false });
  await agent.call('Go', ID);
  expect(JSON.stringify(await agent.listTraces('c'))).not.toContain('email_ann');
});
