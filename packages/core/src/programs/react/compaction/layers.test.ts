import { LAYERS, textOf } from 'agentx-ts';
import { expect, test } from 'vitest';
import {
  agentWith,
  calls,
  collect,
  idsIn,
  newDatabase,
  prose,
  resultsIn,
  scriptedSummariser,
  spyTool,
  withoutPlaceholders,
} from '#support';

const C = { conversationId: 'c' };
const sized = (tokens, label = '') => calls(['t', { tokens, label }]);

/**
 * Plays the turns, each a message and the model's replies, with compaction off until the last round, and returns what
 * the one compaction before that round did.
 */
async function compactedOnce(turns, compaction) {
  const store = await (await newDatabase('memory')).open();
  const t = spyTool(({ tokens, label }) => prose(tokens, label), { polls: true });
  const replies = turns.flatMap(([, ...each]) => each);
  const { another, mock } = await agentWith([...replies, { status: 401 }, 'Final.'], {
    tools: { t },
    store,
    compaction: false,
  });
  for (const [message] of turns) {
    await another()
      .call(message, C)
      .catch(() => {});
  }

  const model = { ...scriptedSummariser(), contextWindow: 100_000 };
  const agent = another({ compaction: { tokenThreshold: 4000, model, ...compaction } });
  const events = await collect(agent.resumeStream('c'));
  const [{ layers, tokensBefore, tokensAfter, cost }] = events.filter(({ type }) => type === 'compaction');
  const sent = withoutPlaceholders(mock.requests.at(-1)).map(({ role, content }) => `${role}: ${content}`);
  return { agent, layers, tokensBefore, tokensAfter, cost, sent, model, mock };
}

