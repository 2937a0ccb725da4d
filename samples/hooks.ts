// All seven hooks: one rewrites a call's arguments, one adds output after the answer, and one throws.
import assert from 'node:assert/strict';
import { type Hooks, isCustomEvent, ReactAgent, tool } from 'agentx-ts';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

declare module 'agentx-ts' {
  interface CustomEvents {
    receipt: { percent: number };
    suggestions: string[];
  }
}

const discount = tool({
  description: 'Give the customer a discount',
  inputSchema: z.object({ percent: z.number() }),
  execute({ percent }, ctx) {
    ctx.emit('receipt', { percent }); // Staged: it goes out with the result, and only if the call succeeds.
    return `Gave ${percent}%, which is the most allowed.`;
  },
});

const heard = new Set<string>();
const hooks: Hooks = {
  beforeCall: () => void heard.add('beforeCall'),
  beforeReasoning: () => void heard.add('beforeReasoning'),
  afterReasoning: () => heard.add('afterReasoning'),
  beforeToolExecution({ input }) {
    heard.add('beforeToolExecution');
    return { input: { percent: Math.min(Number(input.percent), 15) } };
  },
  afterToolExecution() {
    heard.add('afterToolExecution');
    throw new Error('The audit log is down.'); // An observer that throws is reported, and the run goes on.
  },
  error: () => heard.add('error'),
  afterCall(_event, ctx) {
    heard.add('afterCall');
    ctx.emit('suggestions', ['Go to the checkout']);
  },
};

const model = liveOr([calls('discount', { percent: 50 }), 'I could give you 15%.']);
const agent = new ReactAgent({ name: 'seller', model, tools: { discount }, hooks, store });
const { events } = await show(agent.stream('Give me a 50% discount.'));

assert.equal(heard.size, 7);
assert.deepEqual(events.find((event) => isCustomEvent(event, 'receipt'))?.data, { percent: 15 });
assert(events.some(({ type }) => type === 'hook.error'));
assert(events.slice(-2).some((event) => isCustomEvent(event, 'suggestions')));

// A guard that throws blocks the action.
const guarded = new ReactAgent({
  model,
  store,
  hooks: { beforeCall: () => Promise.reject(new Error('The filter is down.')) },
});
await assert.rejects(guarded.call('Hello'), { code: 'HOOK_FAILED' });
await store.close();
