import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { anthropic, openai, providerTool, ReactAgent } from 'agentx-ts';
import { describe, expect, test, vi } from 'vitest';
import {
  ADAPTERS,
  agentOn,
  anthropicEvents,
  approveAll,
  blocksIn,
  CHAT_FINISH_REASONS,
  calls,
  chunk,
  collect,
  firstEnding,
  MESSAGES_STOP_REASONS,
  messageItem,
  newDatabase,
  ofType,
  RESPONSES_INCOMPLETE_REASONS,
  RESPONSES_STATUSES,
  responsesEvents,
  spyTool,
  WIRES,
} from '#support';

const C = { conversationId: 'c' };
const SOURCE = { url: 'https://a.test/', title: 'A' };
const claude = (baseURL) => createAnthropic({ baseURL, apiKey: 'key' });
const gpt = (baseURL) => createOpenAI({ baseURL, apiKey: 'key' });

const CHAT = {
  ...WIRES.chat,
  choices: ['required', { type: 'function', function: { name: 't' } }, 'none'],
  promptOf: ({ messages }) => messages,
  searched: {
    chunks: [
      chunk(
        {
          content: 'Wet.',
          annotations: [{ type: 'url_citation', url_citation: { ...SOURCE, start_index: 0, end_index: 4 } }],
        },
        'stop',
      ),
    ],
  },
  cutShort: { chunks: [chunk({ content: 'Hel' })], end: 'close' },
  reasons: CHAT_FINISH_REASONS,
  endingWith: (finishReason, reply) => ({ ...reply, finishReason }),
};
const MESSAGES = {
  ...WIRES.messages,
  choices: [{ type: 'any' }, { type: 'tool', name: 't' }, { type: 'none' }],
  promptOf: (request) => blocksIn(request).map(({ cache_control: _mark, ...block }) => block),
  searched: {
    blocks: [
      { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'rain' } },
      {
        type: 'web_search_tool_result',
        tool_use_id: 'srvtoolu_1',
        content: [{ type: 'web_search_result', ...SOURCE, encrypted_content: 'e' }],
      },
      { type: 'text', text: 'Wet.' },
    ],
  },
  cutShort: { events: anthropicEvents([{ type: 'text', text: 'Hel' }]).slice(0, -2) },
  reasons: MESSAGES_STOP_REASONS,
};
const RESPONSES = {
  ...WIRES.responses,
  choices: ['required', { type: 'function', name: 't' }, 'none'],
  promptOf: ({ input }) => input,
  searched: {
    items: [
      { type: 'web_search_call', id: 'ws_1', status: 'completed', action: { type: 'search', query: 'rain' } },
      messageItem('Wet.', { annotations: [{ type: 'url_citation', ...SOURCE, start_index: 0, end_index: 4 }] }),
    ],
  },
  cutShort: { events: responsesEvents([messageItem('Hel')]).slice(0, -1) },
  reasons: RESPONSES_INCOMPLETE_REASONS,
};

const search = providerTool({
  anthropic: { type: 'web_search_20250305', name: 'web_search' },
  openai: { type: 'web_search' },
  openaiCompatible: { type: 'web_search', function: { name: 'web_search' } },
});

