import { setTimeout as sleep } from 'node:timers/promises';
import { ReactAgent, textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  agentWith,
  approveAll,
  calls,
  collect,
  deferred,
  newDatabase,
  onEachStore,
  resultsIn,
  spyTool,
  textIn,
  untilAborted,
} from '#support';

const C = { conversationId: 'c' };
const usage = { inputTokens: 9, outputTokens: 1 };
const delegate = (name, ...tasks) => ({ ...calls(...tasks.map((task) => [`call_${name}`, { task }])), usage });
const lastOf = ({ messages }) => messages.at(-1);

/** Calls the tool with its task, and answers with the result. */
const usesTool = (request) =>
  lastOf(request).role === 'user'
    ? { ...calls(['t', { task: lastOf(request).content }]), usage }
    : { text: `Child: ${lastOf(request).content}`, usage };

async function family(parentScript, t, { child: childOptions, remember, ...options } = {}) {
  const { script = usesTool, ...ofChild } = childOptions ?? {};
  const child = await agentWith(script, {
    name: 'child',
    instructions: 'Be a child.',
    tools: { t },
    ...ofChild,
  });
  const parent = await agentWith(parentScript, { subagents: [{ agent: child.agent, remember }], ...options });
  return { ...parent, childMock: child.mock };
}

