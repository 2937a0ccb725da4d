import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAnthropic } from '@ai-sdk/anthropic';
import { AgentError, ReactAgent, textOf } from 'agentx-ts';
import { skills, todoList } from 'agentx-ts/plugins';
import { scriptedModel, startMockServer } from 'agentx-ts/testing';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  agentWith,
  anthropicEvents,
  approveAll,
  calls,
  collect,
  idsIn,
  intercepted,
  newDatabase,
  ofType,
  onEachStore,
  PrefixMeter,
  prose,
  reloader,
  resultsIn,
  scriptedSummariser,
  spyTool,
  startHttp,
  strictMock,
  tempFolder,
  withWindow,
} from '#support';

const C = { conversationId: 'c' };
const inWindow = (contextWindow, more = {}) => ({
  adapter: withWindow(contextWindow),
  rules: { contextWindow },
  compaction: { model: scriptedSummariser() },
  ...more,
});

async function chat(agent, turns, message = (n) => prose(400, `Q${n}`)) {
  for (let turn = 0; turn < turns; turn++) await agent.call(message(turn), C);
}

/** A mock whose refusals are expected, and an agent that has not been told its window. */
async function refusing(script, contextWindow, options) {
  const mock = await startMockServer(script, { contextWindow });
  const agent = new ReactAgent({ model: withWindow(undefined)(mock.baseURL), retry: { baseDelayMs: 1 }, ...options });
  return { agent, mock };
}

onEachStore('compaction', (kind) => {
  test('a fact from the first turn is reached many compactions later by the ids alone, or by keyword, in that conversation only', async () => {
    const database = await newDatabase(kind);
    let script = () => prose(100);
    const { another, mock } = await agentWith((request) => script(request), inWindow(4000));
    const agent = another({ store: await database.open() });
    await chat(agent, 60, (n) => (n === 0 ? 'My locker code is 7391.' : prose(300)));
    expect(ofType(await collect(agent.watch('c')), 'compaction').length).toBeGreaterThan(10);
    expect(JSON.stringify(mock.requests.at(-1))).not.toContain('7391');

    const restarted = another({ store: await database.open(), maxRounds: 1000 });
    const reloading = reloader();
    script = reloading.script;
    await restarted.call('What was it?', C);
    expect([...reloading.texts.values()].join()).toContain('[user]\nMy locker code is 7391.');

    script = ({ messages }) =>
      messages.at(-1).role === 'tool'
        ? 'ok'
        : calls(['context_reload', { query: 'LOCKER code' }], ['context_reload', { id: 'ctx_1', offset: 7 }]);
    await restarted.call('Search', C);
    expect(resultsIn(mock.requests.at(-1)).slice(-2)).toEqual([
      expect.stringContaining('7391'),
      expect.stringMatching(/^My locker/),
    ]);
    await restarted.call('From elsewhere');
    expect(resultsIn(mock.requests.at(-1))).toEqual([
      expect.stringContaining('Nothing'),
      expect.stringContaining('nothing under the id'),
    ]);
  });

  test('a compacted conversation is loaded from its view alone, to the same state as without its checkpoint', async () => {
    const store = await (await newDatabase(kind)).open();
    const { agent, mock } = await agentWith(() => 'ok', inWindow(4000, { store }));
    await chat(agent, 100);
    // Forks have never been loaded, so each must be read from the store.
    for (const to of ['first', 'copy']) await agent.fork('c', { to });

    const reads = vi.spyOn(store, 'facts');
    await agent.call('Next', { conversationId: 'first' });
    expect(reads.mock.settledResults.flatMap(({ value }) => value).length).toBeLessThan(40);
    vi.spyOn(store, 'checkpoint').mockResolvedValue(undefined);
    await agent.call('Next', { conversationId: 'copy' });
    expect(mock.requests.at(-1)).toEqual(mock.requests.at(-2));
  });

  test.each(['"model.usage"', '"type":"compaction"'])('a crash at the commit of %s loses nothing', async (marker) => {
    const real = await (await newDatabase(kind)).open();
    const crashes = [];
    const store = intercepted(real, (change, commit) =>
      crashes.length === 0 && change.batch.facts.some(({ data }) => data.includes(marker))
        ? Promise.reject(new Error(crashes.push(1)))
        : commit(),
    );
    let script = () => 'ok';
    const { agent } = await agentWith((request) => script(request), inWindow(4000, { store }));
    for (let turn = 0; turn < 10; turn++) await agent.call(prose(400, `Q${turn}`), C).catch(() => agent.resume('c'));

    const reloading = reloader();
    script = reloading.script;
    await agent.call('Reload', C);
    expect([crashes.length, [...reloading.texts.values()].join().includes(prose(400, 'Q0'))]).toEqual([1, true]);
  });
});

