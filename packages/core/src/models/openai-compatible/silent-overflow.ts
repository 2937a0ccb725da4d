// Ollama drops the start of a chat-completions request that is too long. This refuses such a request on its behalf.
import { AgentError } from '../../values/errors.js';
import { estimateRequest } from '../estimate.js';
import { type Endpoint, readText } from '../http/endpoint.js';
import type { ModelRequest } from '../model.js';

/** Our estimate of text in Latin letters may be this much too low. In other scripts each byte may be a token. */
const MARGIN = 1.35;
const TOO_LONG = /exceeds the context length/;

interface ChatBody {
  model: string;
  tools?: unknown;
  messages: {
    role: string;
    content: string | { text?: string }[] | null;
    tool_calls?: { function: { name: string; arguments: string } }[];
  }[];
}

/**
 * Throws CONTEXT_OVERFLOW unless the request fits. One that might not is first put to Ollama's own API, which can be told
 * not to drop anything. That reads the prompt into its cache, so the real request then takes that much less time.
 */
export async function checkFits(
  endpoint: Endpoint,
  { request, body, window }: { request: ModelRequest; body: Buffer; window: number },
  signal: AbortSignal,
): Promise<void> {
  if (body.length < window) return;
  const text = body.toString();
  const bytesBeyondAscii = (body.length - text.length) * 2;
  if (estimateRequest(request) * MARGIN + bytesBeyondAscii < window) return;

  const trial = Buffer.from(JSON.stringify(trialOf(JSON.parse(text))));
  const response = await endpoint.post(trial, signal, { path: endpoint.pathOf('../api/chat') });
  const answer = await readText(response, 10_000);
  if (response.statusCode === 200 || !TOO_LONG.test(answer)) return;
  const message =
    `${endpoint.name} runs this model with a window of ${window} tokens, and would drop part of this request.\n` +
    'Send less, or start Ollama with a larger OLLAMA_CONTEXT_LENGTH.';
  throw new AgentError('CONTEXT_OVERFLOW', message);
}

function trialOf({ model, tools, messages }: ChatBody): object {
  const native = messages.map(({ role, content, tool_calls }) => ({
    role,
    content: Array.isArray(content) ? content.map((part) => part.text ?? '').join('\n') : (content ?? ''),
    tool_calls: tool_calls?.map((call) => ({
      function: { name: call.function.name, arguments: JSON.parse(call.function.arguments) },
    })),
  }));
  return { model, tools, messages: native, truncate: false, stream: false, options: { num_predict: 1 } };
}
