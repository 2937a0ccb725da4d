import { BACKGROUND_CONTEXT as context } from '@earendil-works/chord/context';
import { openAICompletionsApi } from '@earendil-works/pi-ai/api/openai-completions.lazy';
import { createModels, createProvider } from '@earendil-works/pi-ai/models';
import { AssistantEntry, createRegistry, defineExtension, defineTool, Harness } from '@earendil-works/pi-durable';
import { openNodeSqliteStorage } from '@earendil-works/pi-durable/storage/sqlite/node';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

export async function create({ id, baseURL, file, execute, onText }) {
  const options = {
    models: modelsAt(baseURL),
    registry: registryWith(execute),
    settings: { compaction: { enabled: false } },
  };
  const harness = await Harness.open(await openNodeSqliteStorage(file), options, context);
  const agent = { model: { provider: 'mock', modelId: 'mock' }, instructions: INSTRUCTIONS };
  const conversation = await harness.root(context, { agent });

  async function run() {
    const watch = await watchAnswers(conversation, onText);
    const submission = await conversation.submit({ type: 'input', content: PROMPT, requestId: id }, context);
    const { status, reason } = await submission.wait(context);
    await watch.stop();
    if (status !== 'done') throw new Error(`The input went unanswered: ${reason}`);
  }

  return {
    run,
    async resume() {
      harness.resume();
      // The same `requestId` finds the first submission, and makes no other.
      await run();
      return true;
    },
    close: () => harness.close(context),
  };
}

/** A watch gives the conversation's latest entries after each commit, and no deltas. */
async function watchAnswers(conversation, onText) {
  const watch = await conversation.watch(context);
  let lastSeen;
  watch.start(async ({ value: { entries } }) => {
    const unseen = entries.slice(entries.findLastIndex(({ id }) => id === lastSeen) + 1);
    lastSeen = entries.at(-1)?.id;
    const parts = unseen.filter(({ kind }) => kind === AssistantEntry.kind).flatMap(({ model }) => model[0].content);
    for (const part of parts) {
      if (part.type === 'text') onText(part.text);
    }
  });
  return watch;
}

function modelsAt(baseUrl) {
  const model = {
    id: 'mock',
    name: 'mock',
    api: 'openai-completions',
    provider: 'mock',
    baseUrl,
    reasoning: false,
    input: ['text'],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 1_000_000,
    maxTokens: 4096,
  };
  const auth = { apiKey: { name: 'mock', resolve: async () => ({ auth: { apiKey: 'key' } }) } };
  const models = createModels();
  models.setProvider(createProvider({ id: 'mock', baseUrl, auth, models: [model], api: openAICompletionsApi() }));
  return models;
}

function registryWith(execute) {
  const lookup = defineTool({
    ...TOOL,
    parameters: { type: 'object', properties: { page: { type: 'number' } }, required: ['page'] },
    execute: async (input) => ({ output: [{ type: 'text', text: await execute(input) }] }),
  });
  const registry = createRegistry();
  registry.install(defineExtension({ name: 'bench', tools: [lookup] }));
  return registry;
}
