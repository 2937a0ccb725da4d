// The application whose data each release has stored. Its tools keep their schemas, as a user's would.
import { ReactAgent, textOf, tool } from 'agentx-ts';
import { memory } from 'agentx-ts/memory';
import { openKnowledge } from 'agentx-ts/rag';
import { scriptedModel } from 'agentx-ts/testing';

const inputSchema = { type: 'object', properties: { id: { type: 'integer' } } };
const call = (name, input) => ({ toolCalls: [{ name, input }] });

/** Two dimensions: about tea, or not. */
const embedding = {
  specificationVersion: 'v4',
  provider: 'test',
  modelId: 'tea',
  doEmbed: async ({ values }) => ({
    embeddings: values.map((text) => (/tea|oolong/i.test(text) ? [1, 0] : [0, 1])),
    warnings: [],
  }),
};

/** A message is the JSON of a call. The answer quotes the result. */
function reply({ messages }) {
  const last = messages.at(-1);
  if (last.role === 'tool') return { reasoning: 'It has run.', text: `${last.status}: ${textOf(last).slice(0, 200)}` };
  return call(...JSON.parse(textOf(last)));
}

export async function openApp(store, { onPay }) {
  const knowledge = await openKnowledge(store, { embedding });
  const memories = await memory({ store, embedding, model: scriptedModel(() => '{ "facts": [] }') });
  const model = scriptedModel(reply, { price: { input: 3, output: 15 } });
  const tools = {
    read: tool({ inputSchema, execute: ({ id }) => `Page ${id}. ${'Entry. '.repeat(400)}` }),
    pay: tool({ inputSchema, execute: ({ id }) => onPay(id) }),
  };
  const cashier = new ReactAgent({ name: 'cashier', model, needsApproval: ['pay'], tools: { pay: tools.pay } });
  const compaction = { tokenThreshold: 2000, lastKeep: 4, model: scriptedModel(() => 'Pages were read.') };
  const agent = new ReactAgent({
    name: 'shop',
    model,
    tools,
    subagents: [cashier],
    plugins: [memories],
    compaction,
    store,
  });
  const ask = (conversationId, ...named) => agent.call(JSON.stringify(named), { conversationId, userId: 'ann' });
  return { agent, ask, model, knowledge, memories };
}
