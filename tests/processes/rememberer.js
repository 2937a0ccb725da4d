// Completes a run, says so, and never finishes extracting its memories.
import { ReactAgent } from 'agentx-ts';
import { memory } from 'agentx-ts/memory';
import { openStore } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';

const store = await openStore(process.argv[2], { leaseMs: 1000 });
const stuck = scriptedModel(() => new Promise(() => console.log('extracting')));
const plugins = [await memory({ store, model: stuck })];
await new ReactAgent({ name: 'test', model: scriptedModel(['Noted.']), plugins, store }).call('I live in Oslo.', {
  userId: 'ann',
});
