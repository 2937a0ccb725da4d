import type { Subagent } from '../agent/subagents.js';
import type { ToolEnding } from '../extensions/plugin.js';
import { ChildLedger } from '../journal/journal.js';
import { loadSubagent, unfolded } from '../journal/load.js';
import { agentNameOf, segmentFor } from '../journal/paths.js';
import type { RunOutcome } from '../journal/results.js';
import { toUserMessage } from '../values/input.js';
import type { ToolCall } from '../values/messages.js';
import { drive } from './driver.js';
import { planNewRun, planReentry } from './plans.js';
import { equip } from './resources.js';
import { Halts } from './run/halts.js';
import { NO_INBOX } from './run/inbox.js';
import { Run } from './run/run.js';
import { ENDINGS } from './tools/endings.js';

const CUT_SHORT = {
  stop: '',
  length: '\n\n(This answer was cut off by the output limit.)',
  content_filter: '\n\n(This answer was cut off by a content filter.)',
  max_rounds: '\n\n(The agent reached its round limit, so the task may be unfinished.)',
};

/** Starts a subagent on a task, or goes back into it. Undefined if it paused or was halted, and so has no result yet. */
export async function runChild(
  parent: Run,
  call: ToolCall,
  name: string,
  { task, name: instance }: { task: string; name?: string },
): Promise<ToolEnding | undefined> {
  if (parent.halts.current) return undefined;
  const { host, remember, instances } = parent.host.subagents.get(name) as Subagent;
  const segment = segmentFor(name, remember ? undefined : call.id, instances ? instance : undefined);
  const known = parent.state.children[segment];
  const isOwn = known?.parentCallId === call.id;
  // It had ended, and a crash came before its answer was committed as the call's result.
  if (isOwn && known.result && known.result.status !== 'paused') return endingOf(known.result);

  const state = isOwn || remember ? await loadChild(parent, segment, host.program) : unfolded(host.program);
  const { conversationId, userId, runId, params } = parent;
  const halts = new Halts(parent.halts);
  const found = {
    conversationId,
    userId,
    state,
    inbox: [],
    halts,
    agentPath: [...parent.agentPath, agentNameOf(segment)],
  };
  const equipment = await equip(
    host,
    { conversationId, userId, params },
    { context: parent.context, toolParams: parent.hidden.values },
  );
  const { drafts } = isOwn
    ? await planReentry(host, found, equipment, { params })
    : await planNewRun(host, found, equipment, {
        message: toUserMessage(task),
        options: {},
        runId,
        params,
        parentCallId: call.id,
      });

  const journal = new ChildLedger(parent.journal, segment, host.program, state);
  await journal.commit(...drafts);
  const child = new Run({ host, journal, halts, equipment, within: parent });
  return endingOf(await drive(child, NO_INBOX));
}

function endingOf(result: RunOutcome): ToolEnding | undefined {
  if (result.status === 'completed') return { status: 'ok', output: result.text + CUT_SHORT[result.stopReason] };
  if (result.status !== 'failed') return undefined;
  return ENDINGS.error(`The agent failed, and what it did before that stands: ${result.error.message}`);
}

function loadChild(
  { host, conversationId, journal, folded }: Run,
  segment: string,
  program: Subagent['host']['program'],
) {
  return loadSubagent(host.store, program, {
    conversationId,
    path: [...journal.path, segment],
    at: folded.checkpoints[segment],
  });
}
