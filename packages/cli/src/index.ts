#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BACKEND_NAMES, DEFAULT_DB, type Flags, PROVIDER_NAMES } from './flags.js';
import type { Terminal } from './session.js';

// Each command is imported when it is run, so that --help answers at once.

const EXIT_CODES = '\nExit codes: 0 completed, 1 failed, 2 bad usage, 3 paused, 130 stopped.';

const program: Command = new Command('agentx')
  .description('Run durable ReAct agents from the terminal.')
  .version(createRequire(import.meta.url)('agentx-ts/package.json').version)
  .addHelpText('afterAll', EXIT_CODES)
  .showHelpAfterError('Run with --help for usage.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action((_flags, { args: [word] }) => (word ? program.error(`error: unknown command '${word}'`) : program.help()))
  .allowExcessArguments();

withTurnFlags(command('run', 'send one message and print the answer'))
  .argument('[prompt...]', 'the message; read from standard input if absent or "-"')
  .action((words, flags) =>
    execute(flags, async (terminal) => (await import('./commands/run.js')).run(words, flags, terminal)),
  );

withTurnFlags(command('chat', 'hold a conversation, one line a message')).action((flags) =>
  execute(flags, async (terminal) => (await import('./commands/chat.js')).chat(flags, terminal)),
);

withAgentFlags(command('pending', 'list the runs that wait for a person')).action((flags) =>
  execute(flags, async (terminal) => (await import('./commands/pending.js')).pending(flags, terminal)),
);

withRunFlags(command('resume', 'answer a pause, or continue an interrupted or crashed run'))
  .argument('<conversation>', 'the id of the conversation')
  .option('--approve <id[=json]>', 'approve a call, optionally with edited input (repeatable)', collect)
  .option('--refuse <id[=reason]>', 'refuse a call (repeatable)', collect)
  .option('--answer <id=value>', 'answer a question; id==5 gives JSON (repeatable)', collect)
  .action((id, flags) =>
    execute(flags, async (terminal) => (await import('./commands/resume.js')).resume(id, flags, terminal)),
  );

withDocumentFlags(command('ingest', 'index files and folders for search'))
  .argument('<paths...>', 'text, Markdown, HTML, CSV, PDF, DOCX, XLSX or PPTX')
  .option('--encoding <name>', 'of text files that are not UTF-8, such as gbk')
  .option('--tika <url>', 'a Tika server for the other types of file')
  .action((paths, flags) =>
    execute(flags, async (terminal) => (await import('./commands/ingest.js')).ingest(paths, flags, terminal)),
  );

withDocumentFlags(command('search', 'print the passages that best match a query'))
  .argument('<query...>', 'what to look for')
  .option('-n, --limit <n>', 'default: 5', wholeNumber)
  .action((words, flags) =>
    execute(flags, async (terminal) => (await import('./commands/search.js')).search(words, flags, terminal)),
  );

withOwnerFlags(command('runs', 'list runs, the newest first'))
  .argument('[search...]', 'text in the question, the answer, the agent, the owner or an id')
  .addOption(new Option('--status <status>').choices(['running', 'paused', 'completed', 'cancelled', 'failed']))
  .option('-c, --conversation <id>', 'only those of this conversation')
  .option('-n, --limit <n>', 'default: 20', wholeNumber)
  .action((words, flags) =>
    execute(flags, async (terminal) => (await import('./commands/runs.js')).runs(words, flags, terminal)),
  );

withOwnerFlags(command('trace', "show a run's model requests, tool calls and compactions as a waterfall"))
  .argument('<run>', 'the id of the run, or its start')
  .option('--step <seq>', 'print that step in full, with its exact request and response', wholeNumber)
  .action((id, flags) =>
    execute(flags, async (terminal) => (await import('./commands/trace.js')).trace(id, flags, terminal)),
  );

withAddressFlags(command('studio', 'serve the web UI, to chat with agents and to inspect runs'), 4200).action((flags) =>
  execute(flags, async (terminal) => (await import('./commands/serve.js')).studio(flags, terminal)),
);

withAddressFlags(command('serve', 'serve agents over HTTP'), 4100).action((flags) =>
  execute(flags, async (terminal) => (await import('./commands/serve.js')).serve(flags, terminal)),
);

withServerFlags(command('worker', 'take the runs that servers on a PostgreSQL database have queued'))
  .option('--concurrency <n>', 'runs at once; default: 100', wholeNumber)
  .action((flags) => execute(flags, async (terminal) => (await import('./commands/serve.js')).worker(flags, terminal)));

withModelFlags(command('demo', 'run a small agent that pauses and resumes; needs no key')).action((flags) =>
  execute(flags, async (terminal) => (await import('./commands/demo.js')).demo(flags, terminal)),
);

await program.parseAsync();

function command(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .allowExcessArguments(false)
    .addOption(new Option('--db <target>', 'a SQLite file or a postgres:// URL').env('AGENTX_DB').default(DEFAULT_DB))
    .option('--json', 'print results as JSON, one a line, and nothing else');
}

function withOwnerFlags(target: Command): Command {
  return target
    .option('-u, --user <id>', 'the owner of the conversation')
    .option('--admin', "reach every user's conversations");
}

function withAgentFlags(target: Command): Command {
  return withOwnerFlags(target).option(
    '-a, --agent <module>',
    'a module whose default export is an agent, or the options for one',
  );
}

function withAddressFlags(target: Command, port: number): Command {
  return withServerFlags(target)
    .option('--port <n>', '0 takes any free one', (text) => (text === '0' ? 0 : wholeNumber(text)), port)
    .option('--host <address>', 'default: 127.0.0.1; any other needs AGENTX_API_KEYS')
    .option('--allow-host <name>', 'a host name that requests may be addressed to (repeatable)', collect)
    .option('--allow-origin <origin>', 'a web origin that may call it (repeatable)', collect);
}

function withModelFlags(target: Command): Command {
  return target
    .addOption(
      new Option('-p, --provider <name>', 'default: the first with a key in the environment').choices(PROVIDER_NAMES),
    )
    .option('-m, --model <name>', "default: <PROVIDER>_MODEL, or the provider's usual one")
    .option('--base-url <url>', 'any chat-completions server; it gets a key only from --api-key or --provider')
    .option('--context-window <tokens>', "the model's window, which decides when to compact", wholeNumber)
    .option('--api-key <key>', 'default: <PROVIDER>_API_KEY');
}

function withServerFlags(target: Command): Command {
  return withModelFlags(target)
    .option('--config <module>', "a module whose default export is the server's options")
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

function withDocumentFlags(target: Command): Command {
  return withKnowledgeFlags(target).option(
    '-u, --user <id>',
    'the owner of the documents; without one they are shared',
  );
}

function withRunFlags(target: Command): Command {
  return withKnowledgeFlags(withModelFlags(withAgentFlags(target)))
    .option('--knowledge', 'let the agent search what `agentx ingest` has indexed')
    .option('--instructions <text>', 'the system prompt')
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

function withTurnFlags(target: Command): Command {
  return withRunFlags(target)
    .option('-c, --conversation <id>', 'continue or begin this conversation')
    .option('--max-rounds <n>', 'the round limit', wholeNumber);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of at least 1.');
}

async function execute(flags: Flags, work: (terminal: Terminal) => Promise<number>): Promise<void> {
  const { runInTerminal } = await import('./terminal.js');
  await runInTerminal(flags, work);
}
