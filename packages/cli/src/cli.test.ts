import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openStore, tablesOf } from 'agentx-ts/store';
import { expect, test } from 'vitest';
import {
  anthropicEvents,
  calls,
  chunk,
  embeddingServer,
  HAS_BUBBLEWRAP,
  resultsIn,
  startHttp,
  startNode,
  strictMock,
  tempFolder,
} from '#support';

const AGENT = ['--agent', fileURLToPath(new URL('../../../tests/processes/cli-agent.js', import.meta.url))];

/** The built command in an empty folder, with the mock named in the usual environment variables if there is a script. */
async function cli(script?, otherEnv = {}) {
  const cwd = tempFolder();
  const mock = script && (await strictMock(script));
  const env = mock ? { OPENAI_BASE_URL: mock.baseURL, OPENAI_API_KEY: 'key', OPENAI_MODEL: 'from-env' } : otherEnv;
  const start = (args) => startNode('dist/packages/cli/src/index.js', args, { cwd, env });
  const agentx = (args, input = '') => {
    const { child, ended } = start(args);
    child.stdin.end(input);
    return ended;
  };
  return { agentx, start, mock, cwd };
}

test('run shows tool calls, prints only the answer, and continues a conversation from its SQLite file', async () => {
  const broken = { chunks: [chunk({ content: 'It i' })], end: 'close' };
  const { agentx, mock, cwd } = await cli([calls(['add', { a: 1, b: 2 }]), broken, 'It is 3.', 'Still 3.']);
  const first = await agentx(['run', 'Add them', ...AGENT]);
  expect(first).toMatchObject({
    code: 0,
    stdout: 'It is 3.\n',
    stderr: expect.stringContaining('→ add {"a":1,"b":2}\n← add 3'),
  });

  const [conversationId] = first.stderr.match(/agx_\S+/);
  const second = await agentx(['run', '--json', '-c', conversationId, '--model', 'from-flag'], 'Sure?');
  expect(JSON.parse(second.stdout)).toMatchObject({ status: 'completed', text: 'Still 3.', conversationId });
  expect(mock.requests.map(({ model, messages }) => [model, messages.length]).slice(-2)).toEqual([
    ['from-env', 3],
    ['from-flag', 5],
  ]);
  expect([second.stderr, existsSync(join(cwd, 'agentx.db'))]).toEqual(['', true]);
});

test('H1: Ctrl-C stops the run cleanly, and the conversation goes on', async () => {
  const { agentx, start, mock } = await cli([{ text: 'Wait. ', ...calls('slow') }, 'Fine.']);
  const { child, output, ended } = start(['run', 'Go', '-c', 'c', ...AGENT]);
  await expect.poll(() => output.stderr).toMatch(/Wait\. \n→ slow/);
  child.kill('SIGINT');

  expect(await ended).toMatchObject({ code: 130, stdout: '' });
  expect(await agentx(['run', 'Again', '-c', 'c', ...AGENT])).toMatchObject({ code: 0, stdout: 'Fine.\n' });
  expect(resultsIn(mock.requests[1])).toEqual([expect.stringContaining('outcome is unknown')]);
});

test('chat keeps one conversation, and asks about approvals and questions until it gets a usable answer', async () => {
  const refund = ['refund', { amount: 5 }];
  const { agentx, mock } = await cli([
    calls(refund, refund, ['ask_user', { question: 'Code?' }]),
    calls(refund),
    'Done.',
    'Bye.',
  ]);
  const lines = ['Refund me', 'yes please', 'y', 'n too much', '007', 'e {"amount":"x"}', 'e {"amount":2}', 'Thanks'];

  expect(await agentx(['chat', ...AGENT], lines.join('\r\n'))).toMatchObject({ code: 0, stdout: 'Done.\nBye.\n' });
  expect(resultsIn(mock.requests[3])).toEqual([
    'refunded 5',
    expect.stringContaining('too much'),
    '007',
    expect.stringContaining('refunded 2'),
  ]);
});

test('a pause exits with 3, is listed by pending, and is answered once by resume', async () => {
  const { agentx } = await cli([calls(['refund', { amount: 5 }]), 'Refunded.']);
  expect(await agentx(['run', 'Refund', '-c', 'c', '-u', 'ann', ...AGENT])).toMatchObject({ code: 3, stdout: '' });
  expect((await agentx(['pending', '--json'])).stdout).toBe('[]\n');

  const [, id] = (await agentx(['pending', '--admin'])).stdout.match(/(\w+) {2}approval {2}refund {"amount":5}/);
  const approve = ['resume', 'c', '--approve', id, '-u', 'ann', ...AGENT];
  expect(await agentx(approve)).toMatchObject({ code: 0, stdout: 'Refunded.\n' });
  expect(await agentx(approve)).toMatchObject({ code: 1, stderr: expect.stringContaining('NOT_PENDING') });
});

