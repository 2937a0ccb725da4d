// Promise 13: after any error from a provider, the next plain message gets an answer.
import { textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, agentWith, calls, collect, newDatabase, ofType, prose, scriptedSummariser, spyTool } from '#support';

const C = { conversationId: 'c' };
const refusal = (message, status = 400) => ({ status, body: { error: { message } } });
const has = (request, text) => JSON.stringify(request.messages).includes(text);
const sizeOf = ({ messages }) => JSON.stringify(messages).length / 4;
const image = (data) => ({ type: 'image', image: data, mediaType: 'image/png' });
const PDF = { type: 'file', data: 'JVBERi0x', mediaType: 'application/pdf', filename: 'bill.pdf' };
const camera = () =>
  spyTool(undefined, {
    toModelOutput: () => ({
      type: 'content',
      value: [
        { type: 'text', text: 'Taken' },
        { type: 'file', mediaType: 'image/png', data: 'QkFEQkFE' },
      ],
    }),
  });

describe.each(Object.entries(ADAPTERS))('through %s', (_name, adapter) => {
  test.each([400, 404, 413, 415, 422, 500])('a file that is refused with a %i gives way to a note', async (status) => {
    const script = (request) => (has(request, PDF.data) ? refusal('No.', status) : 'ok');
    const { agent, mock } = await agentWith(script, { adapter });
    const events = await collect(agent.stream(['Compare', image('R09PRA=='), PDF], C));

    expect(events.at(-1).result.text).toBe('ok');
    expect(ofType(events, 'warning')).toMatchObject([{ code: 'FILE_REFUSED', message: /bill\.pdf.*No\./ }]);
    expect(JSON.stringify(mock.requests.at(-1).messages)).toMatch(/Compare.*R09PRA==.*Here was bill\.pdf/);
    expect((await agent.workingView('c')).messages[0]).toMatchObject({ seq: 1, content: [{}, {}, { type: 'text' }] });
    expect((await agent.history('c'))[0].content[2].base64).toBe(PDF.data);
  });

  test.each([
    "This model's maximum prompt length is 6000 but the request contains 6417 tokens.",
    'Your request exceeded model token limit: 6000',
    'Input is too long for requested model.',
    '输入内容过长',
    'Bad request',
  ])('an overflow is compacted and its window is kept, whatever the wording: %s', async (wording) => {
    const script = (request) => (sizeOf(request) > 6000 ? refusal(wording) : 'ok');
    const { agent } = await agentWith(script, { adapter, compaction: { model: scriptedSummariser() } });
    for (let turn = 0; turn < 40; turn++) await agent.call(prose(500), C);

    const events = await collect(agent.watch('c'));
    expect(ofType(events, 'retry')).toMatchObject([
      { error: { code: 'CONTEXT_OVERFLOW', message: expect.stringContaining(wording) } },
    ]);
    expect(ofType(events, 'compaction').length).toBeGreaterThan(3);
  });
});

