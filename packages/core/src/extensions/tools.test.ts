import { setTimeout as sleep } from 'node:timers/promises';
import { tool } from 'agentx-ts';
import { tool as aiTool, jsonSchema } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { ADAPTERS, agentWith, calls, collect, deferred, forever, resultsIn, spyTool } from '#support';

/** What the model is told after one call to one tool. */
async function resultOf(t, call = {}, options = {}) {
  const { agent, mock } = await agentWith([{ toolCalls: [{ name: 't', ...call }] }, 'ok'], {
    tools: { t },
    ...options,
  });
  await agent.call('Go');
  return resultsIn(mock.requests[1])[0];
}

test('announces each result as it lands, and sends them in call order', async () => {
  const fastIsAnnounced = deferred();
  const tools = { slow: spyTool(() => fastIsAnnounced.promise), fast: spyTool(() => 'fast') };
  const { agent, mock } = await agentWith([calls('slow', 'fast'), 'ok'], { tools });

  const landed = [];
  for await (const event of agent.stream('Go', { conversationId: 'c' })) {
    if (event.type !== 'tool.end') continue;
    landed.push(event.toolName);
    fastIsAnnounced.resolve('slow');
  }
  expect(landed).toEqual(['fast', 'slow']);
  expect(resultsIn(mock.requests[1])).toEqual(['slow', 'fast']);
  expect((await agent.history('c')).flatMap(({ toolName }) => toolName ?? [])).toEqual(['slow', 'fast']);
});

test('runs as many calls at once as the cap allows, and no more', async () => {
  let running = 0;
  let most = 0;
  const t = spyTool(async () => {
    most = Math.max(most, ++running);
    await sleep(10);
    running--;
  });
  const { agent } = await agentWith([calls(...new Array(10).fill('t')), 'ok'], { tools: { t }, toolConcurrency: 3 });
  await agent.call('Go');
  expect([most, t.inputs.length]).toEqual([3, 10]);
});

test('aborts a tool at its timeout, and tells the model that the outcome is unknown', async () => {
  const signals = [];
  const t = spyTool((_input, { signal }) => signals.push(signal) && forever(), { timeoutMs: 20 });
  expect(await resultOf(t)).toMatch(/timed out after 20 ms.*unknown/);
  expect(signals[0].aborted).toBe(true);
});

test('tells the model which tools there are when it calls another', async () => {
  expect(await resultOf(spyTool(), { name: 'constructor' })).toMatch(/no tool named "constructor".*tools are: t/);
  expect(await resultOf(spyTool(), { name: 'multi_tool_use.parallel' })).toContain('no tool named');
});

test.each([
  [new Error('disk full'), 'Error: disk full'],
  ['plain text', 'Error: plain text'],
  [{ status: 404 }, 'Error: { status: 404 }'],
  [undefined, 'Error: undefined'],
])('turns a thrown %o into an error result', async (thrown, told) => {
  expect(await resultOf(spyTool(() => Promise.reject(thrown)))).toBe(told);
});

describe.each([
  ['zod', z.object({ n: z.number() })],
  ['zod 3', z3.object({ n: z3.number() })],
  ['a JSON Schema', { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }],
  ["the AI SDK's jsonSchema", jsonSchema({ type: 'object', properties: { n: { type: 'number' } }, required: ['n'] })],
])('a tool described by %s', (_name, inputSchema) => {
  test('runs on valid input only, and the model learns what was wrong', async () => {
    const t = spyTool(undefined, { inputSchema });
    expect(await resultOf(t, { input: { n: 'one' } })).toMatch(/did not run\. n: .*number/);
    expect(await resultOf(t, { input: { n: 1 } })).toBe('done');
    expect(t.inputs).toEqual([{ n: 1 }]);
  });
});

test.each(['[1]', '"text"', '{a:1}', '{"a":1}{"a":2}', `${'{"a":'.repeat(300)}1${'}'.repeat(300)}`])(
  'never runs a tool on arguments that are no usable JSON object (%#)',
  async (text) => {
    const t = spyTool();
    expect(await resultOf(t, { arguments: text })).toContain('did not run');
    expect(t.inputs).toEqual([]);
  },
);

