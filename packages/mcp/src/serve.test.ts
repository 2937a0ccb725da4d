import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { mcp, mcpHandler } from 'agentx-ts/mcp';
import { expect, onTestFinished, test } from 'vitest';
import { agentWith, calls, listen, resultsIn, spyTool } from '#support';

async function served(script, options = {}) {
  const { agent, mock } = await agentWith(script, { description: 'Helps.', ...options });
  expect(() => mcpHandler([agent])).toThrow('needs userId');
  const handler = mcpHandler([agent], { userId: () => 'mcp' });
  const client = new Client({ name: 'client', version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(
      new URL(`http://127.0.0.1:${await listen(createServer(toNodeHandler(handler)))}`),
    ),
  );
  onTestFinished(() => client.close());
  return { agent, mock, handler, client, ask: (input) => client.callTool({ name: 'test', arguments: input }) };
}

test('an agent is a tool over HTTP, whose conversations can be continued', async () => {
  const { client, ask, mock } = await served(['One.', 'Two.']);
  expect((await client.listTools()).tools).toMatchObject([{ name: 'test', description: 'Helps.' }]);
  const { content, structuredContent } = await ask({ message: 'Hi' });
  await ask({ message: 'More', conversationId: structuredContent.conversationId });
  expect([content[0].text, mock.requests[1].messages.length]).toEqual(['One.', 3]);
});

test("a client gets the sources of an agent's answer", async () => {
  const source = { url: 'https://example.com/kettles', title: 'Kettles' };
  const chunks = [
    { type: 'text', text: 'Steel.' },
    { type: 'source', source },
    { type: 'finish', reason: 'stop' },
  ];
  const model = { provider: 'own', modelId: 'own', stream: async (_request, emit) => chunks.forEach(emit) };
  const { ask } = await served([], { model });
  const { content, structuredContent } = await ask({ message: 'Which?' });
  expect([structuredContent.sources, content[1].text]).toEqual([[source], expect.stringContaining(source.url)]);
});

test("a client cannot approve, reach the application's conversations, or read a provider's error", async () => {
  const t = spyTool(undefined, { needsApproval: true });
  const { agent, ask } = await served(['Private.', calls('t'), { status: 401, body: 'internal detail' }], {
    tools: { t },
  });
  await agent.call('Mine', { conversationId: 'c' });

  expect(await ask({ message: 'Hi', conversationId: 'c' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('FORBIDDEN') }],
  });
  expect([(await ask({ message: 'Do it' })).structuredContent.status, t.inputs]).toEqual(['paused', []]);
  expect((await ask({ message: 'Fail' })).content).toEqual([{ type: 'text', text: 'The agent failed (MODEL_AUTH).' }]);
});

test.each([{ host: 'other.example' }, { host: 'localhost', origin: 'https://other.example' }])(
  'a request with %o is refused',
  async (headers) => {
    const { handler } = await served([]);
    expect((await handler.fetch(new Request('http://localhost/', { method: 'POST', headers }))).status).toBe(403);
  },
);

test("an agent that is served over stdio is another agent's tool", async () => {
  const args = [fileURLToPath(new URL('../fixtures/served-agent.js', import.meta.url))];
  const plugins = [await mcp({ mcpServers: { zoo: { command: process.execPath, args } } })];
  const { agent, mock } = await agentWith([calls(['zoo__parrot', { message: 'hello' }]), 'ok'], { plugins });
  await agent.call('Go').finally(() => agent.shutdown());
  expect(resultsIn(mock.requests[1])[0]).toMatch(/^You said hello\n/);
});
