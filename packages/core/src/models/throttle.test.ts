import { AgentError, openaiCompatible, ReactAgent } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import { ADAPTERS, soakSize, strictMock } from '#support';
import { retryDelay, retryPolicy } from './retry.js';

const REFUSAL = { status: 429, body: { error: { message: 'Rate limit reached', code: 'rate_limit_exceeded' } } };

/** A provider that takes `most` requests in each window. It counts those that it refuses. */
async function limited({ most, windowMs, saysWhen }) {
  const counts = { refused: 0, inWindow: 0, window: 0 };
  const start = Date.now();
  const mock = await strictMock(() => {
    const elapsed = Date.now() - start;
    const window = Math.floor(elapsed / windowMs);
    if (window !== counts.window) Object.assign(counts, { window, inWindow: 0 });
    if (++counts.inWindow <= most) return 'Done.';
    counts.refused++;
    return { ...REFUSAL, headers: saysWhen ? { 'retry-after-ms': String(windowMs - (elapsed % windowMs)) } : {} };
  });
  return { ...mock, counts };
}

const statusesOf = async (runs) => new Set((await Promise.all(runs)).map(({ status }) => status));

test.each([
  ['says when to come back', true],
  ['does not', false],
])('a burst of runs on one key all complete, against a limit that %s', { timeout: 90_000 }, async (_how, saysWhen) => {
  const [runs, windowMs] = soakSize({ small: [120, 400], full: [300, 1000] });
  const { baseURL, counts } = await limited({ most: 20, windowMs, saysWhen });
  // Each has a model object of its own, as in a service that makes one for each request.
  const call = () => new ReactAgent({ model: ADAPTERS.openaiCompatible(baseURL) }).call('Go');
  expect(await statusesOf(Array.from({ length: runs }, call))).toEqual(new Set(['completed']));
  // The first burst is refused whatever a client does. After it, few are.
  expect(counts.refused).toBeLessThan(runs * 1.5);
});

test('agents that were given the same AI SDK model slow down together', async () => {
  const mock = await strictMock([{ ...REFUSAL, headers: { 'retry-after-ms': '400' } }, 'Done.', 'Done.']);
  const model = ADAPTERS.aiSdk(mock.baseURL);
  const first = new ReactAgent({ model }).call('One');
  await expect.poll(() => mock.requests, { interval: 5 }).toHaveLength(1);
  const refusedAt = Date.now();
  await expect.poll(() => Date.now() - refusedAt).toBeGreaterThan(100);
  await new ReactAgent({ model }).call('Two');
  expect(Date.now() - refusedAt).toBeGreaterThan(300);
  await first;
});

/** A key that has just been told to wait for half a minute. */
async function pausedKey() {
  const mock = await strictMock((_request, index) =>
    index === 0 ? { ...REFUSAL, headers: { 'retry-after': '30' } } : 'Done.',
  );
  const agentOn = (apiKey, options = {}) =>
    new ReactAgent({ model: openaiCompatible({ baseURL: mock.baseURL, model: 'mock', apiKey }), ...options });
  await expect(agentOn('one', { retry: false }).call('Go')).rejects.toMatchObject({ code: 'MODEL_RATE_LIMITED' });
  return { mock, agentOn };
}

test('another key is not slowed, nor is a caller who allows no retry', async () => {
  const { agentOn } = await pausedKey();
  const runs = [agentOn('two').call('Go'), agentOn('one', { retry: false }).call('Go')];
  expect(await statusesOf(runs)).toEqual(new Set(['completed']));
});

test('a run that waits for its turn can be stopped, and has cost nothing', async () => {
  const { mock, agentOn } = await pausedKey();
  const result = await agentOn('one').call('Go', { signal: AbortSignal.timeout(100) });
  expect(result).toMatchObject({ status: 'cancelled', usage: { totalTokens: 0 } });
  expect(mock.requests).toHaveLength(1);
});

test('by default, a limit that states no wait is tried for more than a minute', () => {
  const random = vi.spyOn(Math, 'random').mockReturnValue(0);
  const error = new AgentError('MODEL_RATE_LIMITED', 'Slow down');
  const delays = Array.from({ length: 20 }, (_, index) => retryDelay(retryPolicy(), error, index + 1));
  random.mockRestore();
  expect(delays.reduce((sum, delay = 0) => sum + delay)).toBeGreaterThan(70_000);
  expect(delays.at(-1)).toBeUndefined();
});

test.each([
  ['a fallback is at hand', { fallbackModels: [scriptedModel(['Done.'])], retry: { baseDelayMs: 1 } }, 4],
  ['maxAttempts is set', { retry: { baseDelayMs: 1, maxAttempts: 2 } }, 2],
])('it is not outwaited when %s', async (_when, options, attempts) => {
  const mock = await strictMock(() => REFUSAL);
  await new ReactAgent({ model: ADAPTERS.openaiCompatible(mock.baseURL), ...options }).call('Go').catch(() => {});
  expect(mock.requests).toHaveLength(attempts);
});
