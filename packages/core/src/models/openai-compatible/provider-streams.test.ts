// Recorded streams from the test fixtures of vercel/ai (Apache-2.0).
import { readdirSync, readFileSync } from 'node:fs';
import { reasoningOf, textOf, toolCallsOf } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { agentReading, agentWith, DATA, piecesOf, splitsOf } from '#support';
import { readResponse } from '../http/response.js';
import { ChunkReader } from './chunk-reader.js';
import { DIALECTS } from './dialect.js';

const WEATHER = [['weather', { location: 'San Francisco' }]];

/** Usage is input, output, cached and reasoning tokens, as each recording reports them. */
const EXPECTED = {
  'alibaba-reasoning': { usage: [24, 1355, 0, 1084], has: ['text', 'reasoning'] },
  'alibaba-tool-call': { usage: [295, 22, 0, 0], has: [], calls: WEATHER },
  'azure-model-router': { usage: [15, 78, 0, 64], has: ['text'] },
  'deepseek-reasoning': { usage: [18, 219, 0, 205], has: ['text', 'reasoning'] },
  'deepseek-tool-call': { usage: [339, 83, 320, 39], has: ['reasoning'], calls: WEATHER },
  'groq-reasoning': { usage: [17, 1107, 0, 963], has: ['text', 'reasoning'] },
  'mistral-reasoning': { usage: [10, 46, 0, 0], has: ['text', 'reasoning'] },
  'mistral-tool-call': { usage: [124, 22, 0, 0], has: [], calls: WEATHER },
  'openai-text': { usage: [16, 300, 0, 0], has: ['text'] },
};

function recording(name) {
  const lines = readFileSync(`${DATA}/provider-streams/${name}.jsonl`, 'utf8').trim().split('\n');
  const deltas = lines.map((line) => JSON.parse(line).choices[0]?.delta ?? {});
  const parts = deltas.flatMap(({ content }) => (typeof content === 'string' ? { text: content } : (content ?? [])));
  const thoughts = [
    ...deltas.map((delta) => delta.reasoning_content ?? delta.reasoning),
    ...parts.map((part) => part.thinking?.[0].text),
  ];
  const { usage, has, calls = [] } = EXPECTED[name];
  const expected = { text: parts.map(({ text }) => text).join(''), reasoning: thoughts.join(''), calls, usage };
  expect(['text', 'reasoning'].filter((field) => expected[field])).toEqual(has);
  return { bytes: Buffer.from([...lines, '[DONE]'].map((line) => `data: ${line}\n\n`).join('')), expected };
}

async function firstRound(agent) {
  for await (const { type, message, usage } of agent.stream('Hi')) {
    if (type !== 'round.end') continue;
    return {
      text: textOf(message),
      reasoning: reasoningOf(message),
      calls: toolCallsOf(message).map(({ toolName, input }) => [toolName, input]),
      usage: [usage.inputTokens, usage.outputTokens, usage.cachedInputTokens, usage.reasoningTokens],
    };
  }
}

const read = (response, emit) => readResponse(response, new ChunkReader(DIALECTS.common, emit), { name: 'recording' });

describe.skipIf(!DATA)('recorded provider streams', () => {
  test('are all covered', () => {
    expect(readdirSync(`${DATA}/provider-streams`).map((file) => file.replace('.jsonl', ''))).toEqual(
      Object.keys(EXPECTED),
    );
  });

  test.each(Object.keys(EXPECTED))('%s reads the same wherever its bytes are split', async (name) => {
    const { bytes, expected } = recording(name);
    for (const pieces of splitsOf(bytes, Math.ceil(bytes.length / 4000) ** 2)) {
      expect(await firstRound(agentReading(pieces, read))).toEqual(expected);
    }
  });

  test.each(Object.keys(EXPECTED))('%s reads the same over HTTP', async (name) => {
    const { bytes, expected } = recording(name);
    const respond = async (response) => {
      for (const piece of piecesOf(bytes, 97)) await new Promise((written) => response.write(piece, written));
      response.end();
    };
    expect(await firstRound((await agentWith(() => ({ respond }))).agent)).toEqual(expected);
  });
});
