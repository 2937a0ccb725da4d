// A skill says how, tool search finds the tool among many, and a todo list shows how far the work has got.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { isCustomEvent, ReactAgent, tool } from 'agentx-ts';
import { skills, todoList, toolSearch } from 'agentx-ts/plugins';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

await mkdir('skills/onboarding', { recursive: true });
await writeFile(
  'skills/onboarding/SKILL.md',
  `---
name: onboarding
description: How to set up a new colleague
---
Keep a todo list. Order one laptop for them, and then mark the list as completed.`,
);

const ordering = (thing: string) =>
  tool({
    description: `Order a ${thing} for someone`,
    inputSchema: z.object({ person: z.string() }),
    execute: () => 'Ordered.',
  });
const THINGS = ['badge', 'chair', 'desk', 'headset', 'keyboard', 'laptop', 'monitor', 'phone'];
const tools = Object.fromEntries(THINGS.map((thing) => [`order_${thing}`, ordering(thing)]));

const todos = (status: string) =>
  calls('todo_write', { todos: [{ content: 'Order a laptop', activeForm: 'Ordering a laptop', status }] });
const model = liveOr([
  calls('load_skill', { name: 'onboarding' }),
  todos('in_progress'),
  calls('tool_search', { query: 'laptop' }),
  calls('order_laptop', { person: 'the new designer' }),
  todos('completed'),
  'The laptop is on its way.',
]);
const agent = new ReactAgent({
  name: 'office',
  model,
  store,
  plugins: [await skills('skills'), toolSearch({ tools }), todoList()],
});

const { toolsRun, events, conversationId } = await show(agent.stream('Onboard the new designer.'));
for (const name of ['load_skill', 'tool_search', 'order_laptop']) assert(toolsRun.includes(name), name);
const list = events.findLast((event) => isCustomEvent(event, 'todos'))?.data;
assert(list && list.completed === list.total);

const [first] = (await agent.listTraces(conversationId)).items;
assert(first.kind === 'model' && first.request?.tools.every(({ name }) => !name.startsWith('order_')));
await store.close();