test('one task of 500 rounds with 10 KB results finishes in a window of 32,000', { timeout: 120_000 }, async () => {
  const t = spyTool(({ n }) => prose(2500, `page ${n}`));
  const { agent, mock } = await agentWith(
    (_request, n) => (n < 500 ? calls(['t', { n }]) : 'Done.'),
    inWindow(32_000, { tools: { t }, maxRounds: 600 }),
  );
  expect(await agent.call('Read it all')).toMatchObject({ text: 'Done.', stopReason: 'stop' });
  expect([t.inputs.length, mock.requests.at(-1).messages[0].content]).toEqual([500, 'Read it all']);
});

test('W11, H4: with no usage from the provider it still compacts, by the same model, and in a user turn', async () => {
  const { agent, mock } = await agentWith(
    () => ({ text: 'ok', usage: null }),
    inWindow(2000, { instructions: 'Be brief.', compaction: {} }),
  );
  await chat(agent, 10);
  expect(mock.requests.at(-1).messages.slice(0, 2)).toMatchObject([
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: expect.stringContaining('Summary') },
  ]);
});

test.each([
  ['Chinese', () => '这是一段很长的中文内容。'.repeat(60)],
  ['images', () => ['Look', { type: 'image', image: 'https://example.com/a.png' }]],
])('%s count toward the gate', async (_what, message) => {
  const { agent } = await agentWith(() => ({ text: 'ok', usage: null }), {
    compaction: { tokenThreshold: 3000, model: scriptedSummariser() },
  });
  await chat(agent, 6, message);
  expect(ofType(await collect(agent.watch('c')), 'compaction')).not.toEqual([]);
});

test("the provider's count opens the gate even where our estimate would not", async () => {
  const script = (_request, n) => ({ text: 'ok', usage: { inputTokens: 1100 * (n + 1), outputTokens: 1 } });
  const { agent } = await agentWith(script, { compaction: { tokenThreshold: 3000, model: scriptedSummariser() } });
  await chat(agent, 4);
  expect(ofType(await collect(agent.watch('c')), 'compaction')).toHaveLength(1);
});

test('a loaded skill, the latest todo list and an answered pause are never compacted away', async () => {
  const folder = join(tempFolder(), 'pdf');
  mkdirSync(folder);
  writeFileSync(join(folder, 'SKILL.md'), '---\nname: pdf\ndescription: PDFs\n---\nSkill body.');
  const todo = (content) => calls(['todo_write', { todos: [{ content, activeForm: content, status: 'pending' }] }]);
  const opening = [calls(['load_skill', { name: 'pdf' }]), todo('Old item'), todo('New item')];
  const tools = { t: spyTool(() => prose(900), { needsApproval: true }) };
  const script = (_request, n) => opening[n] ?? (n % 2 ? calls('t') : 'ok');
  const { agent, mock } = await agentWith(
    script,
    inWindow(6000, { tools, plugins: [await skills(folder), todoList()] }),
  );
  for (let turn = 0; turn < 15; turn++) {
    await agent.resume('c', { answers: approveAll(await agent.call('More', C)) });
    expect(resultsIn(mock.requests.at(-1)).at(-1)).toBe(prose(900));
  }
  expect(resultsIn(mock.requests.at(-1)).slice(0, 2)).toEqual(['Skill body.', '0 of 1 done.\n[ ] New item']);
});

test('C1: a prompt that is over the threshold by itself is reported, and does not set off a compaction each round', async () => {
  const model = scriptedSummariser();
  const options = {
    instructions: prose(3000),
    tools: { t: spyTool(() => prose(100), { polls: true }) },
    compaction: { tokenThreshold: 2000, model },
  };
  const { agent } = await agentWith((_request, n) => (n < 8 ? calls('t') : 'ok'), options);
  const events = await collect(agent.stream('Go'));
  expect([ofType(events, 'warning'), model.requests]).toMatchObject([
    [{ message: expect.stringContaining('system prompt and tools') }],
    [],
  ]);
});

