import type { Client } from '@modelcontextprotocol/client';
import { AgentError, type Plugin, type Tools } from 'agentx-ts';
import { checkKeys, type KeysOf, NameRules } from 'agentx-ts/kit';
import { addressOf, readServers, type ServerConfig, type ToolRules } from './config.js';
import { connect } from './connect.js';
import { LiveQuestions, type OnElicit } from './elicitation.js';
import { type ConnectedClient, ServerLink } from './server-link.js';
import { ServerTools } from './server-tools.js';

export interface McpOptions extends ToolRules {
  /** Servers by name: an entry as editors keep it, or a client that you have connected. */
  mcpServers?: Record<string, ServerConfig | ConnectedClient>;
  /** A JSON file with `mcpServers`, or VS Code's `servers`. */
  file?: string;
  /** Asks the person when a server of the older protocol wants input. Without it, such questions are declined. */
  onElicit?: OnElicit;
  /** How long `onElicit` may take. Default 120,000. */
  elicitTimeoutMs?: number;
  /** For connecting, and for listing tools. Default 60,000, since `npx` may have to install the server. */
  connectTimeoutMs?: number;
  /** Told of each tool that is left out, and of a list that could not be refreshed. Default: `process.emitWarning`. */
  onWarning?: (message: string) => void;
}

export interface McpPlugin extends Plugin {
  /** Ends the connections that it made, and every process that they started. */
  close(): Promise<void>;
}

const KEYS: KeysOf<McpOptions> = {
  mcpServers: true,
  file: true,
  onElicit: true,
  elicitTimeoutMs: true,
  connectTimeoutMs: true,
  onWarning: true,
  include: true,
  exclude: true,
  needsApproval: true,
  polls: true,
  deferLoading: true,
  timeoutMs: true,
};

/** Connects to MCP servers, and gives their tools to an agent. If one cannot be reached, none is left running. */
export async function mcp(options: McpOptions): Promise<McpPlugin> {
  checkKeys('mcp', options, KEYS);
  const { onWarning: warn = (message) => process.emitWarning(message) } = options;
  if (!options.file && !options.mcpServers) throw new AgentError('INVALID_OPTIONS', 'mcp needs mcpServers or a file.');
  const entries = Object.entries({ ...(options.file && (await readServers(options.file))), ...options.mcpServers });
  const enabled = entries.filter(([, entry]) => isClient(entry) || !entry?.disabled);
  const servers = enabled.map(([name, entry]) => serverFor(name, entry, options, warn));
  const close = async () => void (await Promise.all(servers.map(({ link }) => link.close())));

  try {
    await Promise.all(servers.map((server) => server.refresh()));
    checkRules(options, servers);
    for (const [index, [, entry]] of enabled.entries()) {
      checkRules(isClient(entry) ? {} : entry, servers.slice(index, index + 1));
    }
  } catch (cause) {
    await close();
    if (AgentError.is(cause)) throw cause;
    throw new AgentError('MCP_FAILED', `An MCP server could not list its tools: ${(cause as Error).message}`, {
      cause,
    });
  }

  return { name: `mcp ${servers.map(({ link }) => link.name)}`, close, tools: currentTools(servers, warn) };
}

/** All the servers' tools, as the same object for as long as no list has changed. */
function currentTools(servers: ServerTools[], warn: (message: string) => void): () => Promise<Tools> {
  let merged = { lists: [] as Tools[], tools: {} as Tools };
  const listOf = async (server: ServerTools) => {
    await server
      .refresh()
      .catch((error) => warn(`The tools of ${server.link.name} could not be listed again: ${error.message}`));
    return server.tools;
  };
  return async () => {
    const lists = await Promise.all(servers.map(listOf));
    const hasChanged = lists.some((list, index) => list !== merged.lists[index]);
    if (hasChanged) merged = { lists, tools: Object.assign({}, ...lists) };
    return merged.tools;
  };
}

function serverFor(
  name: string,
  entry: ServerConfig | ConnectedClient,
  options: McpOptions,
  warn: (message: string) => void,
) {
  const { onElicit, elicitTimeoutMs = 120_000, connectTimeoutMs: timeoutMs = 60_000 } = options;
  const questions = new LiveQuestions(name, onElicit, elicitTimeoutMs);
  const toolsChanged = () => {
    link.isStale = true;
  };
  const address = isClient(entry) ? undefined : addressOf(name, entry ?? {});
  const open = async () =>
    address
      ? connect(address, { toolsChanged, elicit: (request, signal) => questions.answer(request, signal) }, timeoutMs)
      : listenTo(entry as Client, toolsChanged);
  const link = new ServerLink(name, open, { borrowed: !address, timeoutMs });
  return new ServerTools(link, isClient(entry) ? options : combine(options, entry), questions, warn);
}

function isClient(entry: ServerConfig | ConnectedClient): entry is ConnectedClient {
  return typeof entry?.callTool === 'function';
}

/** Hears of list changes without displacing any handler of the user's. */
function listenTo(client: Client, toolsChanged: () => void): Client {
  const theirs = client.fallbackNotificationHandler;
  client.fallbackNotificationHandler = async (notification) => {
    if (notification.method === 'notifications/tools/list_changed') toolsChanged();
    await theirs?.(notification);
  };
  return client;
}

/** A server's entry can add to what is excluded or needs approval, and never take away from it. */
function combine(all: ToolRules, own: ServerConfig): ToolRules {
  const patternsOf = ({ needsApproval }: ToolRules) => (needsApproval === true ? ['*'] : needsApproval || []);
  return {
    include: own.include ?? own.includeTools ?? all.include,
    exclude: [all.exclude ?? [], own.exclude ?? [], own.excludeTools ?? [], own.disabledTools ?? []].flat(),
    needsApproval: [patternsOf(all), patternsOf(own)].flat(),
    polls: [all.polls ?? [], own.polls ?? []].flat(),
    deferLoading: own.deferLoading ?? all.deferLoading,
    timeoutMs: own.timeoutMs ?? all.timeoutMs,
  };
}

function checkRules(rules: ToolRules, servers: ServerTools[]): void {
  for (const option of ['include', 'exclude', 'needsApproval'] as const) {
    const patterns = rules[option];
    if (patterns !== undefined && typeof patterns !== 'boolean') {
      new NameRules(patterns, option).checkAgainst(servers.flatMap(({ listed }) => listed));
    }
  }
}
