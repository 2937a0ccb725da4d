// A lead hands work to a member, and they keep track of it on a shared board.
import assert from 'node:assert/strict';
import { ReactAgent } from 'agentx-ts';
import { Team } from 'agentx-ts/workflow';
import { calls, liveOr, show, store } from './setup.js';

const writer = new ReactAgent({
  name: 'writer',
  description: 'Writes slogans.',
  model: liveOr(['Boil less, wait less.']),
});
const model = liveOr(({ messages }) => {
  const [added, written, updated] = messages.filter((message) => message.role === 'tool');
  if (!added) return calls('board_add', { title: 'A slogan', owner: 'writer' });
  if (!written) return calls('call_writer', { task: 'Write a slogan for a small kettle.' });
  return updated
    ? `The slogan is: ${written.output}`
    : calls('board_update', { id: JSON.parse(String(added.output)).id, status: 'done' });
});
const team = new Team({ name: 'lead', model, members: [writer], store });

const task = 'Put "A slogan" on the board, have the writer do it for a small kettle, and mark it done.';
const { conversationId, toolsRun } = await show(team.stream(task));
const board = await team.board(conversationId);
console.log(board);
assert(toolsRun.includes('call_writer'));
assert.deepEqual(
  board.map(({ status }) => status),
  ['done'],
);
await store.close();