test('fills the gaps in a loose schema that providers refuse', async () => {
  const inputSchema = { properties: { list: { type: 'array' }, bag: { type: 'object' } } };
  expect(await resultOf(spyTool(undefined, { inputSchema }))).toBe('done');
  const union = z.union([z.object({ a: z.record(z.string(), z.string()) }), z.object({})]);
  expect(await resultOf(spyTool(undefined, { inputSchema: union }))).toBe('done');
});

test('refuses a schema that describes no object', async () => {
  await expect(resultOf(spyTool(undefined, { inputSchema: z.string() }))).rejects.toThrow('must describe an object');
});

test.each([
  [{ at: new Date(0), n: Number.NaN, u: undefined }, '{"at":"1970-01-01T00:00:00.000Z","n":null}'],
  [{ big: 2n ** 64n, map: new Map([['a', new Set([1])]]) }, '{"big":"18446744073709551616","map":{"a":[1]}}'],
  [undefined, '(no output)'],
  [false, 'false'],
  [0, '0'],
])('sends the result %o as %s', async (value, sent) => {
  expect(await resultOf(spyTool(() => value))).toBe(sent);
});

test('marks a cycle in a result, and keeps an object that is only shared', async () => {
  const shared = { n: 1 };
  const circle = { a: shared, b: shared, when: new Map() };
  circle.self = circle;
  circle.when.set('back', [circle]);
  expect(await resultOf(spyTool(() => circle))).toBe(
    '{"a":{"n":1},"b":{"n":1},"when":{"back":["[Circular]"]},"self":"[Circular]"}',
  );
});

test('writes each of many records that all refer to each other once', async () => {
  const people = Array.from({ length: 40 }, (_, n) => ({ name: `p${n}` }));
  for (const person of people) person.friends = people.filter((other) => other !== person);
  expect((await resultOf(spyTool(() => people[0], { compaction: 'paged' }))).match(/"p\d+"/g)).toHaveLength(40);
});

test.each([
  ['is too deep', () => Array.from({ length: 300 }).reduce((inner) => ({ inner }), {})],
  ['cannot be read', () => ({ toJSON: () => JSON.parse('{') })],
])('a tool whose result %s is not reported as failed, so that it is not called again', async (_why, execute) => {
  expect(await resultOf(spyTool(execute))).toMatch(/^The tool ran to its end.*cannot be shown/);
});

test('keeps the history safe from tools and subscribers that change what they are given', async () => {
  const returned = { items: [1] };
  const t = spyTool((input) => input.list.push('changed') && returned);
  const { agent, mock } = await agentWith([calls(['t', { list: [] }]), 'ok'], { tools: { t } });
  for await (const event of agent.stream('Go')) {
    if (event.type === 'round.end') event.message.content.length = 0;
    if (event.type === 'tool.end') returned.items.push(event.output.items.pop());
  }
  expect(mock.requests[1].messages.slice(1)).toMatchObject([
    { tool_calls: [{ function: { arguments: '{"list":[]}' } }] },
    { content: '{"items":[1]}' },
  ]);
});

test('hands a tool its ids, params and context, and streams its progress', async () => {
  const t = tool({
    inputSchema: z.object({}),
    execute(_input, { conversationId, userId, params, context, progress }) {
      progress({ percent: 50 });
      return [conversationId, userId, params, context.greet()];
    },
  });
  const { agent } = await agentWith([calls('t'), 'ok'], { tools: { t } });
  const options = { conversationId: 'c', userId: 'ann', params: { a: 1 }, context: { greet: () => 'hi' } };
  const events = await collect(agent.stream('Go', options));

  expect(events.find(({ type }) => type === 'tool.progress').data).toEqual({ percent: 50 });
  expect(events.find(({ type }) => type === 'tool.end').output).toEqual(['c', 'ann', { a: 1 }, 'hi']);
});

