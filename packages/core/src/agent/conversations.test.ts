import { memoryStore, ReactAgent, textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import {
  agentWith,
  calls,
  collect,
  deferred,
  intercepted,
  newDatabase,
  onEachDatabase,
  onEachStore,
  resultsIn,
  spyTool,
} from '#support';

async function allPages(list) {
  const items = [];
  for (let page = await list({ limit: 2 }); ; page = await list({ limit: 2, cursor: page.nextCursor })) {
    items.push(...page.items);
    if (!page.nextCursor) return items;
  }
}

onEachStore('conversations', (kind) => {
  test('H2: a second call is refused while a tool runs, and nothing of it is stored', async () => {
    const database = await newDatabase(kind);
    const release = deferred();
    const t = spyTool(() => release.promise);
    const { agent, another } = await agentWith([calls('t'), 'ok'], { tools: { t }, store: await database.open() });
    const first = agent.call('First', { conversationId: 'c' });
    await expect.poll(() => t.inputs.length).toBe(1);

    const elsewhere = another({ store: await database.open() });
    await expect(elsewhere.call('Second', { conversationId: 'c' })).rejects.toMatchObject({
      code: 'CONVERSATION_BUSY',
    });
    await expect(elsewhere.delete('c')).rejects.toMatchObject({ code: 'CONVERSATION_BUSY' });
    release.resolve('done');
    await first;
    expect((await agent.history('c')).map(textOf)).toEqual(['First', '', 'done', 'ok']);
  });

  test.each([['bob'], [undefined]])("nothing of ann's can be reached with the userId %s", async (userId) => {
    const store = await (await newDatabase(kind)).open();
    const { agent } = await agentWith([calls('t')], {
      tools: { t: spyTool(undefined, { needsApproval: true }) },
      store,
    });
    await agent.call('Private', { conversationId: 'c', userId: 'ann' });

    const methods = [
      'resume',
      'stop',
      'interrupt',
      'fork',
      'history',
      'delete',
      'getPause',
      'discardPause',
      'listTraces',
    ];
    const attempts = [
      ...methods.map((method) => () => agent[method]('c', { userId })),
      () => agent.call('Hi', { conversationId: 'c', userId }),
      () => agent.steer('c', { userId, message: 'Hi' }),
      () => agent.listRuns({ conversationId: 'c', userId }),
      () => collect(agent.watch('c', { userId })),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: 'CONVERSATION_FORBIDDEN' });
    for (const list of ['listConversations', 'listRuns', 'listPauses']) {
      expect((await agent[list]({ userId, owner: 'ann' })).items).toEqual([]);
      expect((await agent[list]({ userId, owner: 'ann', admin: true })).items).toHaveLength(1);
    }
  });

  test("a user's conversations and runs are listed in pages, newest first", async () => {
    const usage = { inputTokens: 5, outputTokens: 1 };
    const script = ({ messages }) =>
      messages.at(-1).role === 'user' ? { ...calls('t', 'missing'), usage } : { text: 'ok', usage };
    const { agent } = await agentWith(script, {
      tools: { t: spyTool() },
      store: await (await newDatabase(kind)).open(),
    });
    for (const [index, conversationId] of ['a', 'b', 'c', 'a'].entries()) {
      await agent.call(`Question ${index}`, { conversationId, userId: 'ann' });
      await agent.call('Other', { userId: 'bob' });
    }

    const conversations = await allPages((page) => agent.listConversations({ ...page, userId: 'ann' }));
    const runs = await allPages((page) => agent.listRuns({ ...page, userId: 'ann' }));
    expect(conversations.map(({ conversationId }) => conversationId)).toEqual(['a', 'c', 'b']);
    expect(runs.map(({ question }) => question)).toEqual([3, 2, 1, 0].map((index) => `Question ${index}`));
    expect(runs[0]).toMatchObject({
      status: 'completed',
      answer: 'ok',
      rounds: 2,
      toolCalls: 1,
      toolErrors: 1,
      usage: { totalTokens: 12 },
    });
    await expect(agent.listRuns({ cursor: 'nonsense' })).rejects.toMatchObject({ code: 'INVALID_OPTIONS' });
  });

  test('the trace rebuilds every request exactly, with its response, thinking, tokens and time', async () => {
    const model = scriptedModel([{ reasoning: 'Hmm', ...calls(['t', { n: 1 }]) }, 'not JSON', '{}', 'Plain']);
    const store = await (await newDatabase(kind)).open();
    const agentSaying = (instructions) =>
      new ReactAgent({ model, instructions, tools: { t: spyTool() }, store, temperature: 0.5 });
    await agentSaying('Old.').call('One', { conversationId: 'c', output: z.object({}), params: { a: 1 } });
    const { runId } = await agentSaying('New.').call('Two', { conversationId: 'c' });

    const traces = await allPages((page) => agentSaying().listTraces('c', page));
    expect(traces.flatMap(({ request }) => request ?? [])).toEqual(model.requests);
    expect(traces).toMatchObject([
      {
        kind: 'model',
        round: 1,
        reasoning: 'Hmm',
        finishReason: 'tool_calls',
        usage: { estimated: true },
        durationMs: expect.any(Number),
      },
      { kind: 'tool', name: 't', input: { n: 1 }, output: 'done', status: 'ok' },
      { round: 2, attempt: 1, error: { code: 'OUTPUT_INVALID' }, response: { content: [{ text: 'not JSON' }] } },
      { round: 2, attempt: 2 },
      { round: 1, runId },
    ]);
    expect((await agentSaying().listTraces('c', { runId })).items).toHaveLength(1);
  });

  test('H5: order does not depend on a clock that stands still or goes back', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => {
      vi.useRealTimers();
    });
    const database = await newDatabase(kind);
    const agent = new ReactAgent({
      model: scriptedModel((_request, index) => `A${index}`),
      store: await database.open(),
    });
    for (let turn = 0; turn < 25; turn++) {
      if (turn === 15) vi.setSystemTime(Date.now() - 3_600_000);
      await agent.call(`Q${turn}`, { conversationId: 'c' });
    }
    const reloaded = new ReactAgent({ model: scriptedModel([]), store: await database.open() });
    expect((await reloaded.history('c')).map(textOf)).toEqual(
      Array.from({ length: 25 }, (_, turn) => [`Q${turn}`, `A${turn}`]).flat(),
    );
  });

  test('S1, S3: NUL, broken surrogates and dates are stored, and live and reloaded requests match', async () => {
    const odd = ['a\0b', '\ud800', '😀', '\\u0000'];
    const value = {
      ...Object.fromEntries(odd.map((text) => [text, text])),
      at: new Date(0),
      n: Number.NaN,
      u: undefined,
    };
    const database = await newDatabase(kind);
    const tools = { object: spyTool(() => value), text: spyTool(() => odd.join()) };
    const script = [calls(['object', { key: odd.join() }], 'text'), { text: [odd.join()] }, 'ok'];
    const { agent, another, mock } = await agentWith(script, { tools, store: await database.open() });
    await agent.call(odd.join(), { conversationId: 'c' });
    const reloaded = another({ store: await database.open() });
    await reloaded.call('More', { conversationId: 'c' });

    const history = await reloaded.history('c');
    expect(history[2].output).toEqual({ ...value, at: '1970-01-01T00:00:00.000Z', n: null });
    expect([history[0], history[3], history[4]].map(textOf)).toEqual(new Array(3).fill(odd.join()));
    expect(mock.requests[2].messages.slice(0, 4)).toEqual(mock.requests[1].messages);
  });

  test('nothing acts on a fact or announces it before it is committed, and a failed write stops the run', async () => {
    const t = spyTool();
    const store = intercepted(await (await newDatabase(kind)).open(), (change, commit) =>
      change.batch.facts.some(({ data }) => data.includes('"tool.start"'))
        ? Promise.reject(new Error('disk full'))
        : commit(),
    );
    const { agent, mock } = await agentWith([calls('t')], { tools: { t }, store });
    const types = [];
    const error = await agent
      .stream('Go')
      .forEach(({ type }) => void types.push(type))
      .catch((thrown) => thrown);

    expect(error).toMatchObject({ code: 'STORE_FAILED', message: expect.stringContaining('disk full') });
    expect([types.at(-1), t.inputs, mock.requests.length]).toEqual(['round.end', [], 1]);
  });
});

