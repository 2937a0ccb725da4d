import { readFileSync } from 'node:fs';
import { ReactAgent, textOf } from 'agentx-ts';
import { toolSearch } from 'agentx-ts/plugins';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { agentWith, approveAll, calls, DATA, newDatabase, resultsIn, spyTool } from '#support';

const search = (query) => ['tool_search', { query }];
const namesIn = ({ tools }) => tools.map((tool) => tool.function.name);
const deferred = () => ({
  getWeather: spyTool(undefined, { description: '查询城市的天气预报' }),
  send_mail: spyTool(undefined, { description: 'Sends messages to people', needsApproval: true }),
  convert: spyTool(undefined, { description: '按实时汇率换算货币' }),
});

test('deferred tools stay out of the prompt until found, and stay found after a restart and in that conversation only', async () => {
  const database = await newDatabase('sqlite');
  const script = [
    calls(search('sending a message'), search('明天北京天气怎么样')),
    calls('send_mail'),
    'Sent.',
    'Other.',
  ];
  const { another, mock } = await agentWith(script, {
    tools: { always: spyTool() },
    plugins: [toolSearch({ tools: deferred() })],
  });
  const paused = await another({ store: await database.open() }).call('Go', { conversationId: 'c' });
  const restarted = another({ store: await database.open() });
  await restarted.resume('c', { answers: approveAll(paused) });
  await restarted.call('Hi');

  const [before, found] = [
    ['always', 'tool_search'],
    ['always', 'getWeather', 'send_mail', 'tool_search'],
  ];
  expect(mock.requests.map((request) => namesIn(request).sort())).toEqual([before, found, found, before]);
  expect(mock.requests[2].tools).toEqual(mock.requests[1].tools);
});

test.each([
  ['keyword', 'weather', 'getWeather', 0],
  ['keyword', 'dollars', 'No tool matches', 0],
  ['hybrid', 'weather', 'getWeather', 0],
  ['hybrid', 'dollars', 'convert', 1],
  ['model', 'weather', 'convert', 1],
])('in %s mode, %j finds %s with %i requests to the model, which are counted', async (mode, query, found, requests) => {
  const usage = { inputTokens: 10, outputTokens: 0 };
  const model = scriptedModel([{ text: '1. made_up\n2. `convert`', usage }]);
  const plugins = [toolSearch({ tools: deferred(), mode, model })];
  const { agent, mock } = await agentWith(
    [
      { ...calls(search(query)), usage },
      { text: 'ok', usage },
    ],
    { plugins },
  );

  expect((await agent.call('Go')).usage.inputTokens).toBe(20 + 10 * requests);
  expect([resultsIn(mock.requests[1])[0], model.requests.length]).toEqual([expect.stringContaining(found), requests]);
  expect(resultsIn(mock.requests[1])[0]).not.toContain('made_up');
});

test('a tool with deferLoading is in the prompt when nothing could find it', async () => {
  const { agent, mock } = await agentWith(['ok'], { tools: { t: spyTool(undefined, { deferLoading: true }) } });
  await agent.call('Go');
  expect(namesIn(mock.requests[0])).toEqual(['t']);
});

// The tools and queries of the Berkeley Function Calling Leaderboard (Apache-2.0).
test.skipIf(!DATA)(
  'finds the right one of 443 tools among its five results for at least 96% of 200 queries',
  async () => {
    const catalogue = JSON.parse(readFileSync(`${DATA}/tool-catalog.json`, 'utf8'));
    const tools = Object.fromEntries(catalogue.tools.map(({ name, ...rest }) => [name, { ...rest, execute() {} }]));
    const everything = scriptedModel(['ok']);
    const { usage } = await new ReactAgent({ model: everything, tools }).call('Hi');
    const names = new Map(catalogue.tools.map(({ name }, index) => [name, everything.requests[0].tools[index].name]));

    const model = scriptedModel(({ messages }) => (messages.length === 1 ? calls(search(textOf(messages[0]))) : 'ok'));
    const agent = new ReactAgent({ model, plugins: [toolSearch({ tools })] });
    const ranks = [];
    let tokens = 0;
    for (const { query, tool } of catalogue.queries) {
      tokens += (await agent.call(query)).usage.inputTokens;
      ranks.push(
        model.requests
          .at(-1)
          .tools.slice(1)
          .findIndex(({ name }) => name === names.get(tool)),
      );
    }
    const [first, topFive] = [
      ranks.filter((rank) => rank === 0).length / 200,
      ranks.filter((rank) => rank >= 0).length / 200,
    ];
    console.info({ first, topFive, tokensWithAllTools: usage.inputTokens, tokensWithSearch: tokens / 200 });
    expect(topFive).toBeGreaterThanOrEqual(0.96);
    expect(tokens / 200).toBeLessThan(usage.inputTokens / 20);
  },
);
