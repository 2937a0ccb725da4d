// What real models do in place of a proper reply.
import { generateText, ReactAgent, textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ADAPTERS, agentWith, calls, collect, newDatabase, ofType, resultsIn, spyTool } from '#support';

const C = { conversationId: 'c' };
const CALL = '{"name": "stock", "arguments": {"item": "tea"}}';

describe('a call that is left in the text', () => {
  test.each([
    `<tool_call>${CALL}</tool_call>`,
    `Let me check.\n<tool_call>\n${CALL}`,
    `${CALL}\n</tool_call>`,
    '<function=stock>\n<parameter=item>tea</parameter>\n</function>',
    '<tool_call>stock<arg_key>item</arg_key><arg_value>tea</arg_value></tool_call>',
    '[TOOL_CALLS]stock[ARGS]{"item": "tea"}',
    `[TOOL_CALLS] [${CALL}]`,
    '<|tool_calls_section_begin|><|tool_call_begin|>functions.stock:0',
    '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>stock',
    '<｜DSML｜function_calls>\n<｜DSML｜invoke name="stock">',
    '<|tool_call>call:stock{item:"tea"}<tool_call|>',
    '<minimax:tool_call>\n<invoke name="stock">',
    '<|channel|>commentary to=functions.stock<|message|>{}',
    '<|python_tag|>stock.call(item="tea")',
    '{"name": "stock", "parameters": {"item": "tea"}}',
    `\`\`\`json\n${CALL}\n\`\`\``,
    `\`\`\`xml\n<tool_call>${CALL}</tool_call>\n\`\`\``,
    '```tool_code\nprint(stock(item="tea"))\n```',
    '[stock(item="tea")]',
    `I will look it up. ${CALL}`,
    `${CALL};${CALL}`,
    JSON.stringify([JSON.parse(CALL)], null, 4),
    `<tools>${CALL}</tools>`,
    'Thought: I need the stock.\nAction: stock\nAction Input: {}',
    'stock[ARGS]{"item": "tea"}',
    'functions.stock:0{"item": "tea"}',
    'call:stock{item:tea}',
  ])('is neither the answer nor run, and the model is asked again: %j', async (text) => {
    const stock = spyTool();
    const { agent, mock } = await agentWith([text, calls(['stock', { n: 1 }]), 'Twelve.'], { tools: { stock } });

    expect([(await agent.call('Tea?', C)).text, stock.inputs]).toEqual(['Twelve.', [{ n: 1 }]]);
    expect(mock.requests[1].messages.at(-1).content).toContain('written out as text');
    expect((await agent.history('c')).map(textOf)).toEqual(['Tea?', '', 'done', 'Twelve.']);
  });

  test.each([
    'Qwen wraps a call in `<tool_call>{"name": "stock"}</tool_call>`.',
    `It looks like this:\n\`\`\`\n<tool_call>${CALL}</tool_call>\n\`\`\``,
    'The <tool_call> tag opens a call.',
    `Like so:\n~~~\n<tool_call>${CALL}</tool_call>\n~~~`,
    `Like so:\n\n    <tool_call>${CALL}</tool_call>`,
    `The manual says:\n> <tool_call>${CALL}</tool_call>`,
    'Llama writes <function=name> and Kimi <|tool_calls_section_begin|> first.',
    'In Ant, <invoke name="build"> calls a target.',
    '{"name": "stock", "description": "Counts", "parameters": {}}',
    '{"name": "Tea", "parameters": {"colour": "green"}}',
    'I called stock(item="tea") and there are twelve.',
  ])('is not seen in an answer that only speaks of one: %j', async (text) => {
    const { agent } = await agentWith([text], { tools: { stock: spyTool() } });
    expect((await agent.call('How?')).text).toBe(text);
  });

  test('is not read as a structured answer, though one may hold markup', async () => {
    const script = [`<tool_call>${CALL}</tool_call>`, '{"name": "<function=stock>"}'];
    const { agent } = await agentWith(script, { tools: { stock: spyTool() } });
    const { output } = await agent.call('Name?', { output: z.object({ name: z.string() }) });
    expect(output).toEqual({ name: '<function=stock>' });
  });

  test('at the round limit, the model is told that it has no tools', async () => {
    const script = [calls('stock'), '<function=stock>', 'I ran out of rounds.'];
    const { agent, mock } = await agentWith(script, { tools: { stock: spyTool() }, maxRounds: 1 });
    expect(await agent.call('Tea?')).toMatchObject({ text: 'I ran out of rounds.', stopReason: 'max_rounds' });
    expect(mock.requests[2].messages.at(-1).content).toContain('cannot call tools');
  });
});

