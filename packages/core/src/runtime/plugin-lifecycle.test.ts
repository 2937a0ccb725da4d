import { memoryStore } from 'agentx-ts';
import { expect, test } from 'vitest';
import { agentWith, calls, intercepted, spyTool } from '#support';

test('a note joins the conversation once, with the state that says so, and the prompt only grows', async () => {
  const beforeRound = ({ state, totals }) =>
    totals.rounds === 1 && !state.told ? { text: 'Mind the gap.', state: { told: true } } : undefined;
  const script = [calls('step'), calls('step'), 'Done.', calls('step'), 'Again.'];
  const { agent, mock } = await agentWith(script, {
    tools: { step: spyTool() },
    plugins: [{ name: 'guide', beforeRound }],
  });
  await agent.call('Go', { conversationId: 'c' });
  await agent.call('Once more', { conversationId: 'c' });

  expect(mock.requests[1].messages.at(-1)).toEqual({ role: 'user', content: 'Mind the gap.' });
  expect(mock.requests.at(-1).messages.slice(0, 5)).toEqual(mock.requests[1].messages);
  const users = (await agent.history('c')).filter(({ role }) => role === 'user');
  expect(users.map(({ plugin }) => plugin)).toEqual([undefined, 'guide', undefined]);
});

test('beforeEnd can fail a run until it is resumed, and afterEnd comes even when the store has failed', async () => {
  const log = [];
  let isBroken = false;
  const plugin = {
    name: 'saver',
    beforeEnd({ status }) {
      if (log.push(status) === 1) throw new Error('not saved');
    },
    afterEnd: () => void log.push('let go'),
  };
  const store = intercepted(memoryStore(), (change, commit) =>
    isBroken && change.type === 'append' ? Promise.reject(new Error('down')) : commit(),
  );
  const { agent } = await agentWith(['Done.'], { plugins: [plugin], store });
  await expect(agent.call('Go', { conversationId: 'c' })).rejects.toMatchObject({ code: 'HOOK_FAILED' });
  expect(await agent.resume('c')).toMatchObject({ text: 'Done.' });
  isBroken = true;
  await expect(agent.call('Go')).rejects.toMatchObject({ code: 'STORE_FAILED' });
  expect(log).toEqual(['completed', 'failed', 'let go', 'completed', 'let go', 'let go']);
});
