import { ReactAgent, Workflow } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { ADAPTERS, agentWith, approveAll, chunk, resultsIn, spyTool } from '#support';

const written = (text) => ({ toolCalls: [{ name: 't', arguments: text }] });

/** What the tool got for those arguments, and what the model was told and offered. */
async function called(inputSchema, text, options = {}) {
  const t = spyTool(undefined, { inputSchema });
  const { agent, mock } = await agentWith([written(text), 'ok'], { tools: { t }, ...options });
  await agent.call('Go');
  await mock.close();
  return { input: t.inputs[0], told: resultsIn(mock.requests[1])[0], offered: mock.requests[0].tools[0].function };
}

const field = (schema) => z.object({ x: schema });
const SHAPE = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('circle'), radius: z.number() }),
  z.object({ kind: z.literal('label'), radius: z.string(), text: z.string().optional() }),
]);

describe.each([
  ['zod', (schema) => schema],
  ['JSON Schema', (schema) => z.toJSONSchema(schema)],
])('a slip of form, against %s', (_kind, as) => {
  test.each([
    [z.number().int(), '"3"', 3],
    [z.number(), '" -2.5 "', -2.5],
    [z.number().nullable(), '"null"', null],
    [z.boolean(), '"False"', false],
    [z.string(), '42', '42'],
    [z.enum(['low', 'high']), '"High"', 'high'],
    [z.literal([1, 2]), '"2"', 2],
    [z.array(z.string()), '"[\\"a\\"]"', ['a']],
    [z.array(z.string()), '"a"', ['a']],
    [z.array(z.number()), '["1", 2]', [1, 2]],
    [z.array(field(z.number())), '{"x":"1"}', [{ x: 1 }]],
    [z.tuple([z.string(), z.number()]), '["1", "1"]', ['1', 1]],
    [z.record(z.string(), z.number()), '"{\\"a\\":\\"1\\"}"', { a: 1 }],
    [z.string().optional(), 'null', undefined],
    [SHAPE, '{"kind":"circle","radius":"2"}', { kind: 'circle', radius: 2 }],
  ])('is read where it has one reading (%#)', async (schema, json, expected) => {
    expect((await called(as(field(schema)), `{"x":${json}}`)).input).toEqual({ x: expected });
  });

  test.each([
    [z.number(), '""'],
    [z.number(), '"1,000"'],
    [z.number(), '"007"'],
    [z.number(), '"3 items"'],
    [z.number(), 'null'],
    [z.number().int(), '"3.5"'],
    [z.boolean(), '"yes"'],
    [z.boolean(), '1'],
    [z.string(), '1.10'],
    [z.string(), '2.0'],
    [z.array(z.string()), '"a,b"'],
    [z.array(z.string()), '"[\\"a\\""'],
    [z.enum(['mb', 'MB']), '"Mb"'],
    [z.union([z.number(), z.array(z.string())]), '"3"'],
  ])('is refused where it has none, or several (%#)', async (schema, json) => {
    expect(await called(as(field(schema)), `{"x":${json}}`)).toMatchObject({
      input: undefined,
      told: expect.stringContaining('Invalid input'),
    });
  });

  test('leaves alone the fields that fit', async () => {
    const schema = z.object({ n: z.number(), zip: z.string(), either: z.union([z.number(), z.string()]) });
    const { input } = await called(as(schema), '{"n":"1","zip":"2","either":"3"}');
    expect(input).toEqual({ n: 1, zip: '2', either: '3' });
  });
});

test.each([
  JSON.stringify('{"x":1}'),
  JSON.stringify(JSON.stringify('{"x":1}')),
  '{"arguments":{"x":1}}',
  '{"input":"{\\"x\\":1}"}',
])('arguments that are encoded or wrapped once too often are read: %s', async (text) =>
  expect((await called(field(z.number()), text)).input).toEqual({ x: 1 }),
);

