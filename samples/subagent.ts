// Delegation, streamed. The subagent's work is in the parent's journal, and only the parent has messages.
import assert from 'node:assert/strict';
import { ReactAgent, tool } from 'agentx-ts';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

const stock = tool({
  description: 'How many of an item are in stock',
  inputSchema: z.object({ item: z.string() }),
  execute: () => 12,
});
const warehouse = new ReactAgent({
  name: 'warehouse',
  description: 'Knows what is in stock.',
  model: liveOr([calls('stock', { item: 'kettle' }), 'There are 12 kettles.']),
  tools: { stock },
});
const model = liveOr([calls('call_warehouse', { task: 'How many kettles are there?' }), 'Yes, we have 12.']);
const agent = new ReactAgent({ name: 'shop', model, subagents: [warehouse], store });

const { conversationId, events, text } = await show(agent.stream('How many kettles do you have?'));
assert.match(text, /12/);
assert(events.some(({ type, agentPath }) => type === 'text.delta' && agentPath?.[0] === 'warehouse'));

const results = (await agent.history(conversationId)).filter((message) => message.role === 'tool');
assert.deepEqual(
  results.map(({ toolName }) => toolName),
  ['call_warehouse'],
);
assert.equal((await agent.listRuns()).items.length, 1);
await store.close();
