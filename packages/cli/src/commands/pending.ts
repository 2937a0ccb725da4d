import type { Pause, Runnable } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { withAgent } from '../agent.js';
import { EXIT } from '../exit.js';
import { accessOf, type Flags } from '../flags.js';
import { allPages } from '../pages.js';
import { describePending, printable } from '../screen.js';
import type { Terminal } from '../session.js';

export async function pending(flags: Flags, terminal: Terminal): Promise<number> {
  const { screen } = terminal;
  const noModel = () => scriptedModel([]);
  const pauses = await withAgent(flags, terminal, (agent) => allPauses(agent, flags), noModel);
  if (flags.json) screen.print(JSON.stringify(pauses));
  else for (const pause of pauses) screen.print(describePause(pause));

  if (pauses.length === 0) {
    screen.note(`Nothing is waiting.${flags.admin ? '' : " For all users' pauses, add --admin."}`);
  }
  return EXIT.completed;
}

function allPauses(agent: Runnable, flags: Flags): Promise<Pause[]> {
  return allPages((page) => agent.listPauses({ ...accessOf(flags), ...page }));
}

function describePause({ conversationId, agent, userId, reason, pausedAt, pending }: Pause): string {
  const heading = [conversationId, agent, userId, reason, new Date(pausedAt).toISOString()].filter(Boolean).join('  ');
  return [printable(heading), ...pending.map((item) => `  ${describePending(item)}`)].join('\n');
}
