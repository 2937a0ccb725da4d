import { aiSdkModel, memoryStore, openaiCompatible, ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { approveAll, calls, chunk, collect, ofType, spyTool, strictMock } from '#support';

const PRICE = { input: 2, output: 10, cachedInput: 0.2, cacheWrite: 2.5 };
/** A cent for the input and a cent for the output. */
const TWO_CENTS = { inputTokens: 5000, outputTokens: 1000 };

const modelOf = (script, identity = { price: PRICE }) => ({ ...scriptedModel(script), ...identity });
const spending = (reply = {}) => ({ ...(reply.toolCalls ? {} : { text: 'Done.' }), ...reply, usage: TWO_CENTS });
const usageOf = async (identity, usage) =>
  (await new ReactAgent({ model: modelOf([{ text: 'Hi', usage }], identity), compaction: false }).call('Go')).usage;

test('cache reads, cache writes and searches are each charged at their own price', async () => {
  const price = { ...PRICE, longCacheWrite: 4, webSearch: 10 };
  const tokens = { inputTokens: 10_000, cachedInputTokens: 6000, cacheWriteTokens: 3000, outputTokens: 100 };
  const usage = await usageOf({ price }, { ...tokens, longCacheWriteTokens: 1000, webSearches: 2 });
  // 1,000 × 2 + 6,000 × 0.2 + 2,000 × 2.5 + 1,000 × 4 + 100 × 10 millionths, and two cents for the searches.
  expect(usage).toMatchObject({ ...tokens, cost: 0.0332 });
});

test('each attempt stores its model and the price at the time', async () => {
  const store = memoryStore();
  const at = (price) => new ReactAgent({ name: 'a', store, model: modelOf([spending()], { price }) });
  await at(PRICE).call('One', { conversationId: 'c' });
  await at({ input: 20, output: 100 }).call('Two', { conversationId: 'c' });
  const rounds = ofType(await collect(at(PRICE).watch('c', { after: 0 })), 'round.end');
  expect(rounds.map(({ usage }) => usage)).toMatchObject([
    { model: 'scripted', price: PRICE, cost: 0.02 },
    { model: 'scripted', price: { input: 20 }, cost: 0.2 },
  ]);
});

test('the sum has subagents, side requests and failed attempts in it, across a pause, and is split by model', async () => {
  const small = { modelId: 'small', price: { input: 0.2, output: 1 } };
  const clerk = new ReactAgent({ name: 'clerk', model: modelOf([spending()], small) });
  const rewrite = spyTool((_input, ctx) => ctx.generate({ prompt: 'Rewrite' }), { needsApproval: true });
  const replies = [
    spending({ text: '' }),
    spending(calls(['call_clerk', { task: 'Look' }], 'rewrite')),
    spending(),
    spending(),
  ];
  const agent = new ReactAgent({ model: modelOf(replies), tools: { rewrite }, subagents: [clerk] });
  const paused = await agent.call('Go');
  const { usage } = await agent.resume(paused.conversationId, { answers: approveAll(paused) });
  expect(usage).toMatchObject({ cost: 0.082, byModel: { scripted: { cost: 0.08 }, small: { cost: 0.002 } } });
});

test('one request with no price leaves the sum unknown, and the other models keep their own', async () => {
  const clerk = new ReactAgent({ name: 'clerk', model: modelOf([spending()], { modelId: 'constructor' }) });
  const model = modelOf([spending(calls(['call_clerk', { task: 'Look' }])), spending()]);
  const { usage } = await new ReactAgent({ model, subagents: [clerk] }).call('Go');
  expect([usage.cost, usage.byModel.scripted.cost]).toEqual([undefined, 0.04]);
  expect(usage.byModel.constructor).toMatchObject({ totalTokens: 6000 });
});

test('a request that the provider turned away costs nothing', async () => {
  const mock = await strictMock([{ status: 503 }, spending()]);
  const model = openaiCompatible({ baseURL: mock.baseURL, model: 'mock', price: PRICE });
  const { usage } = await new ReactAgent({ model, retry: { baseDelayMs: 1 } }).call('Go');
  expect(usage.cost).toBe(0.02);
});

test.each([
  ['api.anthropic.com/messages', 'claude-sonnet-4-5-20250929', 3],
  ['anthropic.messages', 'claude-sonnet-4-5', 3],
  ['api.openai.com/responses', 'gpt-5', 1.25],
  ['openai.responses', 'gpt-5', 1.25],
  ['openrouter.ai', 'anthropic/claude-sonnet-4.5', 3],
  ['gateway', 'openai/gpt-5', 1.25],
  ['amazon-bedrock', 'global.anthropic.claude-sonnet-4-5-20250929-v1:0', 3],
  ['google.generative-ai', 'gemini-2.5-flash', 0.3],
  ['groq.chat', 'openai/gpt-oss-120b', 0.15],
  ['127.0.0.1/messages', 'claude-sonnet-4-5', 3],
  // An open model costs what its host charges.
  ['127.0.0.1', 'gpt-oss-120b', undefined],
  ['llm.example.com', 'openai/gpt-oss-120b', undefined],
  ['openai.chat', 'gpt-oss-120b-local', undefined],
])('at %s, the catalogue prices a million input tokens of %s at %s', async (provider, modelId, dollars) => {
  const { cost } = await usageOf({ provider, modelId }, { inputTokens: 100_000, outputTokens: 0 });
  expect(cost).toBe(dollars && Number((dollars / 10).toFixed(6)));
});

test('a large request is charged at its higher tier, and a given price wins over the catalogue', async () => {
  const claude = { provider: 'api.anthropic.com/messages', modelId: 'claude-sonnet-4-5' };
  const large = { inputTokens: 300_000, outputTokens: 0 };
  expect((await usageOf(claude, large)).cost).toBe(1.8);
  expect((await usageOf({ ...claude, price: PRICE }, large)).cost).toBe(0.6);
});

test("OpenRouter's own figure is the cost", async () => {
  const usage = { prompt_tokens: 10, completion_tokens: 5, cost: 0.0123 };
  const mock = await strictMock([{ chunks: [chunk({ content: 'Hi' }, 'stop'), { choices: [], usage }] }]);
  const model = openaiCompatible({ baseURL: mock.baseURL, model: 'any', dialect: { name: 'openrouter' } });
  expect((await new ReactAgent({ model }).call('Go')).usage.cost).toBe(0.0123);
});

test('a wrapper that copies only the names of a model keeps its price', async () => {
  const wrapModel = (model) => ({ provider: model.provider, modelId: model.modelId, stream: model.stream });
  const agent = new ReactAgent({ model: modelOf([spending()]), plugins: [{ name: 'wrap', wrapModel }] });
  expect((await agent.call('Go')).usage.cost).toBe(0.02);
});

test.each([
  [{ input: 1 }, /price.output must be a number/],
  [{ input: -1, output: 1 }, /price.input/],
  [{ input: '3', output: 1 }, /price.input/],
  [{ input: 1, output: 1, cacheRead: 1 }, /no option "cacheRead"/],
  [3, /price must be such as/],
])('the price %j is refused', (price, message) => {
  expect(() => openaiCompatible({ baseURL: 'http://localhost/v1', model: 'm', price })).toThrow(message);
  expect(() => aiSdkModel('openai/gpt-5', { price })).toThrow(message);
});

test('limits.cost stops a run before its next step, and a higher one lets it go on', async () => {
  const work = spyTool(() => work.inputs.length);
  const model = modelOf(({ messages }) => spending(messages.length < 8 ? calls('work') : {}));
  const agent = new ReactAgent({ model, tools: { work }, limits: { cost: 0.05 } });
  await expect(agent.call('Go', { conversationId: 'c' })).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringContaining('limits.cost (0.05)'),
  });
  expect([model.requests.length, work.inputs.length]).toEqual([3, 2]);
  expect(await agent.resume('c', { limits: { cost: 1 } })).toMatchObject({ status: 'completed' });
});

