// Billed input tokens for the airline conversations of τ-bench (Sierra, MIT), chained into one.
// Usage: node compaction.js <folder with airline-conversations.json>

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BaseLanguageModel } from '@langchain/core/language_models/base';
import { MemorySaver } from '@langchain/langgraph';
import { ChatOpenAI } from '@langchain/openai';
import { openaiCompatible, ReactAgent, tool } from 'agentx-ts';
import { startMockServer } from 'agentx-ts/testing';
import { createAgent, tool as langchainTool, summarizationMiddleware } from 'langchain';

const WINDOW = 32_000;
const THRESHOLD = 22_400;
const SUMMARY_SHARE = 0.15;
const CACHED_PRICE = 0.1;

const { system, conversations } = JSON.parse(readFileSync(join(process.argv[2], 'airline-conversations.json'), 'utf8'));
const recorded = conversations.flatMap(({ messages }) => [...messages, { role: 'assistant', content: 'Goodbye.' }]);
const names = [...new Set(recorded.flatMap(({ name }) => name ?? []))];

// Its own count downloads a tokenizer.
BaseLanguageModel.prototype.getNumTokens = async (text) => String(text).length / 4;

function ours(compaction) {
  return ({ mainURL, summaryURL, execute }) => {
    const model = openaiCompatible({ baseURL: mainURL, model: 'mock', contextWindow: compaction ? WINDOW : undefined });
    const tools = Object.fromEntries(names.map((name) => [name, tool({ inputSchema: { type: 'object' }, execute })]));
    const summariser = openaiCompatible({ baseURL: summaryURL, model: 'mock', contextWindow: WINDOW });
    const agent = new ReactAgent({
      model,
      instructions: system,
      tools,
      compaction: compaction && { model: summariser },
    });
    return (message) => agent.call(message, { conversationId: 'all' });
  };
}

function langchain(options) {
  return ({ mainURL, summaryURL, execute }) => {
    const modelAt = (baseURL) =>
      new ChatOpenAI({ model: 'mock', apiKey: 'key', streaming: true, configuration: { baseURL } });
    const schema = { type: 'object', properties: {} };
    const agent = createAgent({
      model: modelAt(mainURL),
      systemPrompt: system,
      tools: names.map((name) => langchainTool(execute, { name, description: name, schema })),
      middleware: [
        summarizationMiddleware({
          model: modelAt(summaryURL),
          trigger: { tokens: THRESHOLD },
          keep: { messages: 50 },
          ...options,
        }),
      ],
      checkpointer: new MemorySaver(),
    });
    const config = { configurable: { thread_id: 'all' }, recursionLimit: 1000, durability: 'exit' };
    return (content) => agent.invoke({ messages: [{ role: 'user', content }] }, config);
  };
}

/** At four characters of JSON a token. What repeats the start of the previous request is cached. */
async function measure(create) {
  const totals = { sent: 0, cached: 0, read: 0, largest: 0 };
  const tokensOf = (parts) => parts.reduce((sum, part) => sum + part.length / 4, 0);
  let [position, previous] = [0, []];

  const main = await startMockServer(({ tools, messages }) => {
    const parts = [tools, ...messages].map((part) => JSON.stringify(part));
    const firstChange = parts.findIndex((part, index) => part !== previous[index]);
    totals.sent += tokensOf(parts);
    totals.cached += tokensOf(parts.slice(0, firstChange));
    totals.largest = Math.max(totals.largest, tokensOf(parts));
    [previous, main.requests.length] = [parts, 0];
    // LangChain sends a call without text back with empty content, which the strict mock refuses.
    const { content, tool_calls = [] } = recorded[position++];
    return { text: [content ?? 'Checking.'], toolCalls: tool_calls.map((call) => call.function) };
  });
  const summaries = await startMockServer(({ messages }) => {
    const tokens = tokensOf(messages.map((message) => JSON.stringify(message)));
    totals.read += tokens;
    return { text: ['A summary. '.repeat(Math.ceil((tokens * 4 * SUMMARY_SHARE) / 11))] };
  });

  const send = create({
    mainURL: main.baseURL,
    summaryURL: summaries.baseURL,
    execute: async () => recorded[position++].content || '(no output)',
  });
  while (position < recorded.length) await send(recorded[position++].content);
  assert.deepEqual([main.refusals, summaries.refusals], [[], []]);
  await Promise.all([main.close(), summaries.close()]);
  return totals;
}

console.log(
  '| | Billed input tokens | Cached share | Read by the summariser | Largest request |\n|---|---|---|---|---|',
);
for (const [name, create] of Object.entries({
  'agentx-ts': ours(true),
  'No compaction': ours(false),
  "LangChain's middleware": langchain({}),
  "LangChain's, summarising all that it removes": langchain({ trimTokensToSummarize: WINDOW }),
})) {
  const { sent, cached, read, largest } = await measure(create);
  const count = (tokens) => Math.round(tokens).toLocaleString('en');
  const billed = sent - cached + cached * CACHED_PRICE + read;
  console.log(
    `| ${name} | ${count(billed)} | ${((100 * cached) / sent).toFixed(1)}% | ${count(read)} | ${count(largest)} |`,
  );
}
