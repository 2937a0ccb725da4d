import { createOpenAI } from '@ai-sdk/openai';
import { ReactAgent } from 'agentx-ts';
import { simulateReadableStream } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect, onTestFinished, test } from 'vitest';
import { agentWith, spyTool, startHttp } from '#support';

function olderModel() {
  const chunks = [
    { type: 'text-start', id: '0' },
    { type: 'text-delta', id: '0', delta: 'Hello' },
    { type: 'text-end', id: '0' },
    {
      type: 'finish',
      finishReason: { unified: 'stop' },
      usage: { inputTokens: { total: 3 }, outputTokens: { total: 1 } },
    },
  ];
  return new MockLanguageModelV3({ doStream: async () => ({ stream: simulateReadableStream({ chunks }) }) });
}

test('W18: a model that calls /responses on a server without it gets an error that names the URL', async () => {
  const { agent, mock } = await agentWith([], {
    adapter: (baseURL) => createOpenAI({ baseURL, apiKey: 'key' })('mock'),
  });
  await expect(agent.call('Hi')).rejects.toThrow(`${mock.baseURL}/responses answered 404`);
});

test('a model of an older specification works', async () => {
  expect(await new ReactAgent({ model: olderModel() }).call('Hi')).toMatchObject({
    text: 'Hello',
    usage: { totalTokens: 4 },
  });
});

test("an id is resolved by the SDK's default provider", async () => {
  globalThis.AI_SDK_DEFAULT_PROVIDER = { languageModel: (id) => id === 'vendor/model' && olderModel() };
  onTestFinished(() => {
    globalThis.AI_SDK_DEFAULT_PROVIDER = undefined;
  });
  expect((await new ReactAgent({ model: 'vendor/model' }).call('Hi')).text).toBe('Hello');
});

test("a tool round on the Responses API sends OpenAI's encrypted reasoning back", async () => {
  const thought = { type: 'reasoning', id: 'rs_1', encrypted_content: 'sealed', summary: [] };
  const call = {
    type: 'function_call',
    id: 'fc_1',
    call_id: 'call_1',
    name: 't',
    arguments: '{"n":1}',
    status: 'completed',
  };
  const message = { type: 'message', id: 'msg_1' };
  const item = (stage, each, output_index) => ({ type: `response.output_item.${stage}`, output_index, item: each });
  const server = await startHttp((_request, index) => [
    { type: 'response.created', response: { id: 'resp', created_at: 1, model: 'gpt-5' } },
    ...(index === 0
      ? [thought, call].flatMap((each, place) => [item('added', each, place), item('done', each, place)])
      : [
          item('added', message, 0),
          { type: 'response.output_text.delta', item_id: 'msg_1', delta: 'Done.' },
          item('done', message, 0),
        ]),
    { type: 'response.completed', response: { usage: { input_tokens: 5, output_tokens: 2 } } },
  ]);
  const model = createOpenAI({ baseURL: server.url, apiKey: 'key' })('gpt-5');
  const agent = new ReactAgent({
    model,
    tools: { t: spyTool() },
    retry: false,
    providerOptions: { openai: { store: false } },
  });

  expect((await agent.call('Go')).text).toBe('Done.');
  expect(server.requests[1].input.slice(1)).toMatchObject([
    { type: 'reasoning', encrypted_content: 'sealed' },
    { type: 'function_call', call_id: 'call_1', arguments: '{"n":1}' },
    { type: 'function_call_output', call_id: 'call_1', output: 'done' },
  ]);
});

test('a Responses model is not left to keep the conversation, and a call that the provider ran is not run again', async () => {
  const search = spyTool();
  const given = [];
  const parts = [
    { type: 'tool-call', toolCallId: '1', toolName: 'search', input: '{}', providerExecuted: true },
    { type: 'text-delta', id: 't', delta: 'Found.' },
    { type: 'finish', finishReason: { unified: 'stop' }, usage: { inputTokens: {}, outputTokens: {} } },
  ];
  const doStream = async ({ providerOptions }) => given.push(providerOptions) && { stream: ReadableStream.from(parts) };
  const model = { specificationVersion: 'v4', provider: 'openai.responses', modelId: 'm', doStream };
  const agent = new ReactAgent({ model, tools: { search } });
  expect(await agent.call('Hi')).toMatchObject({ text: 'Found.' });
  await agent.call('Hi', { providerOptions: { openai: { store: true } } });
  expect([search.inputs, given]).toEqual([[], [{ openai: { store: false } }, { openai: { store: true } }]]);
});

test("Claude's stale thinking is left out of a chat model's prompt, however many placeholders come before it", async () => {
  const prompts = [];
  const signed = { openrouter: { reasoning_details: [{ format: 'anthropic-claude-v1', signature: 'S' }] } };
  const parts = [
    { type: 'reasoning-delta', id: 'r', delta: 'Hm.', providerMetadata: signed },
    { type: 'text-delta', id: 't', delta: 'Yes.' },
    { type: 'finish', finishReason: { unified: 'stop' }, usage: { inputTokens: {}, outputTokens: {} } },
  ];
  const doStream = async ({ prompt }) => prompts.push(prompt) && { stream: ReadableStream.from(parts) };
  const model = { specificationVersion: 'v4', provider: 'openrouter.chat', modelId: 'anthropic/claude', doStream };
  const note = { role: 'user', content: 'A note' };
  const beforeReasoning = ({ messages }) => ({ messages: [note, note, note, ...messages] });
  const agent = new ReactAgent({ model, hooks: { beforeReasoning } });
  for (const text of ['One', 'Two']) await agent.call(text, { conversationId: 'c' });
  expect(JSON.stringify(prompts[1])).toMatch(/^(?!.*signature).*Yes\./);
});
