import { anthropic, openai, providerTool, ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { agentOn, calls, messageItem, spyTool, WIRES } from '#support';

const output = z.object({ city: z.string() });

describe.each([
  ['messages', 'refusal'],
  ['responses', 'content_filter'],
])('a refused reply on the %s wire', (wire, stopReason) => {
  test('runs none of its calls, and the conversation goes on afterwards', async () => {
    const pay = spyTool();
    const { agent } = await agentOn(WIRES[wire], [{ ...calls('pay'), stopReason }, 'Hello.'], { tools: { pay } });
    const { conversationId, ...result } = await agent.call('Pay');
    expect([result.stopReason, pay.inputs]).toEqual(['content_filter', []]);
    expect((await agent.call('Hi', { conversationId })).text).toBe('Hello.');
  });

  test('is not asked for again when a structured answer was wanted', async () => {
    const { agent, mock } = await agentOn(WIRES[wire], () => ({ text: 'I cannot help.', stopReason }));
    await expect(agent.call('Where?', { output })).rejects.toThrow(/refused to answer.*I cannot help/);
    expect(mock.requests).toHaveLength(1);
  });
});

test('the answer has all of a turn that the provider paused', async () => {
  const halves = [{ text: '{"city":', stopReason: 'pause_turn' }, '"Lisbon"}'];
  const { agent } = await agentOn(WIRES.messages, halves);
  expect(await agent.call('Where?', { output })).toMatchObject({
    text: '{"city":"Lisbon"}',
    output: { city: 'Lisbon' },
  });
});

test('a structured answer is read from the final answer, and not from the commentary before it', async () => {
  const items = [
    messageItem('{"city":"Perhaps Porto"}', { phase: 'commentary' }),
    messageItem('{"city":"Lisbon"}', { phase: 'final_answer' }),
  ];
  const { agent } = await agentOn(WIRES.responses, [{ items }]);
  expect((await agent.call('Where?', { output })).output).toEqual({ city: 'Lisbon' });
});

test.each([{ cost: 0.01 }, { tokens: 100 }])(
  'an attempt that uses up the limit %j is not tried again',
  async (limits) => {
    const empty = { text: '', usage: { inputTokens: 100_000, outputTokens: 1 } };
    const model = scriptedModel(() => empty, { price: { input: 3, output: 15 } });
    await expect(new ReactAgent({ model, limits }).call('Go')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(model.requests).toHaveLength(1);
  },
);

const at = { baseURL: 'http://127.0.0.1:1/v1', model: 'any' };

test.each([
  [() => anthropic({ ...at, thinking: { type: 'enabled', budgetTokens: 2000 } }), /Did you mean "budget_tokens"/],
  [() => anthropic({ ...at, thinking: true }), /thinking.type must be one of/],
  [() => anthropic({ ...at, effort: 'huge' }), /effort must be one of/],
  [() => openai({ ...at, reasoning: 'low' }), /reasoning must be such as/],
  [() => openai({ ...at, reasoning: { efort: 'low' } }), /Did you mean "effort"/],
  [() => providerTool({ anthropic: {} }), /takes a definition/],
])('a wrong option is refused at once: %#', (make, message) => {
  expect(make).toThrow(message);
});

test.each([
  [404, /use openaiCompatible/],
  [401, /No key was sent/],
])('a %i from a server of your own says what to do', async (status, advice) => {
  const { agent } = await agentOn(WIRES.responses, [{ status, body: {} }], { client: { apiKey: undefined } });
  await expect(agent.call('Hi')).rejects.toThrow(advice);
});

test('a key that was copied with an ellipsis is named as the fault', async () => {
  const { agent } = await agentOn(WIRES.messages, [], { client: { apiKey: 'sk-ant-…' } });
  await expect(agent.call('Hi')).rejects.toMatchObject({
    code: 'MODEL_AUTH',
    message: expect.stringContaining('Copy it again'),
  });
});
