import type { Answer, Pending } from 'agentx-ts';
import type { Elicitation } from 'agentx-ts/mcp';
import type { Keyboard } from './keyboard.js';
import { describePending, printable } from './screen.js';

/** Asks the person at the keyboard about one pending item. Undefined if the input ends first. */
export function askPerson(keyboard: Keyboard, item: Pending): Promise<Answer<unknown> | undefined> {
  return item.kind === 'approval' ? askApproval(keyboard, item) : askValue(keyboard, item);
}

/** Puts an MCP server's question to the person while its call waits. */
export async function askLive(
  keyboard: Keyboard,
  { server, question, schema, signal }: Elicitation,
): Promise<object | undefined> {
  say(
    printable(
      `${server} asks: ${question}\nAnswer with a JSON object of ${JSON.stringify(schema.properties)}, or nothing to decline.`,
    ),
  );
  const value = valueFrom((await keyboard.answer('? ', signal)) ?? '');
  return typeof value === 'object' && value !== null ? value : undefined;
}

/** An object, a list or `=5` is taken as JSON. Anything else is the text as it was typed, so "007" stays "007". */
export function valueFrom(text: string): unknown {
  if (text.startsWith('=')) return parsed(text.slice(1)) ?? text;
  return (/^\s*[[{]/.test(text) ? parsed(text) : undefined) ?? text;
}

async function askApproval(keyboard: Keyboard, item: Pending): Promise<Answer<unknown> | undefined> {
  say(describePending(item));
  for (;;) {
    say('Run it? Answer y, n [reason], or e {"the": "edited input"}');
    const line = await keyboard.answer('? ');
    if (line === undefined) return undefined;
    const [, word = '', rest = ''] = /^\s*(\S*)\s*(.*?)\s*$/.exec(line) ?? [];
    if (/^y(es)?$/i.test(word) && !rest) return { approve: true };
    if (/^no?$/i.test(word)) return { approve: false, reason: rest || undefined };
    const input = /^e(dit)?$/i.test(word) && rest.startsWith('{') ? parsed(rest) : undefined;
    if (input) return { approve: true, input: input as Record<string, unknown> };
  }
}

async function askValue(keyboard: Keyboard, item: Pending): Promise<Answer<unknown> | undefined> {
  const { question, options } = item.input;
  say(typeof question === 'string' ? printable(question) : describePending(item));
  if (Array.isArray(options)) say(printable(`Options: ${options.join(', ')}`));
  const line = await keyboard.answer('? ');
  return line === undefined ? undefined : { value: valueFrom(line) };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function say(text: string): void {
  process.stderr.write(`${text}\n`);
}
