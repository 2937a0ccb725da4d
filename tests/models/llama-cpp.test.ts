import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { aiSdkModel, anthropic, openai, openaiCompatible, ReactAgent, tool } from 'agentx-ts';
import { todoList, toolSearch } from 'agentx-ts/plugins';
import { scriptedModel } from 'agentx-ts/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import {
  ADAPTERS,
  approveAll,
  collect,
  DATA,
  MODELS,
  newDatabase,
  ofType,
  prose,
  soakSize,
  spyTool,
  textIn,
} from '#support';
import { choosing, startLlamaCpp } from './servers.js';

const C = { conversationId: 'c' };
const TEXT = 'All done here, thank you.';
const WIRES = {
  openaiCompatible: (baseURL) => openaiCompatible({ baseURL, model: 'talker' }),
  aiSdk: (baseURL) => aiSdkModel(ADAPTERS.aiSdk(baseURL)),
  anthropic: (baseURL) => anthropic({ baseURL, model: 'talker' }),
  openai: (baseURL) => openai({ baseURL, model: 'talker' }),
};
const OUR_WIRES = ['openaiCompatible', 'anthropic', 'openai'];

describe.skipIf(!MODELS)('on llama.cpp', () => {
  let server = null;
  beforeAll(async () => {
    server = await startLlamaCpp();
  }, 60_000);
  const serversByReply = {};
  afterAll(() => Promise.all([server, ...Object.values(serversByReply)].map(async (each) => (await each)?.stop())));

  /** llama.cpp's Messages endpoint takes no bias from a request, so there each reply has a server of its own. */
  function choosingByServer(wire, choose) {
    const stream = async (request, ...rest) => {
      const reply = choose();
      if (reply !== 'text') serversByReply[reply] ??= startLlamaCpp({ reply });
      const { baseURL } = (await serversByReply[reply]) ?? server;
      return wire(baseURL).stream({ ...request, settings: { ...request.settings, temperature: 0 } }, ...rest);
    };
    return { ...wire(server.baseURL), stream };
  }

  /** An agent whose model gives those replies in order, and then text. */
  function agentOn(replies, { wire = WIRES.openaiCompatible, needsApproval = false, ...options } = {}) {
    const inputSchema = z.object({ id: z.string() });
    const get_order = spyTool((_input, ctx) => `Shipped, by ${ctx.toolCallId}`, { inputSchema, needsApproval });
    const choose = () => replies.shift() ?? 'text';
    const model = wire === WIRES.anthropic ? choosingByServer(wire, choose) : choosing(wire(server.baseURL), choose);
    const another = (more) => new ReactAgent({ model, tools: { get_order }, ...options, ...more });
    return { agent: another({}), another, inputs: get_order.inputs };
  }

  test.each(Object.entries(WIRES))('25 tool rounds through %s need no retry', async (_name, wire) => {
    const { agent, inputs } = agentOn(Array(25).fill('thinkAndCall'), { wire });
    const events = await collect(agent.stream('Where is it?'));
    expect([events.at(-1).result.text, inputs.length, ofType(events, 'retry')]).toEqual([TEXT, 25, []]);
    expect(events.at(-1).result.usage).toMatchObject({ estimated: false });
  });

  test.each(OUR_WIRES)('through %s, thinking comes apart from the text, and parallel calls both run', async (name) => {
    const { agent, inputs } = agentOn(['thinkAndCall', 'twoCalls'], { wire: WIRES[name] });
    const events = await collect(agent.stream('Where are they?'));
    expect([textIn(events, 'reasoning.delta').trim(), textIn(events).trim()]).toEqual(['I should look it up.', TEXT]);
    expect(inputs).toEqual([{ id: '42' }, { id: '1' }, { id: '2' }]);
  });

  test.each(OUR_WIRES)('through %s, structured output works alone, and after a tool', async (name) => {
    const wire = WIRES[name];
    const output = z.object({ city: z.string() });
    const alone = await agentOn(['json'], { wire, tools: {} }).agent.call('Where?', { output });
    const afterTool = await agentOn(['thinkAndCall', 'json'], { wire }).agent.call('Where?', { output });
    expect([alone.output, afterTool.output]).toEqual([{ city: 'Paris' }, { city: 'Paris' }]);
  });

  test('an approval is answered after a restart', async () => {
    const database = await newDatabase('sqlite');
    const { another, inputs } = agentOn(['thinkAndCall'], { needsApproval: true });
    const paused = await another({ store: await database.open() }).call('Where is it?', C);
    expect([paused.status, inputs]).toEqual(['paused', []]);
    const result = await another({ store: await database.open() }).resume('c', { answers: approveAll(paused) });
    expect([result.text, inputs]).toEqual([TEXT, [{ id: '42' }]]);
  });

  test('a run moves over the three wires and back, and each request holds more than the last', async () => {
    const store = await (await newDatabase('sqlite')).open();
    const agents = OUR_WIRES.map((name) =>
      agentOn(['thinkAndCall', 'twoCalls'], { wire: WIRES[name], needsApproval: true, store }),
    );
    let result = await agents[0].agent.call('Where are they?', C);
    for (const index of [1, 2, 0, 2, 1, 0])
      result = await agents[index].agent.resume('c', { answers: approveAll(result) });
    const events = await collect(agents[0].agent.watch('c'));
    expect([result.text, ofType(events, 'tool.end').length, ofType(events, 'retry')]).toEqual([TEXT, 9, []]);
    const sizes = ofType(events, 'round.end').map(({ usage }) => usage.inputTokens);
    expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b));
  });

  test('a stop cuts off a reply that would never end, and frees the server for the next', async () => {
    const endless = openaiCompatible({ baseURL: server.baseURL, model: 'talker', extraBody: { ignore_eos: true } });
    const agent = new ReactAgent({ model: endless });
    const events = [];
    for await (const event of agent.stream('Talk', C)) {
      if (events.push(event) && event.type === 'text.delta') void agent.stop('c').catch(() => {});
    }
    expect([ofType(events, 'round.abort').length, events.at(-1).result.status]).toEqual([1, 'cancelled']);
    expect((await agentOn([]).agent.call('Hi')).text).toBe(TEXT);
  });

  test.each([
    ['openaiCompatible', 'asks for', 0],
    ['aiSdk', 'learns', 1],
    ['anthropic', 'asks for', 0],
    ['openai', 'asks for', 0],
  ])(
    'through %s, 30 turns fit a window of 4,096 that the agent %s',
    async (name, _how, refusals) => {
      const { agent } = agentOn([], { wire: WIRES[name] });
      for (let turn = 0; turn < 30; turn++) expect((await agent.call(prose(400, `Q${turn}`), C)).text).toBe(TEXT);
      const events = await collect(agent.watch('c'));
      expect(ofType(events, 'retry').map(({ error }) => error.code)).toEqual(Array(refusals).fill('CONTEXT_OVERFLOW'));
      expect(ofType(events, 'compaction').filter(({ summariserError }) => !summariserError).length).toBeGreaterThan(3);
    },
    180_000,
  );

  test.each(['markup', 'onlyThought'])('a reply of %s is asked for again', async (reply) => {
    const { agent, inputs } = agentOn([reply]);
    const events = await collect(agent.stream('Where is it?'));
    expect([events.at(-1).result.text, inputs]).toEqual([TEXT, []]);
    expect(ofType(events, 'retry')).toMatchObject([{ error: { code: 'MODEL_NO_ANSWER' } }]);
  });

  // Its Messages endpoint leaves out a PDF without a word.
  test.each([
    ...OUR_WIRES.map((name) => [name, 'image/png']),
    ['openaiCompatible', 'application/pdf'],
    ['openai', 'application/pdf'],
  ])('through %s, a file of type %s that it refuses gives way to a note', async (name, mediaType) => {
    const { agent } = agentOn([], { wire: WIRES[name] });
    const events = await collect(agent.stream(['What is this?', { type: 'file', mediaType, data: 'AAAA' }], C));
    expect([ofType(events, 'warning'), ofType(events, 'retry').length]).toMatchObject([[{ code: 'FILE_REFUSED' }], 1]);
    expect([events.at(-1).result.text, (await agent.call('Next', C)).text]).toEqual([TEXT, TEXT]);
  });

  test('tools with a date, and with a union at the root, are accepted', async () => {
    const inputSchema = z.union([z.object({ id: z.string() }), z.object({ placed: z.date() })]);
    const get_order = spyTool(undefined, { inputSchema });
    await agentOn(['thinkAndCall'], { tools: { get_order } }).agent.call('Where is it?');
    expect(get_order.inputs).toEqual([{ id: '42' }]);
  });

  test.each(Object.entries(WIRES))(
    'through %s, its grammars take our own tools, any pattern and recursion',
    async (_name, wire) => {
      const tree = z.object({
        name: z.string().regex(/\d+/),
        mail: z.email(),
        get children() {
          return z.array(tree);
        },
      });
      const { agent } = agentOn([], {
        wire,
        tools: { plant: spyTool(undefined, { inputSchema: tree }) },
        subagents: [new ReactAgent({ name: 'helper', model: scriptedModel([]) })],
        plugins: [todoList(), toolSearch({ tools: { hidden: spyTool() } })],
        askUser: true,
      });
      expect((await agent.call('Hi')).text).toBe(TEXT);
      const output = z.object({ city: z.string().startsWith('P').regex(/s$/) });
      expect((await agentOn(['json'], { wire, tools: {} }).agent.call('Where?', { output })).output).toEqual({
        city: 'Paris',
      });
    },
  );

  const bytes = (n) => createHash('sha256').update(String(n)).digest();
  const many = (make) => Array.from({ length: 400 }, (_, n) => make(bytes(n), n));
  const uuid = (seed) => seed.toString('hex').replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  test.each([
    ['UUIDs', JSON.stringify(many((seed, n) => ({ id: uuid(seed), name: `Order ${n}` })))],
    ['figures', many((seed) => (seed.readUInt32BE() / 1e5).toFixed(2)).join(', ')],
    ['single digits', many((seed) => seed[0] % 10).join(' ')],
    ['base64', Buffer.concat(many((seed) => seed)).toString('base64')],
    ['hashes', many((seed) => seed.toString('hex')).join('\n')],
    ['times', many((seed) => new Date(seed.readUInt32BE() * 1000).toISOString()).join('\n')],
    [
      'random letters',
      many((seed) => String.fromCharCode(...seed.subarray(20).map((byte) => 97 + (byte % 26)))).join(' '),
    ],
    ['Arabic figures', many((seed) => seed.readUInt16BE().toLocaleString('ar-EG')).join(' ')],
    ['emoji', many((seed) => String.fromCodePoint(0x1f300 + seed[0])).join('')],
    ['prose and then base64', prose(3000) + Buffer.concat(many((seed) => seed)).toString('base64')],
    ['prose', readFileSync('LICENSE', 'utf8')],
  ])(
    "the estimate of %s is at most a quarter under the tokenizer's count, and less than twice it",
    async (_what, content) => {
      const { tokens } = await server.post('/tokenize', { content });
      const { usage } = await new ReactAgent({ model: scriptedModel(['ok']) }).call(content);
      expect(usage.inputTokens / tokens.length).toBeGreaterThan(0.75);
      expect(usage.inputTokens / tokens.length).toBeLessThan(2);
    },
  );
});

