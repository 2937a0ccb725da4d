import { expect, test } from 'vitest';
import { z } from 'zod';
import { agentWith, approveAll, calls, newDatabase, spyTool } from '#support';

const ann = { conversationId: 'c', userId: 'ann' };

test('a hook can keep an owner from answering their own pause, which then still waits for someone else', async () => {
  const pay = spyTool(undefined, { needsApproval: true });
  const seen = [];
  const beforeCall = ({ answers = [] }) => {
    seen.push(...answers);
    return answers.some(({ answeredBy }) => !answeredBy.admin) ? { deny: 'Ask a manager.' } : undefined;
  };
  const { agent } = await agentWith([calls(['pay', { amount: 900 }]), 'Paid.'], {
    tools: { pay },
    hooks: { beforeCall },
  });
  const answers = approveAll(await agent.call('Pay me', ann));

  await expect(agent.resume('c', { userId: 'ann', answers })).rejects.toMatchObject({ code: 'DENIED' });
  expect(pay.inputs).toEqual([]);
  expect(await agent.resume('c', { userId: 'boss', admin: true, answers })).toMatchObject({ text: 'Paid.' });
  expect(seen[1]).toMatchObject({
    pending: { toolName: 'pay', input: { amount: 900 } },
    answer: { approve: true },
    answeredBy: { userId: 'boss' },
  });
});

test('a run that began with a context keeps its approval until it has one again, from the call or the agent', async () => {
  const pay = spyTool((_input, { context }) => context.ledger, { needsApproval: true });
  const store = await (await newDatabase('memory')).open();
  const { agent, another } = await agentWith([calls('pay'), 'Paid.'], { tools: { pay }, store });
  const answers = approveAll(await agent.call('Pay', { ...ann, context: { ledger: 'first' } }));

  await expect(agent.resume('c', { ...ann, answers })).rejects.toThrow('began with a context');
  const seen = [];
  const hooks = { beforeCall: (_event, { context }) => void seen.push(context.ledger) };
  const equipped = another({ context: async ({ userId }) => ({ ledger: `of ${userId}` }), hooks });
  await equipped.steer('c', { ...ann, message: 'Hurry' });
  await equipped.resume('c', { ...ann, answers });
  expect(seen).toEqual(['of ann', 'of ann']);
  expect((await agent.history('c', ann))[2]).toMatchObject({ status: 'ok', output: 'of ann' });
});

test('schemas that were not wrapped in an object are refused, since they would check nothing', async () => {
  const { agent } = await agentWith([]);
  await expect(agent.call('Hi', { output: { paid: z.number() } })).rejects.toThrow('z.object');
});