describe.each([
  ['openaiCompatible()', { ...CHAT, search }],
  ['anthropic()', { ...MESSAGES, search }],
  ['openai()', { ...RESPONSES, search }],
  ["the AI SDK's chat", { ...CHAT, connect: ADAPTERS.aiSdk }],
  [
    "the AI SDK's Messages",
    { ...MESSAGES, connect: (url) => claude(url)('claude-sonnet-4-5'), search: claude().tools.webSearch_20250305() },
  ],
  ["the AI SDK's Responses", { ...RESPONSES, connect: (url) => gpt(url)('gpt-5'), search: gpt().tools.webSearch() }],
])('through %s', (_name, wire) => {
  const isAuto = (choice) => choice === undefined || (choice.type ?? choice) === 'auto';

  test.each([
    ['required', 0],
    [{ type: 'tool', toolName: 't' }, 1],
  ])('the toolChoice %j is forced in each run until a tool has been called', async (toolChoice, place) => {
    const { agent, mock } = await agentOn(wire, [calls('t'), 'A', calls('t'), 'B'], {
      tools: { t: spyTool() },
      toolChoice,
    });
    for (const text of ['One', 'Two']) await agent.call(text, C);
    const sent = mock.requests.map(({ tool_choice }) => (isAuto(tool_choice) ? 'auto' : tool_choice));
    expect(sent).toEqual([wire.choices[place], 'auto', wire.choices[place], 'auto']);
  });

  test('the toolChoice none runs no call, even if the model makes one', async () => {
    const t = spyTool();
    const { agent, mock } = await agentOn(wire, [calls('t'), 'A'], { tools: { t }, toolChoice: 'none' });
    await agent.call('Go');
    expect([mock.requests[0].tool_choice, t.inputs]).toEqual([wire.choices[2], []]);
  });

  test("arguments stream under the id that the call's tool.start has", async () => {
    const { agent } = await agentOn(wire, [calls(['t', { n: 1 }], ['t', { n: 2 }]), 'A'], { tools: { t: spyTool() } });
    const events = await collect(agent.stream('Go'));
    const written = ({ callId }) =>
      ofType(events, 'tool.delta').flatMap((delta) =>
        delta.callId === callId && delta.toolName === 't' ? delta.text : [],
      );
    expect(ofType(events, 'tool.start').map((start) => written(start).join(''))).toEqual(['{"n":1}', '{"n":2}']);
  });

  test('each prompt begins with the one before it', async () => {
    const script = [{ text: 'Looking.', ...calls('t', 't') }, calls('t'), 'A', 'B'];
    const { agent, mock } = await agentOn(wire, script, { instructions: 'Help.', tools: { t: spyTool() } });
    for (const text of ['One', 'Two']) await agent.call(text, C);
    const prompts = mock.requests.map(wire.promptOf);
    expect(prompts.map(({ length }) => prompts[3].slice(0, length))).toEqual(prompts);
  });

  test.runIf(wire.search)("the provider's own search gives sources, and is not run here", async () => {
    const { agent, mock } = await agentOn(wire, [wire.searched, 'Bye.'], { tools: { search: wire.search } });
    const events = await collect(agent.stream('Rain?', C));
    expect(events.at(-1).result).toMatchObject({ text: 'Wet.', sources: [SOURCE] });
    expect([ofType(events, 'tool.start'), ofType(events, 'warning')]).toEqual([[], []]);
    expect(mock.requests[0].tools).toMatchObject([{ type: expect.stringMatching(/^web_search/) }]);
    expect((await agent.call('Thanks', C)).sources).toBeUndefined();
  });

  test.runIf(wire.search)("approval of the provider's own tool is refused before any request", async () => {
    const { another, mock } = await agentOn(wire, []);
    for (const options of [
      { tools: { search: { ...wire.search, needsApproval: true } } },
      { tools: { search: wire.search }, needsApproval: ['search'] },
    ]) {
      await expect(async () => another(options).call('Rain?')).rejects.toThrow('cannot wait for approval');
    }
    expect(mock.requests).toEqual([]);
  });

  test("another provider's tool is left out with one warning, also when it is the toolChoice", async () => {
    const tools = {
      t: spyTool(),
      other: providerTool(
        wire.search === search ? { aiSdk: { id: 'a.b', args: {} } } : { openai: { type: 'web_search' } },
      ),
    };
    const toolChoice = { type: 'tool', toolName: 'other' };
    const { agent, mock } = await agentOn(wire, [calls('t'), 'A'], { tools, toolChoice });
    const events = await collect(agent.stream('Go'));
    expect(ofType(events, 'warning')).toMatchObject([
      { code: 'PROVIDER_WARNING', message: expect.stringContaining('other') },
    ]);
    expect([mock.requests[0].tools.length, isAuto(mock.requests[0].tool_choice)]).toEqual([1, true]);
  });

  test.skipIf(wire.connect === CHAT.connect)('a setting that is left out gives a warning', async () => {
    const { agent } = await agentOn(wire, ['A'], wire.choices === CHAT.choices ? { topK: 1 } : { seed: 1 });
    const warnings = ofType(await collect(agent.stream('Go')), 'warning');
    expect(warnings).toMatchObject([{ code: 'PROVIDER_WARNING', message: expect.stringMatching(/seed|topK/) }]);
  });

  test('the User-Agent names this library', async () => {
    let headers = null;
    const respond = (response) => {
      headers = response.req.headers;
      response.writeHead(401).end();
    };
    const { agent, mock } = await agentOn(wire, [
      { ...(wire.choices === CHAT.choices ? { respond } : { status: 401 }) },
    ]);
    await agent.call('Hi').catch(() => {});
    expect((headers ?? mock.headers[0])['user-agent']).toMatch(/^agentx-ts\/\d/);
  });

  test("OpenRouter's error has the provider's own reason", async () => {
    const metadata = { provider_name: 'Azure', raw: JSON.stringify({ error: { message: 'The real reason' } }) };
    const body = { error: { message: 'Provider returned error', code: 403, metadata } };
    const { agent } = await agentOn(wire, [{ status: 403, body }]);
    await expect(agent.call('Hi')).rejects.toThrow('Provider returned error (Azure: The real reason)');
  });

  test('a stream that ends early is asked for again', async () => {
    const { agent } = await agentOn(wire, [wire.cutShort, 'Hello.']);
    const events = await collect(agent.stream('Hi'));
    expect([ofType(events, 'retry')[0]?.error.code, events.at(-1).result.text]).toEqual(['MODEL_TRUNCATED', 'Hello.']);
  });

  test.each(Object.entries({ ...wire.reasons, never_heard_of: 'MODEL_UNAVAILABLE' }))(
    'the reason %s ends as %s',
    async (reason, ending) => {
      const reply = { text: 'Some', ...(ending === 'tool_calls' && calls('t')) };
      const script = () => wire.endingWith?.(reason, reply) ?? { ...reply, stopReason: reason };
      const { agent } = await agentOn(wire, script, { tools: { t: spyTool() }, retry: false, maxRounds: 1 });
      expect(await firstEnding(agent)).toBe(ending);
    },
  );
});

