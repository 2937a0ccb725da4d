import { z } from 'zod';
import { Refusal } from '../refusal.js';
import type { Begun } from '../running/runs.js';
import * as agUi from '../streams/ag-ui.js';
import type { Protocol } from '../streams/streams.js';
import * as ui from '../streams/ui-messages.js';
import { type Call, route } from './route.js';
import { id } from './schemas.js';

// These clients send the whole conversation each time. Only its last message is read: the journal has the rest, and a
// client cannot rewrite that. The message's id is its idempotency key.

function respond({ identity, request, streams }: Call<unknown, unknown>, begun: Begun, protocol: Protocol): Response {
  return streams.respond({ ...begun, after: begun.seq - 1 }, identity, protocol, request.signal);
}

async function pendingIn({ identity, runs }: Call<unknown, unknown>, conversationId: string) {
  return (await (await runs.find(conversationId, identity)).agent.getPause(conversationId, identity))?.pending ?? [];
}

export const CHAT_ROUTES = [
  route({
    method: 'post',
    path: '/agents/:agentId/chat',
    summary: "Send a message or answers, for the AI SDK's useChat",
    body: z.looseObject({
      id,
      messages: z.array(ui.UI_MESSAGE).min(1),
      trigger: z.string().optional(),
      messageId: z.string().optional(),
    }),
    streams: true,
    async handle(call) {
      const { agentId, identity, runs, body } = call;
      const { id: conversationId } = body;
      const last = body.messages.at(-1) as z.infer<typeof ui.UI_MESSAGE>;
      call.streams.checkRoom(identity);
      if (last.role !== 'user') {
        const begun = await runs.resume(
          conversationId,
          identity,
          ui.answersIn(last, await pendingIn(call, conversationId)),
        );
        return respond(call, begun, ui.uiMessageProtocol(begun.runId, begun.seq, last));
      }
      if (body.trigger === 'regenerate-message' || body.messageId === last.id) {
        throw new Refusal(
          400,
          'INVALID_INPUT',
          'A conversation only grows, so a message cannot be edited or answered again. Fork it, or send a new one.',
        );
      }
      const begun = await runs.start(agentId, identity, {
        conversationId,
        message: ui.inputOf(last),
        idempotencyKey: last.id,
      });
      return respond(call, begun, ui.uiMessageProtocol(begun.runId, begun.seq));
    },
  }),
  route({
    method: 'get',
    path: '/agents/:agentId/chat/:conversationId/stream',
    summary: "Stream the run in progress from its start, for useChat's resume. 204 if there is none",
    streams: true,
    async handle(call) {
      const { conversationId, identity, runs } = call;
      const thread = await runs.thread(conversationId, identity);
      if (thread?.status !== 'running' || !thread.runId) return new Response(null, { status: 204 });
      const { runId } = thread;
      const { agent } = await runs.find(conversationId, identity);
      call.streams.checkRoom(identity);
      const following = { agent, conversationId, runId, after: 0, outlasts: thread.head };
      return call.streams.respond(following, identity, ui.uiMessageProtocol(runId, 0), call.request.signal);
    },
  }),
  route({
    method: 'post',
    path: '/agents/:agentId/ag-ui',
    summary: 'Send a message or resume interrupts, for an AG-UI client',
    body: agUi.AG_UI_INPUT,
    streams: true,
    async handle(call) {
      const { agentId, identity, runs, body } = call;
      const { threadId: conversationId, resume = [] } = body;
      const last = body.messages.at(-1);
      call.streams.checkRoom(identity);
      const begun =
        resume.length === 0 && last?.role === 'user'
          ? await runs.start(agentId, identity, {
              conversationId,
              message: agUi.inputOf(last),
              idempotencyKey: last.id,
            })
          : await runs.resume(conversationId, identity, agUi.answersIn(resume, await pendingIn(call, conversationId)));
      return respond(call, begun, agUi.agUiProtocol(body, `${begun.runId}-${begun.seq}`));
    },
  }),
];
