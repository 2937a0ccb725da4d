// Each of the six layers by itself: what it leaves in the working view, what it offloads, and how the model gets that back.
import assert from 'node:assert/strict';
import { type CompactionOptions, LAYERS, ReactAgent, textOf, tool } from 'agentx-ts';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

const read = tool({
  description: 'Read one page of the ledger',
  inputSchema: z.object({ page: z.int() }),
  execute: ({ page }) => `${'An ordinary entry of the ledger. '.repeat(80)}The code on page ${page} is K${page * 111}.`,
});
const READ = 'Read pages 1 to 4 of the ledger, one page a call and one call at a time. Then say only "Read."';
const reading = () => [...[1, 2, 3, 4].map((page) => calls('read', { page })), 'Read.'];
const summariser = liveOr(() => 'Pages of the ledger were read.');

function agentWith(script: Parameters<typeof liveOr>[0], compaction: CompactionOptions | false) {
  const small = { tokenThreshold: 2200, lastKeep: 2, largeMessageTokens: 400, model: summariser };
  return new ReactAgent({
    name: 'clerk',
    model: liveOr(script),
    tools: { read },
    store,
    compaction: compaction && { ...small, ...compaction },
  });
}

for (const layer of Object.values(LAYERS)) {
  console.log(`\n== ${layer.name}`);
  const conversationId = layer.name;
  // L1 to L4 work on earlier turns, and L5 and L6 on the task in hand.
  const isForHistory = layer.name <= 'L4';
  if (isForHistory) await agentWith(reading(), false).call(READ, { conversationId });
  const agent = agentWith(isForHistory ? ['You are welcome.'] : reading(), { layers: [layer] });
  const { events } = await show(agent.stream(isForHistory ? 'Thank you.' : READ, { conversationId }));
  assert(events.some((event) => event.type === 'compaction' && event.layers.includes(layer.name)));

  const { messages, offloads } = await agent.workingView(conversationId);
  for (const message of messages) console.log(`  ${message.role}: ${JSON.stringify(textOf(message).slice(0, 110))}`);
  const offloaded = await agent.getOffload(conversationId, { id: offloads[0] });
  console.log(`  ${offloads[0]} holds ${offloaded?.length} of the original messages.`);
  assert(offloaded?.some((message) => textOf(message).includes('K111')));
  assert((await agent.history(conversationId)).some((message) => textOf(message).includes('K111')));
}

const agent = agentWith([calls('context_reload', { query: 'K111 code page' }), 'It is K111.'], {});
const { events } = await show(agent.stream('Use context_reload to find the code on page 1.', { conversationId: 'L2' }));
assert(
  events.some(
    (event) =>
      event.type === 'tool.end' && event.toolName === 'context_reload' && String(event.output).includes('K111'),
  ),
);
await store.close();
