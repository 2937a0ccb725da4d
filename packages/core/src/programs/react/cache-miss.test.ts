import { AgentError, memoryStore, ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { calls, newDatabase, onEachStore, prose, scriptedSummariser, spyTool } from '#support';

const price = { input: 3, output: 15, cachedInput: 0.3, cacheWrite: 3.75 };

/** A reply whose request had `inputTokens`, of which those that were not read from the cache were written to it. */
const writing = (inputTokens, cachedInputTokens = 0, reply = { text: 'Fine.' }) => ({
  ...reply,
  usage: { inputTokens, cachedInputTokens, cacheWriteTokens: inputTokens - cachedInputTokens, outputTokens: 5 },
});
/** The same from a provider that reports no writes. */
const reading = (inputTokens, cachedInputTokens = 0) => ({
  text: 'Fine.',
  usage: { inputTokens, cachedInputTokens, outputTokens: 5 },
});

/** One conversation, each of whose turns is taken by an agent with those options. */
function conversation(replies, { store = memoryStore(), provider = 'scripted', message = 'Go on' } = {}) {
  const model = { ...scriptedModel(replies, { price }), provider };
  const agentOf = (options?) => new ReactAgent({ name: 'test', model, store, retry: { baseDelayMs: 1 }, ...options });
  const say = (options?, call?) => agentOf(options).call(message, { conversationId: 'c', ...call });
  const traces = (options?) => agentOf().listTraces('c', options);
  const misses = async () => (await traces()).items.flatMap(({ cacheMiss }) => cacheMiss ?? []);
  return { model, say, traces, misses };
}

onEachStore('a cache miss', (kind) => {
  test('has its cause, tokens and cost, whichever page, run or content is asked for', async () => {
    const store = await (await newDatabase(kind)).open();
    const { say, traces } = conversation([writing(5000), writing(5100, 5000), writing(5200, 1100)], { store });
    await say({ instructions: 'Be brief.' });
    await say({ instructions: 'Be brief.' });
    const { runId } = await say({ instructions: 'Be kind.' });

    const expected = { cause: 'The instructions changed.', changed: 'instructions', lostTokens: 4000, cost: 0.0138 };
    expect((await traces({ runId, content: false })).items).toMatchObject([
      { cacheMiss: expected, request: undefined },
    ]);
    const first = await traces({ limit: 2 });
    const second = await traces({ cursor: first.nextCursor });
    expect([...first.items, ...second.items].map(({ cacheMiss }) => cacheMiss)).toMatchObject([
      undefined,
      undefined,
      expected,
    ]);
  });
});

test('the part that a provider reads first is named: the model, then the tools, then the instructions', async () => {
  const { model, say, misses } = conversation([writing(5000), writing(5000), writing(5000)]);
  await say();
  await say({ tools: { find: spyTool() }, instructions: 'New.' });
  await say({ model: { ...model, modelId: 'other' }, instructions: 'Newer.' });
  expect((await misses()).map(({ cause }) => cause)).toEqual([
    'The tools changed.',
    'The model changed from scripted to other.',
  ]);
});

test('a message that a hook changed is named, in that request and in the next one without the change', async () => {
  const { say, misses } = conversation([writing(4900), writing(5000, 4900), writing(5000, 2000), writing(5000, 2000)]);
  const beforeReasoning = ({ messages }) => ({ messages: messages.with(1, { role: 'assistant', content: 'Hidden' }) });
  for (const options of [{}, {}, { hooks: { beforeReasoning } }, {}]) await say(options);
  const miss = { cause: 'A beforeReasoning hook changed message 2.', by: 'hook', messageIndex: 1, lostTokens: 3000 };
  expect(await misses()).toMatchObject([miss, miss]);
});

test('a compaction is named, by the tool that it adds the first time and by the message after that', async () => {
  const { say, misses, traces } = conversation(() => writing(3000), { message: prose(1500) });
  const compaction = { tokenThreshold: 2500, lastKeep: 1, model: scriptedSummariser() };
  for (const _turn of [1, 2, 3, 4, 5]) await say({ compaction });

  expect((await traces()).items.filter(({ kind }) => kind === 'compaction').length).toBeGreaterThan(1);
  const byCompaction = (await misses()).filter(({ by }) => by === 'compaction');
  expect([byCompaction[0].changed, byCompaction.at(-1).cause]).toEqual([
    'tools',
    expect.stringMatching(/^A compaction changed message \d/),
  ]);
});

test('a request for structured output that has left the prompt is named, and so is a changed setting', async () => {
  const { say, misses } = conversation([writing(5000, 0, { text: '{}' }), writing(5000), writing(5000)]);
  await say({}, { output: { type: 'object', properties: {} } });
  await say();
  await say({}, { toolChoice: 'none' });
  expect(await misses()).toMatchObject([
    { changed: 'message', messageIndex: 0, cause: expect.stringContaining('structured output') },
    { changed: 'settings', cause: "The request's toolChoice changed." },
  ]);
});

test('when nothing changed, the cache is said to have expired only if it was idle for long', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { say, misses } = conversation([reading(5000, 4000), reading(5100), reading(5200)]);
  for (const idleMs of [12 * 60_000, 3000, 0]) {
    await say();
    vi.setSystemTime(Date.now() + idleMs);
  }
  expect(await misses()).toMatchObject([
    { cause: expect.stringContaining('idle for 12 minutes, so it expired'), idleMs: 720_000, cost: 0.0135 },
    { cause: expect.stringContaining('idle for only 3 s'), changed: 'nothing', lostTokens: 5100 },
  ]);
});

