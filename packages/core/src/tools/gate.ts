import { messageOf } from '../errors.js';
import type { ToolCall } from '../journal/messages.js';
import type { JsonObject } from '../json.js';
import type { Pending } from '../run/result.js';
import type { Run } from '../run/run.js';
import { findCutOff } from '../run/state.js';
import { approvalContext } from './context.js';
import { ENDINGS, type Ending } from './results.js';
import type { ReadyTool } from './toolbox.js';

export type Verdict =
  | { type: 'end'; ending: Ending }
  | { type: 'wait'; tool: ReadyTool; need: Pick<Pending, 'kind' | 'input' | 'repeatsUnknown'> }
  /** `input` is as the model or a person wrote it; `value` is validated, with the hidden parameters in place. */
  | { type: 'run'; tool: ReadyTool; input: JsonObject; value: unknown };

/** Decides whether a call may run. Fresh, approved and recovered calls all come through here. */
export async function checkCall(run: Run, call: ToolCall): Promise<Verdict> {
  const { running, decision } = run.state.calls[call.id] ?? {};
  const tool = run.tools.get(call.toolName);

  if (running && tool?.definition.replay !== 'safe') return end(ENDINGS.cutOff());
  if (call.broken) return end(ENDINGS.brokenArguments(call.broken));
  if (decision?.type === 'refused') return end(ENDINGS.refused(decision.reason));
  if (decision?.type === 'answered') return end({ status: 'ok', output: decision.value });
  if (!tool) return end(ENDINGS.unknownTool(call.toolName, [...run.tools.keys()]));

  try {
    return await checkInput(run, call, tool);
  } catch (error) {
    return end(ENDINGS.guardFailed(run.hidden.redactError(messageOf(error))));
  }
}

async function checkInput(run: Run, call: ToolCall, tool: ReadyTool): Promise<Verdict> {
  const { started, decision } = run.state.calls[call.id] ?? {};
  const approval = decision?.type === 'approved' ? decision : undefined;
  const input = approval?.input ?? call.input;
  const validation = await run.hidden.validate(tool, input);
  if (validation.issues) return end(ENDINGS.invalidInput(run.hidden.describe(validation.issues)));
  if (!tool.definition.execute) return { type: 'wait', tool, need: { kind: 'input', input } };

  const mayRun: Verdict = { type: 'run', tool, input, value: validation.value };
  if (started || approval?.schemaHash === tool.schemaHash) return mayRun;
  if (tool.definition.replay !== 'safe' && findCutOff(run.state, call.toolName, input)) {
    return { type: 'wait', tool, need: { kind: 'approval', input, repeatsUnknown: true } };
  }
  // An approval that gets this far was given for a schema that has changed since.
  const mustAsk = approval || tool.gatedByName || (await needsApproval(run, call, tool, validation.value));
  return mustAsk ? { type: 'wait', tool, need: { kind: 'approval', input } } : mayRun;
}

function needsApproval(run: Run, call: ToolCall, { definition }: ReadyTool, value: unknown) {
  const rule = definition.needsApproval;
  return typeof rule === 'function' ? rule(value, approvalContext(run, call)) : rule;
}

function end(ending: Ending): Verdict {
  return { type: 'end', ending };
}
