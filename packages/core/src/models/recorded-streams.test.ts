// Recorded streams from the test fixtures of vercel/ai (Apache-2.0).
import { readdirSync, readFileSync } from 'node:fs';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { reasoningOf, textOf, toolCallsOf } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { agentOn, agentReading, blocksIn, DATA, serverSent, soakSize, splitsOf, spyTool, WIRES } from '#support';
import { MessageReader } from './anthropic/reply-reader.js';
import { readResponse } from './http/response.js';
import { ResponseReader } from './openai/reply-reader.js';

const C = { conversationId: 'c' };
const claude = (baseURL) => createAnthropic({ baseURL, apiKey: 'key' });
const gpt = (baseURL) => createOpenAI({ baseURL, apiKey: 'key' });

const FOLDERS = {
  'anthropic-streams': {
    ours: WIRES.messages,
    theirs: { ...WIRES.messages, connect: (baseURL) => claude(baseURL)('claude-sonnet-4-5') },
    Reader: MessageReader,
    builtIn: {
      web_search: claude().tools.webSearch_20250305(),
      code_execution: claude().tools.codeExecution_20260120(),
    },
    // The provider's package sends blank text back, which the API is known to refuse.
    sentBack: (request) => blocksIn(request).filter(({ text }) => text?.trim() !== ''),
  },
  'responses-streams': {
    ours: WIRES.responses,
    theirs: { ...WIRES.responses, connect: (baseURL) => gpt(baseURL)('gpt-5') },
    Reader: ResponseReader,
    builtIn: { web_search: gpt().tools.webSearch() },
    sentBack: ({ input }) => input.map((item) => ({ type: 'message', ...item })),
  },
};

const calculation = (a, b, op) => [['calculator', { a, b, op }]];
const WEATHER = { elements: [{ location: 'San Francisco', temperature: 58, condition: 'sunny' }] };

/** Each reply of each recording. Usage is input, output, cached, written and reasoning tokens. */
const REPLIES = [
  ['anthropic-streams/clear-thinking', 0, { usage: [69, 53, 0, 0, 0], has: ['text', 'reasoning'] }],
  ['anthropic-streams/code-execution-20260120-prompt-cache', 0, { usage: [9632, 198, 6289, 3337, 0], has: ['text'] }],
  ['anthropic-streams/json-tool', 0, { usage: [849, 47, 0, 0, 0], calls: [['json', WEATHER]] }],
  ['anthropic-streams/refusal', 0, { usage: [18, 5, 0, 0, 0], finishReason: 'content_filter' }],
  ['anthropic-streams/text', 0, { usage: [12, 30, 0, 0, 0], has: ['text'] }],
  ['anthropic-streams/web-search-tool', 0, { usage: [15665, 795, 0, 0, 0], has: ['text', 'sources'] }],
  ['responses-streams/phase', 0, { usage: [7112, 463, 3072, 0, 64], has: ['text'] }],
  ...[
    { usage: [134, 28, 0, 0, 0], has: ['reasoning'], calls: calculation(12, 7, 'add') },
    { usage: [221, 26, 0, 0, 0], calls: calculation(19, 3, 'multiply') },
    { usage: [260, 26, 0, 0, 0], calls: calculation(57, 10, 'multiply') },
    { usage: [299, 12, 0, 0, 0], has: ['text'] },
  ].map((facts, index) => ['responses-streams/reasoning-encrypted-content', index, facts]),
  ['responses-streams/web-search-tool', 0, { usage: [31073, 4416, 3712, 0, 3712], has: ['text', 'sources'] }],
];

function recording(name, index) {
  const replies = readFileSync(`${DATA}/${name}.jsonl`, 'utf8').split(/^(?=\{"type":"response\.created")/m);
  const events = replies[index]
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { events, bytes: Buffer.from(events.map(serverSent).join('')), ...FOLDERS[name.split('/')[0]] };
}

function expectedOf(events, { usage, has = [], calls = [], finishReason = calls.length ? 'tool_calls' : 'stop' }) {
  const joined = (field, eventType) =>
    events.map(({ type, delta }) => (type === eventType ? delta : delta?.[field])).join('');
  const found = events.flatMap(({ content_block, delta, item }) => [
    ...[content_block?.content].flat(),
    delta?.citation,
    ...(item?.action?.sources ?? []),
  ]);
  const expected = {
    text: joined('text', 'response.output_text.delta'),
    reasoning: joined('thinking', 'response.reasoning_summary_text.delta'),
    sources: [...new Set(found.flatMap((each) => each?.url ?? []))],
  };
  expect(Object.keys(expected).filter((field) => expected[field].length > 0)).toEqual(has);
  return { ...expected, calls, usage, finishReason };
}

async function firstRound(agent) {
  for await (const { type, message, usage, finishReason } of agent.stream('Hi')) {
    if (type !== 'round.end') continue;
    const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens = 0, reasoningTokens } = usage;
    return {
      text: textOf(message),
      reasoning: reasoningOf(message),
      sources: (message.sources ?? []).map(({ url }) => url),
      calls: toolCallsOf(message).map(({ toolName, input }) => [toolName, input]),
      usage: [inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens],
      finishReason,
    };
  }
}

