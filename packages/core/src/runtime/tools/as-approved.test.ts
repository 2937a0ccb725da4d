// Promise 12: what is approved is what runs.
import { randomUUID } from 'node:crypto';
import { ReactAgent, tool } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { approveAll, calls, newDatabase, spyTool } from '#support';

const C = { conversationId: 'c' };
const REMOVAL = z.object({ folder: z.string(), permanent: z.boolean().default(true) });
const REFUND = z.object({
  amount: z.number().default(100),
  to: z.object({ iban: z.string().default('ours') }).prefault({}),
});
const IN_CENTS = z.object({ amount: z.number().transform((dollars) => dollars * 100) });

async function pausedOn(inputSchema, input, options = {}) {
  const t = spyTool(undefined, { inputSchema, needsApproval: true });
  const agent = new ReactAgent({ model: scriptedModel([calls(['t', input]), 'ok']), tools: { t }, ...options });
  const paused = await agent.call('Go', C);
  const edit = (edited) => agent.resume('c', { answers: { [paused.pending[0].id]: { approve: true, input: edited } } });
  return { agent, paused, shown: paused.pending?.[0].input, inputs: t.inputs, edit };
}

test.each([
  [
    'a default, and no field that is dropped',
    REMOVAL,
    { folder: 'drafts', dryRun: true },
    { folder: 'drafts', permanent: true },
  ],
  ['a default that is made afresh', z.object({ id: z.string().default(randomUUID) }), {}, { id: expect.any(String) }],
  [
    'a value that is coerced or caught',
    z.object({ n: z.coerce.number(), m: z.number().catch(7) }),
    { n: '3', m: 'x' },
    { n: 3, m: 7 },
  ],
  ['a conversion, made once', IN_CENTS, { amount: 5 }, { amount: 500 }],
  [
    'both at once',
    IN_CENTS.extend({ id: z.string().default(randomUUID) }),
    { amount: 5 },
    { amount: 500, id: expect.any(String) },
  ],
])('a person sees the input that the tool gets: %s', async (_what, schema, input, expected) => {
  const { agent, paused, shown, inputs } = await pausedOn(schema, input);
  await agent.resume('c', { answers: approveAll(paused) });
  expect([shown, inputs]).toEqual([expected, [shown]]);
});

test('a call whose input would differ each time is not offered for approval', async () => {
  const { paused, inputs } = await pausedOn(z.object({ id: z.string().transform(() => randomUUID()) }), { id: 'a' });
  expect([paused.status, inputs]).toEqual(['completed', []]);
});

test.each([
  [{ ammount: 5 }, /no field "ammount". Did you mean "amount"/],
  [{ amount: 5, to: { ibam: 'theirs' } }, /no field "ibam". Did you mean "iban"/],
])('an edit with a misspelt field is refused, and the pause stays: %j', async (edited, message) => {
  for (const schema of [REFUND, z.toJSONSchema(REFUND, { io: 'input' })]) {
    const { agent, edit, inputs } = await pausedOn(schema, {});
    await expect(edit(edited)).rejects.toMatchObject({
      code: 'INVALID_ANSWER',
      message: expect.stringMatching(message),
    });
    expect([inputs, (await agent.getPause('c')).pending.length]).toEqual([[], 1]);
  }
});

test('a misspelt edit is not taken for a plain approval', async () => {
  const { agent, paused } = await pausedOn(REFUND, {});
  const answers = { [paused.pending[0].id]: { approve: true, inputs: { amount: 5 } } };
  await expect(agent.resume('c', { answers })).rejects.toThrow('Did you mean "input"?');
});

test('an edit may leave out a default that was shown', async () => {
  const { edit, inputs } = await pausedOn(REMOVAL, { folder: 'drafts' });
  await edit({ folder: 'spam' });
  expect(inputs).toEqual([{ folder: 'spam', permanent: true }]);
});