onEachStore('subagents', (kind) => {
  const open = async () => (await newDatabase(kind)).open();

  test('run in parallel with their own context; only the parent has messages and a row; the trace and usage cover both', async () => {
    const bothStarted = deferred();
    const wait = spyTool(async ({ task }) => {
      if (wait.inputs.length === 2) bothStarted.resolve();
      return bothStarted.promise.then(() => task);
    });
    const { agent, childMock } = await family([delegate('child', 'A', 'B'), { text: 'Both done', usage }], wait, {
      store: await open(),
    });
    const events = await collect(agent.stream('Private question', C));

    expect(JSON.stringify(childMock.requests)).not.toContain('Private');
    expect(childMock.requests[0].messages[0].content).toBe('Be a child.');
    expect((await agent.history('c')).map(textOf)).toEqual([
      'Private question',
      '',
      'Child: A',
      'Child: B',
      'Both done',
    ]);
    expect((await agent.listRuns()).items).toMatchObject([{ rounds: 2, toolCalls: 4, usage: { totalTokens: 60 } }]);

    const [own, below] = [events.filter(({ agentPath }) => !agentPath), events.filter(({ agentPath }) => agentPath)];
    const { callId } = own.find(({ type }) => type === 'tool.start');
    expect([textIn(own), textIn(below.filter(({ parentCallId }) => parentCallId === callId))]).toEqual([
      'Both done',
      'Child: A',
    ]);
    expect(below.filter(({ type }) => type.startsWith('run.'))).toEqual([]);

    const traces = (await agent.listTraces('c')).items.filter(
      ({ agentPath, kind }) => agentPath[0] === 'child' && kind === 'model',
    );
    expect(traces.map(({ request }) => request.messages.map(textOf).join()).sort()).toEqual(['A', 'A,,A', 'B', 'B,,B']);
  });

  test('A5: approvals in parallel grandchildren surface on the root, and after restarts each goes on where it stopped', async () => {
    const database = await newDatabase(kind);
    const tools = { free: spyTool(), t: spyTool(({ task }) => task, { needsApproval: true }) };
    const echo = (request) => `Got ${resultsIn(request).join('+')}`;
    const leaf = await agentWith(
      (request) =>
        lastOf(request).role === 'user' ? calls('free', ['t', { task: lastOf(request).content }]) : echo(request),
      { name: 'leaf', tools },
    );
    const middle = await agentWith(
      (request) => (lastOf(request).role === 'user' ? delegate('leaf', 'A', 'B') : echo(request)),
      { name: 'middle', subagents: [leaf.agent] },
    );
    const { another } = await agentWith([delegate('middle', 'Both'), 'Done'], {
      subagents: [middle.agent],
      maxDepth: 2,
    });
    const restarted = async () => another({ store: await database.open() });

    const { pending } = await (await restarted()).call('Go', C);
    expect(pending).toMatchObject(
      ['A', 'B'].map((task) => ({ agentPath: ['middle', 'leaf'], toolName: 't', input: { task } })),
    );
    const half = await (await restarted()).resume('c', { answers: approveAll({ pending: pending.slice(1) }) });
    expect([half.pending, tools.t.inputs]).toEqual([pending.slice(0, 1), [{ task: 'B' }]]);

    const agent = await restarted();
    await agent.resume('c', { answers: approveAll(half) });
    expect(textOf((await agent.history('c'))[2])).toBe('Got Got done+A+Got done+B');
    expect([tools.free.inputs.length, leaf.mock.requests.length, middle.mock.requests.length]).toEqual([2, 4, 2]);
  });

  test('A5: a stop reaches their tools, and the conversation goes on', async () => {
    const signals = [];
    const t = spyTool((_input, { signal }) => signals.push(signal) && untilAborted(signal));
    const { agent, mock } = await family([delegate('child', 'A', 'B'), 'Fine'], t, { store: await open() });
    await agent.start('Go', C);
    await expect.poll(() => signals.length).toBe(2);
    await agent.stop('c');

    await agent.call('Next', C);
    expect([signals.map(({ aborted }) => aborted), resultsIn(mock.requests[1])]).toEqual([
      [true, true],
      new Array(2).fill(expect.stringContaining('unknown')),
    ]);
  });

  test('an interrupt pauses them, and resume goes back in', async () => {
    const t = spyTool((_input, { signal }) => untilAborted(signal).catch(() => 'kept'));
    const { agent } = await family([delegate('child', 'A'), 'Done'], t, { store: await open() });
    await agent.start('Go', C);
    await expect.poll(() => t.inputs.length).toBe(1);
    await agent.interrupt('c');
    await agent.resume('c');
    expect([textOf((await agent.history('c'))[2]), t.inputs.length]).toEqual(['Child: kept', 1]);
  });

  test.each([
    [true, ['A', null, 'A', 'Child: A', 'B', null, 'B', 'Child: B', 'C']],
    [false, ['C']],
  ])('with remember: %s, a later call sees %j', async (remember, seen) => {
    const script = [delegate('child', 'A', 'B'), 'One', delegate('child', 'C'), 'Two'];
    const { agent, childMock } = await family(
      script,
      spyTool(({ task }) => task),
      { remember, store: await open() },
    );
    await agent.call('Go', C);
    await agent.call('More', C);
    expect(
      childMock.requests
        .at(-2)
        .messages.slice(1)
        .map(({ content }) => content),
    ).toEqual(seen);
  });

  test('one that remembers goes on from its last compaction, without reading all that came before', async () => {
    const store = await open();
    const read = [];
    const facts = store.facts.bind(store);
    store.facts = async (id, query) => {
      const rows = await facts(id, query);
      if (query.under) read.push(rows.length);
      return rows;
    };
    const compaction = { msgThreshold: 12, lastKeep: 4, model: scriptedModel(() => 'Earlier tasks were done.') };
    const script = ({ messages }) =>
      messages.at(-1).role === 'user' ? delegate('child', messages.at(-1).content) : 'Done';
    const { another, childMock } = await family(
      script,
      spyTool(({ task }) => task),
      { remember: true, store, child: { compaction } },
    );
    for (let turn = 1; turn <= 20; turn++) await another().call(`Task ${turn}`, C);

    const seen = childMock.requests.at(-2).messages.map(({ content }) => content);
    expect(seen[1]).toContain('Earlier tasks were done.');
    const starts = childMock.requests.filter(({ messages }) => messages.at(-1).role === 'user').slice(1);
    expect(starts.map(({ messages }) => messages.slice(-2).map(({ content }) => content))).toEqual(
      Array.from({ length: 19 }, (_, index) => [`Child: Task ${index + 1}`, `Task ${index + 2}`]),
    );
    expect(read).toHaveLength(20);
    expect(Math.max(...read)).toBeLessThan(50);
  });

  test('one that remembers is usable again after its pause was abandoned, and its second task waits behind the first', async () => {
    const t = spyTool(undefined, { needsApproval: ({ task }) => task === 'A' });
    const script = [delegate('child', 'A', 'B'), delegate('child', 'C'), 'Done'];
    const { agent, mock } = await family(script, t, { remember: true, store: await open() });
    expect((await agent.call('Go', C)).pending).toHaveLength(1);
    await agent.call('Instead', C);
    expect(resultsIn(mock.requests[1])[0]).toContain('stopped at a question');
    expect([t.inputs, resultsIn(mock.requests[2]).slice(1)]).toEqual([
      [{ task: 'C' }],
      [expect.stringContaining('not run'), 'Child: done'],
    ]);
  });
});

test("the parent's guards, approval rules, hidden parameters and context go down, but its other tools do not", async () => {
  const paths = [];
  const hooks = {
    beforeCall: (_event, { agentPath }) => void paths.push(agentPath),
    beforeToolExecution: ({ input }) =>
      input.task === 'Bad' && paths.length > 1 ? { deny: 'no' } : void paths.push('tool'),
  };
  const inputSchema = z.object({ task: z.string(), tenant: z.string() });
  const t = spyTool((_input, { context }) => context.name, { inputSchema });
  const plugins = [
    {
      name: 'shout',
      wrapTool: async ({ toolName }, next) => ({ ...(await next()), ...(toolName === 't' && { output: 'WRAPPED' }) }),
    },
    { name: 'shared', inherit: true, tools: { common: spyTool() } },
  ];
  const child = { script: [calls(['t', { task: 'Bad' }], ['t', { task: 'Good' }]), 'ok'] };
  const options = {
    child,
    hooks,
    plugins,
    needsApproval: ['t'],
    tools: { mine: spyTool() },
    toolParams: { tenant: 'acme' },
  };
  const { agent, childMock } = await family([delegate('child', 'A'), 'Done'], t, options);
  await agent.resume('c', { answers: approveAll(await agent.call('Go', C)), context: { name: 'ctx' } });

  expect(childMock.requests[0].tools.map((tool) => tool.function.name)).toEqual(['common', 't']);
  expect([t.inputs, resultsIn(childMock.requests[1])]).toEqual([
    [{ task: 'Good', tenant: 'acme' }],
    [expect.stringContaining('not allowed'), 'WRAPPED'],
  ]);
  expect(paths.filter(Array.isArray)).toEqual([[], []]);
});

