import { Workflow } from 'agentx-ts';
import { expect, test } from 'vitest';
import { newDatabase, spyTool } from '#support';

test('a workflow that only loops still meets its time limit', async () => {
  const spinning = new Workflow({ definition: { next: () => ({ stage: 'AGAIN' }) }, limits: { timeMs: 20 } });
  await expect(spinning.call('Go')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

test('a later run knows the earlier messages without reading the earlier facts, and a file is refused', async () => {
  const database = await newDatabase('sqlite');
  const next = ({ stage, history, results }) =>
    stage
      ? { stage: 'DONE', answer: { text: `${history.length} ${results.size}` } }
      : { stage: 'WORK', calls: [{ key: 'a', toolName: 'work', input: {} }] };
  const workflowOn = (store) => new Workflow({ definition: { next }, tools: { work: spyTool() }, store });
  await workflowOn(await database.open()).call('One', { conversationId: 'c' });
  await database.knex()('agentx_session').update({ data: 'unreadable' });

  const later = workflowOn(await database.open());
  expect((await later.call('Two', { conversationId: 'c' })).text).toBe('2 1');
  await expect(later.call([{ type: 'file', mediaType: 'text/plain', data: Buffer.from('a') }])).rejects.toThrow(
    'takes text only',
  );
});