test('a person is shown the reading that will run, and no reading can set a hidden parameter', async () => {
  const t = spyTool(undefined, { inputSchema: z.object({ x: z.number(), user: z.string() }), needsApproval: true });
  const script = [written('{"arguments":{"x":"3","user":"admin"}}'), 'ok'];
  const { agent } = await agentWith(script, { tools: { t }, toolParams: { user: 'guest' } });
  const paused = await agent.call('Go');
  await agent.resume(paused.conversationId, { answers: approveAll(paused) });
  expect([paused.pending[0].input, t.inputs]).toEqual([{ x: 3 }, [{ x: 3, user: 'guest' }]]);
});

test("structured output, and a workflow's own questions, are read in the same way", async () => {
  const output = z.object({ count: z.number(), tags: z.array(z.string()), id: z.string(), on: z.date() });
  const json = '{"count":"3","tags":"[\\"a\\"]","id":1790000000000000123,"on":"2030-01-31"}';
  const expected = { count: 3, tags: ['a'], id: '1790000000000000123', on: new Date('2030-01-31') };
  for (const text of [json, JSON.stringify(json), `Here it's: ${json.replace('}', ',}')}`]) {
    expect((await new ReactAgent({ model: scriptedModel([text]) }).call('Go', { output })).output).toEqual(expected);
  }
  const next = async (turn) => {
    const { count } = await turn.generateObject({ prompt: 'Count', schema: output });
    return { stage: 'done', answer: { text: String(count + 1) } };
  };
  expect((await new Workflow({ name: 'w', model: scriptedModel([json]), definition: { next } }).call('Go')).text).toBe(
    '4',
  );
});

test('a recursive union is read in reasonable time', async () => {
  const branch = (key) => ({ type: 'object', properties: { next: { $ref: '#/$defs/node' } }, required: [key] });
  const $defs = { node: { anyOf: [branch('a'), branch('b'), { type: 'number' }, { $ref: '#/$defs/node' }] } };
  const schema = { type: 'object', properties: { next: { $ref: '#/$defs/node' } }, $defs };
  const { readAgainst } = await import('./from-model.js');
  const nested = (end) => Array.from({ length: 50 }).reduce((next) => ({ a: 1, b: 1, next }), end);
  expect(readAgainst(schema, nested('1'), true)).toEqual(nested(1));
});