test("a tool's image that is refused stays out after a compaction and a restart, and the tool runs once", async () => {
  const database = await newDatabase('sqlite');
  const tools = { camera: camera() };
  const script = (request, n) => (has(request, 'QkFEQkFE') ? refusal('Text only') : n === 1 ? calls('camera') : 'ok');
  const { another, mock } = await agentWith(script, { tools });
  const agent = another({ store: await database.open() });
  await agent.call(prose(3000), C);
  await agent.call('Take a picture', C);
  const refused = mock.requests.filter((request) => has(request, 'QkFEQkFE')).length;

  await another({ store: await database.open(), compaction: { tokenThreshold: 2000 } }).call('Again', C);
  await another({ store: await database.open() }).call('And again', C);
  expect(ofType(await collect(agent.watch('c')), 'compaction')).toHaveLength(1);
  expect(JSON.stringify(mock.requests.at(-1))).toMatch(/Taken\\n\[Here was a file of type image\/png/);
  expect([mock.requests.filter((request) => has(request, 'QkFEQkFE')).length, tools.camera.inputs.length]).toEqual([
    refused,
    1,
  ]);
});

test('where only the number of images is refused, the newest stay', async () => {
  const imagesIn = (request) => JSON.stringify(request).match(/base64,\w+/g) ?? [];
  const { agent, mock } = await agentWith((request) => (imagesIn(request).length > 2 ? refusal('At most 2') : 'ok'));
  for (const data of ['AAAA', 'BBBB', 'CCCC']) await agent.call(['See', image(data)], C);
  expect(imagesIn(mock.requests.at(-1))).toEqual(['base64,BBBB', 'base64,CCCC']);
});

test('a fallback that takes the file is preferred to a note', async () => {
  const fallbackModels = [scriptedModel(['A bill.'])];
  const { agent } = await agentWith((request) => (has(request, PDF.data) ? refusal('No.') : 'ok'), { fallbackModels });
  expect((await agent.call(['Read', PDF])).text).toBe('A bill.');
  expect(fallbackModels[0].requests[0].messages[0].content[1].base64).toBe(PDF.data);
});

test('words that are refused fail their run, and at the next message only they give way to a note', async () => {
  const tools = { t: spyTool(({ text }) => text.toUpperCase()) };
  const replies = { Look: calls(['t', { text: 'poison' }], ['t', { text: 'fine' }]) };
  const script = (request) =>
    has(request, 'POISON') ? refusal('data_inspection_failed') : (replies[request.messages.at(-1).content] ?? 'ok');
  const { agent, mock } = await agentWith(script, { tools });
  await agent.call('My name is in this message', C);
  await expect(agent.call('Look', C)).rejects.toMatchObject({ code: 'MODEL_REJECTED' });

  const events = await collect(agent.stream('Hello', C));
  expect(ofType(events, 'warning')).toMatchObject([{ code: 'MESSAGE_REFUSED' }]);
  expect(JSON.stringify(mock.requests.at(-1).messages)).toMatch(
    /My name.*Look.*poison.*This result is left out.*FINE.*Hello/,
  );
  expect((await agent.history('c')).map(textOf)).toContain('POISON');
});

test.each([
  ['a setting that is refused', 400],
  ['an outage', 503],
  ['a server that fails', 500],
])('%s takes nothing out of the view', async (_what, status) => {
  let isBroken = false;
  const { agent, mock } = await agentWith(() => (isBroken ? refusal('No.', status) : 'ok'));
  await agent.call([prose(3000), image('AAAA')], C);
  isBroken = true;
  for (const text of ['Two', 'Three', 'Four']) await expect(agent.call(text, C)).rejects.toThrow('No.');
  isBroken = false;
  await agent.call('Five', C);
  expect(JSON.stringify(mock.requests.at(-1))).toMatch(/on a mat.*AAAA.*Two.*Three.*Four.*Five/);
});

test('a filter that removes every reply because of one message is found out at the second', async () => {
  const { agent } = await agentWith((request) => (has(request, 'POISON') ? { finishReason: 'content_filter' } : 'ok'));
  expect(await agent.call('POISON', C)).toMatchObject({ text: '', stopReason: 'content_filter' });
  expect((await agent.call('Hello', C)).text).toBe('ok');
});

test('a limit on the number of messages is met by compacting', async () => {
  const { agent } = await agentWith(({ messages }) => (messages.length > 12 ? refusal('No.') : 'ok'));
  for (let turn = 0; turn < 6; turn++) await agent.call(prose(30), C);
  await expect(agent.call('One more', C)).rejects.toThrow('No.');
  expect((await agent.call('Hello', C)).text).toBe('ok');
});

test('a model that takes no tools is not offered context_reload once it has refused it', async () => {
  const script = ({ tools }) => (tools ? refusal('This model does not support tools') : 'ok');
  const { agent } = await agentWith(script, { compaction: { tokenThreshold: 2000 } });
  for (let turn = 0; turn < 12; turn++) await agent.call(prose(500), C);
  const events = await collect(agent.watch('c'));
  expect([ofType(events, 'retry').length, ofType(events, 'compaction').length > 1]).toEqual([1, true]);
});

test('a wild count from the provider does not make a probe of that size', async () => {
  const first = { text: 'ok', usage: { inputTokens: 2 ** 40, outputTokens: 1 } };
  const script = (request, n) => (n === 0 ? first : has(request, 'POISON') ? refusal('No.') : 'ok');
  const { agent } = await agentWith(script, { compaction: false });
  await agent.call('Hi', C);
  await expect(agent.call('POISON', C)).rejects.toMatchObject({ code: 'MODEL_REJECTED' });
});

test('a file stays if its refusal was chance', async () => {
  const { agent, mock } = await agentWith((_request, n) => (n === 0 || n === 2 ? refusal('Oops') : 'ok'));
  await expect(agent.call(['See', PDF], C)).rejects.toThrow('Oops');
  await agent.call('Again', C);
  expect(has(mock.requests.at(-1), PDF.data)).toBe(true);
});

test('a refusal that does not come again takes nothing out', async () => {
  const { agent, mock } = await agentWith((_request, n) => (n < 2 ? refusal('Oops') : 'ok'));
  for (const text of ['One', 'Two']) await expect(agent.call(text, C)).rejects.toThrow('Oops');
  await agent.call('Three', C);
  expect(JSON.stringify(mock.requests.at(-1))).toMatch(/One.*Two.*Three/);
});

test('probes are traced and counted, show nothing, and carry nothing that a hook has masked', async () => {
  const mask = ({ messages }) => ({ messages: JSON.parse(JSON.stringify(messages).replaceAll('4111', '####')) });
  const script = (request) => (has(request, 'POISON') ? refusal('No.') : has(request, 'Hello') ? 'Hi' : 'Unseen words');
  const { agent, mock } = await agentWith(script, { hooks: { beforeReasoning: mask } });
  await agent.call('My card is 4111', C);
  await agent.call('POISON', C).catch(() => {});
  const events = await collect(agent.stream('Hello', C));

  const probes = ofType(events, 'model.usage');
  expect(probes.length).toBeGreaterThan(2);
  expect((await agent.listTraces('c')).items.filter(({ purpose }) => purpose === 'diagnosis')).toHaveLength(
    probes.length,
  );
  expect(events.at(-1).result.usage.inputTokens).toBeGreaterThan(ofType(events, 'round.end')[0].usage.inputTokens);
  expect([ofType(events, 'text.delta').length, JSON.stringify(mock.requests).includes('4111')]).toEqual([1, false]);
});

test('a run can be stopped while its refusal is being looked into', async () => {
  const script = (request) => (has(request, PDF.data) ? refusal('No.') : { respond: () => agent.stop('c') });
  const { agent } = await agentWith(script);
  expect((await agent.call(['Read', PDF], C)).status).toBe('cancelled');
});

test('a request that is more than a rate limit allows at once is compacted', async () => {
  const tooLarge = refusal('Request too large for gpt on tokens per min (TPM): Limit 3000, Requested 3311.', 429);
  const { agent } = await agentWith((request) => (sizeOf(request) > 3000 ? tooLarge : 'ok'));
  for (let turn = 0; turn < 12; turn++) await agent.call(prose(500), C);
  expect(ofType(await collect(agent.watch('c')), 'retry')).toHaveLength(1);
});

test('promise 13 holds for random conversations and random ways of refusing them', { timeout: 300_000 }, async () => {
  const ACTS = {
    plain: (agent) => agent.call('Hello', C),
    long: (agent) => agent.call(prose(1500), C),
    huge: (agent) => agent.call(prose(9000), C),
    poison: (agent) => agent.call('POISON', C),
    image: (agent) => agent.call(['See', image('QkFEQkFE')], C),
    pdf: (agent) => agent.call(['Read', PDF], C),
    toolImage: (agent) => agent.call('do camera', C),
    toolPoison: (agent) => agent.call('do leak', C),
    toolHuge: (agent) => agent.call('do dump', C),
    replyPoison: (agent) => agent.call('do swear', C),
    outage: (agent) => agent.call('do outage', C),
    empty: (agent) => agent.call('do nothing', C),
  };
  const failure = fc.oneof(
    fc
      .tuple(fc.string(), fc.constantFrom(400, 401, 402, 403, 404, 413, 422, 500, 502, 503))
      .map((each) => refusal(...each)),
    fc.constant({ text: '' }),
    fc.constant({ chunks: [{ error: { message: 'No.' } }] }),
    fc.constant({ respond: (response) => response.destroy() }),
  );
  const provider = fc.record({
    window: fc.integer({ min: 2500, max: 7000 }),
    size: failure,
    file: failure,
    words: failure,
  });
  const acts = fc.array(fc.constantFrom(...Object.keys(ACTS)), { minLength: 1, maxLength: 8 });
  const remedies = new Set();

  const property = fc.asyncProperty(provider, acts, async ({ window, size, file, words }, names) => {
    const script = (request) => {
      if (sizeOf(request) > window) return size;
      if (has(request, 'base64,')) return file;
      if (has(request, 'POISON')) return words;
      const [, order] = /^do (\w+)/.exec(request.messages.at(-1).content) ?? [];
      const replies = { swear: 'POISON', outage: { status: 503 }, nothing: '' };
      return order ? (replies[order] ?? calls(order)) : 'ok';
    };
    const tools = { camera: camera(), leak: spyTool(() => 'POISON'), dump: spyTool(() => prose(4500)) };
    const { agent, mock } = await agentWith(script, { tools, retry: { baseDelayMs: 0, maxAttempts: 2 } });
    for (const name of names) {
      const hasFailed = await ACTS[name](agent).then(
        () => false,
        () => true,
      );
      if (hasFailed) expect((await agent.call('Are you there?', C)).text).toBe('ok');
    }
    for (const { type, code } of await collect(agent.watch('c'))) remedies.add(code ?? type);
    await mock.close();
  });
  await fc.assert(property, {
    seed: Number(process.env.AGENTX_TEST_SEED ?? 13),
    numRuns: Number(process.env.AGENTX_TEST_RUNS ?? 60),
  });
  expect([...remedies]).toEqual(expect.arrayContaining(['FILE_REFUSED', 'MESSAGE_REFUSED', 'compaction']));
});
