import type { Plugin } from 'agentx-ts';
import { type KnowledgeBase, openKnowledge, RagPipeline } from 'agentx-ts/rag';
import { usageError } from './exit.js';
import type { Flags } from './flags.js';

export async function knowledgeFor(flags: Flags): Promise<KnowledgeBase> {
  return openKnowledge(flags.knowledgeDb ?? flags.db, { embedding: await embeddingFor(flags) });
}

/** For the commands that only read, to which an empty index is a mistake. */
export async function filledKnowledgeFor(flags: Flags): Promise<KnowledgeBase> {
  const knowledge = await knowledgeFor(flags);
  for (const userId of new Set([undefined, flags.user])) {
    if ((await knowledge.list({ userId, namespace: flags.namespace, limit: 1 })).length > 0) return knowledge;
  }
  await knowledge.close();
  throw usageError('There are no documents. Run `agentx ingest <paths>` with the same --db, --namespace and --user.');
}

export async function knowledgePlugin(flags: Flags): Promise<Plugin> {
  const knowledge = await filledKnowledgeFor(flags);
  const pipeline = new RagPipeline({ knowledge, scope: { namespace: flags.namespace } });
  return Object.assign(pipeline, { close: () => knowledge.close() });
}

/** OpenAI's key goes only to OpenAI's address. */
async function embeddingFor({ embeddingModel, embeddingUrl }: Flags) {
  if (!embeddingModel) return undefined;
  const { createOpenAI } = await import('@ai-sdk/openai');
  const apiKey = process.env.AGENTX_EMBEDDING_API_KEY ?? (embeddingUrl ? 'none' : undefined);
  return createOpenAI({ baseURL: embeddingUrl, apiKey }).embedding(embeddingModel);
}