test('L1 replaces a long run of old calls with a list without repeats, and leaves a short run', async () => {
  const turns = [
    ['One', sized(1200), sized(1200), sized(1200, 'other'), 'Done.'],
    ['Two', sized(500), sized(9), 'Done.'],
    ['Now'],
  ];
  const { layers, sent, model } = await compactedOnce(turns, { lastKeep: 1 });
  expect([layers, model.requests.length, sent.length]).toEqual([['L1'], 0, 10]);
  expect(sent[1]).toMatch(
    /^user: .*ctx_1.*\n- t\(\{"tokens":1200,"label":""\}\) → ok: the cat.*… \(2 times\)\n- t\(.*other.*…$/s,
  );
});

test('L2 offloads a large old message, leaving a preview of 200 characters, and not a recent one', async () => {
  const turns = [[prose(9000, 'first'), 'Noted.'], ['Two', sized(2100), 'Done.'], ['Now']];
  const { layers, sent } = await compactedOnce(turns, { lastKeep: 5, tokenThreshold: 8000 });
  expect(layers).toEqual(['L2']);
  expect(sent[0]).toBe(`user: ${prose(9000, 'first').slice(0, 200)}…\n[Shortened. In full: context_reload id ctx_1]`);
  expect(sent[4]).toBe(`tool: ${prose(2100, '')}`);
});

test('L3 does the same within lastKeep, and takes a large call out together with its result', async () => {
  const turns = [['One', sized(2500), calls(['t', { tokens: 1, body: prose(2500) }]), 'Done.'], ['Now']];
  const { layers, sent } = await compactedOnce(turns, {});
  expect([layers, sent.map((text) => text.split(':')[0]).join()]).toEqual([
    ['L3'],
    'user,assistant,tool,user,assistant,user',
  ]);
});

test('L4 summarises plain chat into one user message, keeps lastKeep, and reports its cost', async () => {
  const turns = [...Array.from({ length: 20 }, (_, n) => [prose(100, `Q${n}`), prose(100, `A${n}`)]), ['Now']];
  const { agent, layers, sent, cost, tokensBefore, tokensAfter } = await compactedOnce(turns, { lastKeep: 5 });
  expect([layers, sent.map((text) => text.split(' ', 2).join(' '))]).toEqual([
    ['L4'],
    ['user: [A', 'user: Q18', 'assistant: A18', 'user: Q19', 'assistant: A19', 'user: Now'],
  ]);
  expect([tokensBefore > 4000, tokensAfter < 2000, cost.inputTokens > 3000]).toEqual([true, true, true]);

  const traces = (await agent.listTraces('c')).items.slice(-3);
  expect(traces).toMatchObject([
    { purpose: 'compaction', usage: cost.byModel.scripted },
    { kind: 'compaction', layers, tokensBefore, tokensAfter, cost },
    { kind: 'model' },
  ]);
  expect(traces[2].request.messages).toHaveLength(6);
  expect(await agent.history('c')).toHaveLength(42);
});

test('lastKeep gives way when those messages alone do not fit', async () => {
  const turns = [...Array.from({ length: 10 }, (_, n) => [prose(250, `Q${n}`), prose(250, `A${n}`)]), ['Now']];
  const { layers, sent, tokensAfter } = await compactedOnce(turns, {});
  expect([layers, tokensAfter <= 2100, sent.at(-2)]).toEqual([['L4'], true, expect.stringContaining('A9')]);
});

test('L5 summarises a large message of the current task, but not the result that the model has yet to see', async () => {
  const { layers, sent, model } = await compactedOnce([['Task', sized(4500), sized(300, 'unseen')]], {});
  expect([layers, sent[2], sent[4]]).toEqual([
    ['L5'],
    expect.stringMatching(/^tool: A summary.*ctx_1/s),
    `tool: ${prose(300, 'unseen')}`,
  ]);
  expect(textOf(model.requests[0].messages[0])).toContain('The task:\nTask');
});

test('L6, H3: the task so far is summarised, cut between whole groups, and the question stays', async () => {
  const three = calls(...[1, 2, 3].map((n) => ['t', { tokens: 150, label: `r${n}` }]));
  const { layers, sent } = await compactedOnce([['Task', ...new Array(9).fill(three)]], { lastKeep: 2 });
  expect([layers, sent.map((text) => text.split(':')[0]).join(), sent[0]]).toEqual([
    ['L6'],
    'user,user,assistant,tool,tool,tool',
    'user: Task',
  ]);
});

test('msgThreshold opens the gate by itself', async () => {
  const turns = [...Array.from({ length: 12 }, (_, n) => [`Q${n}`, `A${n}`]), ['Now']];
  const { layers, sent } = await compactedOnce(turns, { msgThreshold: 20, lastKeep: 10 });
  expect([layers, sent.length]).toEqual([['L4'], 11]);
});

test('a layer that gains too little is skipped', async () => {
  const chat = Array.from({ length: 20 }, () => [prose(100), prose(100)]);
  const { layers, sent } = await compactedOnce(
    [['One', sized(9), sized(9, 'a'), sized(9, 'b'), 'Done.'], ...chat, ['Now']],
    { lastKeep: 2 },
  );
  expect([layers, idsIn(sent.join())]).toEqual([['L4'], ['ctx_1']]);
});

test("a layer of one's own is offloaded for like any other, and cannot touch what is protected", async () => {
  const dropping = (isWanted) => ({
    name: 'mine',
    propose: ({ groups }) => [{ replace: groups.filter(isWanted), text: 'Dropped.' }],
  });
  const turns = [[prose(5000), 'Noted.'], ['Now']];
  const { layers, sent } = await compactedOnce(turns, { layers: [dropping(({ zone }) => zone !== 'task'), LAYERS.L4] });
  expect([layers, sent]).toEqual([['mine'], [expect.stringMatching(/ctx_1\]\nDropped\.$/), 'user: Now']]);
  await expect(compactedOnce(turns, { layers: [dropping(() => true)] })).rejects.toThrow('protected');
});

test('a result over 20,000 characters is offloaded as it arrives, unless its tool pages its own output', async () => {
  const text = `START${'😀 middle '.repeat(3000)}END`;
  const tools = { t: spyTool(() => text), paged: spyTool(() => text, { compaction: 'paged' }) };
  const script = [calls('t', 'paged'), calls(['context_reload', { query: 'end', id: 'ctx_1' }]), 'ok'];
  const { agent, mock } = await agentWith(script, { tools });
  await agent.call('Go', C);

  const [capped, paged, found] = resultsIn(mock.requests[2]);
  expect(capped).toMatch(
    new RegExp(`^START.{2900,3000}\\n\\[…\\]\\n.{900,1000}END\\n.*${text.length} characters.*ctx_1\\]$`, 's'),
  );
  expect([paged, found, textOf((await agent.history('c'))[2])]).toEqual([
    text,
    expect.stringMatching(/^ctx_1, offset \d+: .*END$/),
    text,
  ]);
  expect(mock.requests.map((request) => request.tools.length)).toEqual([2, 3, 3]);
});
