import { expect, test } from 'vitest';
import { z } from 'zod';
import { agentWith, approveAll, calls, collect, newDatabase, onEachDatabase, resultsIn, spyTool } from '#support';

const SECRET = 'sk-live-8f3a2b9c';
const inputSchema = z.object({ query: z.string(), apiKey: z.string() });

onEachDatabase('toolParams', (kind) => {
  test('reach the tool in place of what the model wrote, and nothing else', async () => {
    const database = await newDatabase(kind);
    const tools = {
      echo: spyTool((input, ctx) => ctx.progress(input) ?? { sent: `key=${input.apiKey}` }, { inputSchema }),
      fails: spyTool(({ apiKey }) => Promise.reject(new Error(`bad key ${apiKey}`)), { inputSchema }),
      rejects: spyTool(undefined, { inputSchema: inputSchema.refine(() => false, `not ${SECRET}`) }),
      other: spyTool(),
    };
    const input = { query: 'q', apiKey: 'guessed' };
    const script = [calls(['echo', input], ['fails', input], ['rejects', input], 'other'), 'ok'];
    const { agent, mock } = await agentWith(script, { tools, store: await database.open() });
    const events = await collect(agent.stream('Go', { conversationId: 'c', toolParams: { apiKey: SECRET } }));

    expect([tools.echo.inputs, tools.other.inputs]).toEqual([[{ query: 'q', apiKey: SECRET }], [{}]]);
    expect(JSON.stringify(mock.requests[0].tools)).not.toContain('apiKey');
    expect(JSON.stringify([mock.requests, events, await agent.listTraces('c'), await database.dump()])).not.toContain(
      SECRET,
    );
    expect(resultsIn(mock.requests[1]).slice(0, 2)).toEqual(['{"sent":"key=[hidden]"}', 'Error: bad key [hidden]']);
  });

  test('must be given again to resume, by the caller or by the agent', async () => {
    const database = await newDatabase(kind);
    const t = spyTool(undefined, { inputSchema, needsApproval: true });
    const { agent, another } = await agentWith([calls(['t', { query: 'q' }]), 'ok'], {
      tools: { t },
      store: await database.open(),
    });
    const paused = await agent.call('Go', { conversationId: 'c', userId: 'ann', toolParams: { apiKey: SECRET } });
    const options = { userId: 'ann', answers: approveAll(paused) };

    await expect(agent.resume('c', options)).rejects.toMatchObject({ code: 'TOOL_PARAM_MISSING' });
    await another({ toolParams: async ({ userId }) => ({ apiKey: `key of ${userId}` }) }).resume('c', options);
    expect(t.inputs).toEqual([{ query: 'q', apiKey: 'key of ann' }]);
  });
});

test('an undefined value is an error, never a gap for the model to fill', async () => {
  const { agent } = await agentWith([], { tools: { t: spyTool(undefined, { inputSchema }) } });
  await expect(agent.call('Go', { toolParams: { apiKey: undefined } })).rejects.toMatchObject({
    code: 'TOOL_PARAM_MISSING',
  });
});

test('a short value is hidden where it is echoed, and left alone where it occurs by chance', async () => {
  const t = spyTool(({ tenant }) => ({ tenant, order: '1420', total: '42' }), {
    inputSchema: z.object({ tenant: z.string() }),
  });
  const { agent, mock } = await agentWith([calls('t'), 'ok'], { tools: { t }, toolParams: { tenant: '42' } });
  await agent.call('Go');
  expect(resultsIn(mock.requests[1])).toEqual(['{"tenant":"[hidden]","order":"1420","total":"42"}']);
});

test('a parameter is hidden and overridden in every branch of a union', async () => {
  const branch = (kind) => z.object({ kind: z.literal(kind), apiKey: z.string() });
  const t = spyTool(undefined, { inputSchema: z.discriminatedUnion('kind', [branch('a'), branch('b')]) });
  const { agent, mock } = await agentWith([calls(['t', { kind: 'b', apiKey: 'guessed' }]), 'ok'], { tools: { t } });
  await agent.call('Go', { toolParams: { apiKey: SECRET } });
  expect(JSON.stringify(mock.requests[0].tools)).not.toContain('apiKey');
  expect(t.inputs).toEqual([{ kind: 'b', apiKey: SECRET }]);
});

test('a person is not shown what the model wrote for a hidden argument, and approves only with the same ones hidden', async () => {
  const t = spyTool(undefined, { inputSchema, needsApproval: true });
  const { agent } = await agentWith(() => calls(['t', { query: 'q', apiKey: 'guessed' }]), { tools: { t } });
  const toolParams = { apiKey: SECRET };
  expect((await agent.call('Go', { toolParams })).pending[0].input).toEqual({ query: 'q' });

  const shownInFull = await agent.call('Go');
  const resuming = agent.resume(shownInFull.conversationId, { answers: approveAll(shownInFull), toolParams });
  await expect(resuming).rejects.toMatchObject({ code: 'TOOL_CHANGED' });
});

