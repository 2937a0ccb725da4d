import { AgentError, type ConversationSummary } from 'agentx-ts';
import { z } from 'zod';
import { forCaller } from '../faults.js';
import { Refusal } from '../refusal.js';
import { CONVERSATION, id, LISTING, PAGING, PAUSE, pageOf, RUN, seq, TRACE } from '../schemas.js';
import { type Call, ONE, route } from './route.js';

// These need no agent, so they also read what another application has stored in the same database.

const STORED_MESSAGE = z.looseObject({ role: z.string(), seq: z.int().optional() });

/** To the reader a conversation that has not begun is empty. Here it is a 404, like another user's. */
async function readerFor({ conversationId, identity, runs, runtime }: Call<unknown, unknown>) {
  await runs.existing(conversationId, identity);
  return runtime.reader;
}

function shown<Item extends object>(items: Item[], { identity, conversationId }: Call<unknown, unknown>): Item[] {
  return items.map((item) => forCaller(item, identity, conversationId));
}

/** The API gives a crashed run as `running`, with `leased` false. */
function described({ status, ...conversation }: ConversationSummary) {
  return { ...conversation, status: status === 'crashed' ? 'running' : status, leased: status === 'running' };
}

export const READING_ROUTES = [
  route({
    method: 'get',
    path: '/me',
    summary: 'Say who the caller is',
    json: z.object({ userId: z.string().optional(), admin: z.boolean().optional() }),
    handle: async ({ identity }) => identity,
  }),
  route({
    method: 'get',
    path: ONE,
    summary: 'Get a conversation',
    json: CONVERSATION,
    handle: async ({ conversationId, identity, runs }) => described(await runs.existing(conversationId, identity)),
  }),
  route({
    method: 'get',
    path: `${ONE}/messages`,
    summary: "Get a conversation's messages",
    json: pageOf(STORED_MESSAGE),
    handle: async (call) => ({
      items: shown(await (await readerFor(call)).history(call.conversationId, call.identity), call),
    }),
  }),
  route({
    method: 'get',
    path: `${ONE}/working-view`,
    summary: 'Get the messages as compaction has left them for the model',
    query: z.object({ seq: seq.optional().describe('As they were after this fact') }),
    json: z.object({ messages: z.array(STORED_MESSAGE), offloads: z.array(z.string()) }),
    async handle(call) {
      const view = await (await readerFor(call)).workingView(call.conversationId, { ...call.query, ...call.identity });
      return { ...view, messages: shown(view.messages, call) };
    },
  }),
  route({
    method: 'get',
    path: `${ONE}/offload`,
    summary: 'Get the messages that compaction took out under an id',
    query: z.object({ id }),
    json: pageOf(STORED_MESSAGE),
    async handle(call) {
      const items = await (await readerFor(call)).getOffload(call.conversationId, { ...call.query, ...call.identity });
      if (!items) throw new Refusal(404, 'NOT_FOUND', 'This conversation has nothing under that id.');
      return { items: shown(items, call) };
    },
  }),
  route({
    method: 'get',
    path: `${ONE}/traces`,
    summary: 'List model attempts and tool calls. Only an admin gets the requests, which hold the system prompt',
    query: z.object({
      ...PAGING,
      runId: id.optional(),
      after: seq.optional(),
      content: z.stringbool().optional().describe('False leaves out requests, responses, inputs and outputs'),
    }),
    json: pageOf(TRACE),
    async handle(call) {
      const { conversationId, identity, query } = call;
      const page = await (await readerFor(call)).listTraces(conversationId, { ...query, ...identity });
      return { ...page, items: shown(page.items, call) };
    },
  }),
  route({
    method: 'get',
    path: '/conversations',
    summary: 'List conversations, the most recently active first',
    query: z.object({ ...LISTING, status: z.enum(['idle', 'running', 'paused']).optional() }),
    json: pageOf(CONVERSATION),
    async handle({ identity, query, runtime: { reader } }) {
      const status = query.status === 'running' ? 'active' : query.status;
      const page = await reader.listConversations({ ...query, ...identity, status });
      return { ...page, items: page.items.map(described) };
    },
  }),
  route({
    method: 'get',
    path: '/runs',
    summary: 'List runs, the newest first',
    query: z.object({
      ...LISTING,
      conversationId: id.optional(),
      runId: id.optional(),
      status: z.enum(['running', 'paused', 'completed', 'cancelled', 'failed']).optional(),
      search: z.string().optional().describe('Text in the question, the answer, the agent, the owner or an id'),
    }),
    json: pageOf(RUN),
    async handle({ identity, query, runtime: { reader } }) {
      const page = await reader.listRuns({ ...query, ...identity }).catch((error) => {
        // Another user's conversation must look like one that does not exist.
        if (AgentError.is(error, 'CONVERSATION_FORBIDDEN')) return { items: [] };
        throw error;
      });
      return { ...page, items: page.items.map((run) => forCaller(run, identity)) };
    },
  }),
  route({
    method: 'get',
    path: '/pending',
    summary: 'List the runs that wait for a person',
    query: z.object({ ...LISTING, interrupted: z.stringbool().optional().describe('True adds interrupted runs') }),
    json: pageOf(PAUSE),
    async handle({ identity, query: { interrupted, ...query }, runtime: { reader } }) {
      const page = await reader.listPauses({ ...query, ...identity });
      return { ...page, items: page.items.filter(({ pending }) => interrupted || pending.length > 0) };
    },
  }),
];
