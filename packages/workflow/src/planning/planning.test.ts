import { openaiCompatible } from 'agentx-ts';
import { AutoLoop, PlanAndExecute } from 'agentx-ts/workflow';
import { expect, test } from 'vitest';
import { calls, collect, deferred, spyTool, strictMock } from '#support';

const plan = (...steps) => ({ steps: steps.map(([id, task, ...dependsOn]) => ({ id, task, dependsOn })) });
const stagesIn = (events) =>
  events
    .filter(({ type }) => type === 'stage')
    .map(({ stage }) => stage)
    .join(' ');

/** The planner gives those replies and then a rosy summary. The executor calls `work` with its task, and fails if that does. */
async function planner(Kind, replies, { work = ({ task }) => `${task} result`, ...options } = {}) {
  const prompts = { planner: [], executor: [] };
  const mock = await strictMock(({ messages, tools }) => {
    const { content } = messages.find(({ role }) => role === 'user');
    if (!tools)
      return prompts.planner.push(content) <= replies.length
        ? JSON.stringify(replies[prompts.planner.length - 1])
        : 'All went well.';
    const last = messages.at(-1);
    if (last.role === 'tool') return last.content.includes('broken') ? `**FAILED**: ${last.content}` : last.content;
    prompts.executor.push(content);
    return calls(['work', { task: /Your step: (.*)$/.exec(content)[1] }]);
  });
  const tool = spyTool(work, { description: 'Does the work' });
  const workflow = new Kind({
    model: openaiCompatible({ baseURL: mock.baseURL, model: 'mock' }),
    plugins: [{ name: 'kit', tools: { work: tool } }],
    ...options,
  });
  return { workflow, prompts, tasks: () => tool.inputs.map(({ task }) => task) };
}

function breaking({ task }) {
  if (task.startsWith('bad')) throw new Error('broken pipe');
  return `${task} result`;
}

test('flow: independent steps run together, and each sees only the results that it depends on', async () => {
  const bothBegun = deferred();
  const work = ({ task }) =>
    (task === 'b' ? bothBegun.resolve() : bothBegun.promise)?.then(() => `${task} result`) ?? `${task} result`;
  const { workflow, prompts } = await planner(
    PlanAndExecute,
    [plan([1, 'a', 2]), plan([1, 'a'], [2, 'b'], [3, 'c', 1])],
    { work },
  );
  const events = await collect(workflow.stream('Do it', { params: { size: 3 } }));

  expect(stagesIn(events)).toBe('PLAN PLANNED EXECUTE EXECUTE SUMMARISE FINISH');
  expect(prompts.planner[0]).toMatch(/- work: Does the work.*Goal: Do it\nWith: {"size":3}/s);
  expect(prompts.planner[1]).toContain('steps.0.dependsOn: No step before it has the id "2"');
  expect(prompts.executor[2].match(/\w result/g)).toEqual(['a result']);
  expect(events.at(-1).result).toMatchObject({
    text: 'All went well.',
    output: { status: 'done', steps: { length: 3 } },
  });
});

test('flow: a failure leads to a new plan, repeats nothing, and is in the summary whatever the model says', async () => {
  const { workflow, prompts, tasks } = await planner(
    PlanAndExecute,
    [plan([1, 'a'], [2, 'bad', 1], [3, 'c', 2]), plan([1, 'other way'])],
    { work: breaking },
  );
  const events = await collect(workflow.stream('Do it'));
  const { text, output } = events.at(-1).result;
  expect([stagesIn(events), tasks()]).toEqual([
    'PLAN PLANNED EXECUTE EXECUTE REPLAN PLANNED EXECUTE SUMMARISE FINISH',
    ['a', 'bad', 'other way'],
  ]);
  expect(prompts.planner[1]).toMatch(/done: a result.*failed: .*broken pipe/s);
  expect(output.steps.map(({ id, status }) => `${id} ${status}`)).toEqual(['1.1 done', '1.2 failed', '2.1 done']);
  expect([output.status, text]).toEqual([
    'done',
    'All went well.\n\nFailed: bad (**FAILED**: Error: broken pipe)\nCalls that failed along the way: 1',
  ]);
});

