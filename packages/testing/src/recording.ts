import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AgentError, type ErrorInfo, type Model, type ModelChunk, type ModelRequest, toolCallsOf } from 'agentx-ts';

// A recording is JSON Lines: the model's identity, then one line for each request. Requests are kept as hashes only.

type Identity = Omit<Model, 'stream' | 'rateLimitKey'>;

interface Exchange {
  request: string;
  chunks: ModelChunk[];
  error?: ErrorInfo;
}

/** Passes requests to the model and writes its replies to a new file. Wrap an AI SDK model in `aiSdkModel` first. */
export function recordModel(model: Model, file: string): Model {
  const { provider, modelId, contextWindow, startsInReasoning, price, rateLimitKey = model } = model;
  const identity: Identity = { provider, modelId, contextWindow, startsInReasoning, price };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(identity)}\n`);

  return {
    ...identity,
    rateLimitKey,
    async stream(request, emit, signal) {
      const exchange: Exchange = { request: fingerprint(request), chunks: [] };
      const keep = (chunk: ModelChunk) => {
        if (chunk.type !== 'progress') exchange.chunks.push(chunk);
        emit(chunk);
      };
      try {
        await model.stream(request, keep, signal);
      } catch (error) {
        exchange.error = {
          code: AgentError.is(error) ? error.code : 'MODEL_REJECTED',
          message: (error as Error).message,
        };
        throw error;
      } finally {
        if (!signal.aborted) appendFileSync(file, `${JSON.stringify(exchange)}\n`);
      }
    },
  };
}

/** Answers from a recording, with no network. A request that differs from every recorded one is an error. */
export function replayModel(file: string): Model {
  const [identity, ...exchanges] = readRecording(file);
  const unused = new Map<string, Exchange[]>();
  for (const exchange of exchanges) unused.set(exchange.request, [...(unused.get(exchange.request) ?? []), exchange]);

  return {
    ...identity,
    async stream(request, emit) {
      const exchange = unused.get(fingerprint(request))?.shift();
      if (!exchange) {
        const message = `${file} has no reply to this request: the messages, tools or settings have changed. Record it again.`;
        throw new AgentError('MODEL_REJECTED', message);
      }
      for (const chunk of exchange.chunks) emit(chunk);
      if (exchange.error) throw new AgentError(exchange.error.code, exchange.error.message);
    },
  };
}

function readRecording(file: string): [Identity, ...Exchange[]] {
  try {
    const lines = new TextDecoder().decode(readFileSync(file)).split('\n');
    const [identity, ...exchanges] = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
    if (!identity?.modelId) throw new Error('its first line names no model');
    return [identity, ...exchanges];
  } catch (cause) {
    throw new AgentError('INVALID_OPTIONS', `${file} is not a recording: ${(cause as Error).message}`, { cause });
  }
}

/** Call ids can be random, so each is replaced by its place in the conversation. */
function fingerprint(request: ModelRequest): string {
  const calls = request.messages.flatMap((message) => (message.role === 'assistant' ? toolCallsOf(message) : []));
  const places = new Map(calls.map(({ id }, place) => [id, place]));
  const text = JSON.stringify(request, (key, value) =>
    key === 'id' || key === 'callId' ? (places.get(value) ?? value) : value,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
