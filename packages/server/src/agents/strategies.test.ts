import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { anthropic, providerTool } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import { anthropicEvents, calls, listen, serving, spyTool } from '#support';

const RUNS = '/agents/shop/runs';

test('limits.cost in a config stops a run, and no request lifts it', async () => {
  const model = scriptedModel((_request, index) => ({
    ...calls(['look', { index }]),
    usage: { inputTokens: 1000, outputTokens: 0 },
  }));
  const { api } = await serving([], {
    models: { default: { ...model, price: { input: 10, output: 10 } } },
    tools: { look: spyTool() },
    config: { limits: { cost: 0.015 } },
  });
  const stopped = {
    error: { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('limits.cost') },
    usage: { cost: 0.02 },
  };
  expect(await api(RUNS, { message: 'Go', conversationId: 'c' })).toMatchObject(stopped);
  expect((await api(RUNS, { message: 'Go', limits: { cost: 9 } })).http).toBe(400);
  expect((await api('/conversations/c/resume', { limits: { cost: 9 } })).http).toBe(400);
  expect(await api('/conversations/c/resume', {})).toMatchObject(stopped);
  expect(model.requests.length).toBe(2);
});

test('limits.cost on a model with no price refuses the run, and says what to do', async () => {
  const { api, mock } = await serving([], { config: { limits: { cost: 1 } } });
  expect((await api(RUNS, { message: 'Go' })).error.message).toContain('Give the model a price');
  expect(mock.requests).toEqual([]);
});

test("a saved agent's toolChoice reaches the model", async () => {
  const { server, api, mock } = await serving([calls('look'), 'Done.'], { tools: { look: spyTool() } });
  const config = { tools: ['look'], toolChoice: { type: 'tool', toolName: 'look' } };
  await server.saveAgent({ id: 'shop', strategy: 'react', config });
  await api(RUNS, { message: 'Go' });
  expect(mock.requests[0].tool_choice).toEqual({ type: 'function', function: { name: 'look' } });
});

test.each([
  [{ limits: { cost: 0 } }, /limits\.cost.*dollars above 0/],
  [{ limits: { cost: '$5' } }, /limits\.cost.*dollars above 0/],
  [{ toolChoice: 'any' }, /toolChoice.*'auto', 'none', 'required' or/],
  [{ toolChoice: { type: 'tool', name: 'look' } }, /toolChoice.*type: 'tool', toolName/],
])('an agent with %j is not saved', async (config, reason) => {
  const { server } = await serving([]);
  await expect(server.saveAgent({ id: 'other', strategy: 'react', config })).rejects.toThrow(reason);
});

test("a config names Anthropic's model and its own search, whose key is kept out of the answer", async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'sk-ant-0123456789');
  const events = anthropicEvents([{ type: 'text', text: 'It is sk-ant-0123456789' }]);
  const bodies = [];
  const provider = createServer(async (request, response) => {
    bodies.push(await json(request));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
  });
  const baseURL = `http://127.0.0.1:${await listen(provider)}/v1`;
  const definition = { type: 'web_search_20250305', name: 'web_search' };
  const { api } = await serving([], {
    models: { claude: anthropic({ baseURL, model: 'claude-sonnet-4-5', apiKey: 'key' }) },
    tools: { web_search: providerTool({ anthropic: definition }) },
    config: { model: 'claude' },
  });
  expect([(await api(RUNS, { message: 'Go' })).text, bodies[0].tools]).toMatchObject([
    'It is [redacted]',
    [definition],
  ]);
});
