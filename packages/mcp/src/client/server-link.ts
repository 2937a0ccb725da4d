import type {
  CallToolRequest,
  CallToolRequestOptions,
  CallToolResult,
  Client,
  InputRequiredResult,
  Tool,
} from '@modelcontextprotocol/client';
import { AgentError } from 'agentx-ts';
import { z } from 'zod';

/** A client that you have connected, from version 2 of the SDK or from `@modelcontextprotocol/sdk` 1.x. */
export interface ConnectedClient {
  callTool(params: never, ...rest: never[]): Promise<unknown>;
}

export type CallParams = CallToolRequest['params'] & { inputResponses?: object; requestState?: string };
export type CallOutcome = CallToolResult | InputRequiredResult;

const MAX_TOOLS = 10_000;

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** The SDK's own schema would refuse the whole list for one loose tool. */
const TOOL_PAGE = z.looseObject({
  tools: z.array(z.looseObject({ name: z.string() })),
  nextCursor: z.string().nullish(),
});

/** One server: connects when needed and again when the connection is lost, and knows when its tool list is stale. */
export class ServerLink {
  isStale = true;

  #client: Promise<Client> | undefined;
  #isClosed = false;

  /** `open` is how to connect. A client that is `borrowed` is the user's to close and to reconnect. */
  constructor(
    readonly name: string,
    private readonly open: () => Promise<Client>,
    private readonly options: { borrowed: boolean; timeoutMs: number },
  ) {}

  /** Every page. An empty string is a cursor like any other. */
  async listTools(): Promise<Tool[]> {
    this.isStale = false;
    const listing = this.#withSession(async (client) => {
      const tools: Tool[] = [];
      const seen = new Set<string | undefined>();
      let cursor: string | undefined;
      if (!client.getServerCapabilities()?.tools) return tools;
      do {
        if (seen.has(cursor) || seen.size + tools.length > MAX_TOOLS) throw new Error('its list of tools does not end');
        seen.add(cursor);
        const request = { method: 'tools/list', params: cursor === undefined ? {} : { cursor } };
        const page = await client.request(request, TOOL_PAGE, { timeout: this.options.timeoutMs });
        tools.push(...(page.tools as Tool[]));
        cursor = page.nextCursor ?? undefined;
      } while (cursor !== undefined);
      return tools;
    });
    return listing.catch((error) => {
      this.isStale = true;
      throw error;
    });
  }

  /** Throws OUTCOME_UNKNOWN where the server may have run the call, and so never sends such a call twice. */
  async callTool(
    params: CallParams,
    given: Pick<CallToolRequestOptions, 'signal' | 'onprogress' | 'toolDefinition'>,
  ): Promise<CallOutcome> {
    // The agent's own timeout ends a call through its signal, so the SDK's must not come first.
    const options = { ...given, timeout: MAX_TIMER_MS, allowInputRequired: true };
    try {
      return await this.#withSession((client) =>
        // Version 1 of the SDK takes a result schema before the options.
        'getProtocolEra' in client
          ? client.callTool(params, options)
          : ((client as ConnectedClient).callTool(
              params as never,
              ...([undefined, options] as never[]),
            ) as Promise<CallOutcome>),
      );
    } catch (cause) {
      if (AgentError.is(cause) || given.signal?.aborted) throw cause;
      const message = `The MCP server ${this.name} failed: ${(cause as Error).message}.`;
      throw new AgentError(wasAnswered(cause) ? 'MCP_FAILED' : 'OUTCOME_UNKNOWN', message, { cause });
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    if (this.options.borrowed) return;
    const client = await this.#client?.catch(() => undefined);
    await client?.close();
  }

  /** A server that has forgotten our session refuses a request without running it, so that one can be sent again. */
  async #withSession<Result>(request: (client: Client) => Promise<Result>): Promise<Result> {
    const connecting = this.#connected();
    const client = await connecting;
    const hadSession = client.transport?.sessionId !== undefined;
    try {
      return await request(client);
    } catch (error) {
      if (!hadSession || !isSessionGone(error) || this.options.borrowed) throw error;
      if (this.#client === connecting) this.#client = undefined;
      this.isStale = true;
      // Other requests on the old session must get their own refusal: closing it now would leave them in doubt.
      setTimeout(() => void client.close(), this.options.timeoutMs).unref();
      return request(await this.#connected());
    }
  }

  #connected(): Promise<Client> {
    if (this.#isClosed) {
      return Promise.reject(new AgentError('MCP_FAILED', `The connection to ${this.name} has been closed.`));
    }
    if (this.#client) return this.#client;
    const forget = () => {
      if (this.#client !== connecting) return;
      this.#client = undefined;
      this.isStale = true;
    };
    const connecting: Promise<Client> = this.open().then(
      (client) => (this.options.borrowed ? client : Object.assign(client, { onclose: forget })),
      (cause: Error) => {
        this.#client = undefined;
        throw new AgentError('MCP_FAILED', `Could not connect to the MCP server ${this.name}: ${cause.message}`, {
          cause,
        });
      },
    );
    this.#client = connecting;
    return connecting;
  }
}

interface Failure {
  code?: number | string;
  status?: number;
  message: string;
  cause?: { code?: string };
}

/** The specification says 404, and many servers say 400. */
function isSessionGone(error: unknown): boolean {
  const { status, message } = error as Failure;
  return status === 404 || (status === 400 && /session/i.test(message));
}

/** Whether the server refused the call or reported its own failure, or was never reached. */
function wasAnswered(error: unknown): boolean {
  const { code, status, cause, message } = error as Failure;
  // Version 1 of the SDK gives a closed connection and a timeout codes of the protocol's own kind.
  const isProtocolError = typeof code === 'number' && code < 0 && code !== -32000 && code !== -32001;
  const neverSent = cause?.code === 'ECONNREFUSED' || message === 'Not connected';
  return isProtocolError || neverSent || (status !== undefined && status < 500);
}