/** What the AI SDK's provider makes of the stream, with none of our code. */
async function readBySdk(model) {
  const { stream } = await model.doStream({ prompt: [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }] });
  const parts = [];
  for await (const part of stream) parts.push(part);
  const all = (wanted) => parts.filter(({ type, providerExecuted }) => type === wanted && !providerExecuted);
  const joined = (type) =>
    all(type)
      .map(({ delta }) => delta)
      .join('');
  const [
    {
      usage: { inputTokens: input, outputTokens: output },
      finishReason,
    },
  ] = all('finish');
  return {
    text: joined('text-delta'),
    reasoning: joined('reasoning-delta'),
    sources: [...new Set(all('source').map(({ url }) => url))],
    calls: all('tool-call').map(({ toolName, input }) => [toolName, JSON.parse(input)]),
    usage: [input.total, output.total, input.cacheRead, input.cacheWrite ?? 0, output.reasoning ?? 0],
    finishReason: finishReason.unified.replace('-', '_'),
  };
}

const reading = (Reader) => (response, emit) => readResponse(response, new Reader(emit), { name: 'recording' });

describe.skipIf(!DATA)('recorded streams of Messages and Responses', () => {
  test('are all covered', () => {
    const files = Object.keys(FOLDERS).flatMap((folder) =>
      readdirSync(`${DATA}/${folder}`).map((file) => `${folder}/${file.replace('.jsonl', '')}`),
    );
    expect(new Set(files)).toEqual(new Set(['responses-streams/error', ...REPLIES.map(([name]) => name)]));
  });

  test.each(REPLIES)('%s %i reads the same wherever its bytes are split', async (name, index, facts) => {
    const { events, bytes, Reader } = recording(name, index);
    const expected = expectedOf(events, facts);
    for (const pieces of splitsOf(bytes, Math.ceil(bytes.length / soakSize({ small: 40, full: 2000 })))) {
      expect(await firstRound(agentReading(pieces, reading(Reader)))).toEqual(expected);
    }
  });

  test.each(REPLIES)("%s %i reads as the AI SDK's provider reads it", async (name, index, facts) => {
    const { events, ours, theirs, builtIn } = recording(name, index);
    const own = await agentOn(ours, () => ({ events }));
    const sdk = await agentOn(theirs, () => ({ events }), { tools: builtIn });
    const readings = [await firstRound(own.agent), await firstRound(sdk.agent), await readBySdk(sdk.model)];
    expect(readings).toEqual(Array(3).fill(expectedOf(events, facts)));
  });

  test.each(REPLIES)("%s %i goes back as the AI SDK's provider sends it", async (name, index) => {
    const { events, ours, theirs, builtIn, sentBack } = recording(name, index);
    const nextRequest = async (wire) => {
      const tools = { json: spyTool(), calculator: spyTool(), ...builtIn };
      const { agent, mock } = await agentOn(wire, [{ events }, 'Next.', 'Last.'], { tools });
      await agent.call('Hi', C);
      await agent.call('More', C);
      return sentBack(mock.requests[1]);
    };
    expect(await nextRequest(ours)).toEqual(await nextRequest(theirs));
  });

  test.each(['ours', 'theirs'])('an unpaid bill inside a stream is not retried, on %s', async (whose) => {
    const { events, ...wires } = recording('responses-streams/error', 0);
    const { agent } = await agentOn(wires[whose], [{ events }]);
    await expect(agent.call('Hi')).rejects.toMatchObject({
      code: 'MODEL_QUOTA',
      message: expect.stringContaining('You exceeded your current quota'),
    });
  });
});