describe.each(Object.entries(ADAPTERS))('a reply with no answer, through %s', (_name, adapter) => {
  test.each([
    [{ text: '' }, /empty reply/],
    [{ text: [' \n'] }, /empty reply/],
    [{ text: ['<think>Hmm</think>\n'] }, /empty reply/],
    [{ text: ['[THINK]Hmm[/THINK]\u200b'] }, /empty reply/],
    ['(no reply yet)', /empty reply/],
    [{ reasoning: 'Hmm' }, /empty reply/],
    [{ reasoning: 'Hmm', finishReason: 'length' }, /Raise maxOutputTokens/],
    ['<function=stock>', /tool call as text/],
  ])('is asked for again, and then a clear error: %j', async (reply, message) => {
    const { agent } = await agentWith([reply, 'One', reply, reply, reply, 'Two'], { adapter });
    expect((await agent.call('Hi', C)).text).toBe('One');
    await expect(agent.call('Hi', C)).rejects.toMatchObject({ code: 'MODEL_NO_ANSWER', message });
    expect((await agent.call('Hi', C)).text).toBe('Two');
  });
});

test('each round of a long run has its own tries at an answer', async () => {
  const model = scriptedModel((_request, n) => (n % 2 === 0 ? '' : n < 11 ? calls(['t', { n }]) : 'Done.'));
  expect((await new ReactAgent({ model, tools: { t: spyTool() } }).call('Go')).text).toBe('Done.');
});

test('a fallback takes over from a model that never answers, and a request for text is repeated too', async () => {
  const agent = new ReactAgent({ model: scriptedModel(() => ''), fallbackModels: [scriptedModel(['Spare'])] });
  expect((await agent.call('Hi')).text).toBe('Spare');
  const retry = { baseDelayMs: 1 };
  expect(await generateText({ model: scriptedModel([' ', 'Text']), prompt: 'Hi', retry })).toBe('Text');
});

describe('a model that repeats itself', () => {
  const isTold = (request) => resultsIn(request).some((result) => result.includes('this same call'));

  test('is told so at the third time, in what it is sent and not in the history, and can still answer', async () => {
    const t = spyTool(() => ({ found: false }));
    const { agent, mock } = await agentWith((request) => (isTold(request) ? 'Not found.' : calls('t')), {
      tools: { t },
    });
    const events = await collect(agent.stream('Go', C));

    expect([t.inputs.length, events.at(-1).result.text]).toEqual([3, 'Not found.']);
    expect(resultsIn(mock.requests[3])[2]).toMatch(/^\{"found":false\}\n\n\[You have made this same call 3 times/);
    expect(ofType(events, 'warning')).toMatchObject([{ code: 'REPEATED_CALL' }]);
    expect(JSON.stringify(await agent.history('c'))).not.toContain('same call');
  });

  test.each([
    ['one call', () => calls(['t', { a: 1 }]), 9],
    ['with its keys in another order', (n) => calls(['t', n % 2 ? { a: 1, b: 2 } : { b: 2, a: 1 }]), 9],
    ['two calls in turn', (n) => calls(['t', { n: n % 2 }]), 17],
    ['two calls at once', () => calls(['t', { n: 1 }], ['t', { n: 2 }]), 18],
    ['a tool that does not exist', () => calls('missing'), 0],
  ])('is stopped, and the conversation goes on: %s', async (_how, reply, runs) => {
    const t = spyTool();
    const script = ({ messages }, n) => (messages.at(-1).content === 'Leave it' ? 'Fine.' : reply(n));
    const { agent } = await agentWith(script, { tools: { t } });
    await expect(agent.call('Go', C)).rejects.toMatchObject({ code: 'MODEL_LOOPING' });
    expect([t.inputs.length, (await agent.call('Leave it', C)).text]).toEqual([runs, 'Fine.']);
  });

  test('is stopped though its results are too large to stay in the view', async () => {
    const t = spyTool(() => 'word '.repeat(6000));
    const compaction = { tokenThreshold: 2500, model: scriptedModel(() => 'A summary.') };
    const { agent } = await agentWith(() => calls('t'), { tools: { t }, compaction });
    await expect(agent.call('Go')).rejects.toMatchObject({ code: 'MODEL_LOOPING' });
    expect(t.inputs).toHaveLength(9);
  });

  test('is counted across pauses and restarts', async () => {
    const database = await newDatabase('sqlite');
    const tools = { t: spyTool(undefined, { needsApproval: true }) };
    const { another } = await agentWith((request) => (isTold(request) ? 'Enough.' : calls('t')), { tools });
    let result = await another({ store: await database.open() }).call('Go', C);
    while (result.status === 'paused') {
      const answers = { [result.pending[0].id]: { approve: true } };
      result = await another({ store: await database.open() }).resume('c', { answers });
    }
    expect(tools.t.inputs).toHaveLength(3);
  });

  test.each([
    ['the tool polls', () => spyTool(undefined, { polls: true }), () => calls('t')],
    ['the result changes', () => spyTool((_input, { toolCallId }) => toolCallId), () => calls('t')],
    [
      'only the last of many calls is new',
      () => spyTool(),
      (n) => calls(...Array.from({ length: 40 }, (_, at) => ['t', at < 39 ? { at } : { n }])),
    ],
    ['other work comes between', () => spyTool(), (n) => calls(['t', n % 2 ? { n } : {}])],
  ])('is left alone if %s', async (_why, newTool, reply) => {
    const { agent, mock } = await agentWith((_request, n) => (n < 24 ? reply(n) : 'Done.'), {
      tools: { t: newTool() },
    });
    expect([(await agent.call('Go')).text, isTold(mock.requests.at(-1))]).toEqual(['Done.', false]);
  });
});
