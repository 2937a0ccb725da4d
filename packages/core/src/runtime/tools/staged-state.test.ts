import { setTimeout as sleep } from 'node:timers/promises';
import { ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { calls, newDatabase, spyTool } from '#support';

/** The state after three parallel calls of `change`, which get 1, 2 and 3. */
async function stateAfter(change, kind = 'memory') {
  let state = null;
  const read = spyTool((_input, ctx) => {
    state = ctx.getState();
  });
  const tools = { t: spyTool(({ n }, ctx) => change(n, ctx)), read };
  const model = scriptedModel([calls(...[1, 2, 3].map((n) => ['t', { n }])), calls('read'), 'ok']);
  await new ReactAgent({ model, tools, store: await (await newDatabase(kind)).open() }).call('Go');
  return state;
}

const CHANGES = {
  'a count': [({ count = 0 }) => ({ count: count + 1 }), { count: 3 }],
  'a list': [
    ({ list = [] }, n) => ({ list: [...list, n] }),
    { list: expect.toSatisfy((list) => list.toSorted().join() === '1,2,3') },
  ],
  'a record': [
    ({ by = {} }, n) => ({ by: { ...by, [n]: true, all: (by.all ?? 0) + n } }),
    { by: { 1: true, 2: true, 3: true, all: 6 } },
  ],
};
const TIMINGS = {
  'at once': (next) => (n, ctx) => ctx.setState(next(ctx.getState(), n)),
  'with a wait between reading and writing': (next) => async (n, ctx) => {
    const state = ctx.getState();
    await sleep(5);
    ctx.setState(next(state, n));
  },
  'and ending in the opposite order': (next) => async (n, ctx) => {
    ctx.setState(next(ctx.getState(), n));
    await sleep(40 - n * 12);
  },
};

for (const [what, [next, expected]] of Object.entries(CHANGES)) {
  test.each(Object.keys(TIMINGS))(`parallel calls that each add to ${what} all count, %s`, async (timing) => {
    for (const kind of ['memory', 'sqlite']) expect(await stateAfter(TIMINGS[timing](next), kind)).toEqual(expected);
  });
}

test.each(['at once', 'and ending in the opposite order'])(
  'any change that is read and written in one go is exact, %s',
  async (timing) => {
    const next = ({ most = 0, text = '' }, n) => ({ most: Math.max(most, n * 5), text: text + n });
    expect(await stateAfter(TIMINGS[timing](next))).toEqual({ most: 15, text: '123' });
  },
);

test('a call that fails adds nothing, though others have seen its change', async () => {
  const change = async (n, ctx) => {
    ctx.setState({ count: (ctx.getState().count ?? 0) + 1 });
    await sleep(n === 1 ? 30 : 5);
    if (n === 1) throw new Error('No');
  };
  expect(await stateAfter(change)).toEqual({ count: 2 });
});

test('a value that was not read, or a time, is replaced and not added up', async () => {
  expect(await stateAfter((_n, ctx) => ctx.setState({ page: 7 }))).toEqual({ page: 7 });
  const stamp = TIMINGS['with a wait between reading and writing'](() => ({ at: 1_800_000_000_000 }));
  expect(await stateAfter(stamp)).toEqual({ at: 1_800_000_000_000 });
});

test('reading one key does not make a change to another relative', async () => {
  const change = async (n, ctx) => {
    const { mode = 'plain' } = ctx.getState();
    await sleep(n * 5);
    ctx.setState({ page: 5, lastOrder: 1000 + n, mode });
  };
  expect(await stateAfter(change)).toEqual({ page: 5, lastOrder: 1003, mode: 'plain' });
});

test('the state can be cloned, spread and changed in place like any object', async () => {
  const change = (n, ctx) => {
    const state = ctx.getState();
    state.count = (state.count ?? 0) + n;
    ctx.setState({ ...structuredClone(state) });
  };
  expect(await stateAfter(change)).toEqual({ count: 6 });
});