test.each([
  [
    'a default that was not shown',
    REMOVAL,
    { folder: 'a', permanent: false },
    { folder: 'b' },
    { folder: 'b', permanent: true },
  ],
  ['a conversion', IN_CENTS, { amount: 5 }, { amount: 400 }, { amount: 40_000 }],
])('an edit that the schema would change is shown again first: %s', async (_what, schema, input, edited, expected) => {
  const { agent, edit, inputs } = await pausedOn(schema, input);
  const again = await edit(edited);
  expect([again.pending[0].input, inputs]).toEqual([expected, []]);
  await agent.resume('c', { answers: approveAll(again) });
  expect(inputs).toEqual([expected]);
});

test("what is shown lacks a hidden value that the schema copies, and keeps the model's own words", async () => {
  const schema = z
    .object({ note: z.string(), token: z.string(), team: z.string() })
    .transform((input) => ({ ...input, header: `Bearer ${input.token}` }));
  const toolParams = { token: 'secret-token', team: 'team-orange' };
  const { agent, paused, shown, inputs } = await pausedOn(schema, { note: 'For team-orange' }, { toolParams });
  await agent.resume('c', { answers: approveAll(paused) });
  expect([shown, inputs[0].header]).toEqual([
    { note: 'For team-orange', header: 'Bearer [hidden]' },
    'Bearer secret-token',
  ]);
});

test('an agent with no name resumes its own run in another process, and no other agent does', async () => {
  const database = await newDatabase('sqlite');
  const done = [];
  const model = scriptedModel(({ messages }) => (messages.length === 1 ? calls('act') : 'ok'));
  const agentThat = async (execute, options = {}) => {
    const act = tool({ inputSchema: z.object({}), needsApproval: true, execute });
    return new ReactAgent({ model, tools: { act }, store: await database.open(), ...options });
  };
  const refund = () => done.push('refund');
  const answers = approveAll(await (await agentThat(refund)).call('Go', C));

  for (const other of [
    await agentThat(() => done.push('delete')),
    await agentThat(refund, { instructions: 'Another' }),
  ]) {
    await expect(other.resume('c', { answers })).rejects.toMatchObject({ code: 'WRONG_AGENT' });
  }
  await (await agentThat(refund)).resume('c', { answers });
  expect(done).toEqual(['refund']);

  const later = await (await agentThat(refund)).call('Go');
  await (await agentThat(() => done.push('mended'), { name: 'agent' })).resume(later.conversationId, {
    answers: approveAll(later),
  });
  expect(done).toEqual(['refund', 'mended']);
});

test('a default that is made afresh does not make the tool count as changed in another process', async () => {
  const database = await newDatabase('sqlite');
  const inputs = [];
  const newAgent = async () => {
    const t = spyTool((input) => inputs.push(input), {
      inputSchema: z.object({ id: z.string().default(randomUUID) }),
      needsApproval: true,
    });
    const model = scriptedModel(({ messages }) => (messages.length === 1 ? calls('t') : 'ok'));
    return new ReactAgent({ name: 'a', model, tools: { t }, store: await database.open() });
  };
  const paused = await (await newAgent()).call('Go', C);
  await (await newAgent()).resume('c', { answers: approveAll(paused) });
  expect(inputs).toEqual([paused.pending[0].input]);
});

test('agents with no name are also told apart by the tools of their plugins', async () => {
  const store = await (await newDatabase('memory')).open();
  const agentWith = (execute) => {
    const tools = { act: tool({ inputSchema: z.object({}), needsApproval: true, execute }) };
    return new ReactAgent({ model: scriptedModel([calls('act')]), store, plugins: [{ name: 'p', tools }] });
  };
  const answers = approveAll(await agentWith(() => 'refund').call('Go', C));
  await expect(agentWith(() => 'delete').resume('c', { answers })).rejects.toMatchObject({ code: 'WRONG_AGENT' });
});

test('a pattern that the schema makes is shown as text', async () => {
  const { shown } = await pausedOn(z.object({ match: z.string().transform((text) => new RegExp(text)) }), {
    match: '.*',
  });
  expect(shown).toEqual({ match: '/.*/' });
});
