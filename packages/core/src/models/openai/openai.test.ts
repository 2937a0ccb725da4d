import { createOpenAI } from '@ai-sdk/openai';
import { providerTool } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import {
  agentOn,
  approveAll,
  callItem,
  calls,
  collect,
  messageItem,
  newDatabase,
  ofType,
  reasoningItem,
  responsesEvents,
  spyTool,
  WIRES,
} from '#support';

const C = { conversationId: 'c' };
const THROUGH_SDK = { ...WIRES.responses, connect: (baseURL) => createOpenAI({ baseURL, apiKey: 'key' })('gpt-5') };
const gpt = (script, options = {}) => agentOn(WIRES.responses, script, options);

describe.each([
  ['openai()', WIRES.responses],
  ["the AI SDK's provider", THROUGH_SDK],
])('Responses through %s', (_name, wire) => {
  test('gets encrypted reasoning and phases back in place after a restart, and is asked to store nothing', async () => {
    const database = await newDatabase('sqlite');
    const [summarised, silent] = [reasoningItem('First', 'Second'), reasoningItem()];
    const items = [
      summarised,
      messageItem('Looking.', { phase: 'commentary' }),
      silent,
      callItem({ id: 'call_1', name: 't' }),
    ];
    const tools = { t: spyTool(undefined, { needsApproval: true }) };
    const { another, mock } = await agentOn(wire, [{ items }, 'Done.'], { tools });
    const paused = await another({ store: await database.open() }).call('Go', C);
    await another({ store: await database.open() }).resume('c', { answers: approveAll(paused) });
    expect(mock.requests[1]).toMatchObject({
      store: false,
      input: [
        { role: 'user' },
        summarised,
        { content: 'Looking.', phase: 'commentary' },
        silent,
        { call_id: 'call_1' },
        { output: 'done' },
      ],
    });
  });

  test('ends with a refusal as content_filter, with its words', async () => {
    const items = [messageItem('', { content: [{ type: 'refusal', refusal: 'I cannot.' }] })];
    const { agent } = await agentOn(wire, [{ items }]);
    expect(await agent.call('Bad')).toMatchObject({ text: 'I cannot.', stopReason: 'content_filter' });
  });

  test('may reason in silence for longer than idleMs', async () => {
    const events = responsesEvents([reasoningItem(), messageItem('Hello.')])
      .toSpliced(2, 0, 250)
      .toSpliced(1, 0, 250);
    const { agent } = await agentOn(wire, [{ events }], { retry: { idleMs: 100, maxAttempts: 1 } });
    expect((await agent.call('Hi')).text).toBe('Hello.');
  });

  test.each([
    ['server_error', 'MODEL_UNAVAILABLE'],
    ['rate_limit_exceeded', 'MODEL_RATE_LIMITED'],
    ['invalid_prompt', 'MODEL_REJECTED'],
    ['image_too_large', 'MODEL_REJECTED'],
    ['failed_to_download_image', 'MODEL_REJECTED'],
    ['context_length_exceeded', 'CONTEXT_OVERFLOW'],
  ])('fails with %s inside its stream as %s', async (reason, code) => {
    const error = { code: reason, message: 'Why' };
    const begun = responsesEvents([messageItem('Hel')]).slice(0, 3);
    for (const last of [
      { type: 'response.failed', response: { error } },
      { type: 'error', ...error },
    ]) {
      const { agent } = await agentOn(wire, () => ({ events: [...begun, { ...last, sequence_number: 3 }] }), {
        retry: false,
      });
      await expect(agent.call('Hi')).rejects.toMatchObject({ code, message: expect.stringContaining('Why') });
    }
  });
});

