// Ollama drops the start of a request that is too long, on each of its wires. This refuses such a request on its behalf.
import { AgentError } from '../../values/errors.js';
import { textOf, toolCallsOf } from '../../values/messages.js';
import { estimateRequest } from '../estimate.js';
import type { ModelRequest } from '../model.js';
import { takingTurns } from '../provider-rules.js';
import { SMALLEST_WINDOW } from '../window.js';
import type { Connection } from './connection.js';
import { readText } from './endpoint.js';

const OLLAMA_PORT = '11434';
/** Our estimate of text in Latin letters may be this much too low. In other scripts each byte may be a token. */
const MARGIN = 1.35;
const TOO_LONG = /exceeds the context length/;

/** Ollama must be asked even if the window was given, since it would not refuse a request beyond its own. */
export function mustAskServer(base: URL, contextWindow: number | undefined): boolean {
  return contextWindow === undefined || base.port === OLLAMA_PORT;
}

/**
 * Throws CONTEXT_OVERFLOW unless the request fits. One that might not is first put to Ollama's own API, which can be told
 * not to drop anything. That reads the prompt into its cache, so the real request then takes that much less time.
 */
export async function checkFits(
  { endpoint, server, identity }: Connection,
  { request, body }: { request: ModelRequest; body: Buffer },
  signal: AbortSignal,
): Promise<void> {
  // No token is shorter than a byte.
  if (body.length <= SMALLEST_WINDOW) return;
  const { dropsOverflow, contextWindow: window } = await server.current();
  if (!dropsOverflow || !window || body.length < window) return;
  const text = body.toString();
  const bytesBeyondAscii = (body.length - text.length) * 2;
  if (estimateRequest(request) * MARGIN + bytesBeyondAscii < window) return;

  const trial = Buffer.from(JSON.stringify(trialOf(request, identity.modelId)));
  const response = await endpoint.post(trial, signal, { path: endpoint.pathOf('../api/chat') });
  const answer = await readText(response, 10_000);
  if (response.statusCode === 200 || !TOO_LONG.test(answer)) return;
  const message =
    `${endpoint.name} runs this model with a window of ${window} tokens, and would drop part of this request.\n` +
    'Send less, or start Ollama with a larger OLLAMA_CONTEXT_LENGTH.';
  throw new AgentError('CONTEXT_OVERFLOW', message);
}

function trialOf({ system, messages, tools }: ModelRequest, model: string): object {
  const turns = takingTurns(messages).map((message) => ({
    role: message.role,
    content: textOf(message),
    tool_calls:
      message.role === 'assistant'
        ? toolCallsOf(message).map(({ toolName, input }) => ({ function: { name: toolName, arguments: input } }))
        : undefined,
  }));
  return {
    model,
    tools: tools.map(({ name, description, inputSchema: parameters }) => ({
      type: 'function',
      function: { name, description, parameters },
    })),
    messages: system ? [{ role: 'system', content: system }, ...turns] : turns,
    truncate: false,
    stream: false,
    options: { num_predict: 1 },
  };
}
