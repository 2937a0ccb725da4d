import { z } from 'zod';
import { AGENT } from '../agents/agent-table.js';
import type { Begun } from '../running/runs.js';
import { ANSWER, id, MESSAGE, onlyFields, PARAMS, pageOf, RESULT, recordOf, STARTED, seq } from '../schemas.js';
import { nativeProtocol } from '../streams/native.js';
import { type Call, route } from './route.js';

const DELIVERY = {
  stream: z.boolean().optional().describe('Answer with SSE. Default: whether Accept names text/event-stream'),
  wait: z.boolean().default(true).describe('False answers 202 with the ids as soon as the run is committed'),
};
const LAST_EVENT_ID = { 'Last-Event-ID': 'The last seq that you have' };

/** Starts or resumes a run, and answers in the way that the request asks. */
async function deliver(call: Call<unknown, { stream?: boolean; wait: boolean }>, begin: () => Promise<Begun>) {
  const { request, streams } = call;
  const { wait, stream = request.headers.get('accept')?.includes('text/event-stream') } = call.body;
  const lastSeen = lastEventId(request);
  if (stream) {
    return streams.respond(call, async () => {
      const begun = await begin();
      return { ...begun, protocol: nativeProtocol(begun.isRepeat ? lastSeen : 0) };
    });
  }
  if (wait) return streams.result(call, begin);
  const { conversationId, runId, seq } = await begin();
  return Response.json({ conversationId, runId, seq }, { status: 202 });
}

function lastEventId({ headers }: Request): number | undefined {
  return z
    .object({ 'Last-Event-ID': seq.optional() })
    .parse({ 'Last-Event-ID': headers.get('last-event-id') ?? undefined })['Last-Event-ID'];
}

export const RUN_ROUTES = [
  route({
    method: 'get',
    path: '/agents',
    summary: 'List the agents',
    json: pageOf(AGENT),
    handle: async ({ runtime }) => ({
      items: (await runtime.dispatcher.table.list()).map(({ config: _config, ...agent }) => agent),
    }),
  }),
  route({
    method: 'get',
    path: '/agents/:agentId',
    summary: 'Get an agent and, for a workflow, its diagram',
    json: AGENT.extend({ diagram: z.record(z.string(), z.array(z.string())).optional() }),
    async handle({ agentId, runtime: { dispatcher } }) {
      const { config: _config, ...agent } = await dispatcher.row(agentId);
      return { ...agent, diagram: (await dispatcher.agent(agentId)).diagram };
    },
  }),
  route({
    method: 'post',
    path: '/agents/:agentId/runs',
    summary: 'Start a run',
    body: onlyFields({
      message: MESSAGE,
      conversationId: id.optional().describe('Continues that conversation, or begins it'),
      maxSteps: z
        .int()
        .min(1)
        .max(100)
        .optional()
        .describe("Lowers the agent's limit on rounds, or on the steps of a plan"),
      params: PARAMS.optional(),
      ...DELIVERY,
    }),
    headers: {
      'Idempotency-Key': 'A repeat with the same key gives the first run, and starts nothing',
      ...LAST_EVENT_ID,
    },
    json: z.union([RESULT, STARTED]),
    streams: true,
    handle(call) {
      const { stream: _stream, wait: _wait, ...run } = call.body;
      const idempotencyKey = call.request.headers.get('idempotency-key') ?? undefined;
      return deliver(call, () => call.runs.start(call.agentId, call.identity, { ...run, idempotencyKey }));
    },
  }),
  route({
    method: 'post',
    path: '/conversations/:conversationId/resume',
    summary: 'Answer a pause, or continue an interrupted or failed run',
    body: onlyFields({ answers: recordOf(ANSWER).optional().describe('By pending id'), ...DELIVERY }),
    json: z.union([RESULT, STARTED]),
    streams: true,
    handle: (call) => deliver(call, () => call.runs.resume(call.conversationId, call.identity, call.body.answers)),
  }),
  route({
    method: 'get',
    path: '/conversations/:conversationId/events',
    summary: 'Follow a conversation until no run is in progress',
    query: z.object({ after: seq.default(0).describe('The last seq that you have') }),
    headers: LAST_EVENT_ID,
    streams: true,
    async handle({ conversationId, identity, query, request, runs, runtime, streams }) {
      const conversation = await runs.existing(conversationId, identity);
      const after = Math.min(lastEventId(request) ?? query.after, conversation.head);
      // The event before is read too, since it may be the end whose result closes the stream.
      const following = {
        agent: runtime.reader,
        conversationId,
        after: Math.max(0, after - 1),
        protocol: nativeProtocol(after),
      };
      return streams.respond({ identity, request }, async () => following);
    },
  }),
];
