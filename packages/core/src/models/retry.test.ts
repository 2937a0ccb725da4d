import { once } from 'node:events';
import { openaiCompatible, textOf } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, agentWith, calls, chunk, collect, deferred, spyTool, strictMock } from '#support';
import { retryDelay, retryPolicy } from './retry.js';

const failure = (status, error, headers?) => ({ status, headers, body: { error } });
const HEL = chunk({ content: 'Hel' });

describe.each(Object.entries(ADAPTERS))('retries, through %s', (_name, adapter) => {
  test.each([
    ['W14: an error inside the stream', { chunks: [HEL, { error: { message: 'overloaded' } }], end: 'close' }],
    ['W15: a stream that just ends', { chunks: [HEL, HEL], end: 'close' }],
    ['nothing but [DONE]', { chunks: [] }],
    ['calls that never came', { chunks: [HEL, chunk({}, 'tool_calls')] }],
    ['a broken connection', { chunks: [HEL], end: 'reset' }],
    ['half an event', { chunks: [HEL, '{"choices":[{"del'], end: 'close' }],
    ['a provider that gives up', { chunks: [HEL, chunk({}, 'insufficient_system_resource')] }],
    ['W16: silence after a delta', { chunks: [HEL], end: 'hang' }],
    ['W16: no headers', { respond() {} }],
    ['W16: nothing but keep-alives', { respond: keepAlives }],
    ['a 500', failure(500, { message: 'oops' })],
    ['a 529', failure(529, { type: 'overloaded_error', message: 'Overloaded' })],
    ['a rate limit that speaks of tokens', failure(429, { message: 'Rate limit: prompt is too long for this minute' })],
  ])('%s is a failed attempt, which is withdrawn and uses no round', async (_fault, reply) => {
    const retry = { baseDelayMs: 1, firstChunkMs: 500, idleMs: 500 };
    const { agent } = await agentWith([reply, 'Hello'], { adapter, retry, maxRounds: 1 });
    const events = await collect(agent.stream('Hi', { conversationId: 'c' }));

    expect(events.filter(({ type }) => type === 'retry')).toMatchObject([{ round: 1, attempt: 1 }]);
    expect(events.at(-1).result).toMatchObject({ text: 'Hello', stopReason: 'stop' });
    expect((await agent.history('c')).map(textOf)).toEqual(['Hi', 'Hello']);
  });

  test('W16: a stalled socket is closed, and the attempts are bounded', async () => {
    const closed = [];
    const respond = (response) => closed.push(once(response, 'close'));
    const { agent } = await agentWith(() => ({ respond }), {
      adapter,
      retry: { baseDelayMs: 1, firstChunkMs: 300, maxAttempts: 2 },
    });
    await expect(agent.call('Hi')).rejects.toMatchObject({ code: 'MODEL_STALLED' });
    expect(await Promise.all(closed)).toHaveLength(2);
  });

  test('W16: a slow, steady stream and a slow tool are no stall', async () => {
    const t = spyTool(() => new Promise((resolve) => setTimeout(resolve, 700)));
    const script = [calls('t'), { text: 'a b c d e f g h i j', delayMs: 70 }];
    const { agent } = await agentWith(script, { adapter, tools: { t }, retry: { maxAttempts: 1, idleMs: 500 } });
    expect((await agent.call('Hi')).text).toBe('a b c d e f g h i j');
  });

  test.each([
    ['MODEL_AUTH', failure(401, { message: 'bad key' })],
    ['MODEL_QUOTA', failure(429, { type: 'insufficient_quota', message: 'pay' })],
    ['MODEL_QUOTA', failure(402, { message: 'Insufficient Balance' })],
    ['MODEL_QUOTA', failure(400, { code: 'Arrearage', message: 'unpaid' })],
    ['CONTEXT_OVERFLOW', failure(400, { message: 'Range of input length should be [1, 30720]' })],
    ['MODEL_REJECTED', failure(400, { message: 'Range of max_tokens should be [1, 8192]' })],
    ['MODEL_REJECTED', failure(404, { message: 'no such model' })],
  ])('%s is not retried, and names the URL and the cause (%#)', async (code, reply) => {
    const { agent, mock } = await agentWith([reply], { adapter, compaction: false });
    const error = await agent.call('Hi').catch((thrown) => thrown);

    expect(error).toMatchObject({ code, cause: expect.anything(), runId: expect.any(String) });
    expect(error.message).toContain(
      `${mock.baseURL}/chat/completions answered ${reply.status}: ${reply.body.error.message}`,
    );
    expect((await agent.listRuns()).items).toMatchObject([{ status: 'failed', error: { code } }]);
  });

  test('W19: a very long Retry-After fails at once, with the time of the reset', async () => {
    const { agent } = await agentWith([failure(429, { message: 'later' }, { 'retry-after': '86400' })], { adapter });
    await expect(agent.call('Hi')).rejects.toMatchObject({
      code: 'MODEL_RATE_LIMITED',
      retryAfterMs: 86_400_000,
      message: expect.stringMatching(/before \d{4}-\d\d-\d\dT/),
    });
  });

  test('W19: a short one is waited out', async () => {
    const times = [];
    const limited = failure(429, { message: 'later' }, { 'retry-after': '1' });
    const { agent } = await agentWith(() => (times.push(performance.now()) === 1 ? limited : 'ok'), { adapter });
    await agent.call('Hi');
    expect(times[1] - times[0]).toBeGreaterThan(990);
  });

  test('W19: the wait can be aborted', async () => {
    const { agent, mock } = await agentWith([failure(429, { message: 'later' }, { 'retry-after': '59' })], { adapter });
    const controller = new AbortController();
    let last = null;
    for await (last of agent.stream('Hi', { signal: controller.signal })) {
      if (last.type === 'retry') controller.abort();
    }
    expect([last.result.status, mock.requests.length]).toEqual(['cancelled', 1]);
  });

  test('cancelling closes the socket of a reply in progress, and records its usage', async () => {
    const closed = deferred();
    const respond = (response) => response.on('close', closed.resolve).write(`data: ${JSON.stringify(HEL)}\n\n`);
    const { agent } = await agentWith([{ respond }], { adapter });
    for await (const event of agent.stream('Hi')) {
      if (event.type === 'text.delta') break;
    }
    await closed.promise;
    await expect
      .poll(async () => (await agent.listRuns()).items[0])
      .toMatchObject({ status: 'cancelled', usage: { estimated: true } });
  });

  test('W11: usage is asked for, and where none comes it is estimated for every attempt', async () => {
    const { agent, mock } = await agentWith(
      [
        { chunks: [HEL], end: 'close' },
        { text: 'Hello', usage: null },
      ],
      { adapter },
    );
    const { usage, conversationId } = await agent.call('word '.repeat(400));
    const attempts = (await agent.listTraces(conversationId)).items.map((trace) => trace.usage);

    expect(mock.requests[0].stream_options).toEqual({ include_usage: true });
    expect(attempts).toMatchObject([
      { estimated: true, outputTokens: 1 },
      { estimated: true, outputTokens: 1 },
    ]);
    expect(attempts[0].inputTokens).toBeCloseTo(400, -2);
    expect(usage).toMatchObject({ estimated: true, totalTokens: attempts[0].totalTokens + attempts[1].totalTokens });
  });
});

