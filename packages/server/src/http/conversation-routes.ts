import { z } from 'zod';
import { MESSAGE, onlyFields } from '../schemas.js';
import { ONE, route } from './route.js';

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
    body: onlyFields({ message: MESSAGE }),
    json: z.object({}),
    async handle({ conversationId, identity, body, runs, runtime }) {
      const { agent, conversation } = await runs.find(conversationId, identity);
      const context = await runtime.contextFor({ userId: conversation.userId, agentId: agent.name });
      await agent.steer(conversationId, { ...identity, ...body, context });
      return {};
    },
  }),
  route({
    method: 'post',
    path: `${ONE}/fork`,
    summary: 'Branch a conversation',
    body: onlyFields({ turns: z.int().min(0).optional(), seq: z.int().min(0).optional() }),
    json: z.object({ conversationId: z.string() }),
    async handle({ conversationId, identity, body, runs, forks }) {
      const { agent, conversation } = await runs.find(conversationId, identity);
      return forks.make(conversation, () => agent.fork(conversationId, { ...identity, ...body }));
    },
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
];
