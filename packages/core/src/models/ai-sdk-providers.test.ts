import { createServer } from 'node:http';
import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createGateway } from 'ai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  agentOn,
  bedrockEvents,
  bedrockMock,
  calls,
  collect,
  firstEnding,
  listen,
  ofType,
  spyTool,
  wireMock,
} from '#support';

vi.mock('node:dns/promises', () => ({
  lookup: async (name) => [{ address: name === 'inside.test' ? '127.0.0.1' : '203.0.114.1', family: 4 }],
}));

const C = { conversationId: 'c' };
const anyRequest = (path, eventsOf?) => (script) => wireMock({ path, problemsIn: () => [], eventsOf }, script);

const BEDROCK = {
  start: bedrockMock,
  connect: (baseURL, { model = 'us.anthropic.claude-sonnet-4-5-20250929-v1:0' } = {}) =>
    createAmazonBedrock({ baseURL, apiKey: 'key', region: 'us-east-1' })(model),
};
const google = (baseURL) => createGoogleGenerativeAI({ baseURL, apiKey: 'key' });
const GEMINI = {
  start: anyRequest(/:streamGenerateContent/, ({ text, parts = [{ text }], stopReason = 'STOP', ...candidate }) => [
    { candidates: [{ content: { role: 'model', parts }, finishReason: stopReason, ...candidate }] },
  ]),
  connect: (baseURL) => google(baseURL)('gemini-3-pro-preview'),
};

test.each([
  ['Bedrock', 'end_turn', 'stop'],
  ['Bedrock', 'max_tokens', 'length'],
  ['Bedrock', 'guardrail_intervened', 'content_filter'],
  ['Bedrock', 'model_context_window_exceeded', 'CONTEXT_OVERFLOW'],
  ['Bedrock', 'malformed_tool_use', 'MODEL_UNAVAILABLE'],
  ['Bedrock', 'malformed_model_output', 'MODEL_UNAVAILABLE'],
  ['Gemini', 'STOP', 'stop'],
  ['Gemini', 'SPII', 'content_filter'],
  ['Gemini', 'IMAGE_PROHIBITED_CONTENT', 'content_filter'],
  ['Gemini', 'MALFORMED_FUNCTION_CALL', 'MODEL_UNAVAILABLE'],
  ['Gemini', 'UNEXPECTED_TOOL_CALL', 'MODEL_UNAVAILABLE'],
  ['Gemini', 'OTHER', 'MODEL_UNAVAILABLE'],
])("%s's reason %s ends as %s", async (name, stopReason, ending) => {
  const { agent } = await agentOn(name === 'Gemini' ? GEMINI : BEDROCK, () => ({ text: 'Some', stopReason }), {
    retry: false,
  });
  expect(await firstEnding(agent)).toBe(ending);
});

