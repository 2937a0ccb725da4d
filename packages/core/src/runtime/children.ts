import type { ToolEnding } from '../extensions/plugin.js';
import { emptyState } from '../journal/fold.js';
import { loadSubagent } from '../journal/load.js';
import type { RunOutcome } from '../journal/results.js';
import { agentNameOf, segmentFor } from '../journal/rows.js';
import { toUserMessage } from '../values/input.js';
import type { ToolCall } from '../values/messages.js';
import { drive } from './driver.js';
import { planNewRun, planReentry } from './plans.js';
import type { Subagent } from './run/config.js';
import { Halts } from './run/inbox.js';
import { gatherResources } from './run/resources.js';
import { Run } from './run/run.js';
import { ENDINGS } from './tools/tool-results.js';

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
  if (parent.signal.aborted) return undefined;
  const { config, remember, instances, output } = parent.config.subagents.get(name) as Subagent;
  const segment = segmentFor(name, remember ? undefined : call.id, instances ? instance : undefined);
  const known = parent.runState.children[segment];
  const hasBegun = known?.parentCallId === call.id;
  // It had ended, and a crash came before its answer was committed as the call's result.
  if (hasBegun && known.result && known.result.status !== 'paused') return endingOf(known.result, output);

  const { conversationId, userId, runId, params, context, toolParams, signal } = parent;
  const path = [...parent.journal.path, segment];
  const place = { conversationId, path, at: parent.conversationState.checkpoints[segment] };
  const state =
    hasBegun || remember ? await loadSubagent(config.store, config.program, place) : emptyState(config.program);
  const found = { config, conversationId, userId, state, inbox: [], signal, agentPath: path.map(agentNameOf) };
  const schema = typeof output === 'boolean' ? undefined : output;
  const setup = hasBegun ? known.setup : undefined;
  const resources = await gatherResources({ ...found, params, setup }, { context, toolParams, output: schema });
  const newRun = { message: toUserMessage(task), options: {}, runId, params, parentCallId: call.id };
  const { entries } = hasBegun
    ? await planReentry(found, resources, { params })
    : await planNewRun(found, resources, newRun);

  const journal = parent.journal.forSubagent(segment, config.program, state);
  await journal.commit(...entries);
  return endingOf(await drive(new Run(config, journal, new Halts(parent.halts), resources, { parent })), output);
}

/** An answer that was asked for as JSON is its `output`. A workflow's has both its text and its `output`. */
function endingOf(result: RunOutcome, wanted: Subagent['output']): ToolEnding | undefined {
  if (result.status === 'completed') {
    const { output } = result;
    const text = result.text + CUT_SHORT[result.stopReason];
    if (output === undefined || !wanted) return { status: 'ok', output: text };
    return { status: 'ok', output: wanted === true ? { text, output } : output };
  }
  if (result.status !== 'failed') return undefined;
  const failure = `The agent failed, and what it did before that stands: ${result.error.message}`;
  return result.error.code === 'OUTCOME_UNKNOWN' ? ENDINGS.inDoubt(failure) : ENDINGS.error(failure);
}
