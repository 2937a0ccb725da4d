import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { trace } from '@opentelemetry/api';
import { OTLPMetricExporter } from '@opentelemetry/exporter-metrics-otlp-http';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import * as conventions from '@opentelemetry/semantic-conventions/incubating';
import { LAYERS, ReactAgent, Workflow } from 'agentx-ts';
import { openTelemetry } from 'agentx-ts/plugins';
import { openKnowledge, RagPipeline } from 'agentx-ts/rag';
import { openStore } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, onTestFinished, test } from 'vitest';
import { agentWith, approveAll, calls, listen, newDatabase, spyTool } from '#support';

const plain = (attributes) => Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** The real SDK, exporting over OTLP to a receiver on loopback. */
async function collector() {
  const received = [];
  const receiver = createServer(async (request, response) => {
    received.push(await json(request));
    response.end('{}');
  });
  const url = `http://127.0.0.1:${await listen(receiver)}/v1`;
  const tracerProvider = new NodeTracerProvider({
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter({ url: `${url}/traces` }))],
  });
  const exporter = new OTLPMetricExporter({ url: `${url}/metrics` });
  const meterProvider = new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter })] });
  tracerProvider.register();
  onTestFinished(() => trace.disable());

  async function exported() {
    await Promise.all([tracerProvider.shutdown(), meterProvider.shutdown()]);
    const spans = received
      .flatMap((body) => body.resourceSpans?.[0].scopeSpans.flatMap((scope) => scope.spans) ?? [])
      .map((span) => ({ ...span, attributes: plain(span.attributes) }));
    const metrics = received.flatMap((body) => body.resourceMetrics?.[0].scopeMetrics[0].metrics ?? []);
    // Siblings are in the order in which they ended.
    const under = (parent?, indent = '') =>
      spans
        .filter((span) => span.parentSpanId === parent)
        .flatMap((span) => [indent + span.name, ...under(span.spanId, `${indent}  `)]);
    const named = (name) => spans.filter((span) => span.name === name);
    return { spans, metrics, named, tree: under(), text: JSON.stringify(received) };
  }
  return { plugin: (options?) => openTelemetry({ meterProvider, ...options }), exported };
}

const inSpan = (name, work) => trace.getTracer('app').startActiveSpan(name, (span) => work().finally(() => span.end()));

test('spans nest as the work did, by the conventions, and hold no content', async () => {
  const { plugin, exported } = await collector();
  const knowledge = await openKnowledge((await newDatabase('sqlite')).target);
  onTestFinished(() => knowledge.close());
  await knowledge.add({ source: 'policy', text: 'SECRET refunds take five days.' });
  const helper = new ReactAgent({
    name: 'helper',
    model: scriptedModel([calls(['search_docs', { query: 'SECRET refunds' }]), 'SECRET rewritten', 'SECRET answer']),
    plugins: [plugin(), new RagPipeline({ name: 'docs', mode: 'agentic', knowledge, enhance: { rewrite: true } })],
  });
  const usage = { inputTokens: 120, outputTokens: 7, cachedInputTokens: 100 };
  const { agent } = await agentWith(
    [
      { status: 503 },
      { ...calls(['lookup', { id: 'SECRET' }]), usage },
      calls(['call_helper', { task: 'SECRET' }]),
      calls('broken'),
      'SECRET done',
    ],
    {
      instructions: 'SECRET prompt',
      temperature: 0.5,
      subagents: [helper],
      plugins: [plugin()],
      tools: {
        lookup: spyTool(() => inSpan('database', async () => 'SECRET row')),
        broken: spyTool(() => Promise.reject(new Error('SECRET fault'))),
      },
    },
  );
  const { conversationId } = await inSpan('request', () => agent.call('SECRET question'));

  const { spans, metrics, named, tree, text } = await exported();
  expect(tree).toEqual([
    'request',
    '  invoke_agent test',
    '    chat mock',
    '    chat mock',
    '    execute_tool lookup',
    '      database',
    '    chat mock',
    '    execute_tool call_helper',
    '      invoke_agent helper',
    '        chat scripted',
    '        execute_tool search_docs',
    '          retrieval docs',
    '            chat scripted',
    '        chat scripted',
    '    chat mock',
    '    execute_tool broken',
    '    chat mock',
  ]);
  const [failed, first] = named('chat mock');
  expect([failed.status.code, failed.attributes['error.type']]).toEqual([2, 'MODEL_UNAVAILABLE']);
  expect(named('execute_tool broken')[0].attributes['error.type']).toBe('TOOL_FAILED');
  expect(first).toMatchObject({
    kind: 3,
    attributes: {
      'gen_ai.conversation.id': conversationId,
      'gen_ai.request.temperature': 0.5,
      'gen_ai.usage.input_tokens': 120,
      'gen_ai.usage.cache_read.input_tokens': 100,
    },
  });
  expect(text).not.toContain('SECRET');

  const used = [...spans.flatMap(({ attributes }) => Object.keys(attributes)), ...metrics.map(({ name }) => name)];
  expect(used.filter((name) => !name.startsWith('agentx.') && !Object.values(conventions).includes(name))).toEqual([]);
  const points = (name, key, value) =>
    metrics
      .find((metric) => metric.name === name)
      .histogram.dataPoints.filter((point) => plain(point.attributes)[key] === value);
  const inputs = named('chat mock').map(({ attributes }) => attributes['gen_ai.usage.input_tokens'] ?? 0);
  expect(points('gen_ai.client.token.usage', 'gen_ai.token.type', 'input')).toMatchObject([
    { count: 4, sum: inputs.reduce((sum, each) => sum + each) },
  ]);
  expect(points('gen_ai.client.operation.duration', 'gen_ai.operation.name', 'invoke_agent')).toHaveLength(2);
});

