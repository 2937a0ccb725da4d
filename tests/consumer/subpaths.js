// Uses every subpath of the installed package in one run, and prints what came of it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { ReactAgent, textOf } from 'agentx-ts';
import { mcp, serveMcpStdio } from 'agentx-ts/mcp';
import { skills, todoList, toolSearch } from 'agentx-ts/plugins';
import { sandbox } from 'agentx-ts/sandbox';
import { openStore } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';

const saying = (name, text) => new ReactAgent({ name, description: text, model: scriptedModel(() => text) });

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
    ['call_helper', { task: 'Help' }],
  ];
  const store = await openStore('subpaths.db');
  const agent = new ReactAgent({
    model: scriptedModel([...each.map(([name, input]) => ({ toolCalls: [{ name, input }] })), 'Done.']),
    plugins: [
      await mcp({ mcpServers: { sky: server } }),
      toolSearch(),
      await skills('skills'),
      todoList(),
      sandbox({ seed: { a: 'seeded' } }),
    ],
    subagents: [saying('helper', 'Helped')],
    compaction: { msgThreshold: 6, model: scriptedModel(() => 'A summary.') },
    store,
  });
  const { conversationId } = await agent.call('Go');
  const results = (await agent.history(conversationId)).filter(({ role }) => role === 'tool');
  const compacted = (await agent.listTraces(conversationId)).items.some(({ kind }) => kind === 'compaction');
  console.log([...results.map((result) => textOf(result).split('\n')[0]), compacted].join('|'));
  await agent.shutdown();
  await store.close();
}
