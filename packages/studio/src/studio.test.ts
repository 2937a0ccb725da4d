import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ReactAgent } from 'agentx-ts';
import { openStore, tablesOf } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';
import { chromium } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  CHROMIUM,
  calls,
  chunk,
  deferred,
  resultsIn,
  spyTool,
  startNode,
  strictMock,
  tempFolder,
  withoutPlaceholders,
} from '#support';

const CONFIG = ['--config', fileURLToPath(new URL('../../../tests/processes/studio-config.js', import.meta.url))];
const MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>';

/** The built command and a real browser. The test fails on a console error, or a request to anywhere else. */
async function studio({ args = [], script = undefined, cwd = tempFolder() } = {}) {
  const mock = script && (await strictMock(script));
  const env = mock ? { OPENAI_BASE_URL: mock.baseURL } : {};
  const { output } = startNode('dist/packages/cli/src/index.js', ['studio', '--port', '0', ...args], { cwd, env });
  await expect.poll(() => output.stdout).toContain('#key=');
  const link = new URL(/http\S+/.exec(output.stdout)[0]);

  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 }, colorScheme: 'light' });
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.url().startsWith(link.origin) || problems.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(problems).toEqual([]);
  });
  await page.goto(link.href);

  const click = (name, role = 'button') => page.getByRole(role, { name, exact: true }).first().click();
  const see = (text, within = page.getByRole('main')) => within.getByText(text).first().waitFor();
  async function say(text) {
    await page.getByLabel('Message', { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  return { page, link, mock, problems, click, see, say };
}

describe.skipIf(!CHROMIUM)('in a browser', { timeout: 120_000 }, () => {
  test('a chat goes through an edited approval and a reload mid-run, and markup stays text', async () => {
    const gate = deferred();
    const answer = `**Done.** ${MARKUP} ![chart](http://127.0.0.1:9/leak.png) [more](javascript:alert(1))`;
    const replies = [
      { reasoning: 'Look first.', ...calls(['echo', { text: MARKUP }]) },
      calls(['refund', { amount: 49 }]),
      answer,
    ];
    const script = async (_request, index) => (index === 2 ? gate.promise.then(() => answer) : replies[index]);
    const { page, click, see, say } = await studio({ args: CONFIG, script });
    expect(page.url()).not.toContain('key=');

    await say('Refund me');
    await click('Edit');
    await page.getByLabel('Input').fill('{ "amount": 20 }');
    await click('Approve as edited');
    await page.getByLabel('The model is working').waitFor();

    await page.reload();
    await page.getByLabel('The model is working').waitFor();
    gate.resolve();
    await page.locator('.markdown strong', { hasText: 'Done.' }).waitFor();
    await click('Thinking');
    await see('Look first.');
    for (const name of [/echo/, /refund/]) await page.getByRole('button', { name }).click();
    await see('Refunded 20');
    expect(await page.locator('.tool pre').nth(1).textContent()).toBe(MARKUP);
    expect(await page.locator('.markdown').textContent()).toContain(MARKUP);
    expect(await page.locator('main :is(img, script, [href^=javascript])').count()).toBe(0);
    expect(await page.title()).toBe('agentx studio');
  });

  test('a double click approves one call, and an edit of another outlasts it', async () => {
    const script = [calls(...[1, 2, 3].map((amount) => ['refund', { amount }]), 'unknown'), 'Done.'];
    const { page, mock, click, see, say } = await studio({ args: CONFIG, script });
    await say('Refund all');
    await click('Edit');
    await page.getByLabel('Input').fill('{ "amount": 10 }');
    await page.getByRole('button', { name: 'Approve', exact: true }).last().dblclick({ delay: 120 });
    await see('2 calls are waiting');
    await click('Approve as edited');
    await expect.poll(() => page.locator('.pending').count()).toBe(1);
    await click('Stop');
    await see('cancelled');
    await page.locator('.ending').getByRole('link', { name: 'Trace' }).click();
    await see('unknown error', page.getByRole('listbox'));
    await click('Chat', 'link');
    await say('Well?');
    await see('Done.');
    expect(resultsIn(mock.requests[1]).map((text) => /Refunded \d+/.exec(text)?.[0])).toEqual([
      'Refunded 10',
      undefined,
      'Refunded 3',
      undefined,
    ]);
  });

  test('a run can be steered, interrupted, resumed, stopped and forked', async () => {
    const slow = { text: 'word '.repeat(2000), delayMs: 20 };
    const { page, mock, click, see, say } = await studio({
      args: CONFIG,
      script: [slow, 'In French.', slow, 'Forked.'],
    });
    await say('Write');
    await see('word word');
    await say('Use French');
    await see('Before the next step: Use French');
    await click('Interrupt');
    await click('Resume');
    await see('In French.');
    await page.getByRole('button', { name: 'Send' }).waitFor();
    await say('Again');
    await see('word word');
    await click('Stop');
    await see('cancelled');

    const original = page.url();
    await click('Fork from here');
    await page.waitForURL((url) => url.href !== original);
    await say('Other way');
    await see('Forked.');
    expect(
      withoutPlaceholders(mock.requests.at(-1))
        .map(({ content }) => content)
        .join(),
    ).toBe('Write,Use French,In French.,Other way');
  });

  test('with no key the scripted demos show subagents, todos, a waterfall, a diagram and an inbox', async () => {
    const { page, click, see } = await studio();
    const begin = async (agent, example) => {
      await page.keyboard.press('Alt+Shift+N');
      await page.getByRole('radio', { name: `${agent} (scripted demo)` }).click();
      await page.getByRole('button', { name: example }).click();
    };
    await see('Choose an agent');
    await begin('Research', 'Compare the kettle markets');
    await page.locator('.tool .tool', { hasText: 'market_figures' }).nth(1).waitFor();
    await see('2 of 2 done');
    await page.locator('.ending').getByRole('link', { name: 'Trace' }).click();
    const steps = page.getByRole('listbox', { name: 'Steps' });
    const analyst = ['call_demo-analyst', 'Round 1', 'market_figures', 'Round 2'];
    await expect
      .poll(async () => (await steps.locator('.clip').allTextContents()).map((text) => text.split('~')[0].trim()))
      .toEqual(['Round 1', 'todo_write', 'Round 2', ...analyst, ...analyst, 'Round 3', 'todo_write', 'Round 4']);
    await see('ask one analyst for each region');
    await steps.press('ArrowDown');
    await see('0 of 2 done', page.getByRole('region', { name: 'Step' }));

    await begin('Planner', 'Where should we launch');
    await page.getByRole('img', { name: 'Workflow at APPROVE_PLAN' }).waitFor();
    await begin('Support', 'Help me choose');
    await see('A question for you');
    await page.getByRole('link', { name: 'Inbox 2' }).click();
    await click('Coffee');
    await click('Refuse');
    await page.getByLabel('Reason').press('Enter');
    await see('Nothing is waiting');

    await click('Runs', 'link');
    await page.getByLabel('Search runs').fill('GOOSENECK');
    await expect.poll(() => page.locator('.run-line strong').allTextContents()).toEqual(['Help me choose a kettle']);
    await click('Use the dark theme');
    expect(await page.evaluate('getComputedStyle(document.documentElement).backgroundColor')).toBe('rgb(22, 23, 28)');
  });

  test('the context view marks compactions, and opens what they took out', async () => {
    const { page, click, see } = await studio();
    await page.getByRole('radio', { name: 'Log reader' }).click();
    await page.getByRole('button', { name: 'Find the errors' }).click();
    await page.locator('.ending').waitFor();
    await click('Context', 'link');
    await see('30 messages', page.getByRole('region', { name: 'Original' }));
    await see('rewritten', page.getByRole('region', { name: 'Working' }));
    expect(await page.locator('.compaction-mark').count()).toBe(2);
    await click('ctx_2');
    await see('day 7 request 1', page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await page.getByLabel('Round', { exact: true }).fill('3');
    await see('5 messages', page.getByRole('region', { name: 'Working' }));
  });

  test("an application's database opens read only, renders 5,000 messages a screen at a time, and needs the key", async () => {
    const cwd = tempFolder();
    const store = await openStore(join(cwd, 'app.db'));
    onTestFinished(() => store.close());
    const many = calls(...Array.from({ length: 99 }, (_, index) => ['look', { index }]));
    const model = scriptedModel((_request, index) =>
      index < 50 ? many : { text: 'The last words', ...calls('refund') },
    );
    const tools = { look: spyTool(undefined, { polls: true }), refund: spyTool(undefined, { needsApproval: true }) };
    await new ReactAgent({ name: 'shop app', model, tools, store, compaction: false }).call('Go', {
      conversationId: 'a/b %',
      userId: 'ann',
    });
    const tables = () => tablesOf(store).query('select name from sqlite_master');
    const before = await tables();

    const { page, link, click, see } = await studio({ cwd, args: ['--db', 'app.db'] });
    await page.getByRole('link', { name: 'Go paused' }).click();
    await see('The last words');
    await see('Read only');
    expect(await page.getByRole('button', { name: 'Approve', exact: true }).isDisabled()).toBe(true);
    expect(await page.locator('.entry').count()).toBeLessThan(60);
    await click('Context', 'link');
    await see('5,002 messages');
    expect(await tables()).toEqual(before);
    expect(await (await fetch(`${link.origin}/api/v1/runs`)).json()).toEqual({ items: [] });
  });

  test("a call's arguments show as they are written, and go when the reply is withdrawn", async () => {
    const start = { index: 0, id: 'one', type: 'function', function: { name: 'echo', arguments: '{"text":"Dear ' } };
    const more = chunk({ tool_calls: [{ index: 0, function: { arguments: 'sir ' } }] });
    const endless = { chunks: [chunk({ tool_calls: [start] }), ...Array(2000).fill(more)], delayMs: 20 };
    const { page, click, see, say } = await studio({ args: CONFIG, script: [endless] });
    await say('Write');
    await see('{"text":"Dear sir sir', page.locator('.tool', { hasText: 'writing' }));
    expect(await page.getByRole('button', { name: 'Thinking' }).count()).toBe(0);
    await click('Stop');
    await see('cancelled');
    expect(await page.locator('.tool').count()).toBe(0);
  });

  test("a reply shows its sources, the provider's own search and warning, and what it cost", async () => {
    const cwd = tempFolder();
    const store = await openStore(join(cwd, 'app.db'));
    onTestFinished(() => store.close());
    const opaque = (value) => ({ type: 'part', part: { type: 'opaque', value } });
    const found = { title: 'Kettles', url: 'https://example.com/kettles', encrypted_content: 'EqgfCioIARgB' };
    const usage = { type: 'usage', usage: { inputTokens: 1000, outputTokens: 100 } };
    const rounds = [
      [
        opaque({ type: 'server_tool_use', id: 's', name: 'web_search', input: { query: 'best kettle' } }),
        { type: 'warning', message: 'It takes no seed.' },
        { type: 'finish', reason: 'pause' },
      ],
      [
        opaque({ type: 'web_search_tool_result', tool_use_id: 's', content: [found] }),
        { type: 'text', text: 'Buy the steel one.' },
        { type: 'source', source: { url: found.url, title: MARKUP } },
        { type: 'source', source: { url: 'javascript:alert(1)', title: 'Manual' } },
        { type: 'finish', reason: 'stop' },
      ],
    ];
    const stream = async (_request, emit) => [usage, ...rounds.shift()].forEach(emit);
    const model = { provider: 'own', modelId: 'own', price: { input: 3, output: 15 }, stream };
    await new ReactAgent({ name: 'shop', model, store }).call('Which kettle?');

    const { page, click, see } = await studio({ cwd, args: ['--db', 'app.db'] });
    await page.getByRole('link', { name: 'Which kettle?' }).first().click();
    await see('It takes no seed.');
    await see('$0.009', page.locator('.ending'));
    const sources = page.getByRole('list', { name: 'Sources' });
    expect(await sources.getByRole('listitem').allTextContents()).toEqual([`${MARKUP} example.com`, 'Manual']);
    expect(await sources.locator('a').evaluateAll((links) => links.map(({ href, rel }) => [href, rel]))).toEqual([
      [found.url, 'noopener noreferrer'],
    ]);
    await click('web_search best kettle provider done');
    await see('"title": "Kettles"');
    expect(await page.getByRole('main').textContent()).not.toContain(found.encrypted_content);

    const cacheMiss = { cause: 'tools', lostTokens: 1200, cost: 0.0032 };
    await page.route('**/traces?*', async (route) => {
      const json = await (await route.fetch()).json();
      await route.fulfill({ json: { ...json, items: json.items.map((trace) => ({ ...trace, cacheMiss })) } });
    });
    await page.locator('.ending').getByRole('link', { name: 'Trace' }).click();
    const step = page.getByRole('region', { name: 'Step' });
    await see('$0.0045', step);
    await see('tools · 1,200 tokens · $0.0032', step);
    await see('web_search({"query":"best kettle"})', step);
    await see('$0.009', page.locator('.run-summary'));
    await click('Runs', 'link');
    await see('$0.009', page.locator('.run-line'));
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });

  test('a refused edit and a conversation that does not exist are errors that can be read', async () => {
    const { page, link, problems, click, see, say } = await studio({
      args: CONFIG,
      script: [calls(['refund', { amount: 49 }])],
    });
    await say('Refund me');
    await click('Edit');
    await page.getByLabel('Input').fill('{ "amount": "all" }');
    await click('Approve as edited');
    await see('amount', page.getByRole('alert'));
    expect(await page.getByLabel('Input').inputValue()).toContain('all');
    await page.goto(`${link.origin}/#conversation=gone`);
    await see('You have no such conversation.');
    await page.close();
    expect(problems.splice(0).slice(0, 2)).toEqual([expect.stringContaining('400'), expect.stringContaining('404')]);
  });
});