test.each([
  ['the system prompt', { instructions: prose(5000) }, 'Hi'],
  ["the user's message", {}, prose(5000)],
])('C1: when %s cannot fit, the error says so before any request', async (culprit, options, message) => {
  const { agent } = await agentWith([], inWindow(4000, options));
  await expect(agent.call(message, C)).rejects.toMatchObject({
    code: 'CONTEXT_OVERFLOW',
    message: expect.stringContaining(`largest first: ${culprit}`),
  });
});

test('a message that was too large does not block the next one', async () => {
  const { agent } = await agentWith(['ok'], inWindow(4000));
  await expect(agent.call(prose(9000), C)).rejects.toMatchObject({ code: 'CONTEXT_OVERFLOW' });
  expect((await agent.call('Never mind', C)).text).toBe('ok');
});

test('results that do not fit together are capped lower, and can be reloaded', async () => {
  const { agent, mock } = await agentWith(
    [calls('t', 't', 't', 't'), 'ok'],
    inWindow(8000, { tools: { t: spyTool(() => prose(4000)) } }),
  );
  await agent.call('Go');
  expect(resultsIn(mock.requests[1]).map((result) => idsIn(result).length)).toEqual([1, 1, 1, 1]);
});

test('C2: under a window that nobody knew of, a 200 KB result and a long history both get through', async () => {
  const script = ({ messages, tools }) =>
    !tools ? 'Summary.' : messages.at(-1).content === 'Read' ? calls('t') : 'ok';
  const { agent, mock } = await refusing(script, 5000, { tools: { t: spyTool(() => 'x'.repeat(200_000)) } });
  expect((await agent.call('Read', C)).text).toBe('ok');
  await chat(agent, 30);
  await mock.close();

  const events = await collect(agent.watch('c'));
  expect(ofType(events, 'retry').map(({ error }) => error.code)).toEqual(['CONTEXT_OVERFLOW']);
  expect([mock.refusals.length, ofType(events, 'compaction').length > 1]).toEqual([1, true]);
});

