import { addAbortSignal } from 'node:stream';
import { text } from 'node:stream/consumers';
import { AgentError } from 'agentx-ts';
import { withAgent } from '../agent.js';
import { EXIT, usageError } from '../exit.js';
import type { Flags } from '../flags.js';
import { Session, type Terminal } from '../session.js';

export async function run(words: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const given = words.join(' ');
  if (!given && process.stdin.isTTY) throw usageError('Give a prompt: agentx run "<prompt>"');
  const prompt = given && given !== '-' ? given : await readAll(terminal.keyboard.quit);

  return withAgent(flags, terminal, async (agent) => {
    const session = new Session(agent, flags, terminal);
    return EXIT[(await session.conclude(await session.send(prompt))).status];
  });
}

function readAll(signal: AbortSignal): Promise<string> {
  return text(addAbortSignal(signal, process.stdin)).catch((error) => {
    throw signal.aborted ? new AgentError('ABORTED', 'Stopped while reading the prompt.') : error;
  });
}