// The recorded replies take the place of the model's own, so the server reads the real conversations from τ-bench.
test.skipIf(!MODELS || !DATA).each(OUR_WIRES)(
  "over the airline conversations through %s, llama.cpp's cache holds nearly all of each request",
  { timeout: 1_800_000 },
  async (name) => {
    const server = await startLlamaCpp({ window: 32_768 });
    onTestFinished(server.stop);
    const { system, conversations } = JSON.parse(readFileSync(`${DATA}/airline-conversations.json`, 'utf8'));
    const real = WIRES[name](server.baseURL);
    const totals = { requests: 0, inputTokens: 0, cachedInputTokens: 0 };
    let recorded = [];

    const replies = scriptedModel(async (request) => {
      let usage = null;
      const keepUsage = (chunk) => {
        usage = chunk.usage ?? usage;
      };
      await real.stream({ ...request, settings: { maxOutputTokens: 1 } }, keepUsage, new AbortController().signal);
      const { content, tool_calls = [] } = recorded.shift() ?? { content: 'Goodbye.' };
      totals.requests++;
      return {
        text: [content ?? ''],
        toolCalls: tool_calls.map(({ id, function: called }) => ({ id, ...called })),
        usage,
      };
    });
    const names = conversations.flatMap(({ messages }) => messages.flatMap(({ name }) => name ?? []));
    const replaying = tool({ inputSchema: { type: 'object' }, execute: () => recorded.shift().content });
    const tools = Object.fromEntries(names.map((name) => [name, replaying]));
    const agent = new ReactAgent({ model: replies, instructions: system, tools, retry: false });

    for (const { id: conversationId, messages } of conversations.slice(0, soakSize({ small: 4, full: 100 }))) {
      for (recorded = [...messages]; recorded.length > 0; ) {
        const { usage } = await agent.call(recorded.shift().content, { conversationId });
        totals.inputTokens += usage.inputTokens;
        totals.cachedInputTokens += usage.cachedInputTokens;
      }
    }
    console.info(name, totals);
    expect(totals.cachedInputTokens / totals.inputTokens).toBeGreaterThan(0.85);
  },
);