test('C2: an overflow that compaction cannot cure is not sent again', async () => {
  const { agent, mock } = await refusing([], 100, {});
  await expect(agent.call(prose(500))).rejects.toThrow(/maximum context length.*largest first: the user's message/s);
  await mock.close();
  expect(mock.refusals).toHaveLength(1);
});

test.each([
  [new AgentError('MODEL_UNAVAILABLE', 'down')],
  [new AgentError('CONTEXT_OVERFLOW', 'too long')],
  [{ text: '' }],
  [{ text: 'I cannot', finishReason: 'content_filter' }],
])('C2: when the summariser fails, extracts keep the run alive (%#)', async (failure) => {
  const { agent, mock } = await agentWith(
    () => 'ok',
    inWindow(4000, { compaction: { model: scriptedModel(() => failure) } }),
  );
  await chat(agent, 30);
  expect(ofType(await collect(agent.watch('c')), 'compaction')[0].summariserError).toBeDefined();
  expect(mock.requests.at(-1).messages[0].content).toMatch(/context_reload id ctx_\d+.*the cat sat/s);
});

test("C2: a history beyond the summariser's own window is read in parts", async () => {
  const model = { ...scriptedSummariser(), contextWindow: 2000 };
  const { agent } = await agentWith(() => 'ok', inWindow(16_000, { compaction: { model } }));
  await chat(agent, 30);
  expect(model.requests.length).toBeGreaterThan(3);
  expect(Math.max(...model.requests.map(({ messages }) => textOf(messages[0]).length / 4))).toBeLessThan(2000);
});

test('C3: the output allowance is lowered to fit, with no compaction', async () => {
  const { agent, mock } = await agentWith(['ok'], inWindow(8000, { maxOutputTokens: 6000 }));
  const events = await collect(agent.stream(prose(2500), C));
  expect([mock.requests[0].max_tokens > 4000, ofType(events, 'compaction')]).toEqual([true, []]);
  expect((await agent.listTraces('c')).items[0].request.settings.maxOutputTokens).toBe(mock.requests[0].max_tokens);
});

test('C4: a server that trims its input is reported and not believed, and its 500 is retried a bounded number of times', async () => {
  const trimmed = { text: 'ok', usage: { inputTokens: 4096, outputTokens: 1 } };
  const failure = { status: 500, body: { error: 'no user query found in messages' } };
  const { agent, mock } = await agentWith((_request, n) => (n < 2 ? trimmed : failure), {
    compaction: { tokenThreshold: 8000 },
  });
  expect(ofType(await collect(agent.stream(prose(9000), C)), 'warning')).toMatchObject([{ code: 'INPUT_TRIMMED' }]);
  expect(ofType(await collect(agent.stream('Next', C)), 'compaction')).toHaveLength(1);
  await expect(agent.call('Next', C)).rejects.toMatchObject({ code: 'MODEL_UNAVAILABLE' });
  // Two replies, four attempts, and two probes that show the server to be at fault.
  expect(mock.requests).toHaveLength(8);
});

test('Anthropic gets cache breakpoints, and no thinking that was signed before a compaction', async () => {
  const reply = (n) => [
    { type: 'thinking', thinking: 'Hmm', signature: `sig-${n}` },
    { type: 'text', text: 'ok' },
  ];
  const server = await startHttp((_request, n) => anthropicEvents(reply(n)));
  const model = createAnthropic({ baseURL: server.url, apiKey: 'key' })('claude-sonnet-4-5');
  const compaction = { msgThreshold: 8, lastKeep: 3, model: scriptedSummariser() };
  await chat(new ReactAgent({ model, instructions: 'Be brief.', compaction }), 6, (n) => `Q${n}`);

  expect(server.requests.slice(3).map((request) => JSON.stringify(request).match(/sig-\d/g))).toEqual([
    ['sig-0', 'sig-1', 'sig-2'],
    null,
    ['sig-4'],
  ]);
  const { system, messages } = server.requests[3];
  expect(
    [system, ...messages.map(({ content }) => content)].map((blocks) => (blocks.at(-1).cache_control ? 1 : 0)).join(''),
  ).toBe('10000101');
});

test('a subagent, or an agent with sessions off, compacts and reloads its own context', async () => {
  const tools = { t: spyTool(() => `needle ${'x'.repeat(30_000)}`) };
  const script = [calls('t'), calls(['context_reload', { query: 'needle' }]), 'Found.'];
  const child = await agentWith(script, { name: 'child', tools });
  const parent = await agentWith(
    [calls(['call_child', { task: 'Go' }]), calls(['context_reload', { id: 'ctx_1' }]), 'ok'],
    { subagents: [child.agent], sessions: false },
  );
  await parent.agent.call('Go');
  expect(resultsIn(child.mock.requests[2])[1]).toMatch(/^ctx_1, offset 0: .*needle/);
  expect(resultsIn(parent.mock.requests[2])[1]).toContain('nothing under the id');
});

test('promises 4 to 6 hold for random histories and settings', { timeout: 300_000 }, async () => {
  const size = fc.oneof({ weight: 5, arbitrary: fc.nat(150) }, { weight: 1, arbitrary: fc.nat(3000) });
  const turn = fc.record({
    question: size,
    answer: size,
    rounds: fc.array(fc.array(size, { minLength: 1, maxLength: 3 }), { maxLength: 6 }),
  });
  const settings = fc.record({
    tokenThreshold: fc.integer({ min: 1500, max: 9000 }),
    msgThreshold: fc.option(fc.integer({ min: 6, max: 40 }), { nil: undefined }),
    lastKeep: fc.nat(30),
    minToolRun: fc.integer({ min: 2, max: 8 }),
    largeMessageTokens: fc.integer({ min: 200, max: 2500 }),
    maxResultChars: fc.integer({ min: 2000, max: 20_000 }),
    targetRatio: fc.constantFrom(0.3, 0.5, 0.8),
  });
  const layersSeen = new Set();

  const property = fc.asyncProperty(
    fc.array(turn, { minLength: 3, maxLength: 12 }),
    settings,
    fc.boolean(),
    async (turns, compaction, summariserWorks) => {
      let count = 0;
      const unique = (tokens) => prose(tokens, `#${++count}😀`);
      const replies = turns.flatMap(({ rounds, answer }) => [
        ...rounds.map((sizes) => ({
          reasoning: unique(5),
          ...calls(...sizes.map((tokens) => ['t', { tokens, label: ++count }])),
        })),
        { text: [unique(answer)] },
      ]);
      const meter = new PrefixMeter();
      const breaks = [];
      let script = (request, n) => breaks.push(meter.add(request)) && replies[n];
      const model = summariserWorks ? scriptedSummariser() : scriptedModel(() => new Error('down'));
      const options = {
        tools: { t: spyTool(({ tokens }) => unique(tokens)) },
        compaction: { ...compaction, model },
        maxRounds: 5000,
      };
      // Promise 4 is the strict mock's to judge.
      const { agent, mock } = await agentWith((request, n) => script(request, n), options);
      for (const { question } of turns) await agent.call(unique(question), C);

      const events = await collect(agent.watch('c'));
      const recorded = ofType(events, 'round.start').map(({ seq }) => {
        const lastReply = events.findLastIndex((event) => event.type === 'round.end' && event.seq < seq);
        // The first offload adds context_reload to the tools.
        return events
          .slice(lastReply + 1, seq)
          .some(({ type, ids }) => type === 'compaction' || ids?.includes('ctx_1'));
      });
      expect(
        breaks.filter((isBreak, round) => isBreak && !recorded[round]),
        '6: prompts only grow',
      ).toEqual([]);
      for (const layer of ofType(events, 'compaction').flatMap(({ layers }) => layers)) layersSeen.add(layer);

      const [history, reloading, first] = [await agent.history('c'), reloader(), mock.requests.length];
      script = reloading.script;
      await agent.call('Reload', C);
      const reachable = [
        ...mock.requests[first].messages.flatMap(({ content, reasoning_content }) => [content, reasoning_content]),
        ...reloading.texts.values(),
      ].join('\n');
      const texts = history.flatMap((message) => [
        textOf(message),
        ...(message.content ?? []).map(({ text }) => text ?? ''),
      ]);
      expect(
        texts.filter((text) => !reachable.includes(text)),
        '5: nothing is lost',
      ).toEqual([]);
      await mock.close();
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.AGENTX_TEST_SEED ?? 5),
    numRuns: Number(process.env.AGENTX_TEST_RUNS ?? 40),
    endOnFailure: true,
  });
  expect([...layersSeen].sort()).toEqual(['L1', 'L2', 'L3', 'L4', 'L5', 'L6']);
});

