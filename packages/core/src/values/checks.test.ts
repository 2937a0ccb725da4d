import { aiSdkModel, deepseek, generateText, openaiCompatible, ReactAgent, tool, Workflow } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { calls, collect, spyTool } from '#support';

const model = scriptedModel(() => 'ok');
const agentWith = (options = {}) => new ReactAgent({ model, ...options });
const inputSchema = { type: 'object' };
const URL = { baseURL: 'http://127.0.0.1:1/v1', model: 'm' };
const deny = () => ({ deny: 'No' });

test.each([
  ['instructions', () => agentWith({ instruction: 'Hi' })],
  ['maxAttempts', () => agentWith({ retry: { maxAttemps: 1 } })],
  ['tokenThreshold', () => agentWith({ compaction: { tokenTreshold: 1 } })],
  ['history', () => agentWith({ compaction: { prompts: { histroy: '' } } })],
  ['roundLimit', () => agentWith({ prompts: { roundsLimit: '' } })],
  ['tokens', () => agentWith({ limits: { token: 1 } })],
  ['remember', () => agentWith({ subagents: [{ agent: agentWith(), remembers: true }] })],
  ['beforeToolExecution', () => agentWith({ hooks: { beforeToolExecute: deny } })],
  ['wrapTool', () => agentWith({ plugins: [{ name: 'p', wrapTools() {} }] })],
  ['needsApproval', () => tool({ inputSchema, needApproval: true })],
  ['needsApproval', () => agentWith({ tools: { t: { inputSchema, requiresApproval: true } } })],
  ['retry', () => new Workflow({ definition: { next() {} }, retries: 1 })],
  ['answer', () => new Workflow({ definition: { next: () => ({ stage: 'DONE', answers: {} }) } }).call('Go')],
  ['baseURL', () => openaiCompatible({ ...URL, baseUrl: 'x' })],
  ['includeUsage', () => deepseek({ ...URL, dialect: { includesUsage: false } })],
  ['contextWindow', () => aiSdkModel('a/b', { contextWindows: 1 })],
  ['system', () => generateText({ model, prompt: 'Hi', systems: '' })],
  ['userId', () => agentWith().call('Hi', { userID: 'ann' })],
  ['conversationId', () => collect(agentWith().stream('Hi', { conversation_id: 'c' }))],
  ['idempotencyKey', () => agentWith().start('Hi', { idempotenceKey: 'k' })],
  ['answers', () => agentWith().resume('c', { answer: {} })],
  ['turns', () => agentWith().fork('c', { turn: 1 })],
  ['after', () => collect(agentWith().watch('c', { afterSeq: 1 }))],
  ['drainMs', () => agentWith().shutdown({ drain: 1 })],
  ['concurrency', () => agentWith({ name: 'a' }).recover({ concurency: 1 })],
  ...[
    'stop',
    'interrupt',
    'steer',
    'delete',
    'discardPause',
    'history',
    'workingView',
    'getOffload',
    'getPause',
    'listTraces',
  ].map((method) => ['userId', () => agentWith()[method]('c', { user: 'ann' })]),
  ...['listRuns', 'listPauses', 'listConversations'].map((method) => [
    'limit',
    () => agentWith()[method]({ limits: 1 }),
  ]),
])('an unknown key is refused, with the suggestion of %s (%#)', async (nearest, use) => {
  await expect((async () => use())()).rejects.toMatchObject({
    code: 'INVALID_OPTIONS',
    message: expect.stringContaining(`Did you mean "${nearest}"?`),
  });
});

test('a guard that is put on a plugin itself is refused, also as a method of its class', () => {
  class Guard {
    name = 'guard';
    beforeToolExecution() {
      return deny();
    }
  }
  for (const plugin of [{ name: 'guard', beforeToolExecution: deny }, new Guard()]) {
    expect(() => agentWith({ plugins: [plugin] })).toThrow("Put it in the plugin's hooks");
  }
});

test('a plugin may have members of its own, and an option that is undefined is no key', async () => {
  const plugin = { name: 'p', seen: [], list() {}, tool: 1, flush() {} };
  expect((await agentWith({ plugins: [plugin], colour: undefined }).call('Hi')).text).toBe('ok');
});

test("a method may be given its conversation's id twice, but not two ids", async () => {
  const agent = agentWith();
  const scope = { conversationId: 'c', userId: 'ann' };
  await agent.call('Hi', scope);
  expect(await agent.history('c', scope)).toHaveLength(2);
  await expect(agent.delete('other', scope)).rejects.toThrow('two different');
});

test.each([
  ['schema', (_input, ctx) => ctx.ask('a', 'Which?', { schemas: {} }), {}],
  ['keepIf', (_input, ctx) => ctx.once('a', () => 1, { keep: () => true }), {}],
  ['system', (_input, ctx) => ctx.generate({ prompt: 'Hi', systems: '' }), {}],
  ['deny', () => 'ran', { beforeToolExecution: () => ({ denied: 'No' }) }],
])('inside a call, an unknown key is an error with the suggestion of %s', async (nearest, execute, hooks) => {
  const agent = agentWith({ model: scriptedModel([calls('t'), 'ok']), tools: { t: spyTool(execute) }, hooks });
  const history = await agent.history((await agent.call('Go')).conversationId);
  expect(history[2]).toMatchObject({ status: 'error', output: expect.stringContaining(`Did you mean "${nearest}"?`) });
});
