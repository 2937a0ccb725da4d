import { createAnthropic } from '@ai-sdk/anthropic';
import { anthropic, providerTool } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import {
  agentOn,
  anthropicEvents,
  approveAll,
  blocksIn,
  calls,
  collect,
  newDatabase,
  ofType,
  spyTool,
  WIRES,
} from '#support';

const C = { conversationId: 'c' };
const sdk = (baseURL) => createAnthropic({ baseURL, apiKey: 'key' });
const THROUGH_SDK = {
  ...WIRES.messages,
  connect: (baseURL, { model = 'claude-sonnet-4-5' } = {}) => sdk(baseURL)(model),
};
const claude = (script, options = {}) => agentOn(WIRES.messages, script, options);
const typesIn = (request) => blocksIn(request).map(({ type }) => type);
const marksIn = (request) => [...request.system, ...blocksIn(request)].map((block) => block.cache_control);

const SEARCH = { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'rain' } };
const FOUND = {
  type: 'web_search_tool_result',
  tool_use_id: SEARCH.id,
  content: [{ type: 'web_search_result', url: 'https://a.test/', title: 'A', encrypted_content: 'e', page_age: null }],
};
const THOUGHT = { type: 'thinking', thinking: 'Hm.' };
const said = (text) => ({ type: 'text', text });
const web_search = providerTool({
  anthropic: { type: 'web_search_20250305', name: 'web_search' },
  aiSdk: { id: 'anthropic.web_search_20250305', args: {} },
});

