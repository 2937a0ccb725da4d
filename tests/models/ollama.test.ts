import { anthropic, generateText, ollama, openai, openaiCompatible, ReactAgent, textOf } from 'agentx-ts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { collect, MODELS, ofType, prose, spyTool } from '#support';
import { startOllama } from './servers.js';

const C = { conversationId: 'c' };
const CLIENTS = { ollama, anthropic, openai };
const TEXT = 'All done here, thank you.';

describe.skipIf(!MODELS)('on Ollama, at its defaults', { timeout: 180_000 }, () => {
  let server = null;
  beforeAll(async () => {
    server = await startOllama();
  }, 120_000);
  afterAll(() => server?.stop());
  const modelNamed = (model, options = {}) => ollama({ baseURL: server.baseURL, model, ...options });

  test.each(Object.entries(CLIENTS))('a tool round through %s ends in text', async (_name, client) => {
    // Ollama cannot be told which reply to give, so one model calls and the other answers.
    const [caller, talker] = ['caller', 'talker'].map((model) => client({ baseURL: server.baseURL, model }));
    const stream = (request, ...rest) => (request.messages.length === 1 ? caller : talker).stream(request, ...rest);
    const get_order = spyTool();
    const events = await collect(
      new ReactAgent({ model: { ...talker, stream }, tools: { get_order } }).stream('Where?'),
    );
    expect([events.at(-1).result.text, get_order.inputs, ofType(events, 'retry')]).toEqual([TEXT, [{ id: '42' }], []]);
  });

  test.each([
    ['the preset', () => modelNamed('talker'), 0],
    ['its URL alone', () => openaiCompatible({ baseURL: server.baseURL, model: 'talker:latest' }), 0],
    ['anthropic()', () => anthropic({ baseURL: server.baseURL, model: 'talker' }), 0],
    ['openai()', () => openai({ baseURL: server.baseURL, model: 'talker' }), 0],
    ['a window that is too large', () => modelNamed('talker', { contextWindow: 32_768 }), 1],
  ])('nothing is dropped from ten messages of 600 tokens, given %s', async (_how, newModel, retries) => {
    const agent = new ReactAgent({ model: newModel() });
    for (let turn = 0; turn < 10; turn++) await agent.call(prose(520, `Q${turn}`), C);

    const events = await collect(agent.watch('c'));
    expect([ofType(events, 'compaction').length > 0, ofType(events, 'retry').length]).toEqual([true, retries]);
    // Each of these words is a token at least, so a lower count would show that something was dropped.
    const traces = (await agent.listTraces('c')).items.filter(({ request, error }) => request && !error);
    const wordsIn = ({ messages }) => messages.map(textOf).join(' ').split(/\s+/).length;
    expect(traces.map(({ request, usage }) => usage.inputTokens >= wordsIn(request))).toEqual(Array(10).fill(true));
  });

  test('an earlier turn is not dropped for a message that is far longer than it seems', async () => {
    const agent = new ReactAgent({ model: modelNamed('talker') });
    await agent.call(prose(800), C);
    const rare = Array.from({ length: 1400 }, (_, n) => String.fromCharCode(0x3400 + n)).join('');
    const events = await collect(agent.stream(rare, C));
    expect([events.at(-1).result.text, ofType(events, 'compaction').length]).toEqual([TEXT, 1]);
  });

  const tooLong = [
    ['plainly', prose(5000)],
    ['by more than it seems', Array.from({ length: 3500 }, (_, n) => String.fromCharCode(0x3400 + n)).join('')],
  ];
  test.each(Object.keys(CLIENTS).flatMap((name) => tooLong.map((each) => [name, ...each])))(
    'through %s, a message that is too long %s is refused and not cut, and the next is answered',
    async (name, _how, text) => {
      const model = CLIENTS[name]({ baseURL: server.baseURL, model: 'talker' });
      const refused = { code: 'CONTEXT_OVERFLOW', message: expect.stringContaining('OLLAMA_CONTEXT_LENGTH') };
      await expect(generateText({ model, prompt: text })).rejects.toMatchObject(refused);
      const agent = new ReactAgent({ model });
      await expect(agent.call(text, C)).rejects.toMatchObject(refused);
      expect((await agent.call('Never mind', C)).text).toBe(TEXT);
    },
  );
});
