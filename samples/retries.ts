// A provider is overloaded, breaks a stream off, and stays down. The run tries again, and then takes its fallback.
import assert from 'node:assert/strict';
import { openaiCompatible, ReactAgent } from 'agentx-ts';
import { startMockServer } from 'agentx-ts/testing';
import { liveOr, show, store } from './setup.js';

const failing = await startMockServer([
  { status: 429, headers: { 'retry-after-ms': '200' } },
  { chunks: [{ choices: [{ index: 0, delta: { content: 'The capital of' } }] }], end: 'close' },
  { status: 503 },
]);
const agent = new ReactAgent({
  name: 'steady',
  model: openaiCompatible({ baseURL: failing.baseURL, model: 'unreliable' }),
  fallbackModels: [liveOr(['Canberra.'])],
  retry: { maxAttempts: 3, baseDelayMs: 50 },
  store,
});

const { events, text } = await show(agent.stream('Name the capital of Australia, in one word.'));
const failures = events.flatMap((event) => (event.type === 'retry' ? event.error.code : []));
assert.deepEqual(failures, ['MODEL_RATE_LIMITED', 'MODEL_TRUNCATED', 'MODEL_UNAVAILABLE']);
// A `retry` event withdraws the text that came before it.
assert.match(text, /^\W*Canberra/);
await failing.close();
await store.close();
