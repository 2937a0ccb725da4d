import { setTimeout as sleep } from 'node:timers/promises';
import { ReactAgent, textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { agentWith, approveAll, calls, collect, forever, newDatabase, resultsIn, spyTool } from '#support';

const C = { conversationId: 'c' };
const NAMES = [
  'beforeCall',
  'beforeReasoning',
  'afterReasoning',
  'beforeToolExecution',
  'afterToolExecution',
  'afterCall',
  'error',
];
const boom = () => Promise.reject(new Error('boom'));
const loggingTo = (log) => Object.fromEntries(NAMES.map((name) => [name, () => void log.push(name)]));

test.each([
  ['call', (agent) => agent.call('Go')],
  ['stream', (agent) => collect(agent.stream('Go'))],
])('the hooks fire in the same order in %s', async (_way, send) => {
  const log = [];
  await send(
    (await agentWith([{ status: 500 }, calls('t'), 'ok'], { tools: { t: spyTool() }, hooks: loggingTo(log) })).agent,
  );
  expect(log.join(' ')).toBe(
    'beforeCall beforeReasoning error afterReasoning beforeToolExecution afterToolExecution beforeReasoning afterReasoning afterCall',
  );
});

test('in resume too, with the totals of the whole run', async () => {
  const [log, seen] = [[], []];
  const usage = { inputTokens: 4, outputTokens: 1 };
  const afterCall = ({ result }, { input, totals, messages }) =>
    seen.push([result.status, input, totals.usage.totalTokens, totals.rounds, messages.length]);
  const hooks = [loggingTo(log), { afterCall }];
  const { agent } = await agentWith(
    [
      { ...calls('t'), usage },
      { text: 'ok', usage },
    ],
    { tools: { t: spyTool(undefined, { needsApproval: true }) }, hooks },
  );
  const answers = approveAll(await agent.call('Go', C));
  log.length = 0;
  await agent.resume('c', { answers });

  expect(log.join(' ')).toBe(
    'beforeCall beforeToolExecution afterToolExecution beforeReasoning afterReasoning afterCall',
  );
  expect(seen).toEqual([
    ['paused', 'Go', 5, 1, 2],
    ['completed', 'Go', 10, 2, 4],
  ]);
});

test('higher priority goes first, across plugins, and each hook waits for the one before', async () => {
  const log = [];
  const hook = (name, priority, ms = 0) => ({ priority, beforeCall: () => sleep(ms).then(() => void log.push(name)) });
  const { agent } = await agentWith(['ok'], {
    hooks: [hook('low', -1), hook('plain')],
    plugins: [{ name: 'p', hooks: hook('high', 5, 20) }],
  });
  await agent.call('Go');
  expect(log).toEqual(['high', 'plain', 'low']);
});

test('error sees each attempt and whether a retry follows, and each failure once', async () => {
  const seen = [];
  const error = ({ error, ...rest }) => seen.push({ code: error.code, ...rest });
  const { agent } = await agentWith([calls('t'), { status: 500 }, { status: 401 }], {
    tools: { t: spyTool(boom) },
    hooks: { error },
  });
  await expect(agent.call('Go')).rejects.toMatchObject({ code: 'MODEL_AUTH' });
  expect(seen).toEqual([
    { code: 'TOOL_FAILED', source: 'tool', attempt: 1, willRetry: false },
    { code: 'MODEL_UNAVAILABLE', source: 'model', attempt: 1, willRetry: true },
    { code: 'MODEL_AUTH', source: 'model', attempt: 2, willRetry: false },
  ]);
});

test('emit gives staged output in its place, which a watcher gets too', async () => {
  const hooks = {
    beforeCall: (_event, { emit }) => emit('greeting', { text: 'Hello' }),
    afterToolExecution: ({ output }, { emit }) => emit('sources', [output]),
    afterCall: async (_event, { emit }) => emit('suggestions', await sleep(5, ['And then?'])),
  };
  const { agent } = await agentWith([calls('t'), 'ok'], { tools: { t: spyTool() }, hooks });
  const events = (await collect(agent.stream('Go', C))).filter(({ seq }) => seq);

  expect(events.map(({ type, name }) => name ?? type).join(' ')).toBe(
    'run.start greeting round.start round.end tool.start tool.end sources round.start round.end suggestions run.end',
  );
  expect([events[6].data, await collect(agent.watch('c'))]).toEqual([['done'], events]);
});

test.each(['afterReasoning', 'afterToolExecution', 'afterCall'])(
  '%s that throws is reported, and the run goes on',
  async (name) => {
    const sources = [];
    const { agent } = await agentWith([calls('t'), 'ok'], {
      tools: { t: spyTool() },
      hooks: { [name]: boom, error: ({ source }) => sources.push(source) },
    });
    const events = await collect(agent.stream('Go'));
    expect(events.find(({ type }) => type === 'hook.error')).toMatchObject({ hook: name, message: 'boom' });
    expect([events.at(-1).result.text, sources[0]]).toEqual(['ok', 'hook']);
  },
);

test.each(NAMES.slice(1, 5))('%s that never returns does not keep a stop waiting', async (name) => {
  let isWaiting = false;
  const hook = () => {
    isWaiting = true;
    return forever();
  };
  const { agent } = await agentWith([calls('t')], {
    tools: { t: spyTool() },
    hooks: { [name]: hook },
    toolGraceMs: 10,
  });
  const running = agent.call('Go', C);
  await expect.poll(() => isWaiting).toBe(true);
  await agent.stop('c');
  expect((await running).status).toBe('cancelled');
});

describe.each([
  ['denies', () => ({ deny: 'boom' }), 'DENIED'],
  ['throws', boom, 'HOOK_FAILED'],
])('a before-hook that %s', (_way, block, code) => {
  const blocked = { code, message: expect.stringContaining('boom') };

  test('keeps a message or steering from being stored, and leaves a pause as it was', async () => {
    const beforeCall = ({ message }) => (message && textOf(message) === 'Go' ? undefined : block());
    const { agent } = await agentWith([calls('t')], {
      tools: { t: spyTool(undefined, { needsApproval: true }) },
      hooks: { beforeCall },
    });
    const answers = approveAll(await agent.call('Go', C));
    const before = await collect(agent.watch('c'));

    await expect(agent.call('Bad', C)).rejects.toMatchObject(blocked);
    await expect(agent.steer('c', { message: 'Bad' })).rejects.toMatchObject(blocked);
    await expect(agent.resume('c', { answers })).rejects.toMatchObject(blocked);
    expect(await collect(agent.watch('c'))).toEqual(before);
  });

  test('keeps a request from being sent', async () => {
    const { agent, mock } = await agentWith([], { hooks: { beforeReasoning: block } });
    await expect(agent.call('Go')).rejects.toMatchObject(blocked);
    expect(mock.requests).toEqual([]);
  });

  test('keeps a tool from running, even one that has been approved', async () => {
    const t = spyTool(undefined, { needsApproval: true });
    const store = await (await newDatabase('memory')).open();
    const { agent, another, mock } = await agentWith([calls('t'), 'ok'], { tools: { t }, store });
    await another({ hooks: { beforeToolExecution: block } }).resume('c', {
      answers: approveAll(await agent.call('Go', C)),
    });
    expect([t.inputs, resultsIn(mock.requests[1])]).toEqual([[], [expect.stringContaining('boom')]]);
  });
});

test('beforeCall changes the message before it is stored', async () => {
  const { agent } = await agentWith(['ok'], {
    hooks: { beforeCall: ({ message }) => ({ input: textOf(message).replace(/\d/g, '#') }) },
  });
  await agent.call('Card 4111', C);
  expect(JSON.stringify([await agent.history('c'), await agent.listRuns()])).toMatch(/Card ####.*Card ####/);
});

test('changed messages are for that request only, and the trace shows what was sent', async () => {
  const inPlace = ({ messages }) => {
    messages[0].content[0].text = 'Changed';
  };
  const returned = ({ round, messages }) => ({
    messages: [...messages, { role: 'user', content: `Reminder ${round}` }],
  });
  const model = scriptedModel([calls('t'), 'ok']);
  const agent = new ReactAgent({
    model,
    tools: { t: spyTool() },
    hooks: [{ beforeReasoning: inPlace }, { beforeReasoning: returned }],
  });
  await agent.call('Go', C);

  expect(model.requests[1].messages.map(textOf)).toEqual(['Changed', '', 'done', 'Reminder 2']);
  expect((await agent.history('c')).map(textOf)).toEqual(['Go', '', 'done', 'ok']);
  expect((await agent.listTraces('c')).items.flatMap(({ request }) => request ?? [])).toEqual(model.requests);
});

test('messages that part a call from its result are never sent', async () => {
  const beforeReasoning = ({ messages }) => ({ messages: messages.filter(({ role }) => role !== 'tool') });
  const { agent } = await agentWith([calls('t')], { tools: { t: spyTool() }, hooks: { beforeReasoning } });
  await expect(agent.call('Go')).rejects.toThrow('lost its result');
});

describe("a hook that changes a tool's input", () => {
  const inputSchema = z.object({ n: z.number().max(100) });
  const hooks = { beforeToolExecution: ({ input }) => ({ input: { n: input.n * 2 } }) };

  test('has it validated again', async () => {
    const t = spyTool(undefined, { inputSchema });
    const { agent, mock } = await agentWith([calls(['t', { n: 60 }], ['t', { n: 6 }]), 'ok'], { tools: { t }, hooks });
    await agent.call('Go');
    expect([t.inputs, resultsIn(mock.requests[1])]).toEqual([
      [{ n: 12 }],
      [expect.stringContaining('Invalid input'), 'done'],
    ]);
  });

  test('does so before approval, and what runs is exactly what was approved', async () => {
    const t = spyTool(undefined, { inputSchema, needsApproval: ({ n }) => n > 10 });
    const { agent } = await agentWith([calls(['t', { n: 6 }]), 'ok'], { tools: { t }, hooks });
    const { pending } = await agent.call('Go', C);
    const again = await agent.resume('c', { answers: { [pending[0].id]: { approve: true, input: { n: 20 } } } });
    await agent.resume('c', { answers: approveAll(again) });
    expect([pending[0].input, again.pending[0].input, t.inputs]).toEqual([{ n: 12 }, { n: 40 }, [{ n: 40 }]]);
  });
});

test.each([
  [{ hooks: { beforeToolCall() {} } }, 'beforeToolCall is not a hook'],
  [{ plugins: [Promise.resolve({ name: 'p' })] }, '`await`'],
  [{ plugins: [{ name: 'p' }, { name: 'p' }] }, 'Two plugins'],
])('a guard that would guard nothing is refused (%#)', (options, cause) => {
  expect(() => new ReactAgent({ model: scriptedModel([]), ...options })).toThrow(cause);
});
