// The model does the talking, and the runtime holds it to the flow's states.
import assert from 'node:assert/strict';
import { GuidedFlow } from 'agentx-ts/workflow';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

const model = liveOr([
  calls('flow_record', { values: { guests: 12 } }),
  calls('flow_advance'),
  'For a group I need an email address.',
  calls('flow_record', { values: { email: 'team@example.com' } }),
  calls('flow_advance'),
  'Our group desk will write to you.',
]);
const flow = new GuidedFlow({
  name: 'booking',
  model,
  store,
  flow: {
    states: {
      party: {
        instructions: 'Find out how many guests there are, and move on.',
        produces: z.object({ guests: z.int() }),
        confirm: ['guests'],
        next: [{ to: 'group', when: { guests: { gt: 8 } } }, 'table'],
      },
      table: { instructions: 'Agree on a time.', produces: z.object({ time: z.string() }) },
      group: {
        instructions: 'Take an email address, and complete the flow.',
        produces: z.object({ email: z.email() }),
      },
    },
  },
});

const { conversationId, pending } = await show(flow.stream('A table for 12, please.'), 'paused');
await show(flow.resumeStream(conversationId, { answers: { [pending[0].id]: { value: true } } }));
await show(flow.stream('It is team@example.com', { conversationId }));

const { status, path, workspace } = await flow.progress(conversationId);
console.log(flow.toMermaid(path.at(-1)));
assert.deepEqual(
  [status, path, workspace],
  ['completed', ['party', 'group'], { guests: 12, email: 'team@example.com' }],
);
await store.close();