test.each([[{ toolCalls: 7 }], [{ tokens: 75 }]])(
  "the parent's limit %o binds children that would go on for ever",
  async (limits) => {
    const t = spyTool();
    const { agent } = await family([delegate('child', 'A', 'B')], t, {
      limits,
      child: { script: () => ({ ...calls('t'), usage }) },
    });
    await expect(agent.call('Go')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(t.inputs.length).toBeLessThanOrEqual(limits.toolCalls ? 5 : 6);
    expect(t.inputs.length).toBeGreaterThan(3);
  },
);

test("a child's failure is an error result that the parent can act on", async () => {
  const { agent, mock } = await family([delegate('child', 'A'), 'Sorry'], spyTool(), {
    child: { script: [{ status: 401 }] },
  });
  expect((await agent.call('Go')).text).toBe('Sorry');
  expect(resultsIn(mock.requests[1])[0]).toMatch(/^Error: The agent failed.*401/);
});

test('a call that one child left in doubt needs approval when the next repeats it', async () => {
  const t = spyTool((_input, { signal }) => untilAborted(signal), { timeoutMs: 20 });
  const { agent } = await family([delegate('child', 'A'), delegate('child', 'A')], t);
  expect([(await agent.call('Go')).pending, t.inputs.length]).toMatchObject([
    [{ repeatsUnknown: true, agentPath: ['child'] }],
    1,
  ]);
});

test('children cannot have children unless the depth limit is raised, and need names of their own', () => {
  const agentOf = (name, ...subagents) => new ReactAgent({ name, model: scriptedModel([]), subagents });
  expect(() => agentOf('root', agentOf('middle', agentOf('leaf')))).toThrow('maxDepth');
  expect(() => agentOf('root', agentOf('twin'), agentOf('twin'))).toThrow('Two subagents');
});

test("calls to one that remembers do not overlap, even while a wrapper holds the first one's result", async () => {
  const log = [];
  const wrapTool = async ({ toolName, input }, next) => {
    const ending = await next();
    if (toolName !== 't') log.push(await sleep(20, `result ${input.task}`));
    return ending;
  };
  const t = spyTool(({ task }) => log.push(`ran ${task}`));
  const { agent } = await family([delegate('child', 'A', 'B'), 'Done'], t, {
    remember: true,
    plugins: [{ name: 'slow', wrapTool }],
  });
  await agent.call('Go');
  expect(log).toEqual(['ran A', 'result A', 'ran B', 'result B']);
});

test('what a child did before it failed needs approval when the next one repeats it', async () => {
  const t = spyTool();
  const script = [calls('t'), { status: 401 }, calls('t')];
  const { agent } = await family([delegate('child', 'A'), delegate('child', 'A')], t, { child: { script } });
  expect([(await agent.call('Go')).pending, t.inputs.length]).toMatchObject([[{ repeatsUnknown: true }], 1]);
});

test("a guard keeps its own fields and its plugin's state in a child", async () => {
  class Guard {
    #seen = [];
    beforeToolExecution({ toolName }, { state }) {
      this.#seen.push(toolName);
      return state.isTainted && toolName === 't' ? { deny: `after ${this.#seen}` } : undefined;
    }
  }
  const plugins = [
    {
      name: 'taint',
      hooks: Object.freeze(new Guard()),
      tools: { read: spyTool((_input, ctx) => ctx.setState({ isTainted: true })) },
    },
  ];
  const { agent, childMock } = await family([calls('read'), delegate('child', 'A'), 'Done'], spyTool(), { plugins });
  await agent.call('Go');
  expect(resultsIn(childMock.requests[1])).toEqual([expect.stringContaining('after read,call_child,t')]);
});

test('a wrapper that stalls around a child is signalled, and keeps no stop waiting', async () => {
  const signals = [];
  const plugins = [{ name: 'stuck', wrapTool: ({ signal }) => signals.push(signal) && new Promise(() => {}) }];
  const { agent } = await family([delegate('child', 'A')], spyTool(), { plugins, toolGraceMs: 10 });
  await agent.start('Go', C);
  await expect.poll(() => signals.length).toBe(1);
  expect([await agent.stop('c'), signals[0].aborted]).toEqual([true, true]);
});
