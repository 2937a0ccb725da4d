import type { IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import { MAX_VALUE_LENGTH } from '../../values/checks.js';
import { AgentError } from '../../values/errors.js';
import { isObject, quoteLongNumbers, tryParseJson } from '../../values/json.js';
import { type ChunkReader, hasUnencodedArguments, type WireChunk } from './chunk-reader.js';
import { readText } from './endpoint.js';

/** After `[DONE]`, how long to wait for the response to end so that its connection can be used again. */
const LINGER_MS = 100;
const MAX_ERROR_LENGTH = 64 * 1024;

export interface ResponseSource {
  /** The URL as errors name it. */
  name: string;
  /** Builds the error for a body that reports one. */
  failure(body: string, response?: IncomingMessage): AgentError;
}

/** Feeds a response to the reader, and resolves only if the reply was whole. */
export async function readResponse(response: IncomingMessage, reader: ChunkReader, source: ResponseSource) {
  const { statusCode = 0, headers } = response;
  response.setEncoding('utf8');
  if (statusCode >= 300) throw source.failure(await readText(response, MAX_ERROR_LENGTH), response);
  if (/html/.test(headers['content-type'] ?? '')) {
    response.destroy();
    throw new AgentError('MODEL_REJECTED', `${source.name} answered with a web page. Check the base URL.`);
  }
  await readEvents(response, reader, source);
  reader.finish();
}

function readEvents(response: IncomingMessage, reader: ChunkReader, source: ResponseSource): Promise<void> {
  return new Promise((resolve, reject) => {
    let linger: NodeJS.Timeout | undefined;
    /** The body so far, until an event shows that it is a stream: some servers answer with one JSON document. */
    let document: string | undefined = '';

    const readPayload = (data: string) => {
      const chunk = parseChunk(data, source);
      if (chunk.error || chunk.object === 'error') throw source.failure(data);
      reader.read(chunk);
    };
    const parser = createParser({
      maxBufferSize: MAX_VALUE_LENGTH,
      onEvent({ event, data }) {
        document = undefined;
        if (linger || !data) return;
        if (event === 'error') throw source.failure(data);
        if (data.startsWith('[DONE]')) linger = setTimeout(() => response.destroy(), LINGER_MS);
        else readPayload(data);
      },
    });
    const guarded = (work: (text: string) => void) => (text: string) => {
      try {
        work(text);
      } catch (error) {
        reject(error);
        response.destroy();
      }
    };
    const receive = guarded((text) => {
      if (document !== undefined && document.length < MAX_VALUE_LENGTH) document += text;
      parser.feed(text);
    });
    const end = guarded(() => {
      // The last event often lacks its blank line.
      if (response.complete) parser.feed('\n\n');
      clearTimeout(linger);
      if (document && isObject(tryParseJson(document))) readPayload(document);
      if ((linger && reader.hasReadDelta) || reader.finishReason) resolve();
      else reject(new AgentError('MODEL_TRUNCATED', `The stream from ${source.name} ended before the reply did.`));
    });

    response.on('data', receive);
    // A broken connection ends in `close` too, where it is judged by what had arrived.
    response.on('close', end);
  });
}

function parseChunk(data: string, source: ResponseSource): WireChunk {
  try {
    const chunk: WireChunk = JSON.parse(data) ?? {};
    return hasUnencodedArguments(chunk) ? JSON.parse(quoteLongNumbers(data)) : chunk;
  } catch (cause) {
    throw new AgentError('MODEL_TRUNCATED', `${source.name} sent an event that is not JSON.`, { cause });
  }
}
