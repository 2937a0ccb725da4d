// Uses every subpath of the installed package in one run, and prints what came of it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { ReactAgent, textOf } from 'agentx-ts';
import { mcp, serveMcpStdio } from 'agentx-ts/mcp';
import { memory } from 'agentx-ts/memory';
import { skills, todoList, toolSearch } from 'agentx-ts/plugins';
import { openKnowledge, RagPipeline } from 'agentx-ts/rag';
import { sandbox } from 'agentx-ts/sandbox';
import { createServer } from 'agentx-ts/server';
import { openStore } from 'agentx-ts/store';
import { studioPages } from 'agentx-ts/studio';
import { scriptedModel } from 'agentx-ts/testing';
import { IntentChain, service } from 'agentx-ts/workflow';

const saying = (name, text) => new ReactAgent({ name, description: text, model: scriptedModel(() => text) });
const doEmbed = async ({ values }) => ({ embeddings: values.map(({ length }) => [1, length]), warnings: [] });
const desk = service({ help: () => 'Helped' }, { name: 'desk', methods: { help: { description: 'Helps' } } });
const config = '{ agentStepListMap: { help: [{ id: 1, needService: "desk", needMethod: "help" },] } }';
const ann = { userId: 'ann' };

if (process.argv[2] === 'serve') {
  serveMcpStdio([saying('weather', 'Sunny weather')]);
} else {
  mkdirSync('skills/pdf', { recursive: true });
  writeFileSync('skills/pdf/SKILL.md', '---\nname: pdf\ndescription: PDFs\n---\nRead it twice.');
  const server = { command: process.execPath, args: [process.argv[1], 'serve'], deferLoading: true };
  const each = [
    ['tool_search', { query: 'weather' }],
    ['sky__weather', { message: 'Today?' }],
    ['load_skill', { name: 'pdf' }],
    ['todo_write', { todos: [] }],
    ['grep', { pattern: 'seed' }],
    ['bash', { command: 'cat a' }],
    ['search_knowledge', { query: 'receipt' }],
    ['call_helper', { task: 'Help' }],
  ];
  const store = await openStore('subpaths.db');
  const embedding = { specificationVersion: 'v4', provider: 'test', modelId: 'test', doEmbed };
  const knowledge = await openKnowledge(store, { embedding });
  await knowledge.add(['pdf', 'docx', 'xlsx', 'pptx'].map((type) => `documents/en.${type}`));
  const memories = await memory({ store, model: scriptedModel(['{ "facts": ["Likes tea"] }']) });
  const agent = new ReactAgent({
    model: scriptedModel([...each.map(([name, input]) => ({ toolCalls: [{ name, input }] })), 'Done.']),
    plugins: [
      await mcp({ mcpServers: { sky: server } }),
      toolSearch(),
      await skills('skills'),
      todoList(),
      sandbox({ seed: { a: 'seeded' } }),
      new RagPipeline({ knowledge }),
      memories,
    ],
    subagents: [new IntentChain({ name: 'helper', services: [desk], config })],
    compaction: { msgThreshold: 6, model: scriptedModel(() => 'A summary.') },
    store,
  });
  const { conversationId } = await agent.call('Go', ann);
  const results = (await agent.history(conversationId, ann)).filter(({ role }) => role === 'tool');
  const compacted = (await agent.listTraces(conversationId, ann)).items.some(({ kind }) => kind === 'compaction');
  await memories.flush();
  const [{ text: remembered }] = await memories.list('ann');
  const http = await createServer({
    store,
    models: { default: scriptedModel(['Served']) },
    agents: [{ id: 'web', strategy: 'react' }],
    pages: studioPages(),
  });
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{ "message": "Hi" }' };
  const url = await http.listen({ port: 0 });
  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
  const studio = (await (await fetch(`${url}/${script}`)).text()).includes('Choose an agent');
  const served = await (await fetch(`${url}/api/v1/agents/web/runs`, request)).json();
  await http.close();
  const outputs = results.map((result) => /[^\n=]+/.exec(textOf(result))[0]);
  console.log([...outputs, compacted, remembered, served.text, studio].join('|'));
  await agent.shutdown();
  await store.close();
}