test('a run that another agent resumes links to its earlier spans, and the next run does not', async () => {
  const { plugin, exported } = await collector();
  const store = await openStore((await newDatabase('sqlite')).target);
  onTestFinished(() => store.close());
  const book = spyTool((_input, ctx) => ctx.ask('seat', 'Which seat?'), { needsApproval: true });
  const { another } = await agentWith([calls('book'), 'Booked.', 'Bye.'], { store, tools: { book } });
  const fresh = () => another({ plugins: [plugin()] });

  const paused = await fresh().call('Book', { conversationId: 'c' });
  const asking = await fresh().resume('c', { answers: approveAll(paused) });
  await fresh().resume('c', { answers: { [asking.pending[0].id]: { value: '1A' } } });
  await fresh().call('Thanks', { conversationId: 'c' });

  const { named } = await exported();
  const parts = named('invoke_agent test');
  expect(parts.map(({ attributes }) => attributes['agentx.run.status'])).toEqual([
    'paused',
    'paused',
    'completed',
    'completed',
  ]);
  const [one, two] = parts.map(({ traceId, spanId }) => ({ traceId, spanId }));
  expect(parts.map(({ links }) => links)).toMatchObject([[], [one], [one, two], []]);
  expect(named('execute_tool book').map(({ attributes }) => attributes['agentx.tool.status'])).toEqual(['open', 'ok']);
});

test('a compaction holds its summaries, and parallel calls to one subagent keep their own spans', async () => {
  const { plugin, exported } = await collector();
  const compaction = { tokenThreshold: 600, lastKeep: 1, layers: [LAYERS.L4] };
  const writer = new ReactAgent({ name: 'writer', model: scriptedModel(() => ({ text: 'a b', delayMs: 5 })) });
  const plugins = [plugin()];
  const model = scriptedModel(({ messages }) =>
    messages.length === 1 && messages[0].content[0].text.length > 20 ? 'Short.' : 'word '.repeat(700),
  );
  const agent = new ReactAgent({ model, compaction, plugins });
  for (const turn of ['One', 'Two']) await agent.call(turn, { conversationId: 'c' });
  const both = ['a', 'b'].map((key) => ({ key, toolName: 'call_writer', input: { task: key } }));
  const next = ({ stage }) => (stage ? { stage: 'END', answer: { text: 'Done' } } : { stage: 'WRITE', calls: both });
  await new Workflow({ name: 'pair', subagents: [writer], plugins, definition: { next } }).call('Go');

  const { tree, named } = await exported();
  const summaries = model.requests.slice(1, -1).map(() => '    chat scripted');
  expect(summaries).not.toEqual([]);
  const delegation = ['  execute_tool call_writer', '    invoke_agent writer', '      chat scripted'];
  expect(tree.slice(2)).toEqual([
    ...['invoke_agent agent', '  compaction', ...summaries, '  chat scripted'],
    ...['invoke_workflow pair', ...delegation, ...delegation],
  ]);
  const { attributes } = named('compaction')[0];
  expect(attributes['agentx.compaction.tokens_after']).toBeLessThan(attributes['agentx.compaction.tokens_before']);
});

