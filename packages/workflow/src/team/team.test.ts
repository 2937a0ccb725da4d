import { ReactAgent, textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { Team } from 'agentx-ts/workflow';
import { expect, test } from 'vitest';
import { deferred, newDatabase, obey, spyTool } from '#support';

const asTask = (...rounds) => JSON.stringify(rounds);
const spawn = (name, ...tools) => ['spawn_member', { name, instructions: `Be ${name}.`, tools }];
const delegate = (name, ...rounds) => ['call_member', { name, task: asTask(...rounds) }];

/** Every agent makes the calls in its task, and answers with their results. */
function team(options = {}) {
  const model = scriptedModel((request) => {
    const reply = obey(request);
    const start = request.messages.findLastIndex(({ role }) => role === 'user');
    return reply.toolCalls
      ? reply
      : request.messages
          .slice(start)
          .filter(({ role }) => role === 'tool')
          .map(textOf)
          .join(' | ') || 'Nothing.';
  });
  const members = ['ann', 'bob'].map((name) => new ReactAgent({ name, instructions: name, model }));
  const lead = new Team({ name: 'lead', model, members, ...options });
  const run = async (...rounds) => (await lead.call(asTask(...rounds), { conversationId: 'c' })).text;
  const requestsOf = (text) => model.requests.filter(({ system }) => system.includes(text));
  return { lead, run, requestsOf };
}

test('named and spawned members each keep their own context, across runs and restarts', async () => {
  const database = await newDatabase('sqlite');
  await team({ store: await database.open() }).run(
    [['call_ann', { task: '[]' }], spawn('cy'), spawn('di')],
    [delegate('cy'), delegate('cy')],
  );
  const { run, requestsOf } = team({ store: await database.open() });
  await run([['call_ann', { task: '[]' }], ['call_bob', { task: '[]' }], delegate('cy'), delegate('di')]);
  expect(['ann', 'bob', 'Be cy.', 'Be di.'].map((name) => requestsOf(name).at(-1).messages.length)).toEqual([
    3, 1, 5, 1,
  ]);
});

test('the board is one for all, and of two members that take a task at once only one gets it', async () => {
  const { lead, run } = team();
  await run([['board_add', { title: 'Write' }]]);
  const [{ id }] = await lead.board('c');
  const take = (name) => [
    `call_${name}`,
    { task: asTask([['board_update', { id, status: 'done', note: name }]], [['board_add', { title: `By ${name}` }]]) },
  ];
  expect(await run([take('ann'), take('bob')], [['board_read', {}]])).toMatch(
    /That task belongs to ann.*"note":"ann".*By ann/,
  );
  expect((await lead.board('c')).map(({ title, owner }) => [title, owner]).sort()).toEqual([
    ['By ann', undefined],
    ['By bob', undefined],
    ['Write', 'ann'],
  ]);
  await expect(lead.board('c', { userId: 'stranger' })).rejects.toMatchObject({ code: 'CONVERSATION_FORBIDDEN' });
});

test('a spawned member cannot get or call a tool that its lead lacks, or that it was not given', async () => {
  const [read, write, remote] = [spyTool(), spyTool(), spyTool()];
  const { run, requestsOf } = team({
    tools: { read, write },
    plugins: [{ name: 'server', tools: async () => ({ remote }) }],
    maxSpawned: 1,
  });
  expect(await run([spawn('greedy', 'read', 'deploy', 'spawn_member', 'call_ann')], [delegate('greedy')])).toMatch(
    /^Error: You cannot give deploy, spawn_member, call_ann. You can give: read, write, remote. \| .*no member named greedy/,
  );
  expect(await run([spawn('cy', 'read', 'remote'), spawn('di')])).toBe(
    'cy is ready. | Error: You have spawned 1 members, which is the limit.',
  );

  const answer = await run([
    delegate('cy', [['read', {}], ['remote', {}], ['write', {}], ['deploy', {}], spawn('child')]),
  ]);
  expect(answer.split(' | ').map((result) => /done|not allowed|no tool/.exec(result)[0])).toEqual([
    'done',
    'done',
    'not allowed',
    'no tool',
    'not allowed',
  ]);
  expect(requestsOf('Be cy.')[0].tools.map(({ name }) => name)).toEqual([
    'read',
    'remote',
    'board_add',
    'board_update',
    'board_read',
  ]);
  expect(write.inputs).toEqual([]);
});

test("spawned members work at the same time, under the lead's approval rules", async () => {
  const met = deferred();
  const meet = spyTool(() => (meet.inputs.length === 2 ? met.resolve() : met.promise));
  const { lead, run } = team({ tools: { meet, pay: spyTool() }, needsApproval: ['pay'] });
  await run(
    [spawn('cy', 'meet', 'pay'), spawn('di', 'meet')],
    [delegate('cy', [['meet', {}]], [['pay', {}]]), delegate('di', [['meet', {}]])],
  );
  expect((await lead.getPause('c')).pending).toMatchObject([{ toolName: 'pay', agentPath: ['member/cy'] }]);
});
