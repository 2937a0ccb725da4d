import { ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { calls, spyTool } from '#support';

test('a burst of runs lets the event loop turn, and a run that never waits does not keep new ones out', async () => {
  let isOver = false;
  const spinner = new ReactAgent({
    model: scriptedModel(() => (isOver ? 'Done' : calls('spin'))),
    tools: { spin: spyTool() },
    maxRounds: Infinity,
  });
  const spinning = Array.from({ length: 20 }, () => spinner.call('Go'));
  const model = scriptedModel(() => 'Hi');
  const agent = new ReactAgent({ model });
  const burst = Array.from({ length: 100 }, () => agent.call('Hello'));

  await new Promise(setImmediate);
  expect(model.requests.length).toBeLessThan(50);
  expect((await Promise.all(burst)).map(({ text }) => text)).toEqual(new Array(100).fill('Hi'));
  isOver = true;
  await Promise.all(spinning);
});
