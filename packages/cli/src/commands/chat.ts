import { AgentError } from 'agentx-ts';
import { withAgent } from '../agent.js';
import { EXIT } from '../exit.js';
import type { Flags } from '../flags.js';
import { Session, type Terminal } from '../session.js';

/** Exits as its last turn did. */
export function chat(flags: Flags, terminal: Terminal): Promise<number> {
  const { screen, keyboard } = terminal;
  return withAgent(flags, terminal, async (agent) => {
    const session = new Session(agent, flags, terminal);
    let exitCode: number = EXIT.completed;
    if (process.stdin.isTTY) screen.note('Ctrl-C stops a reply. Ctrl-D or /exit leaves.');

    for (let line = await keyboard.line('> '); line !== undefined; line = await keyboard.line('> ')) {
      if (line.trim() === '/exit') break;
      if (!line.trim()) continue;
      try {
        const result = await session.answerPauses(await session.send(line));
        screen.result(result);
        exitCode = EXIT[result.status];
      } catch (error) {
        if (!AgentError.is(error)) throw error;
        screen.failure(error);
        exitCode = EXIT.failed;
      }
      // Lines from a script were written for a conversation that went well.
      if (exitCode !== EXIT.completed && !process.stdin.isTTY) break;
    }
    return keyboard.quit.aborted ? EXIT.cancelled : exitCode;
  });
}