test('W15: a whole reply with [DONE] and no finish reason is accepted', async () => {
  const { agent } = await agentWith([{ chunks: [HEL] }]);
  expect((await agent.call('Hi')).text).toBe('Hel');
});

test('a refused connection is retried, then reported with the URL', async () => {
  const { agent, mock } = await agentWith([]);
  await mock.close();
  await expect(agent.call('Hi')).rejects.toMatchObject({
    code: 'MODEL_UNAVAILABLE',
    message: expect.stringMatching(/Could not reach http:\/\/127.*after 4 attempts/s),
  });
});

test("a fallback model takes over for the rest of the run, without the first provider's reasoning", async () => {
  const spare = await strictMock([calls('t'), 'From the spare']);
  const fallbackModels = [openaiCompatible({ baseURL: spare.baseURL, model: 'spare', provider: 'spare' })];
  const script = (_request, index) =>
    index === 0 ? { reasoning: 'private', ...calls(['t', { n: 1 }]) } : { status: 503 };
  const { agent, mock } = await agentWith(script, { fallbackModels, tools: { t: spyTool() } });

  expect((await agent.call('Hi')).text).toBe('From the spare');
  expect([mock.requests.length, spare.requests.length]).toEqual([5, 2]);
  expect(JSON.stringify(spare.requests)).not.toContain('private');
});

test('the wait doubles, is spread by jitter, and has a ceiling', () => {
  const policy = retryPolicy({ maxAttempts: 50 });
  const waits = (failures) =>
    Array.from({ length: 100 }, () => retryDelay(policy, { code: 'MODEL_UNAVAILABLE' }, failures));
  for (const [failures, ceiling] of [
    [1, 500],
    [3, 2000],
    [40, 30_000],
  ]) {
    expect(waits(failures).every((wait) => wait >= ceiling / 2 && wait <= ceiling)).toBe(true);
    expect(new Set(waits(failures)).size).toBeGreaterThan(20);
  }
});

function keepAlives(response) {
  const timer = setInterval(() => response.write(': keep-alive\n\n'), 20);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).on('close', () => clearInterval(timer));
}

test('usage figures that are not counts are estimated instead', async () => {
  const { agent } = await agentWith([{ text: 'Hi', usage: { inputTokens: 1.5, outputTokens: -1 } }]);
  expect((await agent.call('Hi')).usage).toMatchObject({ estimated: true, outputTokens: 1 });
});
