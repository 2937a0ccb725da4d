import { AgentError, memoryStore, ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import { approveAll, calls, deferred, forever, newDatabase, onEachStore, spyTool } from '#support';

const price = { input: 3, output: 15, cacheWrite: 4 };
const usage = { inputTokens: 1000, outputTokens: 100, cacheWriteTokens: 500 };
const modelOf = (modelId, replies) =>
  scriptedModel(
    replies.map((reply) => (reply instanceof Error ? reply : { usage, ...reply })),
    { modelId, price },
  );

function agentWithJob(store, replies, runJob, options = {}) {
  const plugins = [{ name: 'after', beforeEnd: () => ({ job: {} }), runJob }];
  const model = modelOf('main', replies);
  return new ReactAgent({ name: 'test', model, plugins, store, retry: { baseDelayMs: 1 }, ...options });
}

const latestRun = async (agent) => (await agent.listRuns()).items[0];

onEachStore("a run's stored usage", (kind) => {
  test.each([true, false])('is that of its result, with its cost by model, with sessions: %s', async (sessions) => {
    const store = await (await newDatabase(kind)).open();
    const ask = spyTool((_input, ctx) => ctx.generate({ prompt: 'Hi', model: modelOf('small', [{ text: 'Yes' }]) }));
    const model = modelOf('main', [calls('ask'), { text: 'Done' }]);
    const agent = new ReactAgent({ model, tools: { ask }, store, sessions });
    const result = await agent.call('Go');

    expect(result.usage).toMatchObject({ cacheWriteTokens: 1500, cost: 0.015, byModel: { small: { cost: 0.005 } } });
    expect((await latestRun(agent)).usage).toEqual(result.usage);
    expect((await agent.listTraces(result.conversationId)).items[0].usage).toMatchObject({ cost: 0.005, price });
  });

  test("gains each of a job's attempts once, failed ones too, and keeps them when the run is resumed", async () => {
    const database = await newDatabase(kind);
    const model = modelOf('small', [
      new AgentError('MODEL_UNAVAILABLE', 'Busy'),
      { text: ' ' },
      { text: 'A' },
      { text: 'B' },
    ]);
    const runJob = (job) => job.generate({ prompt: 'Sum up', model });
    const options = { tools: { pay: spyTool() }, needsApproval: ['pay'] };
    const agent = agentWithJob(await database.open(), [calls('pay'), { text: 'Paid' }], runJob, options);

    const paused = await agent.call('Go');
    await agent.flush();
    expect((await latestRun(agent)).usage).toMatchObject({ cost: 0.015, totalTokens: 3300 });

    const resumed = await agent.resume(paused.conversationId, { answers: approveAll(paused) });
    await agent.flush();
    const run = await latestRun(agentWithJob(await database.open(), [], runJob));
    expect(resumed.usage.cost).toBe(0.01);
    expect(run.usage).toMatchObject({ cost: 0.025, byModel: { main: { cost: 0.01 }, small: { cost: 0.015 } } });
    expect(run.jobUsage.map(({ errorCode = 'none', usage }) => `${errorCode} ${usage.cost}`).sort()).toEqual([
      'MODEL_NO_ANSWER 0.005',
      'MODEL_UNAVAILABLE 0',
      'none 0.005',
      'none 0.005',
    ]);
    await agent.shutdown();
  });

  test("gains what a job spends while the conversation's next run holds the lease, and that run does not", async () => {
    const [working, spent] = [deferred(), deferred()];
    async function runJob({ generate, messages }) {
      if ((await messages()).length > 2) return;
      await working.promise;
      spent.resolve(await generate({ prompt: 'Sum up', model: modelOf('small', [{ text: 'A' }]) }));
    }
    const tools = { wait: spyTool(() => working.resolve() ?? spent.promise) };
    const replies = [{ text: 'One' }, calls('wait'), { text: 'Two' }];
    const agent = agentWithJob(await (await newDatabase(kind)).open(), replies, runJob, { tools });
    await agent.call('First', { conversationId: 'c' });
    await agent.call('Second', { conversationId: 'c' });
    await agent.shutdown();

    const costs = (await agent.listRuns()).items.map(({ usage }) =>
      Object.entries(usage.byModel).map(([id, { cost }]) => `${id} ${cost}`),
    );
    expect(costs).toEqual([['main 0.01'], ['main 0.005', 'small 0.005']]);
  });

  test('goes with its conversation, and a job that is still asking leaves nothing behind', async () => {
    const store = await (await newDatabase(kind)).open();
    const [asked, deleted, done] = [deferred(), deferred(), deferred()];
    const slow = scriptedModel(() => asked.resolve() ?? deleted.promise);
    async function runJob({ generate }) {
      await generate({ prompt: 'One' });
      done.resolve(await generate({ prompt: 'Two', model: slow }));
    }
    const agent = agentWithJob(store, [{ text: 'Done' }, { text: 'A' }], runJob);
    const { conversationId, runId } = await agent.call('Go');
    const stored = () => store.jobUsage({ conversationIds: [conversationId], runIds: [runId] });
    await asked.promise;
    expect(await stored()).toHaveLength(1);

    await agent.delete(conversationId);
    deleted.resolve('B');
    expect([await done.promise, await stored()]).toEqual(['B', []]);
    await agent.shutdown();
  });
});

test('a job that fails after its request is counted for each of its tries', async () => {
  vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  async function runJob({ generate, attempt }) {
    await generate({ prompt: 'Sum up' });
    if (attempt === 1) throw new Error('not yet');
  }
  const agent = agentWithJob(memoryStore(), [{ text: 'Done' }, { text: 'A' }, { text: 'B' }], runJob);
  await agent.call('Go');
  await agent.flush().catch(() => agent.flush());
  expect((await latestRun(agent)).usage.cost).toBe(0.015);
});

test("a job's request that a shutdown cuts off is counted by an estimate", async () => {
  const asked = deferred();
  const model = scriptedModel(() => asked.resolve() ?? forever(), { price });
  const agent = agentWithJob(memoryStore(), [{ text: 'Done' }], (job) => job.generate({ prompt: 'Sum up', model }));
  await agent.call('Go');
  await asked.promise;
  await agent.shutdown({ drainMs: 0 });
  const run = await latestRun(agent);
  expect(run).toMatchObject({ usage: { estimated: true }, jobUsage: [{ plugin: 'after', errorCode: 'ABORTED' }] });
  expect(run.usage.cost).toBeGreaterThan(0.005);
});
