import { createHash, randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { createOpenAI } from '@ai-sdk/openai';
import { openKnowledge } from 'agentx-ts/rag';
import { describe, onTestFinished } from 'vitest';
import { listen } from './agents.js';
import { newDatabase } from './databases.js';
import { POSTGRES_URL, REDIS_URL } from './services.js';

export function onEachIndex(title, body) {
  for (const [kind, isThere] of Object.entries({ sqlite: true, postgres: POSTGRES_URL, redis: REDIS_URL })) {
    describe.skipIf(!isThere)(`${title} (${kind})`, () => body(kind));
  }
}

/** An empty collection. On PostgreSQL all share one schema, since pgvector can be installed in only one. */
export async function newIndex(kind = 'sqlite') {
  const target = { postgres: POSTGRES_URL, redis: REDIS_URL }[kind] ?? (await newDatabase(kind)).target;
  const collection = randomUUID();
  async function open(options = {}) {
    const knowledge = await openKnowledge(target, { collection, ...options });
    onTestFinished(() => knowledge.close());
    return knowledge;
  }
  return { target, collection, open };
}

/** A server on loopback. `answer` gets each request with its body as bytes, and returns [status, body]. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: await buffer(incoming) };
    requests.push(request);
    const [status, body] = await answer(request);
    const isJson = typeof body === 'object' && !(body instanceof Uint8Array);
    response.writeHead(status, isJson ? { 'content-type': 'application/json' } : {});
    response.end(isJson ? JSON.stringify(body) : body);
  });
  return { url: `http://127.0.0.1:${await listen(server)}`, requests };
}

/** OpenAI's embeddings API. Vectors come from `vectorOf`, or else from a hash, and then they mean nothing. */
export async function embeddingServer({ maxInputs = 2048, vectorOf = (_text) => undefined } = {}) {
  const state = { batches: [], refused: 0, failure: undefined };
  const hashed = (text) =>
    Array.from(createHash('sha256').update(text).digest().subarray(0, 8), (byte) => byte - 127.5);
  const { url } = await serve(async ({ body }) => {
    const { input } = JSON.parse(body);
    if (state.failure) return [state.failure, { error: { message: 'refused' } }];
    if (input.length > maxInputs) {
      state.refused++;
      return [400, { error: { message: `batch size is invalid, it should not be larger than ${maxInputs}` } }];
    }
    state.batches.push(input);
    const data = await Promise.all(
      input.map(async (text, index) => ({ index, embedding: (await vectorOf(text)) ?? hashed(text) })),
    );
    return [200, { data }];
  });
  const model = (id = 'mock') => createOpenAI({ baseURL: url, apiKey: 'key' }).embedding(id);
  return Object.assign(state, { baseURL: url, model });
}
