// The conversation that each release has recorded with recordModel.
import { ReactAgent, tool } from 'agentx-ts';
import { recordModel, scriptedModel } from 'agentx-ts/testing';

const inputSchema = { type: 'object', properties: { id: { type: 'integer' } } };
const output = { type: 'object', properties: { page: { type: 'integer' } }, required: ['page'] };

export function record(file) {
  const read = { reasoning: 'Look it up.', toolCalls: [{ name: 'read', input: { id: 1 } }] };
  const answer = { text: 'It is about tea.', usage: { inputTokens: 40, outputTokens: 5 } };
  return converse(recordModel(scriptedModel([read, answer, '{ "page": 1 }']), file));
}

export async function converse(model) {
  const tools = { read: tool({ description: 'Reads a page', inputSchema, execute: ({ id }) => `Page ${id}: tea` }) };
  const agent = new ReactAgent({ name: 'reader', model, instructions: 'Be brief.', tools, temperature: 0 });
  const first = await agent.call('What is page 1 about?', { conversationId: 'c', params: { shelf: 2 } });
  const second = await agent.call('Which page was that?', { conversationId: 'c', output });
  return [first.text, second.output];
}