test('flow: it gives up after maxReplans, and says what was never run', async () => {
  const failing = plan([1, 'bad'], [2, 'last', 1]);
  const { workflow, tasks } = await planner(PlanAndExecute, [failing, failing], { work: breaking, maxReplans: 1 });
  const { text, output } = await workflow.call('Do it');
  expect([output.status, tasks(), text]).toEqual([
    'incomplete',
    ['bad', 'bad'],
    expect.stringMatching(/Not finished: .*Not run: last/s),
  ]);
});

test('flow: a plan can be edited or refused, and a later run knows the conversation', async () => {
  const { workflow, tasks, prompts } = await planner(PlanAndExecute, [plan([1, 'a']), 'Edited it.', plan([1, 'b'])], {
    approvePlan: true,
  });
  const answer = ({ pending }, given) => workflow.resume('c', { answers: { [pending[0].id]: given } });
  const paused = await workflow.call('First', { conversationId: 'c' });
  await answer(paused, { approve: true, input: plan([1, 'edited']) });
  const { output } = await answer(await workflow.call('Second', { conversationId: 'c' }), {
    approve: false,
    reason: 'Too dear',
  });

  expect([tasks(), output]).toMatchObject([
    ['edited'],
    { status: 'refused', reason: expect.stringContaining('Too dear') },
  ]);
  expect(prompts.planner[2]).toMatch(/user: "First"\nassistant: .*Edited it.*Goal: Second/s);
});

test('auto: a failed quality check leads to another attempt with its feedback', async () => {
  const replies = [
    { task: 'draft' },
    { passed: false, feedback: 'No title' },
    { task: 'add a title' },
    { passed: true },
  ];
  const { workflow, prompts, tasks } = await planner(AutoLoop, replies);
  const events = await collect(workflow.stream('Write it'));
  expect([stagesIn(events), tasks()]).toEqual([
    'ANALYSE EXECUTE CHECK ANALYSE EXECUTE CHECK SUMMARISE FINISH',
    ['draft', 'add a title'],
  ]);
  expect(prompts.planner[2]).toMatch(/draft result.*lacking: No title/s);
  expect(events.at(-1).result).toMatchObject({ text: 'All went well.', output: { status: 'done' } });
});

test('auto: at maxSteps the summary says that the check never passed', async () => {
  const check = () => ({ passed: false, feedback: 'The tests fail.' });
  const { workflow, tasks } = await planner(AutoLoop, [{ task: 'one' }, { task: 'two' }], { check, maxSteps: 2 });
  const { text, output } = await workflow.call('Fix it');
  expect([tasks(), output.status]).toEqual([['one', 'two'], 'incomplete']);
  expect(text).toBe(
    'All went well.\n\nNot finished: The quality check had not passed when the step limit (2) was reached. The tests fail.',
  );
});

test('flow: what the user adds during the last step is planned for', async () => {
  const work = ({ task }, { conversationId }) =>
    task === 'a' ? workflow.steer(conversationId, { message: 'Also b' }) : undefined;
  const { workflow, tasks, prompts } = await planner(PlanAndExecute, [plan([1, 'a']), plan([1, 'b'])], {
    work,
    maxReplans: 0,
  });
  expect([(await workflow.call('Do a')).output.status, tasks()]).toEqual(['done', ['a', 'b']]);
  expect(prompts.planner[1]).toContain('The user has added: Also b');
});

test("a refusal is in the summary even if the step hides it, and a plugin's list of tools does not stop the steps", async () => {
  const plugins = [{ name: 'kit', tools: { work: spyTool() }, allowsTool: (name) => name === 'work' }];
  const hooks = { beforeToolExecution: ({ toolName }) => (toolName === 'work' ? { deny: 'No' } : undefined) };
  const { workflow } = await planner(PlanAndExecute, [plan([1, 'a'])], { plugins, hooks });
  expect((await workflow.call('Do it')).text).toBe('All went well.\n\nCalls that were refused: 1');
});
