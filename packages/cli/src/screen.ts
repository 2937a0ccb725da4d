import { styleText } from 'node:util';
import {
  type AgentError,
  type AgentEvent,
  isCustomEvent,
  type Pending,
  type RunResult,
  type Source,
  type Usage,
} from 'agentx-ts';
import type { Todo } from 'agentx-ts/plugins';
import { costOf, tokensAndCost } from './cost.js';
import { type Flags, resumeCommand } from './flags.js';

const MAX_PREVIEW = 160;

/** The runtime reports these as process warnings too, which Node prints. */
const PROCESS_WARNINGS = ['INPUT_TRIMMED', 'PROMPT_TOO_LARGE', 'PROVIDER_WARNING'];

const CUT_SHORT = {
  stop: undefined,
  length: 'The answer was cut off by the output limit.',
  content_filter: "The answer was cut off by the provider's content filter.",
  max_rounds: 'The round limit was reached, so the task may be unfinished.',
};

/**
 * Shows runs. Results go to standard output and all else to standard error. Streamed text can be withdrawn by a retry,
 * so when standard output is not a terminal it streams to standard error, and only the final answer is printed.
 */
export class Screen {
  readonly #live = process.stdout.isTTY ? process.stdout : process.stderr;
  #openLine: { stream: NodeJS.WriteStream; type: string } | undefined;

  constructor(private readonly flags: Flags) {}

  event(event: AgentEvent): void {
    if (this.flags.json) return;
    // A subagent's words are not the answer, so only its calls are shown, beneath its name.
    const who = event.agentPath?.map((name) => `  ${name} `).join('') ?? '';
    if (who && (event.type === 'text.delta' || event.type === 'reasoning.delta')) return;
    switch (event.type) {
      case 'text.delta':
        this.#stream(this.#live, event.type, printable(event.text));
        break;
      case 'reasoning.delta':
        this.#stream(process.stderr, event.type, dim(printable(event.text)));
        break;
      case 'tool.delta':
        break;
      case 'tool.start':
        this.note(`${who}→ ${event.toolName} ${preview(event.input)}`);
        break;
      case 'tool.end':
        this.note(
          `${who}← ${event.toolName} ${event.status === 'ok' ? '' : `(${event.status}) `}${preview(event.output)}`,
        );
        break;
      case 'custom': {
        const text = describeCustom(event);
        if (text) this.note(text);
        break;
      }
      case 'compaction':
        this.note(
          `${who}Compacted the context from ${event.tokensBefore} to ${event.tokensAfter} tokens (${event.layers.join(', ')}).`,
        );
        break;
      case 'warning':
        if (!PROCESS_WARNINGS.includes(event.code)) this.note(`${who}${event.message}`);
        break;
      case 'hook.error':
        this.note(`The ${event.hook} hook threw: ${event.message}`);
        break;
      case 'retry':
        this.note(`Trying again in ${event.delayMs} ms; ignore the unfinished text. ${event.error.message}`);
        break;
      case 'run.end':
        this.#endLine();
        // A failure has no result to show it with.
        if (!who && event.result.status === 'failed') this.#used(event.result.usage);
        break;
      default:
        this.#endLine();
    }
  }

  result(result: RunResult<unknown>): void {
    if (this.flags.json) this.print(JSON.stringify(result));
    else if (result.status === 'cancelled') this.note('Stopped.');
    else if (result.status === 'paused') this.#paused(result.conversationId, result.pending);
    else this.#completed(result.text, CUT_SHORT[result.stopReason], result.sources);
    this.#used(result.usage);
  }

  failure({ code = 'INTERNAL', message, conversationId, runId }: Partial<AgentError>): void {
    this.#endLine();
    if (this.flags.json) {
      this.print(JSON.stringify({ status: 'failed', conversationId, runId, error: { code, message } }));
    }
    process.stderr.write(`agentx: ${printable(String(message))} (${code})\n`);
    if (code === 'CONVERSATION_FORBIDDEN') this.note('Here those are --user and --admin.');
  }

  note(text: string): void {
    if (this.flags.json) return;
    this.#endLine();
    process.stderr.write(`${dim(printable(text))}\n`);
  }

  /** A bar that whatever is shown next replaces. Only in a terminal. */
  progress(done: number, total: number): void {
    if (this.flags.json || !process.stderr.isTTY) return;
    this.#stream(process.stderr, 'progress', barOf(done, total));
  }

  print(line: string): void {
    this.#endLine();
    process.stdout.write(`${line}\n`);
  }

  #completed(text: string, warning: string | undefined, sources: Source[] = []): void {
    if (this.#live !== process.stdout) this.print(text);
    if (sources.length > 0) this.note(['Sources:', ...sources.map(describeSource)].join('\n'));
    if (warning) this.note(warning);
  }

  #used(usage: Usage): void {
    const cost = costOf(usage);
    if (cost) this.note(`Used ${tokensAndCost(usage.totalTokens, cost)}.`);
  }

  #paused(conversationId: string, pending: Pending[]): void {
    for (const item of pending) this.note(describePending(item));
    this.note(`Paused. Go on with: ${resumeCommand(conversationId, this.flags)}`);
  }

  #stream(stream: NodeJS.WriteStream, type: string, text: string): void {
    if (this.#openLine?.type !== type) this.#endLine();
    this.#openLine = { stream, type };
    stream.write(text);
  }

  #endLine(): void {
    this.#openLine?.stream.write(this.#openLine.type === 'progress' ? '\r\x1b[K' : '\n');
    this.#openLine = undefined;
  }
}

/** In full: a person must see all of what they approve. */
export function describePending({ id, kind, agentPath, toolName, input, repeatsUnknown }: Pending): string {
  const warning = repeatsUnknown ? ' (an earlier try was cut off, and may already have taken effect)' : '';
  return printable(`${id}  ${kind}  ${[...agentPath, toolName].join(' > ')} ${JSON.stringify(input)}${warning}`);
}

/** Models and tools must not be able to move the cursor, retitle the window or reorder what is shown. */
export function printable(text: string): string {
  return text.replace(/\r/g, '').replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\uFFFD');
}

function barOf(done: number, total: number): string {
  const width = 20;
  return `${'█'.repeat(Math.round((width * done) / Math.max(total, 1))).padEnd(width, '░')} ${done}/${total}`;
}

/** Undefined for an event that repeats what a tool's line says. */
function describeCustom(event: AgentEvent & { type: 'custom' }): string | undefined {
  if (isCustomEvent(event, 'workspace.change')) return undefined;
  if (isCustomEvent(event, 'todos'))
    return [barOf(event.data.completed, event.data.total), ...event.data.todos.map(describeTodo)].join('\n');
  if (!isCustomEvent(event, 'retrieval')) return `${event.name}: ${preview(event.data)}`;
  return event.data.citations
    .map(({ id, source, page }) => `  [${id}] ${source}${page ? `, page ${page}` : ''}`)
    .join('\n');
}

function describeSource({ title, url }: Source, index: number): string {
  return `  ${index + 1}. ${[title && preview(title), url?.replace(/\s/g, '')].filter(Boolean).join('  ')}`;
}

function describeTodo({ status, content, activeForm }: Todo): string {
  return { pending: `· ${content}`, in_progress: `▸ ${activeForm}`, completed: `✓ ${content}` }[status];
}

export function preview(value: unknown, length = MAX_PREVIEW): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const line = text.slice(0, length).replace(/\s+/g, ' ');
  return text.length > length ? `${line}…` : line;
}

function dim(text: string): string {
  return process.stderr.hasColors?.() ? styleText('dim', text, { validateStream: false }) : text;
}