test('a failure exits with 1, and --json gives its code', async () => {
  const { agentx } = await cli([{ status: 401 }]);
  const { code, stdout } = await agentx(['run', 'Hi', '--json']);
  expect([code, JSON.parse(stdout).error.code]).toEqual([1, 'MODEL_AUTH']);
});

test("a model's escape codes do not reach the screen", async () => {
  const { agentx } = await cli([{ text: '\u001b[2Jhi', ...calls(['add', { a: '\u009b' }]) }, 'ok']);
  const { stderr } = await agentx(['run', 'Hi', ...AGENT]);
  expect(stderr).toContain('\uFFFD[2Jhi');
  expect(stderr.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test.each([
  [['--help'], 0, 'Exit codes'],
  [['run', '--help'], 0, '--conversation'],
  [['rnu'], 2, 'unknown command'],
  [['run', '--max-rounds', 'x', 'Hi'], 2, 'whole number'],
  [['run', 'Hi'], 2, 'No model is set'],
  [['run', 'Hi', '--agent', 'missing.js'], 2, 'Could not load missing.js'],
  [['demo'], 0, /scripted model.*Paused for approval.*save_note/s],
])('agentx %j exits with %i', async (args, code, said) => {
  const ended = await (await cli()).agentx(args);
  expect([ended.code, ended.stderr + ended.stdout]).toEqual([code, expect.stringMatching(said)]);
});

test('the demo uses the model in the environment when there is one', async () => {
  const { agentx } = await cli([calls('current_time'), 'From the live model']);
  expect(await agentx(['demo'])).toMatchObject({
    code: 0,
    stdout: 'From the live model\n',
    stderr: expect.stringContaining('Using from-env'),
  });
});

test('--mcp gives the agent the tools of a file of servers, and the todo list is drawn', async () => {
  const todos = ['completed', 'in_progress'].map((status) => ({ content: 'Ask', activeForm: 'Asking', status }));
  const { agentx, cwd, mock } = await cli([calls('s__era', ['todo_write', { todos }]), 'ok']);
  const args = [fileURLToPath(new URL('../../mcp/fixtures/sdk-server.js', import.meta.url))];
  writeFileSync(join(cwd, 'mcp.json'), JSON.stringify({ mcpServers: { s: { command: process.execPath, args } } }));

  const { code, stderr } = await agentx(['run', 'Go', '--mcp', 'mcp.json', ...AGENT]);
  expect([code, resultsIn(mock.requests[1])[0]]).toEqual([0, 'modern']);
  expect(stderr).toContain('██████████░░░░░░░░░░ 1/2\n✓ Ask\n▸ Asking');
});

test("a pause's hint has the flags that resuming needs, and a key in the environment goes to no other server", async () => {
  const { agentx } = await cli([calls(['refund', { amount: 5 }])]);
  const { stderr } = await agentx(['run', 'Go', '-c', "it's", '-u', 'ann', '--db', 'my.db', ...AGENT]);
  expect(stderr).toContain(`agentx resume 'it'\\''s' ${AGENT.join(' ')} --user ann --db my.db`);

  const other = await strictMock([
    { respond: (response) => response.writeHead(400).end(`key: ${response.req.headers.authorization}`) },
  ]);
  expect((await agentx(['run', 'Go', '--base-url', other.baseURL])).stderr).toContain('key: undefined');
});

test.skipIf(!HAS_BUBBLEWRAP)('chat --sandbox keeps a workspace from one message to the next (bubblewrap)', async () => {
  const [write, read] = [
    calls(['write_file', { path: 'a', content: 'kept' }]),
    calls(['bash', { command: 'cat /workspace/a' }]),
  ];
  const { agentx, mock } = await cli([write, 'Written.', read, 'Read.']);
  expect(await agentx(['chat', '--sandbox'], 'Write\nRead\n')).toMatchObject({ code: 0, stdout: 'Written.\nRead.\n' });
  expect(resultsIn(mock.requests.at(-1)).at(-1)).toBe('kept');
});

test('ingest reports each file, search prints the best passages, and chat --knowledge cites them', async () => {
  const { agentx, mock, cwd } = await cli([calls(['search_knowledge', { query: 'receipt' }]), 'Keep it.']);
  const embeddings = await embeddingServer();
  const hybrid = ['--embedding-model', 'mock', '--embedding-url', embeddings.baseURL];
  expect(await agentx(['search', 'receipt'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('agentx ingest'),
  });
  for (const name of ['en.pdf', 'scanned.pdf', 'make.js'])
    cpSync(new URL(`../../rag/fixtures/${name}`, import.meta.url), join(cwd, 'docs', name));

  const ingested = await agentx(['ingest', 'docs', ...hybrid]);
  expect([ingested.code, ...ingested.stdout.trim().split('\n').sort()]).toEqual([
    1,
    'added      docs/en.pdf  3 chunks, 3 embedded',
    expect.stringMatching(/^failed {5}docs\/scanned.pdf {2}is scanned/),
    'skipped    docs/make.js',
  ]);
  expect(JSON.parse((await agentx(['ingest', 'docs/en.pdf', '--json', ...hybrid])).stdout).status).toBe('unchanged');
  expect((await agentx(['search', 'the', 'receipt'])).stdout).toMatch(
    /^1\. en.pdf > Shop handbook > Returns, page 2\n.*Keep the receipt/s,
  );

  const chat = await agentx(['chat', '--knowledge', ...hybrid], 'What do I keep?\n');
  expect(chat).toMatchObject({
    code: 0,
    stdout: 'Keep it.\n',
    stderr: expect.stringMatching(/\[\w{6}\] \S+en.pdf, page 2/),
  });
  expect(resultsIn(mock.requests[1])[0]).toContain('Keep the receipt');
});

test("runs lists and searches a user's runs, and trace shows one as a waterfall or a step in full", async () => {
  const usage = { inputTokens: 1200, outputTokens: 5, cachedInputTokens: 1000 };
  const { agentx } = await cli([{ status: 503 }, { ...calls(['add', { a: 1, b: 2 }]), usage }, 'It is 3.', 'Hello.']);
  expect(await agentx(['runs'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no database at agentx.db'),
  });
  await agentx(['run', 'Add \x1b[2J them', '--user', 'ann', ...AGENT]);
  await agentx(['run', 'Hi']);

  expect((await agentx(['runs'])).stdout).toMatch(/^RUN .* QUESTION\n\w{8} .* completed .* Hi\n$/);
  const { stdout: found } = await agentx(['runs', 'IS 3', '--admin']);
  const [, id] = /^RUN.*\n(\w{8}) .* Add \uFFFD\[2J them\n$/.exec(found);
  expect(await agentx(['trace', id])).toMatchObject({ code: 2, stderr: expect.stringContaining('--user or --admin') });

  const lines = (await agentx(['trace', id, '-u', 'ann'])).stdout.trim().split('\n').slice(4);
  expect(lines).toEqual(
    [
      /Round 1 +█.*MODEL_UNAVAILABLE/,
      /Round 1, retry 1 +█.*1,200 in \(1,000 cached\), 5 out/,
      /add +█/,
      /Round 2 +█/,
    ].map((each) => expect.stringMatching(each)),
  );
  const step = await agentx(['trace', id, '-u', 'ann', '--json', '--step', lines[3].split(' ')[0]]);
  expect(JSON.parse(step.stdout)).toMatchObject({
    request: { messages: [{ role: 'user' }, { role: 'assistant' }, { output: '3' }] },
    response: { content: [{ text: 'It is 3.' }] },
  });
});

test('a run whose process has died is shown as crashed, with the call that it was in', async () => {
  const { agentx, start, cwd } = await cli([calls('slow')]);
  const { child, output, ended } = start(['run', 'Go', ...AGENT]);
  await expect.poll(() => output.stderr).toContain('→ slow');
  child.kill('SIGKILL');
  await ended;
  const store = await openStore(join(cwd, 'agentx.db'));
  await tablesOf(store)
    .query('update agentx_thread set lease_expires_at = 1')
    .finally(() => store.close());

  const [{ runId, status }] = JSON.parse((await agentx(['runs', '--json'])).stdout);
  expect([status, (await agentx(['trace', runId])).stderr]).toEqual([
    'crashed',
    expect.stringContaining('No result yet: slow'),
  ]);
});

test("with Anthropic's key, run shows the sources, a warning and the cost, with none of the provider's escapes", async () => {
  const citation = {
    type: 'web_search_result_location',
    url: 'https://example.com/\x1b[2J',
    title: 'Sums\n\x1b]0;x\x07',
  };
  const answer = anthropicEvents([{ type: 'text', text: 'It is 3.' }]);
  answer.splice(2, 0, { type: 'content_block_delta', index: 0, delta: { type: 'citations_delta', citation } });
  answer.at(-2).delta.stop_details = { explanation: 'Mind \x1b[31m this.' };
  const call = anthropicEvents([{ type: 'tool_use', id: 'toolu_1', name: 'add', input: { a: 1, b: 2 } }]);
  const { url, requests } = await startHttp((_body, index) => [call, answer][index]);
  const { agentx } = await cli(undefined, { ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: url });

  const { code, stdout, stderr } = await agentx(['run', 'Add them', ...AGENT]);
  expect([code, stdout, requests[0].model]).toEqual([0, 'It is 3.\n', 'claude-sonnet-5-5']);
  expect(stderr).toMatch(/^Conversation \S+\n→ add {"a":1,"b":2}\n← add 3\n/);
  expect(stderr).toContain('Sources:\n  1. Sums \uFFFD]0;x\uFFFD  https://example.com/\uFFFD[2J\n');
  expect(stderr).toMatch(/Used 20 tokens, \$0\.00012\./);
  expect([stderr.split('Mind \uFFFD[31m this.').length, stderr.includes('\x1b')]).toEqual([2, false]);
});

test('with --price, the cost is in runs and in the trace, which says why the cache missed', async () => {
  const reply = (cachedInputTokens) => ({
    text: 'Hi.',
    usage: { inputTokens: 5000, outputTokens: 100, cachedInputTokens },
  });
  const { agentx } = await cli([reply(4000), reply(0)]);
  const flags = ['-c', 'c', '--price', '3,15,0.3'];
  expect((await agentx(['run', 'One', ...flags])).stderr).toContain('Used 5,100 tokens, $0.0057.');
  await agentx(['run', 'Two', ...flags, '--instructions', 'Be brief.']);

  const [, id] = /TOKENS +COST.*\n(\w{8}) .* 5,100 +\$0\.0165 /.exec((await agentx(['runs'])).stdout);
  const { stdout } = await agentx(['trace', id]);
  expect(stdout).toMatch(/Round 1 .* \$0\.0165 +5,000 in/);
  expect(stdout).toMatch(/\nStep \d+ missed the cache \(5,000 tokens, \$0\.0135\)\. The instructions changed\.\n$/);
});

test('--max-cost fails a run that has cost that much, resume raises it, and it needs a price', async () => {
  const usage = { inputTokens: 100_000, outputTokens: 0 };
  const { agentx } = await cli([
    { ...calls(['add', { a: 1, b: 2 }]), usage },
    { text: 'Done.', usage },
  ]);
  const flags = [...AGENT, '--price', '3,15', '--context-window', '1000000'];
  const [unpriced, zero, half] = await Promise.all(
    [
      ['--max-cost', '1'],
      ['--max-cost', '0'],
      ['--price', '3'],
    ].map((given) => agentx(['run', 'Go', ...given])),
  );
  expect([unpriced.stderr, zero.code, half.code]).toEqual([expect.stringContaining('no price is known'), 2, 2]);

  expect(await agentx(['run', 'Go', '-c', 'c', '--max-cost', '0.25', ...flags])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Used 100,000 tokens, \$0\.30\.\n.*LIMIT_EXCEEDED/s),
  });
  expect(await agentx(['resume', 'c', '--max-cost', '1', ...flags])).toMatchObject({ code: 0, stdout: 'Done.\n' });
});

test("trace shows what a plugin's job spent after the run", async () => {
  const { agentx, cwd } = await cli(() => ({ text: 'Hi.', usage: { inputTokens: 1000, outputTokens: 100 } }));
  const plugin = "{ name: 'digest', beforeEnd: () => ({ job: {} }), runJob: (job) => job.generate({ prompt: 'Hi' }) }";
  writeFileSync(join(cwd, 'agent.mjs'), `export default { plugins: [${plugin}] };`);
  const { runId } = JSON.parse((await agentx(['run', 'Hi', '--json', '-a', 'agent.mjs', '--price', '3,15'])).stdout);
  expect((await agentx(['trace', runId])).stdout).toMatch(
    /2,200 +\$0\.009 .*Afterwards, for digest .* \$0\.0045 +1,000 in, 100 out/s,
  );
});