test('a round of many small results that does not fit is listed instead, and blocks nothing', async () => {
  const script = [calls(...Array.from({ length: 45 }, (_, n) => ['t', { n }])), 'ok', 'Hello'];
  const { agent, mock } = await agentWith(script, inWindow(8000, { tools: { t: spyTool(() => prose(190)) } }));
  await chat(agent, 2, () => 'Go');
  expect(mock.requests[1].messages.at(-1).content).toMatch(/ctx_1.*too large to show.*t\(\{"n":0/s);
});

test('results that no reply has explained reach the summariser whole, as after steering', async () => {
  const model = scriptedSummariser();
  const t = spyTool(async ({ n }) => {
    if (n === 4) await agent.steer('c', { message: 'Be brief' });
    return `${prose(900)} FINDING${n}`;
  });
  const { agent } = await agentWith(
    (_request, n) => (n < 9 ? calls(['t', { n }]) : 'ok'),
    inWindow(8000, { tools: { t }, compaction: { model } }),
  );
  await agent.call('Go', C);
  expect(JSON.stringify(model.requests)).toMatch(/FINDING0.*FINDING3/);
});

test('a fallback model is fitted to its own window, and takes over what the main one has no room for', async () => {
  const spare = await strictMock(() => 'From the spare', { contextWindow: 8000 });
  const fallbackModels = [withWindow(8000)(spare.baseURL)];
  const down = await agentWith(() => ({ status: 401 }), {
    adapter: withWindow(128_000),
    fallbackModels,
    maxOutputTokens: 6000,
  });
  const small = await agentWith([], inWindow(2000, { fallbackModels }));
  for (const { agent } of [down, small]) expect((await agent.call(prose(2500))).text).toBe('From the spare');
});

test("the cap on arrival keeps a result's images, and toolParams do not reach context_reload", async () => {
  const value = [
    { type: 'text', text: 'x'.repeat(30_000) },
    { type: 'file', mediaType: 'image/png', data: 'iVBORw==' },
  ];
  const t = spyTool(undefined, { toModelOutput: () => ({ type: 'content', value }) });
  const { agent, mock } = await agentWith([calls('t'), calls(['context_reload', { id: 'ctx_1' }]), 'ok'], {
    tools: { t },
    toolParams: { id: 'u-1' },
  });
  await agent.call('Go');
  expect(mock.requests[1].messages.at(-1).content[1].type).toBe('image_url');
  expect(resultsIn(mock.requests[2])[1]).toMatch(/^\[result of t: ok\]\nxxx/);
});