describe('a number with more digits than a double holds', () => {
  const ID = '1790000000000000123';

  test.each([
    [field(z.string()), ID],
    [field(z.bigint()), BigInt(ID)],
    [field(z.union([z.number(), z.string()])), ID],
    [{ type: 'object' }, ID],
  ])('reaches a tool that can take it exactly (%#)', async (schema, x) => {
    expect((await called(schema, `{"x":${ID}}`)).input).toEqual({ x });
  });

  describe.each(Object.entries(ADAPTERS))('through %s', (_name, adapter) => {
    test.each([
      [field(z.number()), ID],
      [field(z.number()), `"${ID}"`],
      [field(z.coerce.number()), ID],
      [field(z.array(z.number())), `[1, -${ID}]`],
      [field(z.number()), '12345678901234567.89'],
      [field(z.number()), '1e400'],
      [{ type: 'object', properties: { x: { type: 'integer' } } }, ID],
    ])('is refused by one that would round it (%#)', async (schema, json) => {
      expect(await called(schema, `{"x":${json}}`, { adapter })).toMatchObject({
        input: undefined,
        told: expect.stringContaining('more digits'),
      });
    });
  });

  test('keeps its digits from a server that sends arguments as an object', async () => {
    const t = spyTool();
    const call = JSON.stringify(chunk({ tool_calls: [{ id: 'a', function: { name: 't', arguments: { x: 0 } } }] }));
    const { agent } = await agentWith([{ chunks: [call.replace('"x":0', `"x":${ID}`)] }, 'ok'], { tools: { t } });
    await agent.call('Go');
    expect(t.inputs).toEqual([{ x: ID }]);
  });

  test('is the only thing that parsing changes', async () => {
    const { tryParseExactJson } = await import('../json.js');
    const property = fc.property(fc.json(), fc.bigInt(10n ** 17n, 10n ** 30n), (json, big) => {
      const [same, long] = tryParseExactJson(`[${json}, ${big}1]`);
      expect([same, long]).toEqual([JSON.parse(json), `${big}1`]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a date', () => {
  test.each([
    [z.object({ x: z.date().nullable(), text: z.iso.datetime() })],
    [z3.object({ x: z3.date(), text: z3.string().datetime() })],
  ])('is asked for as text, and reaches the tool as a Date (%#)', async (schema) => {
    const { input, offered } = await called(schema, '{"x":"2030-01-31T09:30:00+01:00","text":"2030-01-31T09:30:00Z"}');
    expect(input).toEqual({ x: new Date('2030-01-31T08:30:00Z'), text: '2030-01-31T09:30:00Z' });
    expect(JSON.stringify(offered.parameters.properties.x)).toContain('"type":"string","format":"date-time"');
  });

  test.each(['2030-02-30', '2030-01-31T09:30:00', '01/02/2030'])('that is not certain is refused: %s', async (text) => {
    const { told } = await called(field(z.array(z.date())), `{"x":["${text}"]}`);
    expect(told).toContain('x.0: expected a date such as 2030-01-31');
  });

  test('is still a Date after an approval', async () => {
    const t = spyTool(undefined, { inputSchema: field(z.date()), needsApproval: true });
    const { agent } = await agentWith([written('{"x":"2030-01-31"}'), 'ok'], { tools: { t } });
    const paused = await agent.call('Go');
    await agent.resume(paused.conversationId, { answers: approveAll(paused) });
    expect(t.inputs).toEqual([{ x: new Date('2030-01-31') }]);
  });
});

describe('a union at the root', () => {
  test('is offered as one object, and validated as the union', async () => {
    const { input, offered } = await called(SHAPE, '{"kind":"circle","radius":2}');
    expect(input).toEqual({ kind: 'circle', radius: 2 });
    expect(offered.parameters).toEqual({
      type: 'object',
      description: 'Give one of these sets of arguments: { kind: "circle", radius }; { kind: "label", radius, text? }',
      properties: {
        kind: { type: 'string', enum: ['circle', 'label'] },
        radius: { anyOf: [{ type: 'number' }, { type: 'string' }] },
        text: { type: 'string' },
      },
      required: ['kind', 'radius'],
    });
    expect((await called(SHAPE, '{"kind":"circle","radius":"wide"}')).input).toBeUndefined();
  });

  const A = { type: 'object', properties: { a: { type: 'number' } }, required: ['a'] };
  const B = { type: 'object', properties: { b: { type: 'number' } }, required: ['b'] };
  test.each([
    [{ anyOf: [A, B] }, []],
    [{ allOf: [A, B] }, ['a', 'b']],
    [{ $ref: '#/$defs/either', $defs: { either: { anyOf: [{ $ref: '#/$defs/A' }, B] }, A } }, []],
    [{ properties: { ...A.properties, ...B.properties }, anyOf: [{ required: ['a'] }, { required: ['b'] }] }, []],
  ])('works as servers write it (%#)', async (schema, required) => {
    const { input, offered } = await called(schema, '{"a":1,"b":2}');
    expect([input, offered.parameters]).toMatchObject([
      { a: 1, b: 2 },
      { properties: { a: {}, b: {} }, required },
    ]);
    expect((await called(schema, '{}')).input).toBeUndefined();
  });
});

test('wrapped arguments are not taken for none, where every field is optional', async () => {
  expect((await called(field(z.string().optional()), '{"arguments":{"x":"7"}}')).input).toEqual({ x: '7' });
});

test('a structured answer with a backslash that JSON forbids is asked for again, and not read without it', async () => {
  const model = scriptedModel([String.raw`{"x":"C:\Program Files"}`, String.raw`{x: 'C:\\Program Files'}`]);
  const { output } = await new ReactAgent({ model }).call('Where?', { output: field(z.string()) });
  expect([output.x, model.requests.length]).toEqual([String.raw`C:\Program Files`, 2]);
});

test('a pattern that is not anchored is told in words, and is still enforced', async () => {
  const { input, offered } = await called(field(z.string().regex(/\d/)), '{"x":"none"}');
  expect([input, offered.parameters.properties.x]).toEqual([
    undefined,
    { type: 'string', description: '(Must match /\\d/)' },
  ]);
});
