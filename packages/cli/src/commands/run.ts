import { text } from 'node:stream/consumers';
import { withAgent } from '../agent.js';
import { EXIT, usageError } from '../exit.js';
import type { Flags } from '../flags.js';
import { Session, type Terminal } from '../session.js';

export async function run(words: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const given = words.join(' ');
  if (!given && process.stdin.isTTY) throw usageError('Give a prompt: agentx run "<prompt>"');
  const prompt = given && given !== '-' ? given : await text(process.stdin);

  return withAgent(flags, async (agent) => {
    const session = new Session(agent, flags, terminal);
    return EXIT[(await session.conclude(await session.send(prompt))).status];
  });
}
