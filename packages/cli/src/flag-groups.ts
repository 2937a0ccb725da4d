import type { Price } from 'agentx-ts';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { BACKEND_NAMES, PROVIDER_NAMES, WIRE_NAMES } from './flags.js';

// The flags that several commands take.

export function withOwnerFlags(target: Command): Command {
  return target
    .option('-u, --user <id>', 'the owner of the conversation')
    .option('--admin', "reach every user's conversations");
}

export function withAgentFlags(target: Command): Command {
  return withOwnerFlags(target).option(
    '-a, --agent <module>',
    'a module whose default export is an agent, or the options for one',
  );
}

export function withAddressFlags(target: Command, port: number): Command {
  return withServerFlags(target)
    .option('--port <n>', '0 takes any free one', (text) => (text === '0' ? 0 : wholeNumber(text)), port)
    .option('--host <address>', 'default: 127.0.0.1; any other needs AGENTX_API_KEYS')
    .option('--allow-host <name>', 'a host name that requests may be addressed to (repeatable)', collect)
    .option('--allow-origin <origin>', 'a web origin that may call it (repeatable)', collect);
}

export function withModelFlags(target: Command): Command {
  return target
    .addOption(
      new Option('-p, --provider <name>', 'default: the first with a key in the environment').choices(PROVIDER_NAMES),
    )
    .option('-m, --model <name>', "default: <PROVIDER>_MODEL, or the provider's usual one")
    .option('--base-url <url>', 'any chat-completions server; it gets a key only from --api-key or --provider')
    .addOption(
      new Option('--wire <name>', "for openai; default: responses at OpenAI's own hosts, and chat elsewhere").choices(
        WIRE_NAMES,
      ),
    )
    .option('--price <in,out[,cached[,write]]>', "dollars a million tokens; default: the catalogue's", price)
    .option('--context-window <tokens>', "the model's window, which decides when to compact", wholeNumber)
    .option('--api-key <key>', 'default: <PROVIDER>_API_KEY');
}

export function withServerFlags(target: Command): Command {
  return withModelFlags(target)
    .option('--config <module>', "a module whose default export is the server's options")
    .option('--concurrency <n>', 'how many waiting runs it does at once; default: 100', wholeNumber)
    .option('--drain-ms <n>', 'how long runs get after SIGTERM; default: 10000', wholeNumber);
}

function withKnowledgeFlags(target: Command): Command {
  return target
    .addOption(
      new Option('--knowledge-db <target>', 'where documents are indexed, also redis://; default: --db').implies({
        knowledge: true,
      }),
    )
    .option('--namespace <name>', 'a set of documents')
    .addOption(new Option('--embedding-model <name>', 'adds search by vectors').env('AGENTX_EMBEDDING_MODEL'))
    .addOption(
      new Option('--embedding-url <url>', "a server with OpenAI's embeddings API").env('AGENTX_EMBEDDING_URL'),
    );
}

export function withDocumentFlags(target: Command): Command {
  return withKnowledgeFlags(target).option(
    '-u, --user <id>',
    'the owner of the documents; without one they are shared',
  );
}

export function withRunFlags(target: Command): Command {
  return withKnowledgeFlags(withModelFlags(withAgentFlags(target)))
    .option('--knowledge', 'let the agent search what `agentx ingest` has indexed')
    .option('--instructions <text>', 'the system prompt')
    .option('--max-cost <dollars>', 'fail a run once it has cost this much', dollars)
    .option('--mcp <file>', 'a JSON file with mcpServers, whose tools the agent gets')
    .option('--sandbox', 'give the agent a workspace, with shell and file tools')
    .addOption(
      new Option('--sandbox-dir <folder>', 'where workspaces are kept; default: .agentx/sandbox').implies({
        sandbox: true,
      }),
    )
    .addOption(
      new Option('--sandbox-backend <name>', 'default: bubblewrap on Linux, and docker elsewhere')
        .choices(BACKEND_NAMES)
        .implies({ sandbox: true }),
    );
}

export function withTurnFlags(target: Command): Command {
  return withRunFlags(target)
    .option('-c, --conversation <id>', 'continue or begin this conversation')
    .option('--max-rounds <n>', 'the round limit', wholeNumber);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of at least 1.');
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;

function dollars(text: string): number {
  if (DECIMAL.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of dollars above 0, such as 0.50.');
}

function price(text: string): Price {
  const parts = text.split(',').map((part) => part.trim());
  const [input, output, cachedInput, cacheWrite] = parts.map(Number);
  if (input === undefined || output === undefined || parts.length > 4 || !parts.every((part) => DECIMAL.test(part))) {
    throw new InvalidArgumentError('It must be two to four numbers of dollars, such as 3,15 or 3,15,0.3,3.75.');
  }
  return { input, output, ...(parts.length > 2 && { cachedInput }), ...(parts.length > 3 && { cacheWrite }) };
}
