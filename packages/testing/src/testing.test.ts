import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReactAgent } from 'agentx-ts';
import { recordModel, replayModel, scriptedModel, startMockServer } from 'agentx-ts/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ADAPTERS, calls, spyTool, strictMock, tempFolder } from '#support';

const user = { role: 'user', content: 'Hi' };
const call = (text = '{}', name = 't') => ({
  role: 'assistant',
  content: null,
  tool_calls: [{ id: 'a', function: { name, arguments: text } }],
});
const result = { role: 'tool', tool_call_id: 'a', content: 'done' };
const offering = (parameters, name = 't') => ({
  messages: [user],
  tools: [{ type: 'function', function: { name, parameters } }],
});

async function poster(script, options?) {
  const mock = await startMockServer(script, options);
  onTestFinished(() => mock.close());
  return async (body) => {
    const response = await fetch(`${mock.baseURL}/chat/completions`, { method: 'POST', body: JSON.stringify(body) });
    return [response.status, await response.text()];
  };
}

describe('the strict mock', () => {
  test.each([
    ['has no result', { messages: [user, call()] }],
    ['has no result', { messages: [user, call(), user, result] }],
    ['has no call', { messages: [user, result] }],
    ['has no call', { messages: [user, call(), result, result] }],
    ['not a JSON object', { messages: [user, call('{"a":'), result] }],
    ['not a JSON object', { messages: [user, call('"{}"'), result] }],
    ['not allowed', { messages: [user, call('{}', 'a.b'), result] }],
    ['not allowed', offering(undefined, 'x'.repeat(65))],
    ['no object at its root', offering({ type: 'string' })],
    ['without properties', offering({ type: 'object' })],
    ['without items', offering({ type: 'object', properties: { list: { type: 'array' } } })],
    ['not first', { messages: [user, { role: 'system', content: 'Late' }] }],
    ['no user message', { messages: [{ role: 'system', content: 'Alone' }] }],
    ['no user message', { messages: [{ role: 'user', content: '<tool_response>1</tool_response>' }] }],
    ['do not alternate', { messages: [user, user] }],
    ['do not alternate', { messages: [user, call(), result, user] }],
    ['do not alternate', { messages: [{ role: 'assistant', content: 'Hello' }, user] }],
    ['not anchored', offering({ type: 'object', properties: { a: { pattern: 'a' } } })],
    ['refers to its root', offering({ type: 'object', properties: { a: { $ref: '#' } } })],
    ['anyOf at its root', offering({ type: 'object', properties: {}, anyOf: [{ required: ['a'] }] })],
    [
      'single tool-calls',
      { messages: [user, { ...call(), tool_calls: [...call().tool_calls, ...call().tool_calls] }] },
    ],
    ['unpaired surrogate', { messages: [{ role: 'user', content: '\ud800' }] }],
    ['empty content', { messages: [user, call(), { ...result, content: '' }] }],
    ['must be passed back', { ...offering(), messages: [user, call(), result] }],
    ['maximum context length', { messages: [user], max_tokens: 995 }],
  ])('refuses a request for "%s" (%#)', async (problem, body) => {
    const post = await poster(['ok'], {
      contextWindow: 1000,
      requireReasoning: true,
      singleCalls: true,
      grammars: true,
    });
    expect(await post(body)).toEqual([400, expect.stringContaining(problem)]);
  });

  test('wants the reasoning and signatures that it issued back unchanged', async () => {
    const post = await poster([{ reasoning: 'R', toolCalls: [{ name: 't', signature: 'S' }] }, 'ok']);
    const statusWith = async (reasoning_content, thought_signature) => {
      const reply = { ...call(), reasoning_content };
      reply.tool_calls[0].extra_content = { google: { thought_signature } };
      return (await post({ messages: [user, reply, result] }))[0];
    };
    await post({ messages: [user] });
    expect([await statusWith('R ', 'S'), await statusWith('R'), await statusWith('R', 'S')]).toEqual([400, 400, 200]);
  });
});

test('a scripted model says when its script has run out', async () => {
  await expect(new ReactAgent({ model: scriptedModel([]) }).call('Hi')).rejects.toThrow(
    'has 0 replies, and request 1 came',
  );
});

test('a scripted model costs what its price says, also when it is recorded and replayed, and a bad price is refused', async () => {
  const file = join(tempFolder(), 'run.jsonl');
  const reply = { text: 'Hi', usage: { inputTokens: 1000, outputTokens: 100 } };
  const model = scriptedModel([reply], { modelId: 'mine', price: { input: 3, output: 15 } });
  const priced = { usage: { cost: 0.0045, byModel: { mine: { cost: 0.0045 } } } };
  expect(await new ReactAgent({ model: recordModel(model, file) }).call('Hi')).toMatchObject(priced);
  expect(await new ReactAgent({ model: replayModel(file), limits: { cost: 1 } }).call('Hi')).toMatchObject(priced);
  expect(() => scriptedModel([], { price: { input: 3 } })).toThrow('price.output');
});

describe('a recording', () => {
  async function recorded() {
    const file = join(tempFolder(), 'recordings', 'run.jsonl');
    const twins = {
      toolCalls: [
        { name: 't', id: 'same' },
        { name: 't', id: 'same' },
      ],
    };
    const mock = await strictMock([{ status: 503 }, { reasoning: 'Hmm', ...twins }, calls(['t', { id: 1 }]), 'Done']);
    const call = (model, message = 'Go') =>
      new ReactAgent({ model, tools: { t: spyTool() }, retry: { baseDelayMs: 0 } }).call(message);
    const { text, usage } = await call(recordModel(ADAPTERS.openaiCompatible(mock.baseURL), file));
    await mock.close();
    return { file, call, original: { text, usage } };
  }

  test('replays a run with no server, also after an editor has saved it with a BOM and CRLF', async () => {
    const { file, call, original } = await recorded();
    expect(await call(replayModel(file))).toMatchObject(original);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    expect(await call(replayModel(file))).toMatchObject(original);
  });

  test('refuses a request that it does not hold, and a file that is not one', async () => {
    const { file, call } = await recorded();
    await expect(call(replayModel(file), 'Something else')).rejects.toThrow('Record it again');
    expect(() => replayModel(`${file}.missing`)).toThrow('is not a recording');
  });
});