test('a step gets hidden values back whole, though neither they nor a long number are stored', async () => {
  const toolParams = { apiKey: SECRET, card: 4111111111111111 };
  const seen = [];
  const execute = async ({ apiKey, card }, { once, ask }) => {
    seen.push(await once('link', () => ({ url: `/pay?key=${apiKey}`, number: card })));
    return [await ask('sure', 'Sure?'), card];
  };
  const database = await newDatabase('sqlite');
  const t = spyTool(execute, { inputSchema: z.object({ apiKey: z.string(), card: z.number() }) });
  const { agent } = await agentWith([calls('t'), 'ok'], { tools: { t }, toolParams, store: await database.open() });
  const { pending, conversationId } = await agent.call('Go');
  await agent.resume(conversationId, { answers: { [pending[0].id]: { value: 'yes' } } });

  expect(seen).toEqual(new Array(2).fill({ url: `/pay?key=${SECRET}`, number: toolParams.card }));
  expect(await database.dump()).not.toMatch(/sk-live|4111111/);
});

const AWKWARD = 'p@ss w/rd+ü&"9=?~>';
const base64 = (text) => Buffer.from(text).toString('base64');

test.each([
  ['a URL', (token) => `https://api/?t=${encodeURIComponent(token)}`, /p%40ss/],
  ['a form', (token) => String(new URLSearchParams({ token })), /p%40ss/],
  ['JSON', (token) => JSON.stringify({ token }), /p@ss/],
  ['a connection string', (password) => Object.assign(new URL('https://app@db/x'), { password }).href, /p%40ss/],
  ["OAuth's Basic form", (token) => base64(`id:${encodeURIComponent(token)}`), /[\w+/]{12}/],
  ['JSON twice', (token) => JSON.stringify(JSON.stringify({ token })), /p@ss/],
  ['base64 in lines', (token) => base64('\0'.repeat(48) + token).replace(/.{76}/g, '$&\n'), /cEBzcy/],
  ['hex', (token) => Buffer.from(token).toString('hex'), /70407373/],
  ['base64', base64, /[\w+/]{12}/],
  ['base64url', (token) => Buffer.from(token).toString('base64url'), /[\w-]{12}/],
  ...['a', 'an', 'ann'].map((user) => [
    `Basic authentication for ${user}`,
    (token) => base64(`${user}:${token}`),
    /[\w+/]{12}/,
  ]),
])('a hidden value is recognised in %s, in a result and in an error', async (_form, encode, leak) => {
  const inputSchema = z.object({ token: z.string(), fails: z.boolean() });
  const t = spyTool(({ token, fails }) => (fails ? Promise.reject(new Error(encode(token))) : encode(token)), {
    inputSchema,
  });
  const script = [calls(['t', { fails: false }], ['t', { fails: true }]), 'ok'];
  const { agent, mock } = await agentWith(script, { tools: { t }, toolParams: { token: AWKWARD } });
  await agent.call('Go');
  for (const result of resultsIn(mock.requests[1]))
    expect([result.includes('[hidden]'), leak.test(result)]).toEqual([true, false]);
});

test("an admin's trace has what a tool threw with its causes, and no hidden value", async () => {
  const failure = ({ token }) =>
    Promise.reject(new Error('Query failed', { cause: new Error(`No route, with ${token}`) }));
  const t = spyTool(failure, { inputSchema: z.object({ token: z.string() }) });
  const { agent } = await agentWith([calls('t'), 'ok'], { tools: { t }, toolParams: { token: AWKWARD } });
  const { conversationId } = await agent.call('Go');
  const causeOf = async (options) => (await agent.listTraces(conversationId, options)).items[1].cause;
  expect(await causeOf({})).toMatch(/Query failed\n\s+at .*Caused by: Error: No route, with \[hidden\]/s);
  expect(await causeOf({ content: false })).toBeUndefined();
});

test('a hidden value is recognised in bytes', async () => {
  const t = spyTool(({ token }) => ({ body: Buffer.from(`key=${token}`) }), {
    inputSchema: z.object({ token: z.string() }),
  });
  const { agent, mock } = await agentWith([calls('t'), 'ok'], { tools: { t }, toolParams: { token: AWKWARD } });
  await agent.call('Go');
  expect(resultsIn(mock.requests[1])).toEqual(['{"body":"[hidden]"}']);
});