test('content is captured when asked for, as it was committed', async () => {
  const { plugin, exported } = await collector();
  const redact = { name: 'redact', wrapTool: async (_call, next) => ({ ...(await next()), output: 'card ****' }) };
  const { agent } = await agentWith([calls(['card', { user: 'ann' }]), 'Found it.'], {
    instructions: 'Be brief.',
    tools: { card: spyTool(() => 'card 4111-1111') },
    plugins: [redact, plugin({ captureContent: true })],
  });
  await agent.call('Find my card');

  const { named, text } = await exported();
  expect(text).not.toContain('4111-1111');
  expect(named('execute_tool card')[0].attributes).toMatchObject({
    'gen_ai.tool.call.arguments': '{"user":"ann"}',
    'gen_ai.tool.call.result': 'card ****',
  });
  const content = (key) => JSON.parse(named('chat mock')[1].attributes[`gen_ai.${key}`]);
  expect([content('system_instructions'), content('input.messages'), content('output.messages')]).toMatchObject([
    [{ type: 'text', content: 'Be brief.' }],
    [
      { role: 'user', parts: [{ type: 'text', content: 'Find my card' }] },
      { role: 'assistant', parts: [{ type: 'tool_call', name: 'card', arguments: { user: 'ann' } }] },
      { role: 'tool', parts: [{ type: 'tool_call_response', response: 'card ****' }] },
    ],
    [{ role: 'assistant', parts: [{ type: 'text', content: 'Found it.' }], finish_reason: 'stop' }],
  ]);
});

test('an observer that throws, or starts the work twice, changes nothing', async () => {
  const observe = ({ start }) => {
    void Promise.all([start(), start()]);
    throw new Error('Oops');
  };
  const { agent, mock } = await agentWith(['Hi'], { plugins: [{ name: 'clumsy', observe }] });
  const events = [];
  for await (const event of agent.stream('Hello')) events.push(event);
  expect(events.filter(({ type }) => type === 'hook.error')).toMatchObject([{ hook: 'observe', message: 'Oops' }]);
  expect([events.at(-1).result.text, mock.requests.length]).toEqual(['Hi', 1]);
});

test('a stall is an error of the request, and a stop is not', async () => {
  const { plugin, exported } = await collector();
  const { agent, mock } = await agentWith([{ respond() {} }, { text: 'word '.repeat(500), delayMs: 10 }], {
    plugins: [plugin()],
    retry: { firstChunkMs: 400, baseDelayMs: 1 },
  });
  for await (const { type } of agent.stream('Hi')) if (type === 'text.delta') break;
  const errors = (await exported()).named('chat mock').map(({ attributes }) => attributes['error.type']);
  expect([mock.requests.length, errors]).toEqual([2, ['MODEL_STALLED', undefined]]);
});

test("a model's span has its cache writes and its cost, at its own price or the catalogue's", async () => {
  const { plugin, exported } = await collector();
  const reply = { text: 'Hi', usage: { inputTokens: 1000, outputTokens: 100, cacheWriteTokens: 500 } };
  const models = [{ price: { input: 3, output: 15, cacheWrite: 4 } }, { modelId: 'claude-sonnet-4-5' }, {}];
  for (const options of models) {
    await new ReactAgent({ model: scriptedModel([reply], options), plugins: [plugin()] }).call('Hi');
  }
  const chats = (await exported()).spans.filter(({ name }) => name.startsWith('chat'));
  expect(chats.map(({ attributes }) => attributes['agentx.usage.cost'])).toEqual([0.005, 0.004875, undefined]);
  expect(chats[0].attributes).toMatchObject({ [conventions.ATTR_GEN_AI_USAGE_CACHE_CREATION_INPUT_TOKENS]: 500 });
});

test('the time to the first chunk runs until the model has written something', async () => {
  const { plugin, exported } = await collector();
  async function stream(_request, emit) {
    emit({ type: 'usage', usage: { inputTokens: 5 } });
    emit({ type: 'warning', message: 'topK was left out.' });
    emit({ type: 'working' });
    emit({ type: 'text', text: '' });
    await sleep(60);
    emit({ type: 'text', text: 'Hi' });
    emit({ type: 'finish', reason: 'stop' });
  }
  await new ReactAgent({ model: { provider: 'scripted', modelId: 'slow', stream }, plugins: [plugin()] }).call('Hi');
  const [{ attributes }] = (await exported()).named('chat slow');
  expect(attributes['gen_ai.response.time_to_first_chunk']).toBeGreaterThan(0.05);
});

test("providers have the conventions' names, whatever the wire or the region", async () => {
  const { plugin, exported } = await collector();
  const names = {
    'api.anthropic.com/messages': 'anthropic',
    'api.openai.com/responses': 'openai',
    'eu.api.openai.com/responses': 'openai',
    'shop.openai.azure.com/responses': 'azure.ai.openai',
    'api.deepseek.com/messages': 'deepseek',
    'gateway.example/messages': 'gateway.example',
  };
  for (const provider of Object.keys(names)) {
    await new ReactAgent({ model: { ...scriptedModel(['Hi']), provider }, plugins: [plugin()] }).call('Hi');
  }
  const chats = (await exported()).named('chat scripted');
  expect(chats.map(({ attributes }) => attributes['gen_ai.provider.name'])).toEqual(Object.values(names));
});
