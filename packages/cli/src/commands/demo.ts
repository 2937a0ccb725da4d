import { ReactAgent, type RunResult } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { EXIT } from '../exit.js';
import type { Flags } from '../flags.js';
import { findModel } from '../model.js';
import { describePending } from '../screen.js';
import { Session, type Terminal } from '../session.js';
import { DEMO_PROMPT, DEMO_TOOLS, demoModel } from './demo-agent.js';

/** One run with real tools that pauses for approval, and is resumed by a new agent from the database alone. */
export async function demo(flags: Flags, terminal: Terminal): Promise<number> {
  const { screen } = terminal;
  const live = findModel(flags);
  screen.note(
    live
      ? `Using ${live.modelId} at ${live.provider}.`
      : 'No API key is set, so a bundled scripted model plays the part of the model. The tools and the database are real.',
  );

  const withNewAgent = async (work: (session: Session) => Promise<RunResult<unknown>>, conversation?: string) => {
    const store = await openStore(flags.db);
    const agent = new ReactAgent({ name: 'demo', model: live ?? demoModel(), tools: DEMO_TOOLS, store, maxRounds: 6 });
    return work(new Session(agent, { ...flags, conversation }, terminal)).finally(() => store.close());
  };

  screen.note(`> ${DEMO_PROMPT}`);
  let result = await withNewAgent((session) => session.send(DEMO_PROMPT));
  while (result.status === 'paused') {
    const { conversationId, pending } = result;
    screen.note(`Paused for approval, and the store is closed:\n${pending.map(describePending).join('\n')}`);
    screen.note('The demo approves, and a new agent resumes the run from the database.');
    const answers = Object.fromEntries(pending.map(({ id }) => [id, { approve: true as const }]));
    result = await withNewAgent((session) => session.resume(conversationId, answers), conversationId);
  }
  screen.result(result);
  return EXIT[result.status];
}