describe.each([
  ['anthropic()', WIRES.messages],
  ["the AI SDK's provider", THROUGH_SDK],
])('Claude through %s', (_name, wire) => {
  test('gets its thinking back, signed, redacted or omitted, after a restart', async () => {
    const database = await newDatabase('sqlite');
    const call = { type: 'tool_use', id: 'toolu_1', name: 't', input: {} };
    const blocks = [THOUGHT, { type: 'redacted_thinking' }, { type: 'thinking', thinking: '' }, call];
    const tools = { t: spyTool(undefined, { needsApproval: true }) };
    const { another, mock } = await agentOn(wire, [{ blocks }, 'Done.'], { tools });
    const paused = await another({ store: await database.open() }).call('Go', C);
    await another({ store: await database.open() }).resume('c', { answers: approveAll(paused) });
    expect(mock.requests[1].messages[1].content).toMatchObject(blocks);
  });

  test('loses the thinking from before new instructions, and keeps what it thinks after them', async () => {
    const thinks = (reasoning) => ({ reasoning, text: 'Yes.' });
    const store = await (await newDatabase('sqlite')).open();
    const { agent, another, mock } = await agentOn(wire, ['old', 'new', 'last'].map(thinks), { store });
    await agent.call('One', C);
    for (const text of ['Two', 'Three']) await another({ instructions: 'Be brief.' }).call(text, C);
    expect(blocksIn(mock.requests[2]).flatMap(({ thinking }) => thinking ?? [])).toEqual(['new']);
  });

  test('has valid thinking at the round limit, and after it', async () => {
    const script = [{ reasoning: 'a', ...calls('t') }, { reasoning: 'b', text: 'Enough.' }, 'Next.'];
    const { agent, mock } = await agentOn(wire, script, { tools: { t: spyTool() }, maxRounds: 1 });
    expect(await agent.call('Go', C)).toMatchObject({ text: 'Enough.', stopReason: 'max_rounds' });
    await agent.call('More', C);
    expect(mock.requests[1].tool_choice).toEqual({ type: 'none' });
  });

  test('goes on with a turn that it has paused, which gets it back as it came', async () => {
    const script = [{ blocks: [THOUGHT, SEARCH], stopReason: 'pause_turn' }, { blocks: [FOUND, said('Wet.')] }, 'Bye.'];
    const { agent, mock } = await agentOn(wire, script, { tools: { web_search } });
    expect(await agent.call('Rain?', C)).toMatchObject({ text: 'Wet.', sources: [{ url: 'https://a.test/' }] });
    await agent.call('Thanks', C);
    expect(mock.requests[1].messages.at(-1)).toMatchObject({ role: 'assistant', content: [THOUGHT, SEARCH] });
    expect(mock.requests[2].messages[1].content).toMatchObject([THOUGHT, SEARCH, FOUND, said('Wet.')]);
  });

  test('answers the next message when a paused turn was never finished', async () => {
    const script = [{ blocks: [THOUGHT, SEARCH], stopReason: 'pause_turn' }, { status: 401, body: {} }, 'Hello.'];
    const { agent } = await agentOn(wire, script, { tools: { web_search } });
    await expect(agent.call('Rain?', C)).rejects.toMatchObject({ code: 'MODEL_AUTH' });
    expect((await agent.call('Never mind', C)).text).toBe('Hello.');
  });

  test.each([
    ['is finished after the result of ours', [{ blocks: [FOUND, said('Wet.')] }], true],
    ['is left out if the user speaks first', [{ status: 401, body: {} }], false],
  ])('has a search beside a call that %s', async (_what, middle, isKept) => {
    const first = { blocks: [SEARCH, { type: 'tool_use', id: 'toolu_1', name: 't', input: {} }] };
    const { agent, mock } = await agentOn(wire, [first, ...middle, 'Bye.'], { tools: { web_search, t: spyTool() } });
    await agent.call('Rain?', C).catch(() => {});
    await agent.call('Thanks', C);
    expect(mock.requests.slice(1).map((each) => typesIn(each).includes(SEARCH.type))).toEqual([true, isKept]);
  });

  test('is not sent the result of a search whose call has left the prompt', async () => {
    const script = [{ blocks: [SEARCH], stopReason: 'pause_turn' }, { blocks: [FOUND, said('Wet.')] }, 'Bye.'];
    const beforeReasoning = ({ messages }) =>
      messages.length > 2 ? { messages: messages.toSpliced(1, 1) } : undefined;
    const { agent, mock } = await agentOn(wire, script, { tools: { web_search }, hooks: { beforeReasoning } });
    await agent.call('Rain?', C);
    await agent.call('Thanks', C);
    expect(typesIn(mock.requests[2])).toEqual(['text', 'text', 'text']);
  });

  test('has marks on the instructions and on the ends of the last two requests', async () => {
    const script = [calls('t', 't'), calls('t'), 'Done.'];
    const { agent, mock } = await agentOn(wire, script, { instructions: 'Help.', tools: { t: spyTool() } });
    await agent.call('Go');
    const places = mock.requests.map((request) => marksIn(request).flatMap((mark, index) => (mark ? index : [])));
    expect(places).toEqual([
      [0, 1],
      [0, 1, 5],
      [0, 5, 7],
    ]);
  });

  test('may think in silence for longer than idleMs, but not fall silent in its text', async () => {
    const events = anthropicEvents([{ type: 'thinking', thinking: '', signature: 's' }, said('Hello.')]);
    const silentAt = (...places) => ({
      events: events.flatMap((each, at) => (places.includes(at) ? [each, 250] : each)),
    });
    const retry = { idleMs: 100, maxAttempts: 1 };
    const { agent } = await agentOn(wire, [silentAt(0, 1, 2), silentAt(6)], { retry });
    expect((await agent.call('Hi')).text).toBe('Hello.');
    await expect(agent.call('Hi')).rejects.toMatchObject({ code: 'MODEL_STALLED' });
  });

  test('leaves only what it said in the conversation', async () => {
    const { agent } = await agentOn(wire, ['Hello.']);
    await agent.call('Hi', C);
    expect((await agent.history('c'))[1].content.map(({ type }) => type)).toEqual(['text']);
  });

  test.each([
    ['overloaded_error', 'MODEL_UNAVAILABLE'],
    ['api_error', 'MODEL_UNAVAILABLE'],
    ['rate_limit_error', 'MODEL_RATE_LIMITED'],
    ['invalid_request_error', 'MODEL_REJECTED'],
    ['billing_error', 'MODEL_QUOTA'],
  ])('fails with an %s inside its stream as %s', async (type, code) => {
    const events = [...anthropicEvents([said('Hel')]).slice(0, 3), { type: 'error', error: { type, message: 'Why' } }];
    const { agent } = await agentOn(wire, [{ events }], { retry: false });
    await expect(agent.call('Hi')).rejects.toMatchObject({ code, message: expect.stringContaining('Why') });
  });
});

