// A run pauses for an approval, and another is interrupted. A new process finishes both.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { ReactAgent, textOf, tool } from 'agentx-ts';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

const model = liveOr(({ messages }) => {
  if (textOf(messages[0]).includes('story'))
    return { text: 'Once there was a lighthouse that nobody visited.', delayMs: 50 };
  return messages.length === 1 ? calls('pay', { invoice: 7 }) : 'Invoice 7 is paid.';
});
const pay = tool({
  description: 'Pay an invoice',
  inputSchema: z.object({ invoice: z.int() }),
  needsApproval: true,
  execute: ({ invoice }) => `Paid invoice ${invoice}, in process ${process.pid}`,
});
const agent = new ReactAgent({ name: 'assistant', model, tools: { pay }, store });

if (process.argv[2] !== 'later') {
  const approval = await show(agent.stream('Pay invoice 7.', { conversationId: 'payment' }), 'paused');
  assert.equal(approval.reason, 'HITL_TOOL_REQUEST');

  const story = agent.stream('Tell me a long story.', { conversationId: 'story' });
  story.subscribe(({ type }) => type === 'text.delta' && agent.interrupt('story'));
  assert.equal((await show(story, 'paused')).reason, 'USER_INTERRUPT');

  execFileSync(process.execPath, [process.argv[1], 'later'], { stdio: 'inherit' });
  assert.deepEqual(
    (await agent.listRuns()).items.map(({ status }) => status),
    ['completed', 'completed'],
  );
} else {
  // This process knows nothing but the database.
  for (const { conversationId, pending } of (await agent.listPauses()).items) {
    const answers = Object.fromEntries(pending.map(({ id }) => [id, { approve: true as const }]));
    const { toolsRun } = await show(agent.resumeStream(conversationId, { answers }));
    assert.deepEqual(toolsRun, conversationId === 'payment' ? ['pay'] : []);
  }
}
await store.close();
