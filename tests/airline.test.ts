// 100 recorded support conversations from τ-bench (Sierra, MIT).
import { readFileSync } from 'node:fs';
import { ReactAgent, textOf, tool } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { expect, test } from 'vitest';
import {
  ADAPTERS,
  DATA,
  newDatabase,
  onEachDatabase,
  PrefixMeter,
  reloader,
  scriptedSummariser,
  soakSize,
  strictMock,
  WIRES,
  withWindow,
} from '#support';

/** Each recording ends on a message that has no recorded reply. */
const CLOSING = { role: 'assistant', content: 'Goodbye.' };

/** How many of the recordings are replayed one by one, and what they hold. */
const REPLAYED = soakSize({
  small: { conversations: 10, requests: 110 + 10, toolCalls: 49 },
  full: { conversations: 100, requests: 1163 + 100, toolCalls: 577 },
});

/** What a message says, piece by piece. Ids are left out, since the recordings repeat theirs, and the mock checks the pairing. */
function piecesOf({ role, content, tool_calls = [] }) {
  if (role === 'tool') return [['result', content || '(no output)']];
  const calls = tool_calls.map((call) => [call.function.name, JSON.parse(call.function.arguments)]);
  return content ? [[role, content], ...calls] : calls;
}

function piecesOnMessages({ system, messages }) {
  const pieceOf = (role, { type, text, name, input, content }) =>
    ({ text: [role, text], tool_use: [name, input], tool_result: ['result', content] })[type];
  return [
    ['system', system[0].text],
    ...messages.flatMap(({ role, content }) => content.map((block) => pieceOf(role, block))),
  ];
}

function piecesOnResponses({ instructions, input }) {
  const pieceOf = ({ role, content, name, arguments: written, output }) => {
    if (role) return [role, role === 'user' ? content[0].text : content];
    return name ? [name, JSON.parse(written)] : ['result', output];
  };
  return [['system', instructions], ...input.map(pieceOf)];
}

const CHAT = { ...WIRES.chat, piecesIn: ({ messages }) => messages.flatMap(piecesOf) };
const CLIENTS = {
  openaiCompatible: CHAT,
  aiSdk: { ...CHAT, connect: ADAPTERS.aiSdk },
  anthropic: { ...WIRES.messages, piecesIn: piecesOnMessages },
  openai: { ...WIRES.responses, piecesIn: piecesOnResponses },
};

function replyOf({ content, tool_calls = [] }) {
  return { text: [content ?? ''], toolCalls: tool_calls.map(({ id, function: called }) => ({ id, ...called })) };
}

onEachDatabase('the airline conversations', (kind) => {
  test.skipIf(!DATA).each(Object.entries(CLIENTS))(
    'replay through %s, with the store reopened between turns',
    async (_name, { start, connect, piecesIn }) => {
      const { system, conversations } = JSON.parse(readFileSync(`${DATA}/airline-conversations.json`, 'utf8'));
      const { target } = await newDatabase(kind);
      const done = { conversations: 0, requests: 0, toolCalls: 0 };
      let recorded = [];
      let position = 0;

      // A failed expectation becomes a 400, which fails the call.
      const mock = await start((request) => {
        const history = [{ role: 'system', content: system }, ...recorded.slice(0, position)];
        expect(JSON.stringify(piecesIn(request))).toBe(JSON.stringify(history.flatMap(piecesOf)));
        mock.requests.length = 0;
        done.requests++;
        return replyOf(recorded[position++]);
      });
      const names = conversations.flatMap(({ messages }) => messages.flatMap(({ name }) => name ?? []));
      const execute = () => ++done.toolCalls && recorded[position++].content;
      const tools = Object.fromEntries(names.map((name) => [name, tool({ inputSchema: { type: 'object' }, execute })]));

      for (const { id: conversationId, messages } of conversations.slice(0, REPLAYED.conversations)) {
        recorded = [...messages, CLOSING];
        for (position = 0; position < recorded.length; ) {
          const store = await openStore(target);
          const agent = new ReactAgent({
            model: connect(mock.baseURL),
            instructions: system,
            tools,
            store,
            retry: false,
          });
          const { text } = await agent.call(recorded[position++].content, { conversationId });
          expect(text).toBe(recorded[position - 1].content);
          if (position === recorded.length) {
            expect((await agent.history(conversationId)).map(textOf)).toEqual(
              recorded.map(({ content }) => content ?? ''),
            );
            done.conversations++;
          }
          await store.close();
        }
      }
      expect(done).toEqual(REPLAYED);
    },
    600_000,
  );
});

test.skipIf(!DATA)(
  'chained into one, they fit a window of 32,000 tokens, keep the cache warm and lose nothing',
  { timeout: 600_000 },
  async () => {
    const { system, conversations } = JSON.parse(readFileSync(`${DATA}/airline-conversations.json`, 'utf8'));
    const recorded = conversations.flatMap(({ messages }) => [...messages, CLOSING]);
    const meter = new PrefixMeter();
    let position = 0;
    let script = (request) => {
      meter.add(request);
      return replyOf(recorded[position++]);
    };
    const mock = await strictMock((request) => script(request), { contextWindow: 32_000 });
    const execute = () => recorded[position++].content;
    const tools = Object.fromEntries(
      recorded.flatMap(({ name }) => (name ? [[name, tool({ inputSchema: { type: 'object' }, execute })]] : [])),
    );
    const summariser = scriptedSummariser();
    const store = await (await newDatabase('sqlite')).open();
    const model = withWindow(32_000)(mock.baseURL);
    const agent = new ReactAgent({
      model,
      instructions: system,
      tools,
      store,
      compaction: { model: summariser },
      maxRounds: 1000,
    });
    while (position < recorded.length) await agent.call(recorded[position++].content, { conversationId: 'all' });

    const read = summariser.requests.reduce(
      (sum, { system, messages }) => sum + system.length + textOf(messages[0]).length,
      0,
    );
    const whole = recorded.reduce(
      (sum, { content, tool_calls = [] }) =>
        sum + (content ?? '').length + (tool_calls[0]?.function.arguments.length ?? 0),
      0,
    );
    console.info({
      repeatedPrefix: meter.repeated / meter.total,
      readBySummariser: read / whole,
      summaries: summariser.requests.length,
    });
    expect(meter.repeated / meter.total).toBeGreaterThanOrEqual(0.9);
    expect(read / whole).toBeLessThanOrEqual(0.6);

    const [reloading, first] = [reloader(), mock.requests.length];
    script = reloading.script;
    await agent.call('Reload all of it', { conversationId: 'all' });
    // Each message is counted as often as it occurs, so one copy cannot stand in for another.
    const inView = mock.requests[first].messages.flatMap(({ content, tool_calls = [] }) => [
      content,
      tool_calls[0]?.function.arguments,
    ]);
    const reachable = `${[...inView, ...reloading.texts.values()].map((text) => `\n${text}`).join('')}\n`.replace(
      /\[call to \w+\] /g,
      '',
    );
    const texts = recorded
      .flatMap(({ content, tool_calls = [] }) => [
        content,
        ...tool_calls.map((call) => JSON.stringify(JSON.parse(call.function.arguments))),
      ])
      .filter(Boolean);
    const timesIn = (text) => reachable.split(`\n${text}\n`).length - 1;
    expect([...new Set(texts)].filter((text) => timesIn(text) < texts.filter((each) => each === text).length)).toEqual(
      [],
    );
  },
);
