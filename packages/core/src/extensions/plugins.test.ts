import { ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { agentWith, calls, collect, newDatabase, onEachDatabase, resultsIn, spyTool } from '#support';

const C = { conversationId: 'c' };

onEachDatabase('a plugin', (kind) => {
  test('redacts a result or an error before anything stores or announces it', async () => {
    const database = await newDatabase(kind);
    const wrapTool = async (_call, next) => {
      const ending = await next();
      return { ...ending, output: JSON.parse(JSON.stringify(ending.output).replaceAll('secret', '***')) };
    };
    const tools = {
      t: spyTool(() => ({ key: 'secret' })),
      fails: spyTool(() => Promise.reject(new Error('bad secret'))),
    };
    const { agent, mock } = await agentWith([calls('t', 'fails'), 'ok'], {
      tools,
      plugins: [{ name: 'redact', wrapTool }],
      store: await database.open(),
    });
    const events = await collect(agent.stream('Go'));

    expect(resultsIn(mock.requests[1])).toEqual(['{"key":"***"}', 'Error: bad ***']);
    expect(JSON.stringify(events) + (await database.dump())).not.toContain('secret');
  });

  test('keeps state that is committed with a successful result, per conversation, and follows a fork', async () => {
    const database = await newDatabase(kind);
    const note = spyTool(({ key, fails }, ctx) => {
      ctx.setState({ [key]: true });
      if (fails) throw new Error('no');
    });
    const plugins = [
      { name: 'notes', tools: { note }, instructions: ({ state }) => `Noted: ${Object.keys(state).sort()}` },
    ];
    const script = (_request, index) =>
      index === 0 ? calls(['note', { key: 'a' }], ['note', { key: 'b' }], ['note', { key: 'c', fails: true }]) : 'ok';
    const { another, mock } = await agentWith(script, { plugins });
    await another({ store: await database.open() }).call('Go', C);

    const agent = another({ store: await database.open() });
    for (const options of [C, await agent.fork('c'), {}]) await agent.call('More', options);
    expect(mock.requests.slice(2).map(({ messages }) => messages[0].content)).toEqual([
      'Noted: a,b',
      'Noted: a,b',
      'Noted: ',
    ]);
  });
});

test.each([
  ['throws first', () => Promise.reject(new Error('down')), 0, 'did not run'],
  ['throws afterwards', (_call, next) => next().then(() => Promise.reject(new Error('down'))), 1, 'withheld'],
  ['forgets to return', async (_call, next) => void (await next()), 1, 'withheld'],
  ['calls next twice', (_call, next) => next().then(next), 1, 'twice'],
])('a wrapper that %s fails closed', async (_fault, wrapTool, timesRun, told) => {
  const t = spyTool(() => 'secret');
  const { agent, mock } = await agentWith([calls('t'), 'ok'], { tools: { t }, plugins: [{ name: 'guard', wrapTool }] });
  await agent.call('Go');
  expect([t.inputs.length, resultsIn(mock.requests[1])]).toEqual([timesRun, [expect.stringContaining(told)]]);
  expect(JSON.stringify(mock.requests)).not.toContain('secret');
});

test('wrapModel wraps each attempt, the first plugin outermost', async () => {
  const adding = (name) => ({
    name,
    wrapModel: (model) => ({
      ...model,
      stream: (request, ...rest) => model.stream({ ...request, system: `${request.system} ${name}` }, ...rest),
    }),
  });
  const { agent, mock } = await agentWith([{ status: 500 }, 'ok'], {
    instructions: 'Base',
    plugins: [adding('one'), adding('two')],
  });
  await agent.call('Go');
  expect(mock.requests.map(({ messages }) => messages[0].content)).toEqual(['Base one two', 'Base one two']);
});

test('a plugin is set up once, again if that failed, and is told of forks, deletes and the shutdown', async () => {
  const log = [];
  const plugin = {
    name: 'p',
    setup: ({ name }) => (log.push(`setup ${name}`) === 1 ? Promise.reject(new Error('not yet')) : undefined),
    onFork: ({ from, to }) => log.push(`fork ${from} ${to}`),
    onDelete: ({ conversationId }) => log.push(`delete ${conversationId}`),
    close: () => log.push('close'),
  };
  const options = { model: scriptedModel(() => 'ok'), plugins: [plugin] };
  const agent = new ReactAgent({ name: 'a', ...options, subagents: [new ReactAgent({ name: 'child', ...options })] });
  await expect(agent.call('Go')).rejects.toThrow('not yet');
  await Promise.all([agent.call('Go', C), agent.call('Go')]);
  await agent.fork('c', { to: 'd' });
  await agent.delete('c');
  await agent.shutdown();
  expect(log).toEqual(['setup a', 'setup a', 'fork c d', 'delete c', 'close']);
});

test('an approval rule covers tools that a plugin lists later, by the name that they were given', async () => {
  const tools = { 'files.delete': spyTool() };
  const script = (request) => calls(request.tools[0].function.name);
  const { agent, another } = await agentWith(script, {
    plugins: [{ name: 'p', tools: async () => tools }],
    needsApproval: ['files.*'],
  });
  expect((await agent.call('Go')).status).toBe('paused');
  await expect(another({ needsApproval: ['file.*'] }).call('Go')).rejects.toThrow('matches none');
});
