import { z } from 'zod';
import { Refusal } from '../refusal.js';
import { type Begun, isInProgress } from '../running/runs.js';
import { id, listOf } from '../schemas.js';
import * as agUi from '../streams/ag-ui.js';
import * as ui from '../streams/ui-messages.js';
import { type Call, route } from './route.js';

// These clients send the whole conversation each time. Only its last message is read: the journal has the rest, and a
// client cannot rewrite that. The message's id is its idempotency key.

async function hasBegunRun(call: Call<unknown, unknown>, conversationId: string, idempotencyKey: string) {
  const agent = await call.runtime.dispatcher.agent(call.agentId);
  return (await call.runs.earlier(agent, call.identity, { conversationId, idempotencyKey })) !== undefined;
}

async function pendingIn({ identity, runtime }: Call<unknown, unknown>, conversationId: string) {
  return (await runtime.reader.getPause(conversationId, identity))?.pending ?? [];
}

export const CHAT_ROUTES = [
  route({
    method: 'post',
    path: '/agents/:agentId/chat',
    summary: "Send a message or answers, for the AI SDK's useChat",
    body: z.looseObject({
      id,
      messages: listOf(ui.UI_MESSAGE, Number.POSITIVE_INFINITY).refine(
        ({ length }) => length > 0,
        'There is no message',
      ),
      trigger: z.string().optional(),
      messageId: z.string().optional(),
    }),
    streams: true,
    handle: (call) =>
      call.streams.respond(call, async () => {
        const { agentId, identity, runs, body } = call;
        const { id: conversationId } = body;
        const last = body.messages.at(-1) as z.infer<typeof ui.UI_MESSAGE>;
        if (last.role !== 'user') {
          const answers = ui.answersIn(last, await pendingIn(call, conversationId));
          const begun = await runs.resume(conversationId, identity, answers);
          return { ...begun, protocol: ui.uiMessageProtocol(begun.runId, begun.seq, last) };
        }
        // Retrying a message that was refused or lost looks the same, but has begun no run.
        const isRedo = body.trigger === 'regenerate-message' || body.messageId === last.id;
        if (isRedo && (await hasBegunRun(call, conversationId, last.id))) {
          throw new Refusal(
            400,
            'INVALID_INPUT',
            'A conversation only grows, so a message cannot be edited or answered again. Fork it, or send a new one.',
          );
        }
        const run = { conversationId, message: ui.inputOf(last), idempotencyKey: last.id };
        const begun = await runs.start(agentId, identity, run);
        return { ...begun, protocol: ui.uiMessageProtocol(begun.runId, begun.seq) };
      }),
  }),
  route({
    method: 'get',
    path: '/agents/:agentId/chat/:conversationId/stream',
    summary: "Stream the run in progress from its start, for useChat's resume. 204 if there is none",
    streams: true,
    async handle(call) {
      const { conversationId, identity, runs } = call;
      const conversation = await runs.get(conversationId, identity);
      if (!isInProgress(conversation) || !conversation?.runId) return new Response(null, { status: 204 });
      const { runId } = conversation;
      const following = { agent: call.runtime.reader, conversationId, runId, after: 0, outlasts: conversation.head };
      return call.streams.respond(call, async () => ({ ...following, protocol: ui.uiMessageProtocol(runId, 0) }));
    },
  }),
  route({
    method: 'post',
    path: '/agents/:agentId/ag-ui',
    summary: 'Send a message or resume interrupts, for an AG-UI client',
    body: agUi.AG_UI_INPUT,
    streams: true,
    handle: (call) =>
      call.streams.respond(call, async () => {
        const begun = await beginAgUi(call);
        return { ...begun, protocol: agUi.agUiProtocol(call.body, `${begun.runId}-${begun.seq}`) };
      }),
  }),
];

/** A new message closes whatever is pending, so it can come with cancellations but not with answers. */
async function beginAgUi(call: Call<unknown, z.infer<typeof agUi.AG_UI_INPUT>>): Promise<Begun> {
  const { agentId, identity, runs } = call;
  const { threadId: conversationId, resume = [], messages } = call.body;
  const last = messages.at(-1);
  if (last?.role !== 'user' || (resume.length > 0 && (await hasBegunRun(call, conversationId, last.id))))
    return runs.resume(conversationId, identity, agUi.answersIn(resume, await pendingIn(call, conversationId)));
  if (resume.some(({ status }) => status === 'resolved'))
    throw new Refusal(400, 'INVALID_INPUT', 'Send answers or a new message, not both. Steer first to do both.');
  return runs.start(agentId, identity, { conversationId, message: agUi.inputOf(last), idempotencyKey: last.id });
}
