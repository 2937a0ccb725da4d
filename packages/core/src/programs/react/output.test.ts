import { textOf } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ADAPTERS, agentWith, calls, collect, spyTool } from '#support';

const output = z.object({ city: z.string(), days: z.number().optional() });

describe.each(Object.entries(ADAPTERS))('structured output, through %s', (_name, adapter) => {
  test('is asked for natively, and leaves the stored message and later turns untouched', async () => {
    const { agent, mock } = await agentWith(['{"city":"Oslo"}', 'Cold.'], { adapter });
    const result = await agent.call('Where?', { output });
    await agent.call('Weather?', { conversationId: result.conversationId });

    expect(result.output).toEqual({ city: 'Oslo' });
    expect(mock.requests[0].response_format).toMatchObject({
      type: 'json_schema',
      json_schema: { schema: { required: ['city'] } },
    });
    expect(mock.requests[1].response_format).toBeUndefined();
    expect(mock.requests[1].messages[0].content).toBe('Where?');
    expect(textOf((await agent.history(result.conversationId))[0])).toBe('Where?');
  });

  test('is asked for again with the reason, in the same round, and the bad answer is not kept', async () => {
    const { agent, mock } = await agentWith([calls('t'), '{"city":[7]}', '{"city":"Oslo"}', 'ok'], {
      adapter,
      tools: { t: spyTool() },
    });
    const events = await collect(agent.stream('Where?', { output, conversationId: 'c' }));
    await agent.call('Thanks', { conversationId: 'c' });

    expect(events.at(-1).result.output).toEqual({ city: 'Oslo' });
    expect(events.filter(({ type }) => type === 'retry')).toMatchObject([
      { round: 2, error: { code: 'OUTPUT_INVALID' } },
    ]);
    expect(mock.requests[2].messages.at(-1).content).toMatch(/city: .*string/);
    expect(JSON.stringify([mock.requests[3], await agent.history('c')])).not.toContain(':[7]}');
  });
});

test.each([
  '```json\n{"city":"Oslo"}\n```',
  'Here you are [1]:\n```\n{"city":"Oslo"}\n```\nEnjoy.',
  'Sure! {"city":"Oslo"} Anything else?',
  "{city: 'Oslo',}",
  '<think>{"city":"Bergen"}</think>{"city":"Oslo"}',
])('repairs %j without another request', async (text) => {
  const { agent } = await agentWith([text]);
  expect((await agent.call('Where?', { output })).output).toEqual({ city: 'Oslo' });
});

test.each([
  { text: '{"city":"Os' },
  { text: '{"city":"Oslo","near":{"city":"Bergen"},"days":1' },
  { text: '{"city":"Oslo"}', finishReason: 'length' },
  { text: 'I would rather not.' },
])('never passes off %j as an answer', async (reply) => {
  const { agent, mock } = await agentWith(() => reply);
  await expect(agent.call('Where?', { output })).rejects.toMatchObject({
    code: 'OUTPUT_INVALID',
    cause: { text: reply.text },
  });
  expect(mock.requests).toHaveLength(3);
});

test.each([
  [z.array(z.string()), 'I found no names [no access to the file].'],
  [z.array(z.number()), 'I cannot list them, see note [1].'],
  [z.object({ ids: z.array(z.number()) }), '{"ids":[1,2,3, ...]}'],
  [z.object({ n: z.number().nullable() }), '{"n": }'],
])('makes no data out of prose or gaps (%#)', async (schema, text) => {
  const { agent } = await agentWith(() => text);
  await expect(agent.call('Which?', { output: schema })).rejects.toMatchObject({ code: 'OUTPUT_INVALID' });
});

test('returns what the schema made of the answer', async () => {
  const { agent } = await agentWith(['{"at":"2020-01-01"}']);
  expect((await agent.call('When?', { output: z.object({ at: z.coerce.date() }) })).output.at).toEqual(
    new Date('2020-01-01'),
  );
});

test('takes a plain JSON Schema, and one whose root is a list', async () => {
  const { agent, mock } = await agentWith(['["a"]', '[1,2]']);
  expect((await agent.call('Which?', { output: { type: 'array', items: { type: 'number' } } })).output).toEqual([1, 2]);
  expect(mock.requests[0].response_format).toBeUndefined();
});

test('leaves out a response format that could keep the model from calling tools', async () => {
  const { agent, mock } = await agentWith(['{"city":"Oslo"}'], { tools: { t: spyTool() } });
  await agent.call('Where?', { output });
  expect(mock.requests[0].response_format).toBeUndefined();
  expect(mock.requests[0].messages[0].content).toContain('"required":["city"]');
});