test('a failed attempt does not hide the miss of its retry', async () => {
  const { say, traces } = conversation([writing(5000), new AgentError('MODEL_UNAVAILABLE', 'Busy'), writing(5000)]);
  await say();
  await say({ instructions: 'New.' });
  expect((await traces()).items.map(({ cacheMiss }) => cacheMiss?.changed)).toEqual([
    undefined,
    undefined,
    'instructions',
  ]);
});

test('a conversation with OpenAI that has never had a hit is told why', async () => {
  const { say, misses } = conversation([reading(5000), reading(5100)], { provider: 'api.openai.com/responses' });
  await say({ instructions: 'It is 9:00.' });
  await say({ instructions: 'It is 9:01.' });
  expect(await misses()).toMatchObject([{ changed: 'instructions', lostTokens: 5000 }]);
});

test("neither a subagent's requests nor those beside the conversation are compared with the agent's", async () => {
  const helper = new ReactAgent({ name: 'helper', model: scriptedModel(() => writing(6000)) });
  const delegate = calls(['call_helper', { task: 'Look' }], 'ask');
  const { say, traces, misses } = conversation([
    writing(5000, 0, delegate),
    writing(7000),
    writing(5100, 5000, calls(['call_helper', { task: 'Again' }])),
    writing(5200, 5100),
  ]);
  await say({ subagents: [helper], tools: { ask: spyTool((_input, ctx) => ctx.generate({ prompt: 'Hi' })) } });
  expect([(await traces()).items.filter(({ kind }) => kind === 'model').length, await misses()]).toEqual([6, []]);
});

test.each([
  ['a provider that never reports caching', [reading(5000), reading(5100)]],
  ['usage that is estimated', [writing(5000), { text: 'Fine.', usage: { inputTokens: 5100 } }]],
  ['a request after one whose usage was estimated', [writing(5000), 'Fine.', writing(5200)]],
  ['a prompt that is too short for any cache', [reading(900, 500), reading(1000)]],
  ['a prompt that has only now grown long enough to be written', [reading(3000), writing(4500)]],
  ['a prompt that has shrunk too far to be written', [writing(9000), reading(2000)]],
  ['a hit that falls short by less than a block', [reading(5000, 2000), reading(5200, 4864)]],
])('no miss is reported for %s', async (_case, replies) => {
  const { say, traces } = conversation(replies);
  for (const turn of replies.keys()) await say({ instructions: `Turn ${turn}` });
  expect((await traces()).items.map(({ cacheMiss }) => cacheMiss)).toEqual(replies.map(() => undefined));
});