describe('anthropic()', () => {
  test.each([
    ['1h', { type: 'ephemeral', ttl: '1h' }],
    ['5m', { type: 'ephemeral' }],
    [false, undefined],
  ])('with cache: %s has the mark %j', async (cache, mark) => {
    const { agent, mock } = await claude(['Hi.'], { instructions: 'Help.', client: { cache } });
    await agent.call('Go');
    expect(marksIn(mock.requests[0])).toEqual([mark, mark]);
  });

  test.each([
    ['claude-sonnet-4-5', ['text']],
    ['qwen3', ['thinking', 'text']],
  ])('sends %s, of unsigned thinking, blank text and words, %j', async (model, types) => {
    const blocks = [{ ...THOUGHT, signature: '' }, said('\n\n'), said('Hello.')];
    const { agent, mock } = await claude([{ blocks }, 'Bye.'], { client: { model } });
    for (const text of ['Hi', 'More']) await agent.call(text, C);
    expect(mock.requests[1].messages[1].content.map(({ type }) => type)).toEqual(types);
  });

  test('answers the next message after a reply that was cut off in its second thought', async () => {
    const { agent } = await claude([{ blocks: [said('So'), THOUGHT], stopReason: 'max_tokens' }, 'Bye.']);
    expect([(await agent.call('Hi', C)).stopReason, (await agent.call('More', C)).text]).toEqual(['length', 'Bye.']);
  });

  test('leaves the marks to the provider when the request has a cacheControl', async () => {
    const providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } };
    const { agent, mock } = await claude(['Hi.'], { instructions: 'Help.', providerOptions });
    await agent.call('Go');
    expect([mock.requests[0].cache_control, ...marksIn(mock.requests[0])]).toEqual([
      { type: 'ephemeral' },
      undefined,
      undefined,
    ]);
  });

  test('sends images, as bytes or by URL, and PDFs, from users and from tools', async () => {
    const files = [
      { type: 'file', mediaType: 'image/png', data: 'AAAA' },
      { type: 'file', mediaType: 'image/png', data: 'https://a.test/a.png' },
      { type: 'file', mediaType: 'application/pdf', data: 'BBBB', filename: 'b.pdf' },
    ];
    const toModelOutput = () => ({ type: 'content', value: [said('Here'), ...files] });
    const { agent, mock } = await claude([calls('t'), 'Seen.'], {
      tools: { t: spyTool(undefined, { toModelOutput }) },
    });
    await agent.call(['Here', ...files]);
    const blocks = [
      said('Here'),
      { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } },
      { type: 'image', source: { type: 'url', url: 'https://a.test/a.png' } },
      { type: 'document', title: 'b.pdf', source: { type: 'base64', media_type: 'application/pdf', data: 'BBBB' } },
    ];
    const [question, , results] = mock.requests[1].messages;
    expect([question.content, results.content[0].content]).toMatchObject([blocks, blocks]);
  });

  test("marks a tool's failure as one", async () => {
    const { agent, mock } = await claude([calls('t'), 'Sorry.'], {
      tools: { t: spyTool(() => Promise.reject(new Error('No'))) },
    });
    await agent.call('Go');
    expect(blocksIn(mock.requests[1]).at(-1)).toMatchObject({ type: 'tool_result', is_error: true });
  });

  test('has Claude enforce a schema without its bounds, and checks those itself', async () => {
    const output = z.object({ n: z.number().min(5), pets: z.array(z.object({ name: z.string().min(1) })) });
    const { agent, mock } = await claude([{ reasoning: 'a', text: '{"n":1,"pets":[]}' }, '{"n":7,"pets":[]}', 'Bye.']);
    expect((await agent.call('Count', { output, ...C })).output).toEqual({ n: 7, pets: [] });
    await agent.call('Thanks', C);
    expect(mock.requests.map((each) => each.output_config?.format.schema.properties.n)).toEqual([
      { type: 'number' },
      { type: 'number' },
      undefined,
    ]);
  });

  test('asks only in words for a schema that Claude cannot enforce', async () => {
    const { agent, mock } = await claude(['{"a":1}']);
    expect((await agent.call('Count', { output: z.record(z.string(), z.number()) })).output).toEqual({ a: 1 });
    expect(mock.requests[0].output_config).toBeUndefined();
  });

  test('gives a strict tool a schema that Claude can enforce, or else does not call it strict', async () => {
    const bounded = spyTool(undefined, { strict: true, inputSchema: z.object({ n: z.number().min(5) }) });
    const { agent, mock } = await claude(['Hi.'], { tools: { bounded, open: spyTool(undefined, { strict: true }) } });
    await agent.call('Go');
    expect(mock.requests[0].tools.map(({ strict }) => strict)).toEqual([true, undefined]);
  });

  test("names the provider's tools as the provider does, whatever the agent calls them", async () => {
    const tools = {
      search: web_search,
      docs: providerTool({ anthropic: { type: 'mcp_toolset', mcp_server_name: 'docs' } }),
    };
    const { agent, mock } = await claude(['Hi.'], { tools, toolChoice: { type: 'tool', toolName: 'search' } });
    await agent.call('Go');
    expect(mock.requests[0].tool_choice).toEqual({ type: 'tool', name: 'web_search' });
  });

  test('makes room for a thinking budget, and leaves out what Claude refuses beside one, with warnings', async () => {
    const client = { thinking: { type: 'enabled', budget_tokens: 2000 } };
    const settings = { maxOutputTokens: 500, temperature: 0, toolChoice: 'required' };
    const { agent, mock } = await claude(['Hi.'], { client, tools: { t: spyTool() }, ...settings });
    const warnings = ofType(await collect(agent.stream('Go')), 'warning').map(({ message }) => message);
    expect([mock.requests[0].max_tokens, ...warnings]).toEqual([
      2500,
      expect.stringContaining('temperature'),
      expect.stringContaining('toolChoice'),
    ]);
  });

  test.each([
    { thinking: { type: 'enabled', budgetTokens: 2000 }, metadata: { userId: 'u' }, serviceTier: 'auto' },
    { thinking: { type: 'enabled' }, disableParallelToolUse: true },
    { thinking: { type: 'adaptive', blockBinding: { prefixMismatchBehavior: 'drop_block' } }, effort: 'low' },
    { taskBudget: { type: 'tokens', total: 20_000 }, sendReasoning: true, structuredOutputMode: 'auto' },
    { contextManagement: { edits: [{ type: 'clear_tool_uses_20250919', excludeTools: ['t'] }] }, toolStreaming: true },
  ])("takes the providerOptions %j as the AI SDK's provider does", async (options) => {
    const sentBy = async (wire) => {
      const settings = { providerOptions: { anthropic: options }, client: { model: 'claude-opus-4-6' } };
      const { agent, mock } = await agentOn(wire, ['Hi.'], { tools: { t: spyTool() }, ...settings });
      await agent.call('Go');
      return { tool_choice: { type: 'auto' }, ...mock.requests[0], max_tokens: 0, tools: [] };
    };
    expect(await sentBy(WIRES.messages)).toEqual(await sentBy(THROUGH_SDK));
  });

  test.each(
    `opus-5-6 opus-5-5 opus-5 sonnet-5-5 sonnet-5 haiku-5-5 fable-5-1 fable-5 opus-4-7 opus-4-6 sonnet-4-6 haiku-4-5-20251001
    opus-4-1 sonnet-4-20250514 3-haiku-20240307`.split(/\s+/),
  )("asks no more of claude-%s than the AI SDK's provider does", async (name) => {
    const sentBy = async (wire) => {
      const options = { client: { model: `claude-${name}` }, tools: { t: spyTool() }, temperature: 0 };
      const { agent, mock } = await agentOn(wire, ['Hi.', '{"n":1}'], options);
      await agent.call('Go', { toolChoice: 'required' });
      await agent.call('Go', { output: z.object({ n: z.number() }) });
      const [{ temperature, tool_choice, max_tokens }, { output_config }] = mock.requests;
      return [max_tokens, { temperature, isForced: tool_choice?.type === 'any', format: output_config?.format?.type }];
    };
    const [[ourLimit, ours], [theirLimit, theirs]] = [await sentBy(WIRES.messages), await sentBy(THROUGH_SDK)];
    expect(ours).toEqual(theirs);
    expect(ourLimit).toBeLessThanOrEqual(theirLimit);
  });

  test("ends with a refusal as content_filter, warns of Claude's reason, and answers the next message", async () => {
    const delta = { stop_reason: 'refusal', stop_details: { explanation: 'Against the policy.' } };
    const { agent } = await claude([
      { events: anthropicEvents([]).with(1, { type: 'message_delta', delta, usage: null }) },
      'Hello.',
    ]);
    const events = await collect(agent.stream('Bad', C));
    expect([events.at(-1).result.stopReason, ofType(events, 'warning')]).toMatchObject([
      'content_filter',
      [{ message: 'Against the policy.' }],
    ]);
    expect((await agent.call('Good', C)).text).toBe('Hello.');
  });

  test('reads a server that answers without streaming', async () => {
    const whole = (stop_reason, ...content) => ({
      status: 200,
      body: { type: 'message', content, stop_reason, usage: { input_tokens: 3, output_tokens: 2 } },
    });
    const t = spyTool();
    const thought = { ...THOUGHT, signature: 's' };
    const script = [
      whole('tool_use', thought, { type: 'tool_use', id: 'a', name: 't', input: { n: 1 } }),
      whole('end_turn', said('Done.')),
    ];
    const { agent, mock } = await claude(script, { tools: { t } });
    expect(await agent.call('Go')).toMatchObject({ text: 'Done.', usage: { totalTokens: 10, estimated: false } });
    expect([t.inputs, mock.requests[1].messages[1].content[0]]).toEqual([[{ n: 1 }], thought]);
  });

  test('does not run a call that the output limit has cut off', async () => {
    const t = spyTool();
    const [start, open, half, , , ...end] = anthropicEvents(
      [{ type: 'tool_use', id: 'a', name: 't', input: { n: 1 } }],
      'max_tokens',
    );
    const { agent } = await claude(
      [{ events: [start, open, half, ...end] }, { events: [start, open, ...end] }, 'Sorry.'],
      { tools: { t } },
    );
    expect([(await agent.call('Go')).text, t.inputs]).toEqual(['Sorry.', []]);
  });

  test.each([
    ['claude-sonnet-4-5'],
    [{ model: 'm', apiKey: 'k', cache: '2h' }],
    [{ model: 'm', apiKey: 'k', thinkng: {} }],
  ])('refuses the options %j', (options) =>
    expect(() => anthropic(options)).toThrow(expect.objectContaining({ code: 'INVALID_OPTIONS' })),
  );
});