test.each(Object.entries(RESPONSES_STATUSES))('a whole response that is %s ends as %s', async (status, ending) => {
  const body = { object: 'response', status, output: [messageItem('Some')] };
  const { agent } = await agentOn(WIRES.responses, [{ status: 200, body }], { retry: false });
  expect(await firstEnding(agent)).toBe(ending);
});

describe.each([
  ['ANTHROPIC', anthropic, WIRES.messages, (headers) => headers['x-api-key']],
  ['OPENAI', openai, WIRES.responses, (headers) => headers.authorization?.replace('Bearer ', '')],
])('%s_API_KEY', (name, client, wire, keyIn) => {
  test('goes to the address in the environment, and to no other', async () => {
    const [usual, other] = [await wire.start(['A']), await wire.start(['B'])];
    for (const each of ['ANTHROPIC', 'OPENAI']) vi.stubEnv(`${each}_API_KEY`, `${each}-secret`);
    vi.stubEnv(`${name}_BASE_URL`, usual.baseURL.replace('/v1', ''));
    await new ReactAgent({ model: client({ model: 'm' }) }).call('Hi');
    await new ReactAgent({ model: client({ model: 'm', baseURL: other.baseURL }) }).call('Hi');
    expect(keyIn(usual.headers[0])).toBe(`${name}-secret`);
    expect(JSON.stringify(other.headers)).not.toContain('secret');
  });

  test('is asked for by name when it is missing', () => {
    for (const suffix of ['API_KEY', 'BASE_URL']) vi.stubEnv(`${name}_${suffix}`, '');
    expect(() => client({ model: 'm' })).toThrow(`set ${name}_API_KEY`);
  });
});

describe.each([
  ['chat', 'messages', 'responses'],
  ['messages', 'responses', 'chat'],
  ['responses', 'chat', 'messages'],
  ['chat', 'responses', 'messages'],
  ['messages', 'chat', 'responses'],
  ['responses', 'messages', 'chat'],
])('a run that moves from %s to %s to %s', (...names) => {
  // Each of these ids would be refused on another wire.
  const IDS = { chat: 'functions.t:0', messages: `toolu_${'a'.repeat(70)}`, responses: 'call_1' };
  const round = (name) => ({
    reasoning: `Thought on ${name}`,
    toolCalls: [{ name: 't', id: IDS[name], input: { name } }, { name: 't' }],
  });
  const timesIn = (request, text) => JSON.stringify(request).split(text).length - 1;

  test('by fallback shows each model every result, and only its own reasoning', async () => {
    const down = { status: 503, body: {} };
    const scripts = [
      [round(names[0]), down, 'Back.'],
      [round(names[1]), down],
      [round(names[2]), 'Done.'],
    ];
    const [first, ...others] = await Promise.all(names.map((name, index) => agentOn(WIRES[name], scripts[index])));
    const fallbackModels = others.map(({ model }) => model);
    const agent = first.another({ tools: { t: spyTool(() => 'result!') }, fallbackModels, retry: { maxAttempts: 1 } });
    expect([(await agent.call('Go', C)).text, (await agent.call('More', C)).text]).toEqual(['Done.', 'Back.']);
    const seen = [first, ...others].map(({ mock }) =>
      ['result!', 'Thought on'].map((text) => timesIn(mock.requests.at(-1), text)),
    );
    expect(seen).toEqual([
      [6, 1],
      [4, 1],
      [6, 1],
    ]);
  });

  test('by being resumed by other agents ends where it began', async () => {
    const options = {
      store: await (await newDatabase('sqlite')).open(),
      tools: { t: spyTool(undefined, { needsApproval: true }) },
    };
    const agents = await Promise.all(names.map((name) => agentOn(WIRES[name], [round(name), 'Done.'], options)));
    let result = await agents[0].agent.call('Go', C);
    for (const index of [1, 2, 0]) result = await agents[index].agent.resume('c', { answers: approveAll(result) });
    expect([result.text, options.tools.t.inputs.length]).toEqual(['Done.', 6]);
  });
});
