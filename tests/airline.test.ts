// 100 recorded support conversations from τ-bench (Sierra, MIT).
import { readFileSync } from 'node:fs';
import { ReactAgent, textOf, tool } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { expect, test } from 'vitest';
import { ADAPTERS, DATA, newDatabase, onEachDatabase, strictMock } from '#support';

/** Each recording ends on a message that has no recorded reply. */
const CLOSING = { role: 'assistant', content: 'Goodbye.' };

/** What a message says. Ids are left out, since the recordings repeat theirs, and the mock checks the pairing. */
function contentOf({ role, content, tool_calls = [] }) {
  const calls = tool_calls.map((call) => [call.function.name, JSON.parse(call.function.arguments)]);
  return JSON.stringify([role, content || (role === 'tool' ? '(no output)' : null), calls]);
}

function replyOf({ content, tool_calls = [] }) {
  return { text: [content ?? ''], toolCalls: tool_calls.map(({ id, function: called }) => ({ id, ...called })) };
}

onEachDatabase('the airline conversations', (kind) => {
  test.skipIf(!DATA).each(Object.entries(ADAPTERS))(
    'replay through %s, with the store reopened between turns',
    async (_name, adapter) => {
      const { system, conversations } = JSON.parse(readFileSync(`${DATA}/airline-conversations.json`, 'utf8'));
      const { target } = await newDatabase(kind);
      const done = { conversations: 0, requests: 0, toolCalls: 0 };
      let recorded = [];
      let position = 0;

      // A failed expectation becomes a 400, which fails the call.
      const mock = await strictMock(({ messages }) => {
        const history = [{ role: 'system', content: system }, ...recorded.slice(0, position)];
        expect(messages.map(contentOf)).toEqual(history.map(contentOf));
        mock.requests.length = 0;
        done.requests++;
        return replyOf(recorded[position++]);
      });
      const names = conversations.flatMap(({ messages }) => messages.flatMap(({ name }) => name ?? []));
      const execute = () => ++done.toolCalls && recorded[position++].content;
      const tools = Object.fromEntries(names.map((name) => [name, tool({ inputSchema: { type: 'object' }, execute })]));

      for (const { id: conversationId, messages } of conversations) {
        recorded = [...messages, CLOSING];
        for (position = 0; position < recorded.length; ) {
          const store = await openStore(target);
          const agent = new ReactAgent({
            model: adapter(mock.baseURL),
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
      expect(done).toEqual({ conversations: 100, requests: 1163 + 100, toolCalls: 577 });
    },
    600_000,
  );
});