describe('an AI SDK tool', () => {
  test('gets the options that it expects, and can yield its progress', async () => {
    const t = aiTool({
      inputSchema: z.object({}),
      async *execute(_input, { toolCallId, abortSignal, messages }) {
        yield 'working';
        yield [typeof toolCallId, abortSignal.aborted, messages];
      },
    });
    expect(JSON.parse(await resultOf(t))).toEqual([
      'string',
      false,
      [{ role: 'user', content: [{ type: 'text', text: 'Go' }] }],
    ]);
  });

  test('sends an image from toModelOutput as an image, after all the results', async () => {
    const image = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: 'iVBORw==' } };
    const shot = aiTool({
      inputSchema: z.object({}),
      execute: () => 'raw',
      toModelOutput: () => ({ type: 'content', value: [{ type: 'text', text: 'A screenshot' }, image] }),
    });
    const { agent, mock } = await agentWith([calls('shot', 't'), 'ok'], { tools: { shot, t: spyTool() } });
    await agent.call('Go');
    expect(mock.requests[1].messages.slice(2)).toMatchObject([
      { role: 'tool', content: 'A screenshot' },
      { role: 'tool', content: 'done' },
      { role: 'assistant', content: '(no reply yet)' },
      { role: 'user', content: [{ type: 'text' }, { image_url: { url: 'data:image/png;base64,iVBORw==' } }] },
    ]);
  });
});

describe.each(Object.entries(ADAPTERS))('arguments on the wire, through %s', (_name, adapter) => {
  test.each(['length', 'tool_calls'])(
    'W9: a cut-off call never runs, with the finish reason %s',
    async (finishReason) => {
      const t = spyTool();
      const toolCalls = [{ name: 't', arguments: '{"path":"a","content":"hel' }];
      const { agent, mock } = await agentWith([{ toolCalls, finishReason }, 'ok'], { adapter, tools: { t } });
      await agent.call('Go');
      expect([t.inputs, resultsIn(mock.requests[1])]).toEqual([[], [expect.stringContaining('cut off')]]);
    },
  );

  test('W9: nor does a call that the output limit cut before its first argument', async () => {
    const t = spyTool();
    const toolCalls = [
      { name: 't', input: { whole: true } },
      { name: 't', arguments: '' },
    ];
    const { agent } = await agentWith([{ toolCalls, finishReason: 'length' }, 'ok'], { adapter, tools: { t } });
    await agent.call('Go');
    expect(t.inputs).toEqual([{ whole: true }]);
  });

  test('W8: empty arguments run as {} and go back as "{}"', async () => {
    const t = spyTool();
    const { agent, mock } = await agentWith([{ toolCalls: [{ name: 't', arguments: '' }] }, 'ok'], {
      adapter,
      tools: { t },
    });
    await agent.call('Go');
    expect([t.inputs, mock.requests[1].messages[1].tool_calls[0].function.arguments]).toEqual([[{}], '{}']);
  });

  test('W7: a call id that the provider repeats loses no result', async () => {
    const call = (n) => ({ name: 't', id: 'call_0', input: { n } });
    const script = [{ toolCalls: [call(1)] }, { toolCalls: [call(2)] }, { toolCalls: [call(3), call(4)] }, 'ok'];
    const { agent, mock } = await agentWith(script, { adapter, tools: { t: spyTool(({ n }) => n) } });
    const ended = (await collect(agent.stream('Go'))).filter(({ type }) => type === 'tool.end');

    expect(resultsIn(mock.requests[3])).toEqual(['1', '2', '3', '4']);
    expect(new Set(ended.map(({ callId }) => callId)).size).toBe(4);
    expect(new Set(mock.requests[3].messages.flatMap(({ tool_call_id }) => tool_call_id ?? [])).size).toBe(4);
  });

  test('W17: an empty result, a call with no text and a reply with none put no empty string on the wire', async () => {
    const { agent, mock } = await agentWith([calls('t'), { text: '', finishReason: 'content_filter' }, 'ok'], {
      adapter,
      tools: { t: spyTool(() => '') },
    });
    await agent.call('Go', { conversationId: 'c' });
    await agent.call('Hello?', { conversationId: 'c' });
    expect(mock.requests[2].messages.map(({ content }) => content)).toEqual([
      'Go',
      null,
      '(no output)',
      '(no reply)',
      'Hello?',
    ]);
  });
});
