import { mkdirSync, writeFileSync } from 'node:fs';
import { ReactAgent, textOf } from 'agentx-ts';
import { wordsIn } from 'agentx-ts/kit';
import { mcp } from 'agentx-ts/mcp';
import { memory } from 'agentx-ts/memory';
import { skills, todoList, toolSearch } from 'agentx-ts/plugins';
import { openKnowledge, RagPipeline } from 'agentx-ts/rag';
import { sandbox } from 'agentx-ts/sandbox';
import { createServer, startWorker } from 'agentx-ts/server';
import { openStore } from 'agentx-ts/store';
import { studioPages } from 'agentx-ts/studio';
import { scriptedModel } from 'agentx-ts/testing';
import { IntentChain, service } from 'agentx-ts/workflow';

const ANN = { userId: 'ann' };
const CALLS = [
  ['tool_search', { query: wordsIn('Weather?').join(' ') }],
  ['sky__weather', { message: 'Today?' }],
  ['load_skill', { name: 'pdf' }],
  ['todo_write', { todos: [] }],
  ['grep', { pattern: 'seed' }],
  ['bash', { command: 'cat a' }],
  ['search_knowledge', { query: 'receipt' }],
  ['call_helper', { task: 'Help' }],
];

/** Uses every subpath of the installed package on a new database, and says what came of it. */
export async function runEverySubpath(database) {
  return [...(await runAgent(database)), ...(await serve(database))].join('|');
}

async function runAgent(database) {
  const store = await openStore(database);
  const memories = await memory({ store, model: scriptedModel(['{ "facts": ["Likes tea"] }']) });
  const agent = new ReactAgent({
    model: scriptedModel([...CALLS.map(([name, input]) => ({ toolCalls: [{ name, input }] })), 'Done.']),
    plugins: [...(await pluginsOn(store)), memories],
    subagents: [helperChain()],
    compaction: { msgThreshold: 6, model: scriptedModel(() => 'A summary.') },
    store,
  });
  const { conversationId } = await agent.call('Go', ANN);
  const results = (await agent.history(conversationId, ANN)).filter(({ role }) => role === 'tool');
  const compacted = (await agent.listTraces(conversationId, ANN)).items.some(({ kind }) => kind === 'compaction');
  await memories.flush();
  const [{ text: remembered }] = await memories.list('ann');
  await agent.shutdown();
  await store.close();
  return [...results.map((result) => /[^\n=]+/.exec(textOf(result))[0]), compacted, remembered];
}

async function pluginsOn(store) {
  mkdirSync('skills/pdf', { recursive: true });
  writeFileSync('skills/pdf/SKILL.md', '---\nname: pdf\ndescription: PDFs\n---\nRead it twice.');
  const doEmbed = async ({ values }) => ({ embeddings: values.map(({ length }) => [1, length]), warnings: [] });
  const embedding = { specificationVersion: 'v4', provider: 'test', modelId: 'test', doEmbed };
  const knowledge = await openKnowledge(store, { embedding });
  await knowledge.add(['pdf', 'docx', 'xlsx', 'pptx'].map((type) => `documents/en.${type}`));
  return [
    await mcp({ mcpServers: { sky: { command: 'node', args: ['mcp-server.js'], deferLoading: true } } }),
    toolSearch(),
    await skills('skills'),
    todoList(),
    sandbox({ seed: { a: 'seeded' } }),
    new RagPipeline({ knowledge }),
  ];
}

function helperChain() {
  const desk = service({ help: () => 'Helped' }, { name: 'desk', methods: { help: { description: 'Helps' } } });
  const config = '{ agentStepListMap: { help: [{ id: 1, needService: "desk", needMethod: "help" },] } }';
  return new IntentChain({ name: 'helper', services: [desk], config });
}

/** On PostgreSQL the run goes through the queue, to a worker. */
async function serve(store) {
  const options = { store, models: { default: scriptedModel(['Served']) }, agents: [{ id: 'web', strategy: 'react' }] };
  const http = await createServer({ ...options, pages: studioPages() });
  const worker = store.startsWith('postgres') ? await startWorker(options) : undefined;
  const url = await http.listen({ port: 0 });
  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
  const studio = (await (await fetch(`${url}/${script}`)).text()).includes('Choose an agent');
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{ "message": "Hi" }' };
  const served = await (await fetch(`${url}/api/v1/agents/web/runs`, request)).json();
  await worker?.close();
  await http.close();
  return [served.text, studio];
}
