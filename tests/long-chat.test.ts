import { expect, test } from 'vitest';
import { agentWith, scriptedSummariser, withWindow } from '#support';

test('a chat of 5,000 short turns with no tools finishes in a window of 32,000', { timeout: 300_000 }, async () => {
  const options = {
    adapter: withWindow(32_000),
    rules: { contextWindow: 32_000 },
    compaction: { model: scriptedSummariser() },
  };
  const { agent, mock } = await agentWith(
    ({ messages }) => ({ text: [`Reply to: ${messages.at(-1).content}`] }),
    options,
  );
  for (let turn = 0; turn < 5000; turn++) {
    const message = `This is short message number ${turn}, about nothing much.`;
    expect((await agent.call(message, { conversationId: 'c' })).text).toBe(`Reply to: ${message}`);
    mock.requests.length = 0;
  }
  expect(await agent.history('c')).toHaveLength(10_000);
});
