import type { CustomEvents, Note, RunContext, Store } from 'agentx-ts';
import type { Loss } from './state.js';

const MAX_LISTED = 100;
const FACTS_PER_READ = 500;

export function lostChangesPrompt(changes: string[]): string {
  return `[System notice] The workspace had to be restored from an older snapshot. What these calls did to its files is gone:
${changes.join('\n')}
Check the files, and do again what is still needed.`;
}

/** Tells each agent once. A subagent is only told of what its own run has found. */
export async function noteOfLosses(
  all: readonly Loss[],
  ctx: RunContext,
  prompt: typeof lostChangesPrompt,
): Promise<Note | undefined> {
  const ours = all.filter(
    ({ conversationId, runId }) =>
      conversationId === ctx.conversationId && (ctx.agentPath.length === 0 || runId === ctx.runId),
  );
  const untold = ours.filter(({ through }) => through > Number(ctx.state.toldThrough ?? 0));
  if (untold.length === 0) return undefined;

  const changes = (await Promise.all(untold.map((loss) => changesIn(ctx.store, loss)))).flat();
  const lines = changes.slice(0, MAX_LISTED).map(({ toolName, subject }) => `- ${toolName} ${JSON.stringify(subject)}`);
  if (changes.length > MAX_LISTED) lines.push(`- and the ${changes.length - MAX_LISTED} calls after those`);
  return { text: lines.length > 0 ? prompt(lines) : undefined, state: { toldThrough: untold.at(-1)?.through } };
}

async function changesIn(store: Store, { conversationId, after, through }: Loss) {
  const changes: CustomEvents['workspace.change'][] = [];
  for (let from = after; from < through; from += FACTS_PER_READ) {
    const query = { after: from, through: Math.min(from + FACTS_PER_READ, through), limit: FACTS_PER_READ };
    for (const row of await store.facts(conversationId, { ...query, stateKey: 'run_state' })) {
      const fact = JSON.parse(row.data);
      if (fact.type === 'custom' && fact.name === 'workspace.change') changes.push(fact.data);
    }
  }
  return changes;
}