describe('Bedrock', () => {
  test('is shown the results at the round limit, and accepts the message after it', async () => {
    const script = [
      { reasoning: 'a', ...calls(['t', { id: 7 }]) },
      calls('t'),
      { reasoning: 'b', text: 'Enough.' },
      'Next.',
    ];
    const { agent, mock } = await agentOn(BEDROCK, script, { tools: { t: spyTool(() => 'Shipped') }, maxRounds: 2 });
    expect(await agent.call('Go', C)).toMatchObject({ text: 'Enough.', reasoning: 'b' });
    expect(JSON.stringify(mock.requests[2].messages)).toMatch(/Go.*id\\":7.*Shipped/);
    expect((await agent.call('More', C)).text).toBe('Next.');
  });

  test('gets its thinking back in a conversation that has no tools', async () => {
    const { agent, mock } = await agentOn(BEDROCK, [{ reasoning: 'Hm.', text: 'A' }, 'B']);
    for (const text of ['One', 'Two']) await agent.call(text, C);
    expect(mock.requests[1].messages[1].content[0]).toMatchObject({
      reasoningContent: { reasoningText: { text: 'Hm.' } },
    });
  });

  test.each([
    ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', [true, true, false, true]],
    ['anthropic.claude-3-haiku-20240307-v1:0', [false, false, false, false]],
    ['meta.llama3-70b-instruct-v1:0', [false, false, false, false]],
  ])('has for %s the cache points %j', async (model, points) => {
    const options = { client: { model }, instructions: 'Help.', tools: { t: spyTool() } };
    const { agent, mock } = await agentOn(BEDROCK, [calls('t'), 'Done.'], options);
    await agent.call('Go');
    const { system, messages } = mock.requests[1];
    expect([system, ...messages.map(({ content }) => content)].map((blocks) => 'cachePoint' in blocks.at(-1))).toEqual(
      points,
    );
  });

  test('may be silent for longer than idleMs after its message has started', async () => {
    const events = bedrockEvents({ text: 'Hello.' }).toSpliced(1, 0, 250);
    const { agent } = await agentOn(BEDROCK, [{ events }], { retry: { idleMs: 100, maxAttempts: 1 } });
    expect((await agent.call('Hi')).text).toBe('Hello.');
  });

  test.each([
    ['throttlingException', 'Too many tokens, please wait.', 'MODEL_RATE_LIMITED'],
    ['modelStreamErrorException', 'It broke.', 'MODEL_UNAVAILABLE'],
    ['validationException', 'A field is wrong.', 'MODEL_REJECTED'],
    ['validationException', 'Input is too long for requested model.', 'CONTEXT_OVERFLOW'],
  ])('fails with a %s that says "%s" as %s', async (name, message, code) => {
    const { agent } = await agentOn(BEDROCK, () => ({ events: [{ [name]: { message } }] }), { retry: false });
    expect(await firstEnding(agent)).toBe(code);
  });
});

describe('an image by URL', () => {
  const asking = (url) => ['What is this?', { type: 'file', mediaType: 'image/png', data: new URL(url) }];

  /** Answers for every host under `.test`, and lets only the mocks on loopback be reached. */
  function fakeWeb(respond) {
    const [fetched, realFetch] = [[], fetch];
    const spy = vi
      .spyOn(globalThis, 'fetch')
      .mockImplementation(async (url, init) =>
        new URL(url).hostname === '127.0.0.1' ? realFetch(url, init) : fetched.push(String(url)) && respond(),
      );
    onTestFinished(() => spy.mockRestore());
    return fetched;
  }

  test('is fetched once for a provider that takes only bytes', async () => {
    const fetched = fakeWeb(() => new Response('PNG'));
    const { agent, mock } = await agentOn(BEDROCK, [calls('t'), 'A cat.'], { tools: { t: spyTool() } });
    await agent.call(asking('https://a.test/cat.png'));
    expect([fetched, mock.requests[1].messages[0].content[1].image.source]).toEqual([
      ['https://a.test/cat.png'],
      { bytes: btoa('PNG') },
    ]);
  });

  test('is left to a provider that takes its address', async () => {
    const fetched = fakeWeb(() => new Response('PNG'));
    const { agent, mock } = await agentOn(GEMINI, ['A cat.']);
    await agent.call(asking('https://a.test/cat.png'));
    expect([fetched, mock.requests[0].contents[0].parts[1].fileData.fileUri]).toEqual([[], 'https://a.test/cat.png']);
  });

  test.each([
    ['by its address', (port) => `http://127.0.0.1:${port}/`, 0],
    ['by a name', (port) => `http://inside.test:${port}/`, 0],
    ['by a redirect', () => 'http://a.test/', 1],
  ])('that leads to a private server %s is not fetched, and gives way to a note', async (_how, urlAt, hops) => {
    const reached = vi.fn((_request, response) => response.end('secret'));
    const port = await listen(createServer(reached));
    const fetched = fakeWeb(() => Response.redirect(`http://inside.test:${port}/`));
    const { agent } = await agentOn(BEDROCK, () => 'I cannot see it.');
    const events = await collect(agent.stream(asking(urlAt(port))));
    expect(ofType(events, 'warning')).toMatchObject([{ code: 'FILE_REFUSED' }]);
    expect([reached.mock.calls, new Set(fetched).size, events.at(-1).result.status]).toEqual([[], hops, 'completed']);
  });
});

describe('Gemini', () => {
  test("gives the sources of Google's search", async () => {
    const groundingMetadata = { groundingChunks: [{ web: { uri: 'https://a.test/', title: 'A' } }] };
    const tools = { search: google().tools.googleSearch({}) };
    const { agent, mock } = await agentOn(GEMINI, [{ text: 'Wet.', groundingMetadata }], { tools });
    expect((await agent.call('Rain?')).sources).toEqual([{ url: 'https://a.test/', title: 'A' }]);
    expect(mock.requests[0].tools).toEqual([{ googleSearch: {} }]);
  });

  test('gets the code that it ran back, with its result', async () => {
    const parts = [
      { executableCode: { language: 'PYTHON', code: '1+1' } },
      { codeExecutionResult: { outcome: 'OUTCOME_OK', output: '2' } },
      { text: 'Two.' },
    ];
    const { agent, mock } = await agentOn(GEMINI, [{ parts }, 'Bye.'], {
      tools: { code_execution: google().tools.codeExecution({}) },
    });
    for (const text of ['Add', 'Thanks']) await agent.call(text, C);
    expect(mock.requests[1].contents[1].parts).toMatchObject(parts);
  });

  test.each(['You exceeded your current quota.', 'Please try again in a while.'])(
    'has its wait read from the body, after "%s"',
    async (message) => {
      const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '34s' }];
      const body = { error: { code: 429, message, status: 'RESOURCE_EXHAUSTED', details } };
      const { agent } = await agentOn(GEMINI, [{ status: 429, body }], { retry: false });
      await expect(agent.call('Hi')).rejects.toMatchObject({ code: 'MODEL_RATE_LIMITED', retryAfterMs: 34_000 });
    },
  );
});

test("a gateway's wait is read from the cause of its error", async () => {
  const gateway = {
    start: anyRequest(/language-model/),
    connect: (baseURL) => createGateway({ baseURL, apiKey: 'key' })('a/b'),
  };
  const body = { error: { type: 'rate_limit_exceeded', message: 'Slow down' } };
  const { agent } = await agentOn(gateway, [{ status: 429, headers: { 'retry-after': '21' }, body }], { retry: false });
  await expect(agent.call('Hi')).rejects.toMatchObject({ code: 'MODEL_RATE_LIMITED', retryAfterMs: 21_000 });
});