test("a parent's limits.cost stops its subagent", async () => {
  const work = spyTool(() => work.inputs.length);
  const busy = modelOf(() => spending(calls('work')));
  const clerk = new ReactAgent({ name: 'clerk', model: busy, tools: { work } });
  const model = modelOf([spending(calls(['call_clerk', { task: 'Look' }]))]);
  const agent = new ReactAgent({ model, subagents: [clerk], limits: { cost: 0.05 } });
  await expect(agent.call('Go')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  expect(busy.requests).toHaveLength(2);
});

const unpriced = () => modelOf([], { modelId: 'homemade' });

test.each([
  ['its model', () => ({ model: unpriced() })],
  ['a fallback', () => ({ fallbackModels: [unpriced()] })],
  ['the summariser', () => ({ compaction: { model: unpriced() } })],
  ["a subagent's model", () => ({ subagents: [new ReactAgent({ name: 'clerk', model: unpriced() })] })],
])('with limits.cost, a run does not start if %s has no price', async (_which, options) => {
  const agent = new ReactAgent({ model: modelOf([]), ...options() });
  await expect(agent.call('Go', { conversationId: 'c', limits: { cost: 1 } })).rejects.toMatchObject({
    code: 'INVALID_OPTIONS',
    message: expect.stringContaining('no price is known for homemade'),
  });
  expect(await agent.getConversation('c')).toBeUndefined();
});

test('a request with no price that could not be foreseen stops a run that has limits.cost', async () => {
  const other = modelOf(['Rewritten.'], { modelId: 'homemade' });
  const rewrite = spyTool((_input, ctx) => ctx.generate({ prompt: 'Rewrite', model: other }));
  const model = modelOf([spending(calls('rewrite')), spending()]);
  const agent = new ReactAgent({ model, tools: { rewrite }, limits: { cost: 1 } });
  await expect(agent.call('Go')).rejects.toThrow(/A request had no price/);
});

test.each([0, -1, Number.NaN, '1'])('limits.cost of %j is refused', (cost) => {
  expect(() => new ReactAgent({ model: modelOf([]), limits: { cost } })).toThrow(/limits.cost must be/);
});
