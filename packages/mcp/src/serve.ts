import {
  type CallToolResult,
  createMcpHandler,
  fromJsonSchema,
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  type McpRequestContext,
  McpServer,
  originValidationResponse,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { AgentError, type Input, type JsonObject, type Runnable, type RunOutcome } from 'agentx-ts';
import { checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { IDENTITY } from './identity.js';

/** An agent as a tool with other arguments than `message` and `conversationId`. */
export interface ServedAgent<Context = unknown> {
  agent: Runnable<Context>;
  inputSchema: JsonObject;
  toInput(input: JsonObject): Input;
}

export interface ServeOptions<Context = unknown> {
  /** Who owns the conversations of a request. Default: `mcp`, which keeps clients out of all other conversations. */
  userId?: (request: McpRequestContext) => string | PromiseLike<string>;
  context?: Context;
}

export interface HandlerOptions<Context = unknown> extends ServeOptions<Context> {
  /** Who is calling. Clients of one user share that user's memories, documents and workspace. */
  userId: NonNullable<ServeOptions['userId']>;
  /** The names that Host and Origin may have. Default: this machine's loopback names. */
  allowedHosts?: string[];
}

type Served<Context> = Runnable<Context> | ServedAgent<Context>;

const SERVE_KEYS: KeysOf<ServeOptions> = { userId: true, context: true };
const HANDLER_KEYS: KeysOf<HandlerOptions> = { ...SERVE_KEYS, allowedHosts: true };
const SERVED_KEYS: KeysOf<ServedAgent> = { agent: true, inputSchema: true, toInput: true };

const MESSAGE_SCHEMA = {
  type: 'object',
  properties: {
    message: { type: 'string', description: 'What to ask of the agent' },
    conversationId: { type: 'string', description: 'From an earlier result, to go on with that conversation' },
  },
  required: ['message'],
};

/** Serves agents as MCP tools on this process's standard input and output. */
export function serveMcpStdio<Context>(
  agents: readonly Served<Context>[],
  options: ServeOptions<Context> = {},
): { close(): Promise<void> } {
  checkKeys('serveMcpStdio', options, SERVE_KEYS);
  checkServed(agents);
  return serveStdio((request) => serverOf(agents, options, request));
}

/** Serves agents as MCP tools over Streamable HTTP, as a fetch handler. It does no authentication. */
export function mcpHandler<Context>(
  agents: readonly Served<Context>[],
  options: HandlerOptions<Context>,
): { fetch(request: Request): Promise<Response>; close(): Promise<void> } {
  checkKeys('mcpHandler', options, HANDLER_KEYS);
  checkServed(agents);
  if (typeof options?.userId !== 'function') {
    throw invalidOptions("mcpHandler needs userId(request), since one user's clients share memories and workspaces.");
  }
  const { allowedHosts = localhostAllowedHostnames() } = options;
  const handler = createMcpHandler((request) => serverOf(agents, options, request));
  return {
    fetch: async (request, ...rest) =>
      hostHeaderValidationResponse(request, allowedHosts) ??
      originValidationResponse(request, allowedHosts) ??
      handler.fetch(request, ...rest),
    close: () => handler.close(),
  };
}

function checkServed<Context>(agents: readonly Served<Context>[]): void {
  for (const served of agents) if ('agent' in served) checkKeys('A served agent', served, SERVED_KEYS);
}

function serverOf<Context>(
  agents: readonly Served<Context>[],
  options: ServeOptions<Context>,
  request: McpRequestContext,
): McpServer {
  const server = new McpServer(IDENTITY);
  for (const served of agents) {
    const custom = 'agent' in served ? served : undefined;
    const agent = custom?.agent ?? (served as Runnable<Context>);
    const inputSchema = fromJsonSchema<JsonObject>(custom?.inputSchema ?? MESSAGE_SCHEMA);
    const description = agent.description ?? `Ask the agent ${agent.name}.`;

    server.registerTool(agent.name, { description, inputSchema }, async (input, { mcpReq }) => {
      const userId = options.userId ? await options.userId(request) : 'mcp';
      if (!userId) throw new Error('The request has no user.');
      const conversationId = custom ? undefined : (input.conversationId as string | undefined);
      const call = { conversationId, userId, context: options.context, signal: mcpReq.signal };
      return relay(agent.stream(custom?.toInput(input) ?? (input.message as string), call), mcpReq);
    });
  }
  return server;
}

async function relay(
  events: ReturnType<Runnable['stream']>,
  request: ServerContext['mcpReq'],
): Promise<CallToolResult> {
  const progressToken = request._meta?.progressToken;
  let outcome: RunOutcome | undefined;
  let progress = 0;
  try {
    for await (const event of events) {
      if (event.type === 'run.end') outcome = event.result;
      if (progressToken === undefined || (event.type !== 'round.start' && event.type !== 'tool.start')) continue;
      const message = event.type === 'tool.start' ? `Calling ${event.toolName}` : `Round ${event.round}`;
      await request.notify({
        method: 'notifications/progress',
        params: { progressToken, progress: ++progress, message },
      });
    }
  } catch (error) {
    // The message can name hosts and quote providers, which is for the operator and not for a client.
    const code = AgentError.is(error) ? error.code : 'INTERNAL';
    return { isError: true, content: [{ type: 'text', text: `The agent failed (${code}).` }] };
  }
  return resultOf(outcome as RunOutcome);
}

/** A pause is reported and never put to the client, whose own model would then be approving. */
function resultOf(outcome: RunOutcome): CallToolResult {
  const { status, conversationId } = outcome;
  const unfinished =
    status === 'paused'
      ? 'The agent has paused, and a person must answer before it can go on.'
      : 'The run was stopped.';
  const text = status === 'completed' ? outcome.text : unfinished;
  const sources = status === 'completed' ? outcome.sources : undefined;
  const structuredContent = { status, conversationId, ...(sources && { sources }) };
  return {
    content: [
      { type: 'text', text },
      { type: 'text', text: JSON.stringify(structuredContent) },
    ],
    structuredContent,
    isError: status === 'cancelled',
  };
}
