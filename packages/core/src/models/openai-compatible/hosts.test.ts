import { openaiCompatible } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, agentWith, chunk, newDatabase, spyTool } from '#support';
import { dialectAt } from './dialect.js';

const C = { conversationId: 'c' };
/** A client that takes the mock for that host. */
const asIfAt =
  (hostname, model, dialect = {}) =>
  (baseURL) =>
    openaiCompatible({ baseURL, model, dialect: { ...dialectAt(hostname), ...dialect } });

test.each([
  ['api.openai.com', 'max_completion_tokens'],
  ['eu.api.openai.com', 'max_completion_tokens'],
  ['shop.openai.azure.com', 'max_completion_tokens'],
  ['shop.services.ai.azure.com', 'max_completion_tokens'],
  ['shop.cognitiveservices.azure.com', 'max_completion_tokens'],
  ['westus.api.cognitive.microsoft.com', 'max_completion_tokens'],
  ['api.openai.com.example.test', 'max_tokens'],
])('%s is sent %s', async (hostname, field) => {
  const { agent, mock } = await agentWith(['Hi.'], { adapter: asIfAt(hostname, 'gpt-5'), maxOutputTokens: 99 });
  await agent.call('Go');
  expect(Object.keys(mock.requests[0]).filter((name) => name.startsWith('max_'))).toEqual([field]);
});

test.each([
  ['openaiCompatible', asIfAt('api.openai.com', 'gpt-5')],
  ['the AI SDK', ADAPTERS.aiSdk],
])("more than 128 tools for OpenAI's chat, through %s, fail with advice", async (_name, adapter) => {
  const tools = (length) => Object.fromEntries(Array.from({ length }, (_, n) => [`t${n}`, spyTool()]));
  const body = {
    error: {
      message:
        "Invalid 'tools': array too long. Expected an array with maximum length 128, but got an array with length 129 instead.",
      param: 'tools',
      code: 'array_above_max_length',
    },
  };
  const { another } = await agentWith((request) => (request.tools?.length > 128 ? { status: 400, body } : 'Hi.'), {
    adapter,
  });
  expect((await another({ tools: tools(128) }).call('Go')).text).toBe('Hi.');
  await expect(another({ tools: tools(129) }).call('Go')).rejects.toThrow('toolSearch');
});

test.each(Object.entries(ADAPTERS))('another server is sent more than 128 tools through %s', async (_name, adapter) => {
  const tools = Object.fromEntries(Array.from({ length: 129 }, (_, n) => [`t${n}`, spyTool()]));
  expect((await (await agentWith(['Hi.'], { adapter, tools })).agent.call('Go')).text).toBe('Hi.');
});

describe('Claude', () => {
  test.each([
    ['on OpenRouter', asIfAt('openrouter.ai', 'anthropic/claude-sonnet-4.5'), [0, 1, 3]],
    ['behind any gateway', asIfAt('gateway.test', 'claude-sonnet-4-5'), [0, 1, 3]],
    ['behind one that refuses them', asIfAt('gateway.test', 'claude-sonnet-4-5', { passesCacheMarks: false }), []],
    ['and no other model', asIfAt('openrouter.ai', 'openai/gpt-5'), []],
  ])('%s has the right cache marks', async (_where, adapter, places) => {
    const script = [{ toolCalls: [{ name: 't' }] }, 'Done.'];
    const { agent, mock } = await agentWith(script, { adapter, instructions: 'Help.', tools: { t: spyTool() } });
    await agent.call('Go');
    expect(
      mock.requests[1].messages.flatMap(({ content }, index) => (content?.at(-1).cache_control ? index : [])),
    ).toEqual(places);
  });

  test.each([
    ['anthropic/claude-sonnet-4.5', 'anthropic-claude-v1', [undefined, 'S1']],
    ['google/gemini-3-pro', 'google-gemini-v1', ['S0', 'S1']],
  ])('after new instructions, %s with the format %s is sent the signatures %j', async (model, format, signatures) => {
    const detail = (fields) =>
      chunk({ reasoning: fields.text, reasoning_details: [{ type: 'reasoning.text', index: 0, format, ...fields }] });
    const script = (_request, index) => ({
      chunks: [detail({ text: 'Hm.' }), detail({ signature: `S${index}` }), chunk({ content: 'Yes.' }, 'stop')],
    });
    const store = await (await newDatabase('sqlite')).open();
    const { agent, another, mock } = await agentWith(script, { adapter: asIfAt('gateway.test', model), store });
    await agent.call('One', C);
    for (const text of ['Two', 'Three']) await another({ instructions: 'Be brief.' }).call(text, C);
    const replies = mock.requests[2].messages.filter(({ role }) => role === 'assistant');
    expect(replies.map(({ reasoning_details }) => reasoning_details?.[0].signature)).toEqual(signatures);
  });
});