describe('openai()', () => {
  test('leaves out reasoning that is not encrypted, or that led to nothing', async () => {
    const items = [{ ...reasoningItem('Open'), encrypted_content: null }, messageItem('Hello.'), reasoningItem('Last')];
    const { agent, mock } = await gpt([{ items }, 'Bye.']);
    await agent.call('Hi', C);
    await agent.call('More', C);
    expect(mock.requests[1].input.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
  });

  test('has one cache key for a conversation, whatever is asked of its first answer, and another for the next', async () => {
    const { agent, mock } = await gpt([calls('t'), '{"n":1}', 'B', 'C'], { tools: { t: spyTool() } });
    await agent.call('One', { output: z.object({ n: z.number() }), ...C });
    await agent.call('Two', C);
    await agent.call('Other');
    const keys = mock.requests.map(({ prompt_cache_key }) => prompt_cache_key);
    expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 0, 3]);
  });

  test('sends images, as bytes or by URL, and PDFs, from users and from tools', async () => {
    const files = [
      { type: 'file', mediaType: 'image/png', data: 'AAAA' },
      { type: 'file', mediaType: 'image/png', data: 'https://a.test/a.png' },
      { type: 'file', mediaType: 'application/pdf', data: 'BBBB' },
    ];
    const toModelOutput = () => ({ type: 'content', value: [{ type: 'text', text: 'Here' }, ...files] });
    const { agent, mock } = await gpt([calls('t'), 'Seen.'], { tools: { t: spyTool(undefined, { toModelOutput }) } });
    await agent.call(['Here', ...files]);
    const parts = [
      { type: 'input_text', text: 'Here' },
      { type: 'input_image', image_url: 'data:image/png;base64,AAAA' },
      { type: 'input_image', image_url: 'https://a.test/a.png' },
      { type: 'input_file', filename: 'file.pdf', file_data: 'data:application/pdf;base64,BBBB' },
    ];
    expect(mock.requests[1].input).toMatchObject([{ content: parts }, {}, { output: parts }]);
  });

  test('keeps an image that the provider has made, and goes on without it', async () => {
    const image = { type: 'image_generation_call', id: 'ig_1', result: 'AAAA', output_format: 'webp' };
    const { agent } = await gpt([{ items: [reasoningItem(), image] }, 'Bye.']);
    await agent.call('Draw', C);
    expect((await agent.history('c'))[1].content.at(-1)).toEqual({
      type: 'file',
      mediaType: 'image/webp',
      base64: 'AAAA',
    });
    expect((await agent.call('Thanks', C)).text).toBe('Bye.');
  });

  test.each([
    ['gpt-5', 'json_schema'],
    ['qwen3', undefined],
  ])('asks %s, beside tools, for the format %s', async (model, type) => {
    const { agent, mock } = await gpt(['{"n":1}'], { client: { model }, tools: { t: spyTool() } });
    expect((await agent.call('Count', { output: z.object({ n: z.number().optional() }) })).output).toEqual({ n: 1 });
    expect([mock.requests[0].text?.format.type, mock.requests[0].tools[0].strict]).toEqual([type, false]);
  });

  test.each([
    [{ model: 'gpt-5' }, undefined],
    [{ model: 'gpt-5.2', reasoning: { effort: 'none' } }, 0],
    [{ model: 'gpt-4.1' }, 0],
  ])('gives %j the temperature %s, and an output limit that it takes', async (client, temperature) => {
    const { agent, mock } = await gpt(['Hi.'], { client, temperature: 0, maxOutputTokens: 1 });
    await agent.call('Go');
    expect([mock.requests[0].temperature, mock.requests[0].max_output_tokens]).toEqual([temperature, 16]);
  });

  test.each([
    { reasoningEffort: 'low', reasoningSummary: 'auto', textVerbosity: 'low', parallelToolCalls: false },
    {
      metadata: { orderId: '1' },
      serviceTier: 'flex',
      promptCacheRetention: '24h',
      include: ['web_search_call.results'],
    },
    { strictJsonSchema: false, systemMessageMode: 'developer', forceReasoning: true, includeWebSearchSources: false },
    {
      contextManagement: [{ type: 'compaction', compactThreshold: 9000 }],
      reasoningMode: 'pro',
      reasoningContext: 'auto',
    },
  ])("takes the providerOptions %j as the AI SDK's provider does", async (options) => {
    const sentBy = async (wire) => {
      const { agent, mock } = await agentOn(wire, ['Hi.'], {
        providerOptions: { openai: { promptCacheKey: 'k', ...options } },
      });
      await agent.call('Go');
      return { ...mock.requests[0], include: mock.requests[0].include.sort(), input: [] };
    };
    expect(await sentBy(WIRES.responses)).toEqual(await sentBy(THROUGH_SDK));
  });

  test.each([[{ type: 'web_search' }], [{ type: 'mcp', server_label: 'docs' }]])(
    "can force the provider's tool %j",
    async (openai) => {
      const tools = { own: providerTool({ openai }) };
      const { agent, mock } = await gpt(['Hi.'], { tools, toolChoice: { type: 'tool', toolName: 'own' } });
      await agent.call('Go');
      expect(mock.requests[0].tool_choice).toEqual(openai);
    },
  );

  test('reads a server that answers without streaming', async () => {
    const whole = (...items) => ({ status: 200, body: responsesEvents(items).at(-1).response });
    const [t, thought] = [spyTool(), reasoningItem('Hm.')];
    const script = [whole(thought, callItem({ name: 't', input: { n: 1 } })), whole(messageItem('Done.'))];
    const { agent, mock } = await gpt(script, { tools: { t } });
    expect(await agent.call('Go')).toMatchObject({ text: 'Done.', usage: { totalTokens: 20, estimated: false } });
    expect([t.inputs, mock.requests[1].input[1]]).toEqual([[{ n: 1 }], thought]);
  });

  test.each([
    [
      'changes its ids from event to event',
      (event, at) => ({ ...event, item_id: `${at}`, item: event.item && { ...event.item, id: `${at}` } }),
    ],
    ['ends no item', (event) => (event.type.endsWith('item.done') ? [] : event)],
    ['lists its calls only at the end', (event) => (event.output_index > 0 ? [] : event)],
  ])('runs each call once for a gateway that %s', async (_what, change) => {
    const t = spyTool();
    const items = [messageItem('Looking.'), ...[1, 2].map((n) => callItem({ name: 't', input: { n } }))];
    const { agent } = await gpt([{ events: responsesEvents(items).flatMap(change) }, 'Done.'], { tools: { t } });
    const [first] = ofType(await collect(agent.stream('Go')), 'round.end');
    expect([first.message.content[0].text, t.inputs]).toEqual(['Looking.', [{ n: 1 }, { n: 2 }]]);
  });
});
