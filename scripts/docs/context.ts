// What the manual's fragments take for granted, as globals: `ReactAgent`, `tool` and `z`, and a small application.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import * as core from 'agentx-ts';
import * as rag from 'agentx-ts/rag';
import { openStore } from 'agentx-ts/store';
import * as testing from 'agentx-ts/testing';
import { z } from 'zod';

const root = new URL('../../', import.meta.url);
for (const name of ['handbook', 'contract', 'invoice'])
  cpSync(new URL('packages/rag/fixtures/en.pdf', root), `${name}.pdf`);
for (const folder of ['policies', '.agents/skills']) mkdirSync(folder, { recursive: true });
writeFileSync('policies/leave.md', 'Everyone has 27 days.');
writeFileSync(
  'chain.json',
  readFileSync(new URL('docs/workflows.md', root), 'utf8')
    .split(/```(?:json)?/)
    .find((part) => part.includes('"agentId"')) ?? '',
);

const store = await openStore('context.db');
const simple = core.tool({ inputSchema: z.object({}), execute: () => 'Done.' });
const tools = { refund: core.tool({ inputSchema: z.object({}), needsApproval: true, execute: () => 'Refunded.' }) };

/** Says whatever the fragment at hand needs to go on. */
const model = testing.scriptedModel(({ messages, tools, outputSchema }) => {
  const text = core.textOf(messages.at(-1) as core.Message);
  if (text.includes('Pick out at most'))
    return JSON.stringify({ facts: text.includes('meat') ? ['Eats no meat'] : [] });
  if (text.includes('Which of these intents')) return '{ "intent": "process data" }';
  if (outputSchema) return '{ "city": "Oslo" }';
  return text.startsWith('Refund order') && tools.some(({ name }) => name === 'refund')
    ? { toolCalls: [{ name: 'refund' }] }
    : 'Hello.';
});
const named = (name: string) => new core.ReactAgent({ name, model });

export const context = {
  ReactAgent: core.ReactAgent,
  tool: core.tool,
  z,
  readFile,
  store,
  model,
  tools,
  agent: new core.ReactAgent({ name: 'shop', model, tools, store }),
  knowledge: await rag.openKnowledge(store),
  researcher: named('researcher'),
  writer: named('writer'),
  conversationId: 'ticket-1',
  userId: 'ann',
  search: simple,
  search_rooms: simple,
  book: simple,
  payments: { refund: async (_orderId: string, _key: string) => 'Refunded.' },
  vault: { tokenOf: async (_userId?: string) => 'a-token-of-some-length' },
  airline: { hold: async (flight: string) => flight, confirm: async (hold: string, seat: string) => `${hold} ${seat}` },
  dataService: { generate: () => [1, 2], finish: (rows: number[], label: string) => `${label}: ${rows}` },
  sendSurvey: async (_userId: string | undefined, _data: unknown, _options: { idempotencyKey: string }) => {},
  render: (_shown: unknown) => {},
};
Object.assign(globalThis, context);
