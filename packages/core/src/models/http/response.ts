import type { IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import { MAX_VALUE_LENGTH } from '../../values/checks.js';
import { AgentError } from '../../values/errors.js';
import { isObject, tryParseJson } from '../../values/json.js';
import { readText } from './endpoint.js';

/** After the last event, how long to wait for the response to end so that its connection can be used again. */
const LINGER_MS = 100;
const MAX_ERROR_LENGTH = 64 * 1024;

export interface ResponseSource {
  /** The URL as errors name it. */
  name: string;
  /** Builds the error for a body that reports one. */
  failure(body: string, response?: IncomingMessage): AgentError;
}

/** Turns the events of one reply, on one wire, into model chunks. */
export interface EventReader<Event = never> {
  /** True if it has dealt with an event without its being parsed, as it can with a plain delta or one that it has no use for. */
  readsQuickly?(json: string, name: string | undefined): boolean;
  /** Whether the wire's last event has come. Chat completions have `[DONE]` in its place. */
  readonly isOver?: boolean;
  /** `json` is the event as it came. */
  read(event: Event, json: string): void;
  /** Whether all of the reply has come, now that the response has ended. */
  isWhole(wasDone: boolean): boolean;
  /** Emits the rest, once the reply is known to be whole. */
  finish(): void;
}

/** What shows, on any wire, that an event reports an error. */
interface AnyEvent {
  type?: string;
  object?: string;
  error?: unknown;
  response?: { error?: unknown };
}

/** Feeds a response to the reader, and resolves only if the reply was whole. */
export async function readResponse(response: IncomingMessage, reader: EventReader, source: ResponseSource) {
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

function readEvents(response: IncomingMessage, reader: EventReader, source: ResponseSource): Promise<void> {
  return new Promise((resolve, reject) => {
    let isDone = false;
    let linger: NodeJS.Timeout | undefined;
    /** The body so far, until an event shows that it is a stream: some servers answer with one JSON document. */
    let document: string | undefined = '';

    const readPayload = (data: string) => {
      const event = parseEvent(data, source);
      if (event.error || event.type === 'error' || event.object === 'error') throw source.failure(data);
      if (event.response?.error) throw source.failure(JSON.stringify(event.response.error));
      reader.read(event as never, data);
      isDone = reader.isOver === true;
    };
    const parser = createParser({
      maxBufferSize: MAX_VALUE_LENGTH,
      onEvent({ event, data }) {
        document = undefined;
        if (isDone || !data || reader.readsQuickly?.(data, event)) return;
        if (event === 'error') throw source.failure(data);
        if (data.startsWith('[DONE]')) isDone = true;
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
      if (isDone && !response.complete) linger ??= setTimeout(() => response.destroy(), LINGER_MS);
    });
    const end = guarded(() => {
      // The last event often lacks its blank line.
      if (response.complete && !isDone) parser.feed('\n\n');
      clearTimeout(linger);
      if (document && isObject(tryParseJson(document))) readPayload(document);
      if (reader.isWhole(isDone)) resolve();
      else reject(new AgentError('MODEL_TRUNCATED', `The stream from ${source.name} ended before the reply did.`));
    });

    response.on('data', receive);
    // A broken connection ends in `close` too, where it is judged by what had arrived.
    response.on('close', end);
  });
}

function parseEvent(data: string, source: ResponseSource): AnyEvent {
  try {
    return JSON.parse(data) ?? {};
  } catch (cause) {
    throw new AgentError('MODEL_TRUNCATED', `${source.name} sent an event that is not JSON.`, { cause });
  }
}
