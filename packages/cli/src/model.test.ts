import { createServer } from 'node:http';
import { ReactAgent } from 'agentx-ts';
import { beforeEach, expect, test, vi } from 'vitest';
import { listen } from '#support';
import { PROVIDER_NAMES } from './flags.js';
import { findModel } from './model.js';

const LOCAL = 'http://127.0.0.1:9/v1';

beforeEach(() => {
  for (const name of PROVIDER_NAMES) {
    for (const suffix of ['API_KEY', 'BASE_URL', 'MODEL']) vi.stubEnv(`${name.toUpperCase()}_${suffix}`, '');
  }
});

function modelIn(environment, flags = {}) {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  return findModel(flags);
}

test.each([
  [{ ANTHROPIC_API_KEY: 'a' }, {}, 'api.anthropic.com/messages claude-sonnet-5-5'],
  [{ ANTHROPIC_API_KEY: 'a', ANTHROPIC_BASE_URL: LOCAL, ANTHROPIC_MODEL: 'm' }, {}, '127.0.0.1/messages m'],
  [
    { ANTHROPIC_API_KEY: 'a', OPENAI_API_KEY: 'o' },
    { provider: 'anthropic' },
    'api.anthropic.com/messages claude-sonnet-5-5',
  ],
  [{ ANTHROPIC_API_KEY: 'a', OPENAI_API_KEY: 'o' }, {}, 'api.openai.com/responses gpt-6-luna'],
  [{ ANTHROPIC_API_KEY: 'a', OLLAMA_BASE_URL: LOCAL, OLLAMA_MODEL: 'm' }, {}, '127.0.0.1 m'],
  [{ ANTHROPIC_API_KEY: 'a' }, { apiKey: 'sk-proj-1' }, 'api.openai.com/responses gpt-6-luna'],
  [{}, { apiKey: 'sk-ant-1' }, 'api.anthropic.com/messages claude-sonnet-5-5'],
  [{ ANTHROPIC_BASE_URL: LOCAL }, {}, undefined],
  [
    { OPENAI_API_KEY: 'o', OPENAI_BASE_URL: 'https://eu.api.openai.com/v1' },
    {},
    'eu.api.openai.com/responses gpt-6-luna',
  ],
  [{ OPENAI_API_KEY: 'o' }, { wire: 'chat' }, 'api.openai.com gpt-4.1-mini'],
  [{ OPENAI_BASE_URL: LOCAL }, {}, '127.0.0.1 gpt-4.1-mini'],
  [{ ANTHROPIC_API_KEY: 'a' }, { baseUrl: LOCAL, model: 'm' }, '127.0.0.1 m'],
  [{}, { baseUrl: LOCAL, model: 'm', wire: 'responses' }, '127.0.0.1/responses m'],
])('the environment %j with the flags %j gives %s', (environment, flags, expected) => {
  const model = modelIn(environment, flags);
  expect(model && `${model.provider} ${model.modelId}`).toBe(expected);
});

test.each(['ANTHROPIC_API_KEY', 'OPENAI_API_KEY'])(
  'the default model for %s has a price in the catalogue',
  async (name) => {
    const stream = async (_request, emit) => {
      emit({ type: 'text', text: 'Hi' });
      emit({ type: 'finish', reason: 'stop' });
    };
    const { usage } = await new ReactAgent({ model: { ...modelIn({ [name]: 'key' }), stream } }).call('Hi');
    expect(usage.cost).toBeGreaterThan(0);
  },
);

test('a server gets only the key that is meant for it', async () => {
  const keys = [];
  const server = createServer(({ method, headers }, response) => {
    if (method === 'POST') keys.push(headers.authorization ?? headers['x-api-key']);
    response.writeHead(401).end();
  });
  const baseUrl = `http://127.0.0.1:${await listen(server)}/v1`;
  const environment = { OPENAI_API_KEY: 'o', ANTHROPIC_API_KEY: 'a', OPENAI_BASE_URL: baseUrl };
  for (const flags of [
    {},
    { wire: 'responses' },
    { provider: 'anthropic' },
    { provider: 'openai', wire: 'responses' },
  ]) {
    const model = modelIn(environment, { baseUrl, model: 'm', contextWindow: 100_000, ...flags });
    await expect(new ReactAgent({ model }).call('Hi')).rejects.toMatchObject({ code: 'MODEL_AUTH' });
  }
  expect(keys).toEqual([undefined, undefined, 'a', 'Bearer o']);
});

test('a wire for another provider, and OpenAI by --base-url with no key named for it, are bad usage', () => {
  expect(() => modelIn({ ANTHROPIC_API_KEY: 'a' }, { wire: 'chat' })).toThrow('the provider here is anthropic');
  expect(() => modelIn({ OPENAI_API_KEY: 'o' }, { baseUrl: 'https://api.openai.com/v1' })).toThrow('--provider openai');
});