onEachDatabase('what is stored', (kind) => {
  const script = [{ reasoning: 'musing', ...calls('t') }, 'answer', 'again'];
  const options = { instructions: 'instructions', tools: { t: spyTool(() => 'result') } };

  test('the tables hold one row a call, the transcript, and the prompt once', async () => {
    const database = await newDatabase(kind);
    const { agent } = await agentWith(script, { ...options, store: await database.open() });
    await agent.call('question', { conversationId: 'c' });
    await agent.call('question');

    const knex = database.knex();
    expect(await knex('agentx_conversation').orderBy('position').pluck('answer')).toEqual(['answer', 'again']);
    expect(await knex('agentx_session').where({ conversation_id: 'c', state_key: 'original_messages' })).toHaveLength(
      4,
    );
    expect((await database.dump()).match(/instructions/g)).toHaveLength(1);
  });

  test('delete leaves nothing', async () => {
    const database = await newDatabase(kind);
    const { agent } = await agentWith(script, { ...options, store: await database.open() });
    await agent.call('question', { conversationId: 'c' });
    expect([await agent.delete('c'), await agent.delete('c'), await agent.history('c')]).toEqual([true, false, []]);
    expect(JSON.parse(await database.dump()).flat()).toEqual([]);
  });

  test('with the trace off, no trace and no prompt', async () => {
    const database = await newDatabase(kind);
    const { agent } = await agentWith(script, { ...options, store: await database.open(), trace: false });
    await agent.call('question', { conversationId: 'c' });
    expect([(await agent.listTraces('c')).items, (await agent.history('c')).length]).toEqual([[], 4]);
    expect(await database.dump()).not.toContain('instructions');
  });

  test('with sessions off, counts and times but no text, and each run starts afresh', async () => {
    const database = await newDatabase(kind);
    const { agent, mock } = await agentWith(script, { ...options, store: await database.open(), sessions: false });
    await agent.call('asked', { conversationId: 'c' });
    await agent.call('asked', { conversationId: 'c' });

    expect([resultsIn(mock.requests[1]), mock.requests[2].messages.length]).toEqual([['result'], 2]);
    expect(await database.dump()).not.toMatch(/asked|musing|result|again|instructions/);
    expect([(await agent.listRuns()).items.length, (await agent.listTraces('c')).items.length]).toEqual([2, 4]);
  });
});

