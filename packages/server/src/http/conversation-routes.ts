import { listPage } from 'agentx-ts';
import { z } from 'zod';
import { withPublicError } from '../streams/streams.js';
import { route } from './route.js';
import { CONVERSATION, id, LISTING, MESSAGE, PAGING, PAUSE, pageOf, RUN, TRACE } from './schemas.js';

const ONE = '/conversations/:conversationId';

const halt = (action: 'stop' | 'interrupt', summary: string) =>
  route({
    method: 'post',
    path: `${ONE}/${action}`,
    summary,
    json: z.object({ halted: z.boolean() }),
    handle: async ({ conversationId, identity, runs }) => ({
      halted: await (await runs.find(conversationId, identity)).agent[action](conversationId, identity),
    }),
  });

export const CONVERSATION_ROUTES = [
  halt('stop', 'End the running or paused run for good'),
  halt('interrupt', 'Pause the run at a safe point'),
  route({
    method: 'post',
    path: `${ONE}/steer`,
    summary: "Add a message before the run's next step",
    body: z.strictObject({ message: MESSAGE }),
    json: z.object({}),
    async handle({ conversationId, identity, body, runs, runtime }) {
      const { agent, thread } = await runs.find(conversationId, identity);
      const context = await runtime.contextFor({ userId: thread.userId, agentId: agent.name });
      await agent.steer(conversationId, { ...identity, ...body, context });
      return {};
    },
  }),
  route({
    method: 'post',
    path: `${ONE}/fork`,
    summary: 'Branch a conversation',
    body: z.strictObject({ turns: z.int().min(0).optional(), seq: z.int().min(0).optional() }),
    json: z.object({ conversationId: z.string() }),
    handle: async ({ conversationId, identity, body, runs }) =>
      (await runs.find(conversationId, identity)).agent.fork(conversationId, { ...identity, ...body }),
  }),
  route({
    method: 'delete',
    path: ONE,
    summary: 'Delete a conversation',
    json: z.object({ deleted: z.boolean() }),
    handle: async ({ conversationId, identity, runs }) => ({
      deleted: await (await runs.find(conversationId, identity)).agent.delete(conversationId, identity),
    }),
  }),
  route({
    method: 'get',
    path: `${ONE}/messages`,
    summary: "Get a conversation's messages",
    json: pageOf(z.looseObject({ role: z.string(), seq: z.int() })),
    handle: async ({ conversationId, identity, runs }) => ({
      items: await (await runs.find(conversationId, identity)).agent.history(conversationId, identity),
    }),
  }),
  route({
    method: 'get',
    path: `${ONE}/traces`,
    summary: 'List model attempts and tool calls. Only an admin gets the requests, which hold the system prompt',
    query: z.object({ ...PAGING, runId: id.optional() }),
    json: pageOf(TRACE),
    async handle({ conversationId, identity, query, runs }) {
      const page = await (await runs.find(conversationId, identity)).agent.listTraces(conversationId, {
        ...query,
        ...identity,
      });
      return identity.admin
        ? page
        : { ...page, items: page.items.map((trace) => withPublicError({ ...trace, request: undefined }, identity)) };
    },
  }),
  route({
    method: 'get',
    path: '/conversations',
    summary: 'List conversations, the most recently active first',
    query: z.object({ ...LISTING, status: z.enum(['idle', 'running', 'paused']).optional() }),
    json: pageOf(CONVERSATION),
    async handle({ identity, query, runtime: { store } }) {
      const page = await listPage({ ...query, ...identity }, (list) =>
        store.listThreads({ ...list, status: query.status }),
      );
      const items = page.items.map(({ conversationId, userId, agent, status, runId, head, createdAt, updatedAt }) => {
        return { conversationId, userId, agent, status, runId, head, createdAt, updatedAt };
      });
      return { ...page, items };
    },
  }),
  route({
    method: 'get',
    path: '/runs',
    summary: 'List runs, the newest first',
    query: z.object({
      ...LISTING,
      conversationId: id.optional(),
      status: z.enum(['running', 'paused', 'completed', 'cancelled', 'failed']).optional(),
    }),
    json: pageOf(RUN),
    async handle({ identity, query: { conversationId, status, ...query }, runtime: { store } }) {
      const page = await listPage({ ...query, ...identity }, (list) =>
        store.listRuns({ ...list, conversationId, status }),
      );
      return { ...page, items: page.items.map((run) => withPublicError(run, identity)) };
    },
  }),
  route({
    method: 'get',
    path: '/pending',
    summary: 'List the runs that wait for a person',
    query: z.object(LISTING),
    json: pageOf(PAUSE),
    async handle({ identity, query, runtime: { store } }) {
      const page = await listPage({ ...query, ...identity }, (list) =>
        store.listPauses({ ...list, unexpiredAt: Date.now() }),
      );
      return { ...page, items: page.items.filter(({ pending }) => pending.length > 0) };
    },
  }),
];
