import { isDeepStrictEqual } from 'node:util';
import { type Access, findThread } from '../journal/access.js';
import { busy } from '../journal/leases.js';
import type { RunIds, Started } from '../journal/results.js';
import { fromRow } from '../journal/rows.js';
import type { RunRequest } from '../runtime/opening.js';
import type { AgentConfig } from '../runtime/run/config.js';
import { checkId } from '../values/checks.js';
import { AgentError } from '../values/errors.js';
import { contentHash } from '../values/json.js';
import type { UserMessage } from '../values/messages.js';

export type KeyScope = Access & { conversationId?: string };

/** The ids follow from the key, so the journal itself shows whether it has been used, to any process. */
export function idsFor({ name }: AgentConfig, key: string | undefined, scope: KeyScope): RunIds {
  checkId('idempotencyKey', key);
  const { conversationId = `key_${contentHash(JSON.stringify([name, scope.userId, key]))}` } = scope;
  return { conversationId, runId: contentHash(JSON.stringify([conversationId, key])) };
}

async function firstFact({ store }: AgentConfig, { conversationId, runId }: RunIds, access: Access) {
  if (!(await findThread(store, conversationId, access))) return undefined;
  return (await store.facts(conversationId, { after: 0, runId, limit: 1 })).map(fromRow)[0];
}

export async function findStarted(config: AgentConfig, key: string, scope: KeyScope): Promise<Started | undefined> {
  const ids = idsFor(config, key, scope);
  const first = await firstFact(config, ids, scope);
  return first && { ...ids, seq: first.seq };
}

export async function startOnce(
  config: AgentConfig,
  { request, runId, message }: { request: RunRequest; runId: string; message: UserMessage },
  begin: (request: RunRequest) => Promise<Started>,
): Promise<Started> {
  const { conversationId, options } = request;
  const earlier = () => firstFact(config, { conversationId, runId }, options);
  // This is checked after the conversation is read, and the claim then fails if anything has been written since.
  const plan: typeof request.plan = async (found) =>
    (await earlier()) ? Promise.reject(busy(conversationId)) : request.plan(found);
  try {
    return await begin({ ...request, plan });
  } catch (error) {
    const first = AgentError.is(error, 'CONVERSATION_BUSY') ? await earlier() : undefined;
    if (first?.fact.type !== 'run.start') throw error;
    // A hook may have changed what was stored.
    const isSame = config.plugins.hooks('beforeCall').length > 0 || isDeepStrictEqual(first.fact.message, message);
    if (!isSame) throw new AgentError('INVALID_INPUT', 'That idempotency key was used with another message.');
    return { conversationId, runId, seq: first.seq };
  }
}
