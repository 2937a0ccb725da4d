import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { filter, firstValueFrom, lastValueFrom, Observable, toArray } from 'rxjs';
import { expect, test } from 'vitest';
import { agentWith, calls, collect, deferred, spyTool, startNode, strictMock, textIn, untilAborted } from '#support';

const ofType = (type) => filter((event) => event.type === type);

test('a stream starts at its first subscription, and all subscribers share one run', async () => {
  const { agent, mock } = await agentWith(['Hello there']);
  const stream = agent.stream('Hi');
  await sleep(30);
  expect([stream instanceof Observable, mock.requests.length]).toEqual([true, 0]);

  const [piped, iterated] = await Promise.all([lastValueFrom(stream.pipe(toArray())), collect(stream)]);
  expect(piped).toEqual(iterated);
  expect(await collect(stream)).toEqual(piped.filter(({ seq }) => seq));
  expect(mock.requests).toHaveLength(1);
});

test('a late subscriber gets the committed events and then the live ones, and its leaving cancels nothing', async () => {
  const release = deferred();
  const t = spyTool(() => release.promise);
  const { agent } = await agentWith([{ text: 'Early', ...calls('t') }, 'Late'], { tools: { t } });
  const stream = agent.stream('Go');
  const first = collect(stream);
  await firstValueFrom(stream.pipe(ofType('tool.start')));
  const late = collect(stream);
  release.resolve('ok');

  expect(textIn(await late)).toBe('Late');
  expect((await late).filter(({ seq }) => seq)).toEqual((await first).filter(({ seq }) => seq));
});

test('the run is cancelled, and recorded so, when the last subscriber leaves', async () => {
  const signals = [];
  const t = spyTool((_input, { signal }) => signals.push(signal) && untilAborted(signal));
  const { agent } = await agentWith([calls('t')], { tools: { t } });
  const subscription = agent.stream('Go').subscribe();
  await expect.poll(() => signals.length).toBe(1);
  subscription.unsubscribe();

  expect(signals[0].aborted).toBe(true);
  await expect.poll(async () => (await agent.listRuns()).items[0].status).toBe('cancelled');
});

test('a signal that is already aborted cancels the run before any request', async () => {
  const { agent, mock } = await agentWith([]);
  expect((await agent.call('Go', { signal: AbortSignal.abort() })).status).toBe('cancelled');
  expect(mock.requests).toEqual([]);
});

test("a failure is the last event's result and then the stream's error", async () => {
  const { agent } = await agentWith([{ status: 401 }]);
  const seen = [];
  const reading = async () => {
    for await (const event of agent.stream('Go')) seen.push(event);
  };
  await expect(reading()).rejects.toMatchObject({ code: 'MODEL_AUTH' });
  expect(seen.at(-1)).toMatchObject({ type: 'run.end', result: { status: 'failed', error: { code: 'MODEL_AUTH' } } });
  await expect(collect(agent.stream(''))).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});

test('L2: a slow reader gets all the text, and the latest progress, in a bounded number of events', async () => {
  const text = Array.from({ length: 20_000 }, (_, index) => `${index} `);
  const t = spyTool((_input, ctx) => {
    for (let step = 1; step <= 20_000; step++) ctx.progress(step);
  });
  const agent = new ReactAgent({ model: scriptedModel([calls('t'), { text }]), tools: { t } });
  const events = [];
  for await (const event of agent.stream('Go')) {
    if (events.push(event) === 1) await sleep(200);
  }
  expect(textIn(events)).toBe(text.join(''));
  expect(events.findLast(({ type }) => type === 'tool.progress').data).toBe(20_000);
  expect(events.length).toBeLessThan(2500);
});

test('L2: three replies of 110 KB in 13,000 chunks each fit in a 40 MB heap', async () => {
  const mock = await strictMock(() => ({ text: new Array(13_000).fill('8 bytes, ') }));
  const { ended } = startNode('tests/processes/long-replies.js', [mock.baseURL], {
    nodeOptions: ['--max-old-space-size=40'],
  });
  expect(await ended).toMatchObject({ code: 0, stdout: '117000,117000,117000\n' });
});

test('L1: a long-lived signal gathers no listeners, and causes no warning', async () => {
  const warnings = [];
  process.on('warning', (warning) => warnings.push(warning));
  const { signal } = new AbortController();
  const model = scriptedModel(({ messages }, index) => (index < 50 && messages.length < 100 ? calls('t') : 'ok'));
  const agent = new ReactAgent({ model, tools: { t: spyTool(undefined, { polls: true }) } });

  await agent.call('Long', { signal });
  for (let batch = 0; batch < 10; batch++) {
    await Promise.all(Array.from({ length: 100 }, () => agent.call('Short', { signal })));
  }
  await sleep(0);
  expect([model.requests.length, getEventListeners(signal, 'abort'), warnings]).toEqual([1051, [], []]);
});
