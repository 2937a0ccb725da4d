import { setTimeout as sleep } from 'node:timers/promises';
import { memoryStore, ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import { deferred, newDatabase, onEachStore, untilAborted } from '#support';

const agentWithJob = (store, runJob) =>
  new ReactAgent({
    name: 'test',
    model: scriptedModel(() => 'Done.'),
    plugins: [
      { name: 'after', beforeEnd: (_result, { userId, input }) => ({ job: { key: userId, data: input } }), runJob },
    ],
    store,
  });

onEachStore('background jobs', (kind) => {
  test('each runs once however many processes there are, and those of one key run in order', async () => {
    const database = await newDatabase(kind);
    const log = { ann: [], bob: [] };
    async function runJob({ userId, data }) {
      log[userId].push(`start ${data}`);
      // Longer than the lease, which must be renewed.
      await sleep(data === '0' ? 1500 : 5);
      log[userId].push(`end ${data}`);
    }
    const agents = [
      agentWithJob(await database.open({ leaseMs: 900 }), runJob),
      agentWithJob(await database.open({ leaseMs: 900 }), runJob),
    ];
    for (const number of [0, 1, 2, 3])
      await Promise.all(Object.keys(log).map((userId) => agents[number % 2].call(`${number}`, { userId })));
    await Promise.all(agents.map((agent) => agent.flush()));
    await Promise.all(agents.map((agent) => agent.shutdown()));
    const inOrder = [0, 1, 2, 3].flatMap((number) => [`start ${number}`, `end ${number}`]);
    expect(log).toEqual({ ann: inOrder, bob: inOrder });
  });

  test('one that a shutdown cuts off is done by the next process, and one that fails is tried again by itself', async () => {
    const warnings = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    const store = await (await newDatabase(kind)).open();
    const [started, done] = [deferred(), deferred()];
    const first = agentWithJob(store, ({ signal }) => started.resolve() ?? untilAborted(signal));
    await first.call('Go');
    await started.promise;
    await first.shutdown({ drainMs: 0 });

    const runJob = vi
      .fn(async ({ messages }) => done.resolve(await messages()))
      .mockRejectedValueOnce(new Error('not yet'));
    const second = agentWithJob(store, runJob);
    await second.recover();
    expect(await done.promise).toMatchObject([{ role: 'user' }, { role: 'assistant' }]);
    expect(warnings).toHaveBeenCalledWith(
      expect.objectContaining({ message: expect.stringContaining('will be tried again: not yet') }),
    );
    await second.shutdown();
  });
});

test('a job whose claim met a store error is taken at the next run', async () => {
  const store = memoryStore();
  const changeJob = store.changeJob.bind(store);
  let fails = 1;
  store.changeJob = (...given) => (fails-- > 0 ? Promise.reject(new Error('blip')) : changeJob(...given));
  const done = [];
  const plugin = {
    name: 'p',
    beforeEnd: () => ({ job: {} }),
    runJob: ({ conversationId }) => void done.push(conversationId),
  };
  const agent = new ReactAgent({ name: 'a', model: scriptedModel(() => 'Hi'), plugins: [plugin], store });
  await agent.call('Go', { conversationId: 'one' });
  await sleep(50);
  await agent.call('Go', { conversationId: 'two' });
  await sleep(50);
  await agent.shutdown();
  expect(done.sort()).toEqual(['one', 'two']);
});
