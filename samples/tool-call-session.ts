// The conversation, session and trace rows that a tool call leaves. They are the same after `call` and `stream`.
import assert from 'node:assert/strict';
import { ReactAgent, tool } from 'agentx-ts';
import { z } from 'zod';
import { calls, liveOr, show, store } from './setup.js';

const turn = [calls('weather', { city: 'Oslo' }), 'It is 4 °C in Oslo.'];
const weather = tool({
  description: "A city's temperature now",
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => ({ city, celsius: 4 }),
});
const agent = new ReactAgent({ name: 'forecaster', model: liveOr([...turn, ...turn]), tools: { weather }, store });

await agent.call('How warm is it in Oslo?', { conversationId: 'called' });
await show(agent.stream('How warm is it in Oslo?', { conversationId: 'streamed' }));

for (const conversationId of ['called', 'streamed']) {
  const [run] = (await agent.listRuns({ conversationId })).items; // agentx_conversation
  const messages = await agent.history(conversationId); // agentx_session
  const traces = (await agent.listTraces(conversationId)).items; // agentx_trace

  assert.deepEqual([run.status, run.rounds, run.toolCalls], ['completed', 2, 1]);
  assert.deepEqual(
    messages.map(({ role }) => role),
    ['user', 'assistant', 'tool', 'assistant'],
  );
  assert.deepEqual(
    traces.map(({ kind }) => kind),
    ['model', 'tool', 'model'],
  );
}
await store.close();