describe('with sessions off', () => {
  test.each([
    { askUser: true },
    { tools: { t: spyTool(undefined, { needsApproval: () => true }) } },
    { tools: { t: spyTool() }, needsApproval: ['*'] },
  ])('an option that needs a stored pause is refused (%#)', (options) => {
    expect(() => new ReactAgent({ model: scriptedModel([]), sessions: false, ...options })).toThrow(
      'needs stored sessions',
    );
  });

  test('so are resume and interrupt, and a question inside a tool becomes an error', async () => {
    const t = spyTool((_input, ctx) => ctx.ask('sure', 'Sure?'));
    const { agent, mock } = await agentWith([calls('t'), 'ok'], { tools: { t }, sessions: false });
    await agent.call('Go', { conversationId: 'c' });
    expect(resultsIn(mock.requests[1])[0]).toContain('cannot pause');
    for (const method of ['resume', 'interrupt']) {
      await expect(agent[method]('c')).rejects.toMatchObject({ code: 'SESSIONS_OFF' });
    }
  });
});

test('the in-memory store drops only the least recently used finished conversations with a generated id', async () => {
  const model = scriptedModel(({ messages }) => (textOf(messages.at(-1)) === 'Pause' ? calls('t') : 'ok'));
  const agent = new ReactAgent({
    model,
    tools: { t: spyTool(undefined, { needsApproval: true }) },
    store: memoryStore({ maxGenerated: 2 }),
  });
  const begin = async (message, conversationId?) => (await agent.call(message, { conversationId })).conversationId;
  const [named, paused, used, dropped] = [
    await begin('Hi', 'named'),
    await begin('Pause'),
    await begin('Hi'),
    await begin('Hi'),
  ];
  await begin('Again', used);
  await begin('Hi');

  await expect(begin('Again', dropped)).rejects.toMatchObject({
    code: 'CONVERSATION_NOT_FOUND',
    message: expect.stringContaining('dropped'),
  });
  for (const kept of [named, paused, used]) expect(await agent.history(kept)).not.toEqual([]);
});
