import { setTimeout as sleep } from 'node:timers/promises';
import { textOf, tool } from 'agentx-ts';
import { tool as aiTool } from 'ai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { agentWith, approveAll, calls, collect, forever, newDatabase, onEachStore, resultsIn, spyTool } from '#support';

const gated = (options = {}) => spyTool(undefined, { needsApproval: true, ...options });
const amount = z.object({ amount: z.number() });

onEachStore('approvals', (kind) => {
  /** An agent paused on the script's first reply. `restarted` is a new agent on a new handle. */
  async function pausedAgent(script, options) {
    const database = await newDatabase(kind);
    const { agent, another, mock } = await agentWith(script, { ...options, store: await database.open() });
    const paused = await agent.call('Go', { conversationId: 'c' });
    expect(paused).toMatchObject({ status: 'paused', reason: 'HITL_TOOL_REQUEST' });
    const restarted = async (more) => another({ ...more, store: await database.open() });
    return {
      agent,
      mock,
      paused,
      restarted,
      answer: (answer, index = 0) => ({ answers: { [paused.pending[index].id]: answer } }),
    };
  }

  test('A1: an approval is consumed once, even when sent twice at once, and a later turn does not repeat it', async () => {
    const t = gated();
    const { agent, paused, restarted } = await pausedAgent([calls('t'), 'Done.', 'Hello.'], { tools: { t } });
    const answers = approveAll(paused);
    const both = await Promise.allSettled([agent, await restarted()].map((each) => each.resume('c', { answers })));

    expect(both.map(({ value, reason }) => value?.status ?? reason.code).sort()).toEqual([
      expect.stringMatching(/BUSY|NOT_PENDING/),
      'completed',
    ]);
    await expect(agent.resume('c', { answers })).rejects.toMatchObject({ code: 'NOT_PENDING' });
    await agent.call('Hi', { conversationId: 'c' });
    expect([t.inputs.length, (await agent.listPauses()).items]).toEqual([1, []]);
  });

  test('A2, A6: after a restart the stored call runs as it was shown, and its finished sibling does not run again', async () => {
    const tools = { free: spyTool(), t: gated() };
    const usage = { inputTokens: 5, outputTokens: 1 };
    const script = [
      { ...calls('free', ['t', { v: 'A' }]), usage },
      { text: 'Done.', usage },
    ];
    const { mock, paused, restarted } = await pausedAgent(script, { tools });
    expect(paused.pending).toMatchObject([{ kind: 'approval', toolName: 't', input: { v: 'A' }, agentPath: [] }]);
    expect([tools.free.inputs, tools.t.inputs]).toEqual([[{}], []]);

    paused.pending[0].input.v = 'B';
    const events = await collect((await restarted()).resumeStream('c', { answers: approveAll(paused) }));
    expect([tools.free.inputs, tools.t.inputs, mock.requests.length]).toEqual([[{}], [{ v: 'A' }], 2]);
    expect(events.find(({ type }) => type === 'round.start').round).toBe(2);
    expect(events.at(-1).result).toMatchObject({ runId: paused.runId, usage: { totalTokens: 12 } });
  });

  test('A3, W7: calls that share an id pause together, and are answered in any order over several resumes', async () => {
    const t = spyTool(({ n }) => `ran ${n}`, { needsApproval: true });
    const toolCalls = [1, 2, 3].map((n) => ({ name: 't', id: 'call_0', input: { n } }));
    const { agent, mock, paused, answer } = await pausedAgent([{ toolCalls }, { toolCalls: toolCalls.slice(1, 2) }], {
      tools: { t },
    });

    expect((await agent.resume('c', answer({ approve: true }, 2))).pending).toEqual(paused.pending.slice(0, 2));
    await agent.resume('c', answer({ approve: false, reason: 'too risky' }, 0));
    expect(mock.requests).toHaveLength(1);
    expect((await agent.resume('c', answer({ approve: true }, 1))).status).toBe('paused');
    expect(resultsIn(mock.requests[1])).toEqual([expect.stringMatching(/refused.*too risky/), 'ran 2', 'ran 3']);
    expect(t.inputs).toEqual([{ n: 3 }, { n: 2 }]);
  });

  test('only a typed, valid answer is taken; any other leaves the pause as it was', async () => {
    const t = gated({ inputSchema: amount });
    const { agent, mock, answer } = await pausedAgent([calls(['t', { amount: 100 }]), 'Done.'], { tools: { t } });
    const before = await agent.getPause('c');

    for (const bad of [
      'yes',
      true,
      { approve: 'true' },
      {},
      { value: true },
      { approve: true, input: { amount: 'x' } },
      { approve: true, input: 5 },
    ]) {
      await expect(agent.resume('c', answer(bad))).rejects.toMatchObject({ code: 'INVALID_ANSWER' });
    }
    const withStranger = { answers: { ...answer({ approve: true }).answers, stranger: { approve: true } } };
    await expect(agent.resume('c', withStranger)).rejects.toMatchObject({ code: 'NOT_PENDING' });
    await expect(
      agent.resume('c', { ...answer({ approve: true }), signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ code: 'ABORTED' });
    expect([await agent.getPause('c'), t.inputs]).toEqual([before, []]);

    await agent.resume('c', answer({ approve: true, input: { amount: 10 } }));
    expect([t.inputs, resultsIn(mock.requests[1])]).toEqual([
      [{ amount: 10 }],
      [expect.stringMatching(/changed.*"amount":10.*done/s)],
    ]);
  });

  test('an approval is not applied to a tool that was removed or changed, or by another agent', async () => {
    const { agent, restarted, answer } = await pausedAgent([calls(['t', { amount: 5 }]), 'Done.'], {
      tools: { t: gated({ inputSchema: amount }) },
    });
    const t = gated({ inputSchema: amount.extend({ currency: z.string().default('EUR') }) });
    const yes = answer({ approve: true });

    await expect((await restarted({ tools: {} })).resume('c', yes)).rejects.toMatchObject({ code: 'TOOL_CHANGED' });
    await expect((await restarted({ tools: { t } })).resume('c', yes)).rejects.toMatchObject({ code: 'TOOL_CHANGED' });
    await expect((await restarted({ name: 'other' })).resume('c', yes)).rejects.toMatchObject({ code: 'WRONG_AGENT' });
    expect(await agent.getPause('c')).toBeDefined();

    await (await restarted({ tools: { t } })).resume(
      'c',
      answer({ approve: true, input: { amount: 5, currency: 'NOK' } }),
    );
    expect(t.inputs).toEqual([{ amount: 5, currency: 'NOK' }]);
  });

  test('a resume that fails after the tool ran can be resumed again, without the tool', async () => {
    const t = gated();
    const { agent, paused } = await pausedAgent([calls('t'), { status: 401 }, 'Done.'], { tools: { t } });
    await expect(agent.resume('c', { answers: approveAll(paused) })).rejects.toMatchObject({ code: 'MODEL_AUTH' });
    expect(await agent.resume('c')).toMatchObject({ text: 'Done.', runId: paused.runId });
    expect(t.inputs).toHaveLength(1);
  });

  test.each([
    ['call', (agent) => agent.call('Never mind', { conversationId: 'c' })],
    ['resume', (agent) => agent.resume('c', { message: 'Never mind' })],
  ])('a new message through %s closes the call as not run, in a new run', async (_way, send) => {
    const t = gated();
    const { agent, mock, paused } = await pausedAgent([calls('t'), 'Fine.'], { tools: { t } });
    expect((await send(agent)).runId).not.toBe(paused.runId);
    await expect(agent.resume('c', { answers: approveAll(paused) })).rejects.toMatchObject({ code: 'NOT_PENDING' });
    expect([t.inputs, resultsIn(mock.requests[1])]).toEqual([[], [expect.stringContaining('not run')]]);
    expect((await agent.listRuns()).items.map(({ status }) => status)).toEqual(['completed', 'cancelled']);
  });

  test.each(['discardPause', 'stop'])('a pause can be listed, read, and ended by %s', async (method) => {
    const { agent, paused } = await pausedAgent([calls('t')], { tools: { t: gated() } });
    const expected = {
      conversationId: 'c',
      runId: paused.runId,
      safePoint: 'tools',
      round: 1,
      pending: paused.pending,
      seq: 5,
    };
    expect([await agent.getPause('c'), ...(await agent.listPauses()).items]).toMatchObject([expected, expected]);

    expect([await agent[method]('c'), await agent[method]('c'), await agent.getPause('c')]).toEqual([
      true,
      false,
      undefined,
    ]);
    expect((await agent.history('c')).at(-1)).toMatchObject({ role: 'tool', status: 'skipped' });
    await expect(agent.resume('c')).rejects.toMatchObject({ code: 'NO_ACTIVE_RUN' });
  });

  test('an expired pause cannot be answered, and a new message still works', async () => {
    const { agent, paused } = await pausedAgent([calls('t'), 'Hello.'], { tools: { t: gated() }, pauseTtlMs: 30 });
    await sleep(50);
    await expect(agent.resume('c', { answers: approveAll(paused) })).rejects.toMatchObject({ code: 'PAUSE_EXPIRED' });
    expect([
      (await agent.listPauses()).items.length,
      (await agent.listPauses({ includeExpired: true })).items.length,
    ]).toEqual([0, 1]);
    expect((await agent.call('Hi', { conversationId: 'c' })).text).toBe('Hello.');
  });

  test('the journal records a supervisor who answers, and the tool still acts for the owner', async () => {
    const t = spyTool((_input, { userId }) => userId, { needsApproval: true });
    const { agent } = await agentWith([calls('t'), 'Done.'], {
      tools: { t },
      store: await (await newDatabase(kind)).open(),
    });
    const paused = await agent.call('Go', { conversationId: 'c', userId: 'ann' });
    await agent.resume('c', { admin: true, userId: 'boss', answers: approveAll(paused) });

    const events = await collect(agent.watch('c', { userId: 'ann' }));
    expect(events.find(({ type }) => type === 'tool.answer').answeredBy).toEqual({ userId: 'boss', admin: true });
    expect(events.find(({ type }) => type === 'tool.end').output).toBe('ann');
  });

  test("a person's answer is an input tool's result, checked against its outputSchema", async () => {
    const pick = tool({ inputSchema: z.object({}), outputSchema: z.object({ seat: z.string() }) });
    const script = [calls(['ask_user', { question: 'Where to?', options: ['Oslo'] }], 'pick'), 'Booked.'];
    const { agent, mock, paused, answer } = await pausedAgent(script, { askUser: true, tools: { pick } });
    expect(paused.pending).toMatchObject([{ kind: 'input', input: { question: 'Where to?' } }, { kind: 'input' }]);

    await expect(agent.resume('c', answer({ approve: true }))).rejects.toMatchObject({ code: 'INVALID_ANSWER' });
    await expect(agent.resume('c', answer({ value: 'window' }, 1))).rejects.toMatchObject({ code: 'INVALID_ANSWER' });
    await agent.resume('c', {
      answers: { ...answer({ value: 'Oslo' }).answers, ...answer({ value: { seat: '1A' } }, 1).answers },
    });
    expect(resultsIn(mock.requests[1])).toEqual(['Oslo', '{"seat":"1A"}']);
  });

  test('ctx.ask pauses through any catch, and ctx.once keeps work from being repeated', async () => {
    const log = [];
    const t = spyTool(async (_input, { once, ask }) => {
      const hold = await once('hold', () => log.push('held') && { id: 7 });
      try {
        const [seat] = await Promise.all([
          ask('seat', 'Which seat?'),
          once('mail', () => sleep(20).then(() => void log.push('mailed'))),
        ]);
        return [hold.id, seat, await ask('meal', 'Which meal?')];
      } catch {
        return log.push('swallowed');
      }
    });
    const { mock, paused, restarted, answer } = await pausedAgent([calls('t'), 'Booked.'], { tools: { t } });
    expect(paused.pending).toMatchObject([
      { kind: 'input', toolName: 't', input: { name: 'seat', question: 'Which seat?' } },
    ]);

    const again = await (await restarted()).resume('c', answer({ value: '1A' }));
    await (await restarted()).resume('c', { answers: { [again.pending[0].id]: { value: false } } });
    expect([log, resultsIn(mock.requests[1])]).toEqual([['held', 'mailed'], ['[7,"1A",false]']]);
  });

  test('a call that timed out pauses if the model repeats it, and keeps its key and its steps', async () => {
    const keys = [];
    let steps = 0;
    const execute = async (_input, ctx) => {
      await ctx.once('reserve', () => ++steps);
      return keys.push(ctx.idempotencyKey) === 1 ? forever() : 'done';
    };
    const script = [calls(['t', { a: 1, b: 2 }]), calls(['t', { b: 2, a: 1 }]), calls(['t', { a: 2 }]), 'Done.'];
    const { agent, paused } = await pausedAgent(script, { tools: { t: spyTool(execute, { timeoutMs: 300 }) } });
    expect([paused.pending[0].repeatsUnknown, keys.length]).toEqual([true, 1]);

    await agent.resume('c', { answers: approveAll(paused) });
    expect([keys[1] === keys[0], keys[2] === keys[0], steps]).toEqual([true, false, 2]);
  });
});

test.each([
  ['a predicate', { tools: { t: gated({ needsApproval: async ({ n }) => n > 1 }) } }, [{ n: 2 }]],
  [
    "an AI SDK tool's own rule",
    { tools: { t: aiTool({ inputSchema: z.looseObject({}), needsApproval: ({ n }) => n > 1, execute() {} }) } },
    [{ n: 2 }],
  ],
  ['a rule by name', { tools: { t: gated({ needsApproval: false }) }, needsApproval: ['t*'] }, [{ n: 1 }, { n: 2 }]],
])('%s decides which calls need approval', async (_way, options, inputs) => {
  const { agent } = await agentWith([calls(['t', { n: 1 }], ['t', { n: 2 }])], options);
  expect((await agent.call('Go')).pending.map(({ input }) => input)).toEqual(inputs);
});

test('a predicate that throws blocks the call, and nobody is asked about invalid input', async () => {
  const tools = {
    t: gated({ needsApproval: () => Promise.reject(new Error('policy is down')) }),
    typed: gated({ inputSchema: amount }),
  };
  const { agent, mock } = await agentWith([calls('t', 'typed'), 'Sorry.'], { tools });
  await agent.call('Go');
  expect(resultsIn(mock.requests[1])).toEqual([
    expect.stringContaining('policy is down'),
    expect.stringContaining('Invalid input'),
  ]);
  expect(tools.t.inputs).toEqual([]);
});

test('a tool that does not wait for its own question still pauses', async () => {
  const { agent } = await agentWith([calls('t')], {
    tools: { t: spyTool((_input, ctx) => ctx.ask('sure', 'Sure?') && 'done') },
  });
  expect((await agent.call('Go')).status).toBe('paused');
});

test('a step name that is used twice is an error, not a silent repeat of the first result', async () => {
  const t = spyTool(async (_input, { once }) => [await once('pay', () => 1), await once('pay', () => 2)]);
  const { agent } = await agentWith([calls('t'), 'ok'], { tools: { t } });
  await agent.call('Go', { conversationId: 'c' });
  expect(textOf((await agent.history('c'))[2])).toContain('used twice');
});

test('a resumed run keeps its params, settings and output schema', async () => {
  const t = spyTool((_input, { params }) => params, { needsApproval: true });
  const { agent, mock } = await agentWith([calls('t'), '{"n":"x"}', '{"n":1}'], { tools: { t } });
  const paused = await agent.call('Go', { params: { a: 1 }, temperature: 0.1, output: z.object({ n: z.number() }) });
  expect((await agent.resume(paused.conversationId, { answers: approveAll(paused) })).output).toEqual({ n: 1 });
  expect([mock.requests[1].temperature, resultsIn(mock.requests[1])]).toEqual([0.1, ['{"a":1}']]);
});

test('a question inside a step is an error, not a wait for ever', async () => {
  const t = spyTool((_input, { once, ask }) => once('step', () => sleep(1).then(() => ask('sure', 'Sure?'))));
  const { agent, mock } = await agentWith([calls('t'), 'ok'], { tools: { t } });
  await agent.call('Go');
  expect(resultsIn(mock.requests[1])[0]).toContain('cannot be used inside ctx.once');
});

test("after a declined question the tool's steps stand, and are not repeated; nor does an answer go to a tool that is gone", async () => {
  let charges = 0;
  const t = spyTool(async (_input, { once, ask }) => [
    await once('charge', () => ++charges),
    await ask('seat', 'Seat?', { schema: z.string() }),
  ]);
  const store = await (await newDatabase('memory')).open();
  const { agent, another, mock } = await agentWith([calls('t'), calls('t')], { tools: { t }, store });
  const [{ id }] = (await agent.call('Go', { conversationId: 'c' })).pending;
  await expect(agent.resume('c', { answers: { [id]: { value: 5 } } })).rejects.toMatchObject({
    code: 'INVALID_ANSWER',
  });
  await expect(another({ tools: {} }).resume('c', { answers: { [id]: { value: '1A' } } })).rejects.toMatchObject({
    code: 'TOOL_CHANGED',
  });

  await agent.resume('c', { answers: approveAll(await agent.resume('c', { answers: { [id]: { approve: false } } })) });
  expect([charges, resultsIn(mock.requests[1])[0]]).toEqual([1, expect.stringContaining('before that stands')]);
});
