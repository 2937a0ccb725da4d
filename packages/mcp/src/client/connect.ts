import {
  Client,
  type ElicitRequest,
  type ElicitResult,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { IDENTITY } from '../identity.js';
import type { Address } from './config.js';
import { ProcessTransport } from './process-transport.js';

/** An older stdio server may never answer the question of which protocol it speaks. */
const STDIO_PROBE_MS = 5000;

export interface Handlers {
  toolsChanged(): void;
  elicit(request: ElicitRequest['params'], signal: AbortSignal): Promise<ElicitResult>;
}

/** Connects in whichever era of the protocol the server speaks. A failure leaves no process behind. */
export async function connect(address: Address, handlers: Handlers, timeoutMs: number): Promise<Client> {
  if (address.type === 'sse') return connectOnce(address, handlers, timeoutMs, 'legacy');
  try {
    return await connectOnce(address, handlers, timeoutMs, 'auto');
  } catch (error) {
    // Some older servers exit, or answer oddly, on any request before `initialize`.
    if ((error as { code?: string }).code !== 'ERA_NEGOTIATION_FAILED') throw error;
    return connectOnce(address, handlers, timeoutMs, 'legacy');
  }
}

async function connectOnce(
  address: Address,
  handlers: Handlers,
  timeout: number,
  mode: 'auto' | 'legacy',
): Promise<Client> {
  const probe = address.type === 'stdio' ? { timeoutMs: Math.min(STDIO_PROBE_MS, timeout) } : undefined;
  const client = new Client(IDENTITY, {
    capabilities: { elicitation: { form: { applyDefaults: true } } },
    versionNegotiation: { mode, probe },
    inputRequired: { autoFulfill: false },
    listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: handlers.toolsChanged } },

    logger: {},
  });
  client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) => handlers.elicit(params, mcpReq.signal));

  const transport = transportTo(address);
  try {
    await client.connect(transport, { timeout });
    return client;
  } catch (error) {
    await transport.close();
    const said = transport instanceof ProcessTransport && transport.stderr.trim();
    if (said && error instanceof Error) error.message += `\nIt wrote: ${said}`;
    throw error;
  }
}

function transportTo(address: Address): Transport {
  if (address.type === 'stdio') return new ProcessTransport(address);
  const options = { requestInit: { headers: address.headers } };
  return address.type === 'sse'
    ? new SSEClientTransport(address.url, options)
    : new StreamableHTTPClientTransport(address.url, options);
}
