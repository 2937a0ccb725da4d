import { todoList } from 'agentx-ts/plugins';
import { expect, test } from 'vitest';
import { agentWith, calls, collect, resultsIn } from '#support';

const write = (...statuses) =>
  calls([
    'todo_write',
    { todos: statuses.map((status, n) => ({ content: `Do ${n}`, activeForm: `Doing ${n}`, status })) },
  ]);

test('each valid list replaces the last and is announced, and one with two items in progress changes nothing', async () => {
  const states = [];
  const plugin = { ...todoList(), hooks: { beforeCall: (_event, { state }) => void states.push(state) } };
  const script = [
    write('in_progress', 'pending', 'pending'),
    write('completed', 'in_progress'),
    write('in_progress', 'in_progress'),
    'ok',
    'ok',
  ];
  const { agent, mock } = await agentWith(script, { plugins: [plugin] });
  const events = await collect(agent.stream('Go', { conversationId: 'c' }));
  await agent.call('More', { conversationId: 'c' });

  expect(events.filter(({ name }) => name === 'todos').map(({ data }) => [data.completed, data.total])).toEqual([
    [0, 3],
    [1, 2],
  ]);
  expect(resultsIn(mock.requests[3]).slice(1)).toEqual([
    '1 of 2 done.\n[x] Do 0\n[>] Doing 1',
    expect.stringContaining('Only one'),
  ]);
  expect(states).toMatchObject([{}, { todos: [{ status: 'completed' }, { status: 'in_progress' }] }]);
});
