import { setTimeout as sleep } from 'node:timers/promises';
import { ReactAgent, textOf, Workflow } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import {
  agentWith,
  approveAll,
  calls,
  collect,
  deferred,
  newDatabase,
  onEachDatabase,
  onEachStore,
  spyTool,
} from '#support';

const C = { conversationId: 'c' };
const newAgent = (options) => new ReactAgent({ name: 'a', model: scriptedModel(() => 'ok'), ...options });

onEachStore('deleting', (kind) => {
  test('refuses a message that comes once a plugin has begun to remove its data, for however long that takes', async () => {
    const store = await (await newDatabase(kind)).open({ leaseMs: 900 });
    const [begun, mayEnd] = [deferred(), deferred()];
    const onDelete = () => {
      begun.resolve();
      return mayEnd.promise;
    };
    const agent = newAgent({ store, plugins: [{ name: 'files', onDelete }] });
    await agent.call('Hi', C);
    const deleting = agent.delete('c');
    await begun.promise;
    await sleep(1000);
    await expect(agent.call('Wait', C)).rejects.toMatchObject({ code: 'CONVERSATION_BUSY' });
    mayEnd.resolve();
    expect([await deleting, await agent.history('c')]).toEqual([true, []]);
  });

  test("that a plugin refuses leaves the conversation free, with its pause and all other plugins' data", async () => {
    const store = await (await newDatabase(kind)).open();
    const remove = vi.fn();
    const plugins = [
      { name: 'files', onDelete: () => remove },
      { name: 'hold', onDelete: () => Promise.reject(new Error('No')) },
    ];
    const tools = { t: spyTool(undefined, { needsApproval: true }) };
    const agent = newAgent({ store, plugins, tools, model: scriptedModel([calls('t'), 'ok']) });
    const paused = await agent.call('Hi', C);
    await expect(agent.delete('c')).rejects.toThrow('No');
    expect(remove).not.toHaveBeenCalled();
    expect((await agent.resume('c', { answers: approveAll(paused) })).text).toBe('ok');
  });
});

test('an agent that lacks a plugin with data of its own cannot delete or fork, unless it is forced to', async () => {
  const store = await (await newDatabase('memory')).open();
  await newAgent({ store, plugins: [{ name: 'files', onDelete() {} }] }).call('Hi', C);
  const other = newAgent({ store, name: 'b' });
  await other.call('Hi again', C);
  for (const method of ['delete', 'fork']) {
    await expect(other[method]('c')).rejects.toMatchObject({
      code: 'WRONG_AGENT',
      message: expect.stringContaining('files'),
    });
  }
  expect(await other.delete('c', { force: true })).toBe(true);
});

onEachDatabase('a conversation', (kind) => {
  test('goes from a workflow to an agent and back, and either can stop the other', async () => {
    const database = await newDatabase(kind);
    const tools = { t: spyTool(undefined, { needsApproval: true }) };
    const next = ({ input, history }) =>
      input === 'Ask'
        ? { stage: 'ASK', calls: [{ key: 'k', toolName: 't', input: {} }] }
        : { stage: 'DONE', answer: { text: `After ${textOf(history.at(-1) ?? { content: [] })}` } };
    const workflow = async () =>
      new Workflow({ name: 'test', definition: { next }, tools, store: await database.open() });
    const script = ({ messages }) => (messages.at(-1).content === 'Ask' ? calls('t') : 'the agent');
    const { another, mock } = await agentWith(script, { tools, compaction: { msgThreshold: 8, lastKeep: 2 } });
    const agent = async () => another({ store: await database.open() });

    await (await workflow()).call('One', C);
    await (await agent()).call('Two', C);
    expect(mock.requests[0].messages.map(({ content }) => content)).toEqual(['One', 'After ', 'Two']);
    expect((await (await workflow()).call('Three', C)).text).toBe('After the agent');
    for (const [pausing, stopping] of [
      [workflow, agent],
      [agent, workflow],
    ]) {
      await (await pausing()).call('Ask', C);
      await expect((await stopping()).resume('c')).rejects.toMatchObject({ code: 'WRONG_AGENT' });
      expect(await (await stopping()).stop('c')).toBe(true);
      expect((await (await agent()).history('c')).at(-1)).toMatchObject({ role: 'tool', status: 'skipped' });
    }
    expect((await (await agent()).call('Four', C)).text).toBe('the agent');
  });

  test.each([1, 3, 4, 5, 8])(
    'that has lost its fact %i says so, and can be forked before it or deleted',
    async (seq) => {
      const database = await newDatabase(kind);
      const first = newAgent({ store: await database.open() });
      for (const message of ['One', 'Two']) await first.call(message, C);
      await database.knex()('agentx_session').where({ seq }).delete();

      const agent = newAgent({ store: await database.open() });
      for (const use of [() => agent.call('Three', C), () => agent.history('c'), () => collect(agent.watch('c'))]) {
        await expect(use()).rejects.toMatchObject({
          code: 'STORE_DAMAGED',
          message: expect.stringContaining(`Fact ${seq} `),
        });
      }
      expect((await agent.call('Three', await agent.fork('c', { seq: seq - 1 }))).text).toBe('ok');
      expect(await agent.delete('c', { force: true })).toBe(true);
    },
  );
});

test('runs with sessions off leave no gap that is taken for damage', async () => {
  const database = await newDatabase('sqlite');
  for (const sessions of [false, true, false, true, false])
    await newAgent({ store: await database.open(), sessions }).call('Hi', C);
  expect(await newAgent({ store: await database.open() }).history('c')).toHaveLength(4);
});

test('reading all the pages of a trace, or the view at each turn, reads the journal once', async () => {
  const store = await (await newDatabase('memory')).open();
  const agent = newAgent({ store, compaction: { msgThreshold: 40, lastKeep: 4 } });
  for (let turn = 0; turn < 300; turn++) await agent.call(`Q${turn}`, C);
  const { head } = await agent.getConversation('c');
  const reads = vi.spyOn(store, 'facts');
  const rowsRead = async (work) => {
    reads.mockClear();
    await work();
    return reads.mock.settledResults.flatMap(({ value }) => value).length;
  };

  const lastMessages = [];
  const readPages = async (cursor?) => {
    const { items, nextCursor } = await agent.listTraces('c', { limit: 10, cursor });
    lastMessages.push(...items.flatMap(({ request }) => (request ? textOf(request.messages.at(-1)) : [])));
    if (nextCursor) await readPages(nextCursor);
  };
  expect(await rowsRead(readPages)).toBeLessThanOrEqual(head);
  expect(lastMessages).toEqual(Array.from({ length: 300 }, (_, turn) => `Q${turn}`));
  expect(await rowsRead(() => agent.workingView('c'))).toBeLessThan(150);
  const readViews = async () => {
    for (let seq = 1; seq < head; seq += 20) await agent.workingView('c', { seq });
  };
  expect(await rowsRead(readViews)).toBeLessThanOrEqual(head);
});
