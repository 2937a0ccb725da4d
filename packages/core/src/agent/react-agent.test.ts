import { AgentError, ReactAgent, textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, agentWith, calls, collect, resultsIn, spyTool, textIn } from '#support';

const PNG = Buffer.from('89504e470d0a1a0a', 'hex');

describe.each(Object.entries(ADAPTERS))('the loop, through %s', (_name, adapter) => {
  test('runs tools round after round until the model answers, and adds up the usage', async () => {
    const usage = { inputTokens: 10, outputTokens: 2, cachedInputTokens: 4 };
    const tools = { add: spyTool(({ a, b }) => a + b) };
    const script = [
      { ...calls(['add', { a: 1, b: 2 }]), usage },
      { ...calls(['add', { a: 3, b: 4 }]), usage },
      { text: 'It is 7.', usage },
    ];
    const { agent, mock } = await agentWith(script, { adapter, tools, instructions: 'Add.' });

    expect(await agent.call('Sum it')).toMatchObject({
      status: 'completed',
      text: 'It is 7.',
      stopReason: 'stop',
      usage: { inputTokens: 30, outputTokens: 6, totalTokens: 36, cachedInputTokens: 12, estimated: false },
    });
    expect(mock.requests[2].messages[0]).toEqual({ role: 'system', content: 'Add.' });
    expect(resultsIn(mock.requests[2])).toEqual(['3', '7']);
  });

  test('only ever appends to the prompt, within a run and across turns', async () => {
    const { agent, mock } = await agentWith([calls('t'), 'One.', calls('t'), 'Two.'], {
      adapter,
      tools: { t: spyTool() },
    });
    const { conversationId } = await agent.call('First', { params: { plan: 'gold' } });
    await agent.call('Second', { conversationId, params: { plan: 'silver' } });

    for (const [index, { messages, tools }] of mock.requests.slice(0, -1).entries()) {
      expect(mock.requests[index + 1].messages.slice(0, messages.length)).toEqual(messages);
      expect(mock.requests[index + 1].tools).toEqual(tools);
    }
    expect(JSON.stringify(mock.requests[3].messages)).toMatch(/gold.*silver/);
    expect((await agent.history(conversationId)).map(textOf)).toEqual([
      'First',
      '',
      'done',
      'One.',
      'Second',
      '',
      'done',
      'Two.',
    ]);
  });

  test('at the round limit skips the open calls and asks once more with tools off', async () => {
    const t = spyTool();
    const { agent, mock } = await agentWith([calls('t'), calls('t', 't'), 'So far so good.'], {
      adapter,
      tools: { t },
      maxRounds: 2,
    });

    expect(await agent.call('Go')).toMatchObject({ text: 'So far so good.', stopReason: 'max_rounds' });
    expect(t.inputs).toHaveLength(1);
    expect(resultsIn(mock.requests[2])).toEqual([
      'done',
      expect.stringContaining('skipped'),
      expect.stringContaining('skipped'),
    ]);
    expect(mock.requests.map(({ tool_choice }) => tool_choice === 'none')).toEqual([false, false, true]);
  });

  test('ends even if the model calls a tool in that last request, and leaves the conversation usable', async () => {
    const t = spyTool();
    const { agent } = await agentWith([calls('t'), calls('t'), 'Fine.'], { adapter, tools: { t } });
    const { conversationId, stopReason } = await agent.call('Go', { maxRounds: 1 });

    expect([stopReason, t.inputs]).toEqual(['max_rounds', []]);
    expect(await agent.call('And now?', { conversationId })).toMatchObject({ text: 'Fine.', stopReason: 'stop' });
  });

  test.each(['length', 'content_filter'])('says when an answer was cut by %s', async (finishReason) => {
    const { agent } = await agentWith([{ text: 'Once upon', finishReason }], { adapter });
    expect(await agent.call('Tell')).toMatchObject({ text: 'Once upon', stopReason: finishReason });
  });

  test("sends the agent's settings, overridden by the call's for that call only", async () => {
    const { agent, mock } = await agentWith(['a', 'b'], { adapter, temperature: 0.7, maxOutputTokens: 50 });
    const { conversationId } = await agent.call('One', { temperature: 0, seed: 3 });
    await agent.call('Two', { conversationId });

    expect(mock.requests[0]).toMatchObject({ temperature: 0, seed: 3, max_tokens: 50 });
    expect([mock.requests[1].temperature, mock.requests[1].seed]).toEqual([0.7, undefined]);
  });

  test('sends images and files, now and in later turns', async () => {
    const { agent, mock } = await agentWith(['A cat.', 'Black.'], { adapter });
    const { conversationId } = await agent.call([
      'What is this?',
      { type: 'image', image: PNG, mediaType: 'image/png' },
      { type: 'image', image: new URL('https://example.com/cat.png') },
      { type: 'file', data: Buffer.from('%PDF-1.7'), mediaType: 'application/pdf', filename: 'cat.pdf' },
      { type: 'file', data: Buffer.from('\ufeffname\r\nTom'), mediaType: 'text/csv', filename: 'cats.csv' },
    ]);
    await agent.call('Which colour?', { conversationId });

    expect(mock.requests[1].messages[0].content).toMatchObject([
      { type: 'text', text: 'What is this?' },
      { type: 'image_url', image_url: { url: `data:image/png;base64,${PNG.toString('base64')}` } },
      { type: 'image_url', image_url: { url: 'https://example.com/cat.png' } },
      { type: 'file', file: { filename: 'cat.pdf', file_data: 'data:application/pdf;base64,JVBERi0xLjc=' } },
      { type: 'text', text: 'File cats.csv:\nname\r\nTom' },
    ]);
  });

  test('streams numbered events as plain JSON, ending with the result', async () => {
    const { agent } = await agentWith([{ text: 'Looking. ', ...calls('t') }, 'All done'], {
      adapter,
      tools: { t: spyTool() },
    });
    const events = await collect(agent.stream('Go'));
    const committed = events.filter(({ seq }) => seq);

    expect(committed.map(({ type }) => type).join(' ')).toBe(
      'run.start round.start round.end tool.start tool.end round.start round.end run.end',
    );
    expect(committed.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(textIn(events)).toBe('Looking. All done');
    expect(JSON.parse(JSON.stringify(events))).toStrictEqual(events);
    expect(events.at(-1).result).toMatchObject({ status: 'completed', text: 'All done' });
  });
});

test('stops at 100 rounds by default', async () => {
  const model = scriptedModel(({ toolsOff }) => (toolsOff ? 'Enough.' : calls('t')));
  await new ReactAgent({ model, tools: { t: spyTool(undefined, { polls: true }) } }).call('Go');
  expect(model.requests).toHaveLength(101);
});

test("merges a provider's options key by key, and sends no other provider's", async () => {
  const providerOptions = { openaiCompatible: { a: 1, b: 1 }, anthropic: { c: 1 } };
  const { agent, mock } = await agentWith(['ok'], { providerOptions });
  await agent.call('Go', { providerOptions: { openaiCompatible: { b: 2 } } });
  expect([mock.requests[0].a, mock.requests[0].b, mock.requests[0].c]).toEqual([1, 2, undefined]);
});

test.each([
  ['', 'empty'],
  ['  \n', 'empty'],
  [42, 'string or a list'],
  [[{ type: 'video' }], 'each part'],
  [[{ type: 'image', image: PNG }], 'mediaType'],
  [[{ type: 'image', image: './cat.png', mediaType: 'image/png' }], 'readFile'],
  [[{ type: 'file', data: 'https://example.com/a.pdf', mediaType: 'application/pdf' }], 'by URL'],
  [[{ type: 'file', data: Buffer.from([0xe9]), mediaType: 'text/plain' }], 'not UTF-8'],
])('refuses the input %j before storing anything', async (input, cause) => {
  const agent = new ReactAgent({ model: scriptedModel([]) });
  await expect(agent.call(input)).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    message: expect.stringContaining(cause),
  });
  expect((await agent.listConversations()).items).toEqual([]);
});

test('refuses an input past the size limit', async () => {
  const agent = new ReactAgent({ model: scriptedModel([]) });
  await expect(agent.call('x'.repeat(32 * 1024 * 1024 + 1))).rejects.toThrow(/the limit is/);
});

test.each([
  [{ model: undefined }, 'model must be'],
  [{ maxRounds: 0 }, 'maxRounds'],
  [{ store: Promise.resolve() }, 'await openStore'],
  [{ tools: { ask_user: spyTool() }, askUser: true }, 'Two tools'],
  [{ tools: { t: { execute() {} } } }, 'inputSchema'],
  [{ tools: { t: spyTool() }, needsApproval: ['tt'] }, 'matches none'],
  [{ limits: { maxTokens: 5 } }, 'maxTokens'],
])('refuses the options %o, naming the cause', (options, cause) => {
  expect(() => new ReactAgent({ model: scriptedModel([]), ...options })).toThrow(cause);
});

test('recognises its errors by a marker, not by class', () => {
  const fromAnotherCopy = { [Symbol.for('agentx-ts.error')]: true, code: 'LEASE_LOST' };
  expect([AgentError.is(fromAnotherCopy, 'LEASE_LOST'), AgentError.is(new Error('no'))]).toEqual([true, false]);
});
