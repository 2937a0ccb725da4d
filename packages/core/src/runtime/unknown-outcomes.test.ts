import { expect, test } from 'vitest';
import { z } from 'zod';
import { agentWith, approveAll, calls, forever, intercepted, newDatabase, onEachDatabase, spyTool } from '#support';

const C = { conversationId: 'c' };
const payOnRequest = ({ messages }) => (messages.at(-1).content === 'Pay' ? calls(['pay', { amount: 5 }]) : 'ok');
const refuseAll = ({ pending }) => Object.fromEntries(pending.map(({ id }) => [id, { approve: false }]));

/** A tool that never returns the first time. `keys` are the idempotency keys of the times that it ran. */
function payment(options = {}) {
  const keys = [];
  const pay = spyTool((_input, { idempotencyKey }) => (keys.push(idempotencyKey) === 1 ? forever() : 'Paid'), options);
  return { keys, tools: { pay } };
}

onEachDatabase('after a process has died inside a tool', (kind) => {
  test('the same call sent again needs approval, and then has the first idempotency key', async () => {
    const database = await newDatabase(kind);
    const { keys, tools } = payment();
    const { another } = await agentWith(payOnRequest, { tools });
    const real = await database.open({ leaseMs: 300 });
    const store = intercepted(real, (_change, commit) => (keys.length > 0 ? forever() : commit()));
    another({ store })
      .call('Pay', C)
      .catch(() => {});
    await expect.poll(() => keys.length).toBe(1);

    const restarted = another({ store: await database.open() });
    const paused = await restarted.call('Pay', { ...C, whenBusy: 'wait' });
    expect([paused.pending, keys.length]).toMatchObject([[{ repeatsUnknown: true }], 1]);
    await restarted.resume('c', { answers: approveAll(paused) });
    expect(keys).toEqual([keys[0], keys[0]]);
  });
});

test('an unknown outcome is remembered through other turns, a compaction, a fork and an unanswered question', async () => {
  const { keys, tools } = payment({ timeoutMs: 5 });
  const { agent } = await agentWith(payOnRequest, { tools, compaction: { msgThreshold: 6, lastKeep: 2 } });
  for (const message of ['Pay', 'One', 'Two', 'Three', 'Four', 'Pay', 'Five']) await agent.call(message, C);
  const fork = await agent.fork('c');
  expect([(await agent.call('Pay', C)).status, (await agent.call('Pay', fork)).status, keys.length]).toEqual([
    'paused',
    'paused',
    1,
  ]);
});

const answers = [
  ['approved a repeat', approveAll],
  ['refused a repeat', refuseAll],
];

test.each(answers)('once a person has %s, a later call is a new one, with a key of its own', async (_how, answer) => {
  const { keys, tools } = payment({ timeoutMs: 50 });
  const { agent } = await agentWith(payOnRequest, { tools });
  await agent.call('Pay', C);
  await agent.resume('c', { answers: answer(await agent.call('Pay', C)) });
  expect([(await agent.call('Pay', C)).status, keys.at(-1) === keys[0]]).toEqual(['completed', false]);
});

test.each(answers)("the same holds for a subagent's call, until a person has %s", async (_how, answer) => {
  const { keys, tools } = payment({ timeoutMs: 50 });
  const child = await agentWith(payOnRequest, { name: 'clerk', tools });
  const delegate = ({ messages }) => (messages.at(-1).role === 'user' ? calls(['call_clerk', { task: 'Pay' }]) : 'ok');
  const { agent } = await agentWith(delegate, { subagents: [child.agent] });
  await agent.call('Go', C);
  const paused = await agent.call('Go', C);
  expect(paused.pending).toMatchObject([{ repeatsUnknown: true, agentPath: ['clerk'] }]);
  await agent.resume('c', { answers: answer(paused) });
  expect([(await agent.call('Go', C)).status, keys.at(-1) === keys[0]]).toEqual(['completed', false]);
});

test.each([
  { to: 'a', currency: 'EUR' },
  { to: 'a', note: 'dropped' },
])('a repeat is known by what the tool would get: %j', async (again) => {
  const { keys, tools } = payment({
    timeoutMs: 5,
    inputSchema: z.object({ to: z.string(), currency: z.string().default('EUR') }),
  });
  const { agent } = await agentWith([calls(['pay', { to: 'a' }]), 'ok', calls(['pay', again]), 'ok'], { tools });
  await agent.call('Pay', C);
  await agent.resume('c', { answers: approveAll(await agent.call('Pay', C)) });
  expect(keys).toEqual([keys[0], keys[0]]);
});
